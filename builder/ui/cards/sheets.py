"""The two lists that the tab edits, the deck and the event deck: their rows, how they are stored in
the design, and what is wrong with them."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, NamedTuple

from builder.art.cards import CardArt
from builder.art.inks import colour_fault
from builder.art.symbols import symbol_fault
from builder.blocks.compiled import Compiled, RuleSource, Standing
from builder.blocks.wild import WILD
from builder.decks import USUAL_ROWS, deck_of, event_faults_in, face_of, faults_in
from builder.decks.columns import columns_of
from builder.decks.shape import makeup
from builder.document import CardRow, Design, EventRow
from builder.document.parts import AnyRow
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.faces import Face
from builder.engine.phases.variants import EventCard, event_cards
from builder.engine.words import capitalised, counted
from builder.games.renaming import with_deck
from builder.games.written_rules import usual_event
from builder.ui.session import Session


class Remark(NamedTuple):
    row: int
    column: str
    why: str
    is_fault: bool = False
    """Otherwise it is a warning, and the card is played all the same."""

    def __str__(self) -> str:
        return f"Row {self.row + 1}: {self.why}"


class Sheet(ABC, Generic[AnyRow]):
    kind: type[AnyRow]
    source: ClassVar[RuleSource]
    noun: ClassVar[str]
    sentence_column: ClassVar[str]

    def __init__(self, session: Session) -> None:
        self.session = session
        self.columns = columns_of(self.kind)

    @property
    @abstractmethod
    def own(self) -> tuple[AnyRow, ...]:
        """Empty while the usual ones are played."""

    @property
    @abstractmethod
    def usual(self) -> tuple[AnyRow, ...]: ...

    @property
    def rows(self) -> tuple[AnyRow, ...]:
        return self.own or self.usual

    def row(self, at: int) -> AnyRow:
        """Blank beyond the last."""
        rows = self.rows
        return rows[at] if 0 <= at < len(rows) else self.kind()

    def write(
        self,
        label: str,
        rows: Sequence[AnyRow],
        became: Mapping[AnyRow, AnyRow] | None = None,
        merge: str = "",
    ) -> bool:
        """As one step of undo. `became` has the rows that were changed, and not replaced."""
        kept = list(rows)
        while kept and kept[-1] == self.kind():
            kept.pop()
        # No rows at all would mean the usual ones.
        own = () if tuple(kept) == self.usual else tuple(kept) or (self.kind(),)
        return self._store(label, own, became or {}, merge)

    def change(self, label: str, changed: Mapping[int, AnyRow], merge: str = "") -> bool:
        """Rows by their places, which may lie beyond the last."""
        rows = list(self.rows)
        rows += [self.kind()] * (max(changed, default=0) + 1 - len(rows))
        became = {rows[at]: row for at, row in changed.items()}
        return self.write(label, [changed.get(*each) for each in enumerate(rows)], became, merge)

    def art(self) -> CardArt:
        return CardArt(self.session.compiled.look)

    @abstractmethod
    def face(self, row: AnyRow) -> Face: ...

    @abstractmethod
    def summary(self) -> str: ...

    @abstractmethod
    def remarks(self) -> Iterator[Remark]:
        """Faults first."""

    @abstractmethod
    def _store(
        self, label: str, own: tuple[AnyRow, ...], became: Mapping[AnyRow, AnyRow], merge: str
    ) -> bool: ...

    def _idle_sentences(self) -> Iterator[Remark]:
        for wire in self.session.compiled.house_rules:
            if wire.source == self.source and not wire.plays:
                why = f"its {self.sentence_column} is idle. {wire.why}"
                yield Remark(wire.place, self.sentence_column, why)


class DeckSheet(Sheet[CardRow]):
    kind = CardRow
    source = "card"
    noun = "deck"
    sentence_column = "rule"

    _built: tuple[tuple[CardRow, ...], Deck] = ((), Deck())

    @property
    def own(self) -> tuple[CardRow, ...]:
        return self.session.design.deck

    @property
    def usual(self) -> tuple[CardRow, ...]:
        return USUAL_ROWS

    @property
    def deck(self) -> Deck:
        """As it is written, less the rows that have a fault."""
        if self._built[0] is not self.own:
            self._built = self.own, deck_of(self.own) if self.own else Deck()
        return self._built[1]

    def art(self) -> CardArt:
        compiled, four_colour = self.session.compiled, self.session.preferences.four_colour_deck
        wild = () if compiled.deck_fault else compiled.rules.wild_cards
        return CardArt(compiled.look, self.deck, wild=wild, four_colour=four_colour)

    def face(self, row: CardRow) -> Face:
        return face_of(row)

    def summary(self) -> str:
        return makeup(self.deck)

    def remarks(self) -> Iterator[Remark]:
        yield from (Remark(*fault, is_fault=True) for fault in faults_in(self.own))
        yield from self._idle_sentences()
        for wire in self.session.compiled.house_rules:
            if wire.source == "values" and not wire.plays:
                first = next(at for at, row in enumerate(self.own) if row.value)
                yield Remark(first, "value", f"values do not count here. {wire.why}")
        for column, fault_in in (("symbol", symbol_fault), ("colour", colour_fault)):
            texts = [getattr(row, column) for row in self.own]
            whys = {text: fault_in(text) for text in set(texts)}
            yield from (Remark(at, column, whys[t]) for at, t in enumerate(texts) if whys[t])

    def _store(
        self, label: str, own: tuple[CardRow, ...], became: Mapping[CardRow, CardRow], merge: str
    ) -> bool:
        session = self.session
        design, compiled = session.design, session.compiled
        edited = with_deck(design, compiled, own, became)
        if not session.edit(label, edited, merge):
            return False
        # A rule that is being typed says for itself how it stands.
        typed = {face_of(new).id for old, new in became.items() if old.rule != new.rule}
        news = [*_reworded(design, edited, own), *_broken(compiled, session.compiled, typed)]
        if news:
            session.notice.emit(" ".join(news[:3]))
        return True


def _reworded(before: Design, after: Design, rows: Sequence[CardRow]) -> Iterator[str]:
    texts = [
        new.text
        for old, new in zip(before.house_rules, after.house_rules, strict=True)
        if old != new
    ]
    texts += [new.rule for old, new in zip(rows, after.deck, strict=True) if old != new]
    texts += [
        new.effect for old, new in zip(before.events, after.events, strict=True) if old != new
    ]
    if len(texts) == 1:
        yield f"A rule now says: {texts[0]}"
    elif texts:
        yield f"{len(texts)} rules now use the new names."
    if before.settings != after.settings:
        yield f"Wild now: {after.settings[WILD.key]}."


def _broken(before: Compiled, after: Compiled, except_on: Collection[Card]) -> Iterator[str]:
    """What has gone idle. While the deck itself is idle, that is the only news."""
    if after.deck_fault:
        return
    playing = {rule.id for rule in before.rules.house_rules if rule.card not in except_on}
    for rule in after.house_rules:
        if not rule.plays and rule.id in playing:
            yield f"{rule.name} is now idle. {rule.why}"
    for block, wire in after.wires.items():
        was = before.wires.get(block)
        if wire.standing is Standing.IDLE and was and was.standing is Standing.ACTIVE:
            yield f"“{after.name_of(block)}” is now idle. {wire.why}"


class EventSheet(Sheet[EventRow]):
    kind = EventRow
    source = "event"
    noun = "event deck"
    sentence_column = "effect"

    @property
    def own(self) -> tuple[EventRow, ...]:
        return self.session.design.events

    @property
    def usual(self) -> tuple[EventRow, ...]:
        return tuple(
            EventRow(card.title, effect=f"{capitalised(card.effect)}.") for card in self._fitting()
        )

    def _fitting(self) -> list[EventCard]:
        return event_cards(replace(self.session.compiled.rules, own_events=()))

    def usual_effect(self, row: EventRow) -> EventCard | None:
        """The table's own event whose effect the row has. It is no sentence."""
        return usual_event(row, self.session.compiled.rules.table.event_cards)

    def face(self, row: EventRow) -> Face:
        return Face("event", row.name, symbol="bolt", colour="blue")

    def summary(self) -> str:
        return counted(sum(max(0, r.copies) for r in self.rows if r != EventRow()), "event card")

    def remarks(self) -> Iterator[Remark]:
        yield from (Remark(*fault, is_fault=True) for fault in event_faults_in(self.own))
        yield from self._idle_sentences()
        fitting = {card.id for card in self._fitting()}
        for at, row in enumerate(self.own):
            if (card := self.usual_effect(row)) and card.id not in fitting:
                yield Remark(
                    at, "effect", "it is left out, since it does not fit your other rules."
                )

    def _store(
        self, label: str, own: tuple[EventRow, ...], became: Mapping[EventRow, EventRow], merge: str
    ) -> bool:
        return self.session.edit(label, replace(self.session.design, events=own), merge)


AnySheet = Sheet[Any]
