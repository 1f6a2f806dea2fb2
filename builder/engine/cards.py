"""Cards, and the usual 52. A card is its id: for those, rank then suit, as in `TD` or `QS`.

All else about a card is asked of its `Deck`.
"""

Card = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
HIDDEN: Card = "??"
"""Stands in a view for a card that the seat cannot see."""

DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank
