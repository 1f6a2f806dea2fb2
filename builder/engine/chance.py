"""Chance: from a seed while playing, and from the log while replaying."""

from collections.abc import Sequence
from functools import partial
from hashlib import blake2b
from random import Random
from typing import Protocol

from builder.engine.cards import Card


def derive_seed(*parts: object) -> int:
    """One seed for each purpose, the same on every machine and in every process."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=7).digest())


Lot = str | int
"""What is drawn by lot, as the log names it."""


class Chance(Protocol):
    def shuffled(self, what: str, cards: Sequence[Card]) -> list[Card]: ...

    def draw(self, what: str, lots: Sequence[Lot]) -> int:
        """The place in `lots` of the one that is drawn."""


class SeededChance:
    """A stream for each purpose, so that two versions of a game get the same deals."""

    def __init__(self, seed: int, index: int) -> None:
        self._origin = (seed, index)
        self._streams: dict[str, Random] = {}

    def shuffled(self, what: str, cards: Sequence[Card]) -> list[Card]:
        draws = iter(self._stream(what).random, None)
        # Each card's key is the next draw: several times quicker than Random.shuffle, and as fair.
        return sorted(cards, key=partial(next, draws))

    def draw(self, what: str, lots: Sequence[Lot]) -> int:
        return self._stream(what).randrange(len(lots))

    def _stream(self, what: str) -> Random:
        if what not in self._streams:
            self._streams[what] = Random(derive_seed(*self._origin, what))
        return self._streams[what]
