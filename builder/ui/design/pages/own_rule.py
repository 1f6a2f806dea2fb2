"""The pages of what the designer wrote: a house rule, a rule on a card, and a deck."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.blocks.compiled import HouseWire, Step
from builder.decks import summary
from builder.document import Design
from builder.house_rules.vocabulary import MOST_RULES
from builder.ui.design import changes, own_rules, shelf, subjects
from builder.ui.design.own_rules import RulePlace
from builder.ui.design.pages import links
from builder.ui.design.pages.parts import aside, caption, card, page_head, reorder_offers, words
from builder.ui.design.pages.rule_editor import RuleEditor
from builder.ui.design.plan import CARDS_LANE, HOUSE_LANE
from builder.ui.design.tiles import lane_icon
from builder.ui.fields import ChoiceField, TextField
from builder.ui.house_rules.sentence_button import SentenceButton
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons, note
from builder.ui.session import Session
from builder.ui.widgets import Label

_WEIGHED = "Bots weigh it when they choose."
_NOT_WEIGHED = (
    "Bots obey it but cannot foresee it: the lab’s figures come from players who ignore it."
)
_PLAIN = "It is printed in the rulebook, and marked as not simulated. Nothing follows it."
_UNREAD = "It is idle until it can be read."


def page(rule: RulePlace) -> Iterator[Recipe]:
    return _listed(rule) if rule.source == "list" else _on_a_card(rule)


def deck_page(session: Session) -> Iterator[Recipe]:
    compiled = session.compiled
    yield partial(page_head, lane_icon(CARDS_LANE), "accent", "Your cards", "Your deck", session)
    yield words(summary(session.design.deck))
    if compiled.deck_fault:
        yield partial(note, "caution", "Idle", compiled.deck_fault)
        yield aside("Until then, playtests go on without it.")
    yield partial(buttons, _to_the_cards(session, "card", -1))


def values_page(session: Session, wire: HouseWire) -> Iterator[Recipe]:
    yield partial(page_head, lane_icon(CARDS_LANE), "accent", "Your cards", wire.name, session)
    yield words(wire.text)
    yield from (
        _playing(session, wire) if wire.plays else [partial(note, "caution", "Idle", wire.why)]
    )
    yield partial(buttons, _to_the_cards(session, "card", -1))


def _listed(rule: RulePlace) -> Iterator[Recipe]:
    session, count = rule.session, len(rule.session.design.house_rules)
    title = f"House rule {rule.place + 1}"
    yield partial(page_head, lane_icon(HOUSE_LANE), "accent", "In your own words", title, session)
    if rule.row.plays:
        yield partial(RuleEditor, rule)
        yield from standing(rule)
    else:
        yield partial(_wording, rule)
        yield partial(note, "note", "Plain text", _PLAIN, Offer("Make it play", rule.make_it_play))
        yield caption("Wired to")
        yield partial(_StepChoice, rule, session.compiled.steps)
    offers = reorder_offers(rule.place, count, rule.move_to)
    subject = subjects.key(subjects.HOUSE_RULE, rule.place)
    offers.append(Offer("Remove", changes.remove, (session, subject), "trash"))
    offers.append(Offer("Put on the shelf", shelf.put, (session, (subject,)), "shelf"))
    if rule.row.plays:
        offers.append(Offer("Keep as plain text", rule.keep_as_plain_text))
    if rule.wire and rule.wire.plays:
        yield from links.of_rule(session, rule.wire.id)
    yield partial(buttons, *offers)
    if count > 1 and rule.row.plays:
        yield aside("Rules that fire at the same moment play in the order of the list.")


def _on_a_card(rule: RulePlace) -> Iterator[Recipe]:
    kind = "On a card" if rule.source == "card" else "On an event card"
    title = rule.wire.name if rule.wire else "No rule"
    yield partial(page_head, lane_icon(CARDS_LANE), "accent", kind, title, rule.session)
    yield partial(RuleEditor, rule)
    yield from standing(rule)
    yield partial(buttons, _to_the_cards(rule.session, rule.source, rule.place))


def standing(rule: RulePlace) -> Iterator[Recipe]:
    """Whether it plays and how, or why not and what would mend it."""
    session, wire = rule.session, rule.wire
    if wire is None:
        return
    if wire.plays:
        yield from _playing(session, wire)
    elif wire in session.compiled.house_rules[MOST_RULES:]:
        yield partial(note, "caution", "Idle", own_rules.TOO_MANY)
    elif wire.sentence:
        yield partial(_idle, rule, wire.why, wire.nearest, wire.to_add)
    elif rule.text.strip():
        yield aside(_UNREAD)


def _playing(session: Session, wire: HouseWire) -> Iterator[Recipe]:
    for warning in wire.warnings:
        yield partial(note, "caution", "Worth knowing", warning)
    lines = "\n".join((*wire.notes, _WEIGHED if wire.foreseen else _NOT_WEIGHED))
    show = Offer("Show me", changes.show_me, (session, wire.id), "play")
    yield partial(card, "rule", f"It plays, wired to {wire.step.label}", lines, show)


def _idle(rule: RulePlace, why: str, nearest: str, to_add: str) -> QWidget:
    box = note("caution", "Idle", why)
    layout = box.layout()
    assert layout is not None
    mends = (
        ("Use this instead:", nearest, partial(rule.reword, nearest)),
        ("Add this beside it:", to_add, partial(own_rules.add, rule.session, to_add)),
    )
    for label, sentence, take in mends:
        if sentence:
            layout.addWidget(Label(label, "small", wrap=True))
            layout.addWidget(SentenceButton((sentence,), take))
    return box


def _to_the_cards(session: Session, source: str, row: int) -> Offer:
    arguments = (session, source, row)
    return Offer("Open in the Cards tab", changes.show_cards, arguments, lane_icon(CARDS_LANE))


def _wording(rule: RulePlace) -> QWidget:
    def write(design: Design, text: str) -> Design:
        rules = list(design.house_rules)
        rules[rule.place] = replace(rules[rule.place], text=text)
        return replace(design, house_rules=tuple(rules))

    field = TextField(rule.session, f"House rule {rule.place + 1}", lambda _: rule.text, write, 5)
    field.setPlaceholderText("Whoever sneezes misses a turn.")
    return field


class _StepChoice(ChoiceField):
    def __init__(self, rule: RulePlace, steps: tuple[Step, ...]) -> None:
        super().__init__("Wired to", {step: step.label for step in steps}, rule.rewire)
        self._rule = rule
        self._follow()
        rule.session.changed.connect(self._follow)

    def _follow(self) -> None:
        if self._rule.row:
            self.show_value(self._rule.row.step)
