"""The deck as it is printed: its cards, the sentences on them, and which of them are wild."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from builder.blocks import Compiled
from builder.decks import deck_of, face_of
from builder.document import Design
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.errors import UsageError


@dataclass(frozen=True)
class PrintedDeck:
    deck: Deck = field(default_factory=Deck)
    sentences: Mapping[Card, str] = field(default_factory=dict)
    wild: frozenset[Card] = frozenset()


def played_deck(design: Design, compiled: Compiled) -> PrintedDeck:
    """The one that the rules speak of: the table's usual one, if the designer's is idle."""
    rules = compiled.rules
    sentences = {} if compiled.deck_fault else _sentences(design, compiled)
    return PrintedDeck(rules.deck, sentences, rules.wild_cards)


def designed_deck(design: Design, compiled: Compiled) -> PrintedDeck:
    """The designer's own, even where the table cannot play it."""
    if compiled.deck_fault:
        return PrintedDeck(deck_of(design.deck), _sentences(design, compiled))
    return played_deck(design, compiled)


def require_cards(design: Design, compiled: Compiled) -> None:
    if designed_deck(design, compiled).deck.cards:
        return
    if design.deck:
        raise UsageError(f"The deck has no card to export. {compiled.deck_fault}")
    raise UsageError("This game has no cards to export. Give it a deck first.")


def _sentences(design: Design, compiled: Compiled) -> dict[Card, str]:
    said = {wire.place: wire.text for wire in compiled.house_rules if wire.source == "card"}
    return {
        face_of(row).id: said.get(place, row.rule)
        for place, row in reversed(list(enumerate(design.deck)))
        if row.rule.strip()
    }
