"""The art of a printed deck."""

from builder.art.cards import CardArt
from builder.blocks.looks import Look
from builder.export.printed_deck import PrintedDeck


def art_of(cards: PrintedDeck, look: Look, four_colour: bool = False) -> CardArt:
    return CardArt(look, cards.deck, cards.sentences, cards.wild, four_colour)
