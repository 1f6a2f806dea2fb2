"""The designer's own rules, wherever each is written, and the edits to them: one undo step each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from builder.blocks.compiled import HouseWire, RuleSource, Step
from builder.decks import face_of
from builder.document import HouseRule
from builder.house_rules.menus import Menus
from builder.house_rules.reading import UnreadableError
from builder.house_rules.vocabulary import MOST_RULES
from builder.ui.design import subjects
from builder.ui.session import Session

TOO_MANY = (
    f"A game plays at most {MOST_RULES} rules, counting those on cards. Any more are kept, but "
    "are idle until you remove some or keep them as plain text."
)
_KEPT_IN = {
    "list": ("house_rules", "text"),
    "card": ("deck", "rule"),
    "event": ("events", "effect"),
}
"""The design's rows, and the field of a row."""


@dataclass(frozen=True)
class RulePlace:
    """A place for a sentence. An edit may take the place away, and it is then empty."""

    session: Session
    source: RuleSource
    place: int

    @property
    def row(self) -> Any:
        rows = getattr(self.session.design, _KEPT_IN[self.source][0])
        return rows[self.place] if self.place < len(rows) else None

    @property
    def text(self) -> str:
        return getattr(self.row, _KEPT_IN[self.source][1], "")

    @property
    def wire(self) -> HouseWire | None:
        wires = self.session.compiled.house_rules
        return next((w for w in wires if (w.source, w.place) == (self.source, self.place)), None)

    @property
    def menus(self) -> Menus:
        menus = self.session.compiled.menus
        card = face_of(self.row).id if self.source == "card" and self.row else ""
        language = replace(menus.language, card=card, on_event=self.source == "event")
        return replace(menus, language=language)

    def reword(self, text: str, merge: str = "") -> None:
        self._change("Edit a house rule", merge, **{_KEPT_IN[self.source][1]: text})

    def rewire(self, step: str) -> None:
        self._change("Rewire a house rule", step=str(step))

    def keep_as_plain_text(self) -> None:
        wire = self.wire
        step = str(wire.step) if wire and wire.sentence else self.row.step
        self._change("Keep a house rule as plain text", plays=False, step=step)

    def make_it_play(self) -> None:
        menus = self.menus
        try:
            text = menus.say(menus.read(self.text))
        except UnreadableError:
            text = self.text
        self._change("Make a house rule play", plays=True, text=text)
        _warn_of_the_limit(self.session)

    def start_from(self, sentences: Sequence[str]) -> None:
        rules = list(self.session.design.house_rules)
        rules[self.place : self.place + 1] = [HouseRule(text, plays=True) for text in sentences]
        _set_list(self.session, "Take a ready house rule", rules)

    def move_to(self, place: int) -> None:
        rules = list(self.session.design.house_rules)
        if 0 <= place < len(rules):
            rules.insert(place, rules.pop(self.place))
            if _set_list(self.session, "Reorder the house rules", rules):
                self.session.select(subjects.key(subjects.HOUSE_RULE, place))

    def _change(self, label: str, merge: str = "", **changes: Any) -> None:
        design, field = self.session.design, _KEPT_IN[self.source][0]
        rows = list(getattr(design, field))
        if self.place >= len(rows):
            return
        rows[self.place] = replace(rows[self.place], **changes)
        edited: dict[str, Any] = {field: tuple(rows)}
        self.session.edit(label, replace(design, **edited), merge)


def rule_at(session: Session, subject: str | None) -> RulePlace | None:
    kind, place = subjects.split(subject)
    source = next((each for each, of in subjects.RULE_KINDS.items() if of == kind), None)
    rule = RulePlace(session, source, int(place)) if source in _KEPT_IN and source else None
    return rule if rule and rule.row else None


def write_new(session: Session, step: str = Step.PLAY) -> None:
    """`step` is where it is wired if it ends as plain text."""
    rules = list(session.design.house_rules)
    if rules and rules[-1].plays and not rules[-1].text.strip():
        rules.pop()
    if _set_list(session, "Add a house rule", [*rules, HouseRule("", str(step), plays=True)]):
        session.select(subjects.key(subjects.HOUSE_RULE, len(rules)))


def add(session: Session, sentence: str) -> None:
    rules = (*session.design.house_rules, HouseRule(sentence, plays=True))
    _set_list(session, "Add a house rule", rules)


def _set_list(session: Session, label: str, rules: Sequence[HouseRule]) -> bool:
    grows = len(rules) > len(session.design.house_rules)
    done = session.edit(label, replace(session.design, house_rules=tuple(rules)))
    if done and grows:
        _warn_of_the_limit(session)
    return done


def _warn_of_the_limit(session: Session) -> None:
    if len(session.compiled.house_rules) > MOST_RULES:
        session.notice.emit(TOO_MANY)
