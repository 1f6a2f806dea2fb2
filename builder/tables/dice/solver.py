"""The best way to play one turn in which dice are kept, whatever its last dice are worth.

A hand is a sorted tuple of faces. Every hand of every size has its place in an array.
"""

from collections import Counter
from functools import lru_cache
from itertools import combinations_with_replacement
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from builder.tables.dice.boxes import Box
from builder.tables.dice.rules import DiceRules

Hand = tuple[int, ...]
Values = NDArray[np.float64]
_RISKY_THROWS = 10
"""How far ahead it looks, where a player may throw on for ever."""
_SUM = Box()


class TurnPlan(NamedTuple):
    keeping: list[list[Values]]
    """By the throws made, less one; then by size and by hand: the worth of keeping those dice and
    throwing the others. The last entry also stands for any later throw."""
    first: Values
    """By hand, the worth of having it after the first throw."""
    worth: float


class Solver:
    def __init__(self, rules: DiceRules) -> None:
        self._rules, counts = rules, Counter(rules.die)
        faces = sorted(counts)
        self._chances = np.array([counts[face] / len(rules.die) for face in faces])
        self._is_safe = np.array([face != rules.bust_face for face in faces])
        sizes = [list(combinations_with_replacement(faces, n)) for n in range(rules.dice + 1)]
        self.hands = sizes[-1]
        self.place = {hand: at for hands in sizes for at, hand in enumerate(hands)}
        self._larger = [
            np.array(
                [[self.place[tuple(sorted((*hand, face)))] for face in faces] for hand in hands]
            )
            for hands in sizes[:-1]
        ]
        self._smaller = [
            np.array([[self.place[h[:at] + h[at + 1 :]] for at in range(len(h))] for h in hands])
            for hands in sizes[1:]
        ]
        self.scores = np.array(
            [[box.score(hand) for hand in self.hands] for box in rules.boxes or (_SUM,)], float
        )
        """By box and by hand. With no card, the sum is the one box."""
        self.work = len(self.place) * (rules.throws_each + _RISKY_THROWS * rules.pushes)
        """Of one plan."""
        self.pars = [self.plan(scores, 0).worth for scores in self.scores]
        """By box, what a turn brings that aims at it alone."""
        self.deviations = [
            0.7 * sqrt(max(0, (par - scores.min()) * (scores.max() - par)))
            for par, scores in zip(self.pars, self.scores, strict=True)
        ]
        """Rough: a share of the most that they could be."""
        self._rest = {0: 0.0}

    def plan(self, final: Values, bust: float) -> TurnPlan:
        rules, held, keeping = self._rules, final, []
        for _ in range(_RISKY_THROWS * rules.pushes):
            keeping = [self._thrown(held, bust)]
            held = np.maximum(final, self._best_keep(keeping[0]))
        for _ in range(rules.throws_each - 1):
            keeping.insert(0, self._thrown(held, None))
            held = np.maximum(final, self._best_keep(keeping[0]))
        return TurnPlan(keeping, held, float(self._thrown(held, None)[0][0]))

    def _thrown(self, held: Values, bust: float | None) -> list[Values]:
        """One die at a time, from full hands down to none."""
        levels = [held]
        for larger in reversed(self._larger):
            after = levels[0][larger]
            levels.insert(
                0, (after if bust is None else np.where(self._is_safe, after, bust)) @ self._chances
            )
        return levels

    def _best_keep(self, keeping: list[Values]) -> Values:
        """By hand, of all ways to throw at least one of its dice."""
        best = keeping[0]
        if not self._rules.keeps:
            return np.full(len(self.hands), best[0])
        for size, smaller in enumerate(self._smaller[:-1], 1):
            best = np.maximum(keeping[size], best[smaller].max(axis=1))
        found: Values = best[self._smaller[-1]].max(axis=1)
        return found

    def best_rest(self, open_: int) -> float:
        """What the boxes with these bits will bring in all, with the best play."""
        if open_ not in self._rest:
            boxes = [box for box in range(len(self.scores)) if open_ >> box & 1]
            rests = np.array([self.best_rest(open_ ^ 1 << box) for box in boxes])
            final = (self.scores[boxes] + rests[:, None]).max(axis=0)
            self._rest[open_] = self.plan(final, float(rests.max())).worth
        return self._rest[open_]


@lru_cache(maxsize=4)
def solver_for(rules: DiceRules) -> Solver:
    return Solver(rules)
