"""Cards, and the usual 52. A card is its id: for those, rank then suit, as in `TD` or `QS`.

All else about a card is asked of its `Deck`.
"""

from collections.abc import Iterable

Card = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
HIDDEN: Card = "??"
"""Stands in a view for a card that the seat cannot see."""

DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
INDEX = {card: index for index, card in enumerate(DECK)}
HEIGHT = {rank: height for height, rank in enumerate(RANKS)}

SUIT_NAMES = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))


def is_of(card: Card, kind: str) -> bool:
    """`kind` is a rank, a suit or a card."""
    return kind in (card[0], card[1], card)


def rank_label(rank: str) -> str:
    return "10" if rank == "T" else rank


def short_name(card: Card) -> str:
    return rank_label(card[0]) + SUIT_SIGNS[card[1]]


def card_name(card: Card) -> str:
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def rank_plural(rank: str) -> str:
    return "sixes" if rank == "6" else f"{RANK_NAMES[rank]}s"


def by_suit(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=INDEX.__getitem__)
