"""How good a hand is at the swap table, and which swap would improve it most."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from operator import add, sub
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple

from builder.bots.judgement import without
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.tables.swap.bots.ranks import Ranks
from builder.tables.swap.personal_goals import RankGoal
from builder.tables.swap.sets import SET_SIZE, Target


def _rises(by_count: tuple[int, ...]) -> tuple[int, ...]:
    """What each further card adds. A fifth adds nothing."""
    return (*map(sub, by_count[1:], by_count), 0)


_STRENGTH = (0, 1, 5, 30, 1000)
_STEPS = _rises(_STRENGTH)
_ODDS = (0.0, 0.0, 0.15, 0.5, 1.0)
"""Roughly how much of a stake a hand with so many cards of a set is worth."""
_WITHOUT_SUITS = ("matching", "running")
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
        target, ranks, goal, weight, extras = self
        strength = _towards_sets(target, self.simplified(hand))
        if goal:
            strength += weight * len(goal.counting(hand, ranks.deck))
        held = [ranks.of[card] for card in hand] if extras else []
        for rank, added in extras:
            # A hand that a bot only imagines, or has yet to cut down, can hold five of a rank.
            strength += added[min(len(added) - 1, held.count(rank))]
        return strength

    def simplified(self, hand: Iterable[Card]) -> tuple[Card, ...]:
        """Where suits do not matter they are made alike, so that few hands need working out."""
        if self.target.kind in _WITHOUT_SUITS:
            hand = map(self.ranks.first_alike.__getitem__, hand)
        return tuple(sorted(hand))

    @property
    def ignores_suits(self) -> bool:
        return self.target.kind in _WITHOUT_SUITS

    def worth(self, hand: Sequence[Card]) -> float:
        return _edge(self, self.simplified(hand))

    @property
    def spread(self) -> float:
        return _usual_worth(self.target.kind, self.ranks)[1]

    @property
    def goes_by_rank(self) -> bool:
        """Whether a hand's strength is a sum over its ranks, each by how many are held."""
        kind, cards, shared = self.target
        return kind == "matching" and not (cards.wild or shared or self.goal)


@lru_cache(maxsize=1 << 14)
def _towards_sets(target: Target, hand: tuple[Card, ...]) -> int:
    return sum([_STRENGTH[min(len(group), SET_SIZE)] for group in target.groups(hand)])


class Wants(dict[Card, tuple[int, Card | None]]):
    """For each card: the strength that taking it adds, and the card to give (None for junk)."""

    __slots__ = ("_aim", "_useful", "progress")

    def __init__(self, aim: CollectingAim, useful: tuple[Card, ...]) -> None:
        self._aim, self._useful = aim, useful
        self.progress = aim.target.progress(useful)

    def __missing__(self, card: Card) -> tuple[int, Card | None]:
        strength, useful = self._aim.strength, self._useful
        gains: dict[Card | None, int] = {}
        for out in dict.fromkeys(useful) if len(useful) == SET_SIZE else (None,):
            gains[out] = strength([*(without(useful, out) if out else useful), card])
        give = max(gains, key=gains.__getitem__)
        self[card] = (gains[give] - strength(useful), give)
        return self[card]


class _WantsByRank(Wants):
    """The same, with no need to weigh whole hands."""

    __slots__ = ("_held", "_steps")

    def __init__(self, aim: CollectingAim, useful: tuple[Card, ...]) -> None:
        self._aim, self._useful, self._steps = aim, useful, _steps(aim.extras)
        self._held = held = tuple(map(aim.ranks.of.__getitem__, useful))
        self.progress = min(SET_SIZE, max(map(held.count, held), default=0))

    def __missing__(self, card: Card) -> tuple[int, Card | None]:
        rank, held, steps = self._aim.ranks.of[card], self._held, self._steps
        added = steps.get(rank, _STEPS)[held.count(rank)]
        best: tuple[int, Card | None] = (added, None)
        for place, out in enumerate(held) if len(held) == SET_SIZE else ():
            gain = 0 if out == rank else added - steps.get(out, _STEPS)[held.count(out) - 1]
            if not place or gain > best[0]:
                best = (gain, self._useful[place])
        self[card] = best
        return best


@lru_cache(maxsize=1024)
def _steps(extras: Extras) -> dict[str, tuple[int, ...]]:
    """For these ranks: by how many of one are held, what one more adds."""
    steps: dict[str, tuple[int, ...]] = {}
    for rank, added in extras:
        steps[rank] = tuple(map(add, steps.get(rank, _STEPS), _rises(added)))
    return steps


@lru_cache(maxsize=8192)
def _wants(aim: CollectingAim, useful: tuple[Card, ...]) -> Wants:
    return (_WantsByRank if aim.goes_by_rank else Wants)(aim, useful)


def wants(aim: CollectingAim, useful: Iterable[Card]) -> Wants:
    return _wants(aim, aim.simplified(useful))


def odds_of_goal(goal: RankGoal, hand: Sequence[Card], deck: Deck) -> float:
    return _GOAL_ODDS[goal.kind, goal.number][goal.number - len(goal.counting(hand, deck))]


@lru_cache(maxsize=1 << 14)
def _edge(aim: CollectingAim, hand: tuple[Card, ...]) -> float:
    return _raw_worth(aim, hand) - _usual_worth(aim.target.kind, aim.ranks)[0]


def _raw_worth(aim: CollectingAim, hand: Sequence[Card]) -> float:
    return _ODDS[aim.target.progress(hand)] + min(aim.strength(hand), 200) / 2000


@lru_cache(maxsize=64)
def _usual_worth(kind: str, ranks: Ranks) -> tuple[float, float]:
    rng, aim, cards = (
        Random(0),
        CollectingAim(Target(kind, ranks.cards), ranks),
        ranks.deck.every_copy,
    )
    one_deck = cards[: max(SET_SIZE, len(cards) // ranks.deck.copies)]
    worths = [_raw_worth(aim, rng.sample(one_deck, SET_SIZE)) for _ in range(200)]
    return fmean(worths), max(_LEAST_SPREAD, pstdev(worths))
