"""Sets of cards as bit masks. A suit has 16 bits, with its two lowest, so 61 bits hold a pack."""

from collections.abc import Iterable

from builder.engine.cards import DECK, HEIGHT, SUITS, Card

PLACE = {card: 16 * SUITS.index(card[1]) + HEIGHT[card[0]] for card in DECK}
CARD_AT = {place: card for card, place in PLACE.items()}
BIT = {card: 1 << place for card, place in PLACE.items()}
ONE_SUIT = (1 << 13) - 1
SUIT_MASKS = {suit: ONE_SUIT << 16 * index for index, suit in enumerate(SUITS)}
EVERY_CARD = sum(BIT.values())
TWOS = sum(BIT["2" + suit] for suit in SUITS)
COURTS_AND_ACES = sum(TWOS << HEIGHT[rank] for rank in "JQKA")
BLACK_QUEENS = BIT["QC"] | BIT["QS"]


def mask_of(cards: Iterable[Card]) -> int:
    """No card may be listed twice."""
    return sum(map(BIT.__getitem__, cards))


def cards_in(mask: int) -> list[Card]:
    return [card for card, bit in BIT.items() if mask & bit]


# The compiled kernel swaps each of these two for one machine instruction.


def count(mask: int) -> int:
    return mask.bit_count()


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1
