"""How good a hand is at the swap table, and which swap would improve it most."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from builder.bots.judgement import without
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.tables.swap.bots.ranks import Ranks
from builder.tables.swap.personal_goals import RankGoal
from builder.tables.swap.sets import SET_SIZE, Target

_STRENGTH = (0, 1, 5, 30, 1000)
_ODDS = (0.0, 0.0, 0.15, 0.5, 1.0)
"""Roughly how much of a stake a hand with so many cards of a set is worth."""
_LEAST_SPREAD = 0.02
"""For a deck whose hands are nearly all alike."""
_GOAL_ODDS = {
    ("collect", 2): (1.0, 0.72, 0.54),
    ("collect", 3): (1.0, 0.8, 0.39, 0.26),
    ("pairs", 4): (1.0, 0.9, 0.83),
    ("run", 4): (1.0, 0.9, 0.79, 0.73),
    ("alike", 3): (1.0, 0.84, 0.71),
    ("alike", 4): (1.0, 0.7, 0.5, 0.3),
}
"""By kind and number, then by the cards that a dealt hand lacks: how often bots meet a goal."""

Extras = tuple[tuple[str, tuple[int, ...]], ...]
"""For some ranks: by how many of it a hand holds, what that adds to its strength."""


class CollectingAim(NamedTuple):
    """The target, and any personal goal, each card towards which adds `weight` to the strength."""

    target: Target
    ranks: Ranks
    goal: RankGoal | None = None
    weight: int = 0
    extras: Extras = ()

    def strength(self, hand: Sequence[Card]) -> int:
        strength = _towards_sets(self.target, tuple(sorted(hand)))
        if self.goal:
            strength += self.weight * len(self.goal.counting(hand, self.ranks.deck))
        for rank, added in self.extras:
            # A hand that a bot only imagines, or has yet to cut down, can hold five of a rank.
            strength += added[
                min(len(added) - 1, sum(self.ranks.of[card] == rank for card in hand))
            ]
        return strength

    @property
    def ignores_suits(self) -> bool:
        return self.target.kind in ("matching", "running")

    def worth(self, hand: Sequence[Card]) -> float:
        return (
            _raw_worth(self, hand) - _usual_worth(self.target._replace(shared=None), self.ranks)[0]
        )

    @property
    def spread(self) -> float:
        return _usual_worth(self.target._replace(shared=None), self.ranks)[1]


@lru_cache(maxsize=1 << 14)
def _towards_sets(target: Target, hand: tuple[Card, ...]) -> int:
    return sum([_STRENGTH[min(len(group), SET_SIZE)] for group in target.groups(hand)])


class Wants(dict[Card, tuple[int, Card | None]]):
    """For each card: the strength that taking it adds, and the card to give (None for junk)."""

    def __init__(self, aim: CollectingAim, useful: tuple[Card, ...]) -> None:
        self._aim, self._useful = aim, useful
        self.progress = aim.target.progress(useful)

    def __missing__(self, card: Card) -> tuple[int, Card | None]:
        strength, useful = self._aim.strength, self._useful
        kept: dict[Card | None, Sequence[Card]] = {None: useful}
        if len(useful) == SET_SIZE:
            kept = {out: without(useful, out) for out in useful}
        give = max(kept, key=lambda out: strength([*kept[out], card]))
        self[card] = (strength([*kept[give], card]) - strength(useful), give)
        return self[card]


@lru_cache(maxsize=8192)
def _wants(aim: CollectingAim, useful: tuple[Card, ...]) -> Wants:
    return Wants(aim, useful)


def wants(aim: CollectingAim, useful: Iterable[Card]) -> Wants:
    """Where suits do not matter they are made alike, so that few hands need working out."""
    if aim.ignores_suits:
        useful = map(aim.ranks.first_alike.__getitem__, useful)
    return _wants(aim, tuple(sorted(useful)))


def odds_of_goal(goal: RankGoal, hand: Sequence[Card], deck: Deck) -> float:
    return _GOAL_ODDS[goal.kind, goal.number][goal.number - len(goal.counting(hand, deck))]


def _raw_worth(aim: CollectingAim, hand: Sequence[Card]) -> float:
    return _ODDS[aim.target.progress(hand)] + min(aim.strength(hand), 200) / 2000


@lru_cache(maxsize=64)
def _usual_worth(target: Target, ranks: Ranks) -> tuple[float, float]:
    rng, aim, cards = Random(0), CollectingAim(target, ranks), ranks.deck.every_copy
    one_deck = cards[: max(SET_SIZE, len(cards) // ranks.deck.copies)]
    worths = [_raw_worth(aim, rng.sample(one_deck, SET_SIZE)) for _ in range(200)]
    return fmean(worths), max(_LEAST_SPREAD, pstdev(worths))
