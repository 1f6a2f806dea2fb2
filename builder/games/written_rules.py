"""Every sentence that a designer has written: in the list, on a card, or on an event card."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from builder.blocks.compiled import RuleSource
from builder.decks import face_of
from builder.document import Design, EventRow
from builder.document.parts import folded
from builder.engine.deck import Deck
from builder.engine.faces import slug
from builder.engine.phases.variants import EventCard
from builder.engine.rules import OwnRule
from builder.engine.table import Table
from builder.house_rules.language import Language
from builder.house_rules.phrase import Phrase
from builder.house_rules.played import CARD_VALUES, numbered_id
from builder.house_rules.reading import UnreadableError, read

_VALUES = "Each card is worth its value."


class Written(NamedTuple):
    source: RuleSource
    place: int
    """In the design's list, its deck or its event deck."""
    rule: OwnRule

    def language(self, of_game: Language) -> Language:
        return replace(of_game, card=self.rule.card, on_event=bool(self.rule.event))

    def read(self, of_game: Language) -> Phrase | None:
        """None if it cannot be read."""
        return _read(self.rule.text, self.language(of_game))


def written_in(design: Design, deck: Deck, table: type[Table]) -> Iterator[Written]:
    """In the order in which they play."""
    usual = table.event_cards
    for place, rule in enumerate(design.house_rules):
        if rule.plays:
            yield Written("list", place, OwnRule(numbered_id(place), rule.text))
    for place, row in enumerate(design.deck):
        if row.rule.strip() and deck.face.get((face := face_of(row)).id) == face:
            yield Written("card", place, OwnRule(f"card-rule-{face.id}", row.rule, card=face.id))
    if any(face.value for face in deck.faces) and not table.scores_card_values:
        yield Written("values", 0, OwnRule(CARD_VALUES, _VALUES))
    for place, (id_, event) in enumerate(zip(event_ids(design), design.events, strict=True)):
        if event.copies > 0 and event.effect.strip() and not usual_event(event, usual):
            yield Written("event", place, OwnRule(f"event-rule-{id_}", event.effect, event=id_))


def event_ids(design: Design) -> list[str]:
    """From their names. Two rows may have one name, since no rule refers to it."""
    ids: dict[str, None] = {}
    for number, row in enumerate(design.events, 1):
        id_ = slug(row.name) or "event"
        while id_ in ids:
            id_ += f"-{number}"
        ids[id_] = None
    return list(ids)


def usual_event(row: EventRow, usual: Sequence[EventCard]) -> EventCard | None:
    effect = folded(row.effect)
    return next((card for card in usual if effect in map(folded, (card.title, card.effect))), None)


@lru_cache(maxsize=1024)
def _read(text: str, language: Language) -> Phrase | None:
    try:
        return read(text, language)
    except UnreadableError:
        return None
