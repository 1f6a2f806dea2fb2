"""A card's face, and the ids, ranks and suits that follow from what a designer wrote on it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from builder.engine.cards import (
    HIDDEN,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    SUIT_SIGNS,
    SUITS,
    Card,
    rank_label,
)
from builder.engine.words import NUMBER_WORDS, plural_of, singular_of

MOST_CARDS = 1000

_USUAL_RANKS = {
    **{word: rank for rank, name in RANK_NAMES.items() for word in (name, plural_of(name))},
    **{rank_label(rank).lower(): rank for rank in RANKS},
    "t": "T",
}
_USUAL_SUITS = {
    word: suit
    for suit, name in SUIT_NAMES.items()
    for word in (name, name[:-1], suit.lower(), SUIT_SIGNS[suit])
}
_NOT_IN_AN_ID = re.compile(r"[\s,=:\"“”{}\\/]+")
_ANSWERS = (HIDDEN, "yes", "no", "none")
"""Decisions and logs use these beside cards."""


@dataclass(frozen=True)
class Face:
    """The rank and the suit are as they were written. Either may be empty."""

    id: Card
    name: str = ""
    suit: str = ""
    rank: str = ""
    copies: int = 1
    value: int = 0
    text: str = ""
    symbol: str = ""
    colour: str = ""

    @property
    def is_joker(self) -> bool:
        return bool(re.search(r"\bjokers?\b", self.name or self.rank, re.IGNORECASE))


USUAL_FACES = tuple(
    Face(rank + suit, suit=SUIT_NAMES[suit], rank=rank_label(rank))
    for suit in SUITS
    for rank in RANKS
)
JOKERS = Face("joker", "Joker", copies=2)


def slug(text: str) -> str:
    """Lower case and without spaces, in whatever script it is in."""
    text = unicodedata.normalize("NFC", text).casefold().replace("\ufe0f", "").strip()
    return _NOT_IN_AN_ID.sub("-", text)


@lru_cache(maxsize=MOST_CARDS)
def rank_key(rank: str) -> str:
    """A usual rank's letter, else a key that no suit or card can have."""
    word = slug(rank)
    word = str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word
    return _USUAL_RANKS.get(word, f"rank:{word}") if word else ""


@lru_cache(maxsize=MOST_CARDS)
def suit_key(suit: str) -> str:
    word = slug(suit)
    return _USUAL_SUITS.get(word, f"suit:{singular_of(word)}") if word else ""


def card_id(name: str, suit: str, rank: str) -> Card:
    """One of the usual 52 keeps its id, whatever it is named."""
    keys = rank_key(rank), suit_key(suit)
    if keys[0] in RANK_NAMES and keys[1] in SUIT_NAMES:
        return "".join(keys)
    made = slug(name or f"{rank} {suit}")
    # A lone digit could be taken for a rank.
    return f"card-{made}" if made in _ANSWERS or made in RANK_NAMES else made


def written_rank(key: str) -> str:
    return rank_label(key).removeprefix("rank:")


def number_in(key: str) -> float | None:
    """The number that a rank stands for, if it is written as one."""
    text = written_rank(key).replace("−", "-")
    return float(text) if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", text) else None


def rising(ranks: Iterable[str]) -> tuple[str, ...]:
    """Numbers, then the usual names in their order. Beside other names, the numbers are sorted
    among themselves and all else stays as it came."""
    keys = list(dict.fromkeys(ranks))
    values = {key: number for key in keys if (number := number_in(key)) is not None}
    numbers = sorted(values, key=values.__getitem__)
    names = [key for key in keys if key not in values]
    if all(key in RANK_NAMES for key in names):
        return (*numbers, *sorted(names, key=RANKS.index))
    return tuple(numbers.pop(0) if key in values else key for key in keys)
