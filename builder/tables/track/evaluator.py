"""Each side's rough chance of winning, from the turns that its pieces still need."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from builder.tables.track.lines import Line, lines_of
from builder.tables.track.rules import START, TrackRules
from builder.tables.turns.chances import chances_of_highest

_SWEEPS, _SETTLED = 400, 0.001
_IDLE_THROW = 0.3
"""With several pieces, what a throw that one cannot use costs: another may well use it."""
_ESCAPES = 0.4
"""The part of a threat that is left if its victim moves first."""
_SPREAD_OF_HITS = 4.0


class Outlook:
    """For one piece at each place of a line."""

    def __init__(self, rules: TrackRules, line: Line) -> None:
        self.turns, self.variance = _turns_to_home(rules, line)
        self.reach: list[dict[int, float]] = [{} for _ in line.squares]
        """By square, the chance that the next throw could bring it there."""
        for place, reach in enumerate(self.reach):
            for throw, chance in rules.throws.items():
                if steps := line.steps_for(place, throw, throw):
                    square = line.squares[line.rests[line.landing(place, steps)]]
                    reach[square] = reach.get(square, 0) + chance


def _turns_to_home(rules: TrackRules, line: Line) -> tuple[list[float], list[float]]:
    """Their mean and their variance, for a piece that is alone on the board."""

    def outcome(place: int, throw: int) -> tuple[float, int]:
        cost = float(throw != rules.again_on or not throw)
        if not (steps := line.steps_for(place, throw, throw)):
            return cost * (_IDLE_THROW if rules.pieces > 1 else 1), place
        lands = line.landing(place, steps)
        square = line.squares[lands]
        cost = cost * (square not in rules.again_squares) + (square in rules.miss_squares)
        return cost, line.rests[lands]

    ways = [
        (place, [(chance, *outcome(place, throw)) for throw, chance in rules.throws.items()])
        for place in reversed(range(line.home))
    ]
    means, squares = [0.0] * len(line.squares), [0.0] * len(line.squares)
    for _ in range(_SWEEPS):
        before = sum(means)
        for place, outcomes in ways:
            mean = square = 0.0
            for chance, cost, to in outcomes:
                mean += chance * (cost + means[to])
                square += chance * (cost * (cost + 2 * means[to]) + squares[to])
            means[place], squares[place] = mean, square
        if sum(means) - before < _SETTLED * len(means):
            break
    return means, [max(0, square - mean**2) for mean, square in zip(means, squares, strict=True)]


class Evaluator:
    def __init__(self, rules: TrackRules) -> None:
        self._rules, self.lines = rules, lines_of(rules)
        by_route = {line.squares: line for line in self.lines}
        outlooks = {route: Outlook(rules, line) for route, line in by_route.items()}
        self.outlooks = [outlooks[line.squares] for line in self.lines]
        self._safe = frozenset({START, rules.squares, *rules.safe_squares})
        self.mean_throw = max(0.1, sum(throw * chance for throw, chance in rules.throws.items()))

    def chances(
        self, places: Sequence[Sequence[int]], delays: Sequence[float], next_side: int
    ) -> list[float]:
        """By side. `delays` are turns that each will lose, or below 0 gain, off the board."""
        sides, leads, variance = len(places), [], 0.1
        for side, outlook in enumerate(self.outlooks):
            turns = delays[side] + (side - next_side) % sides / sides
            for place in places[side]:
                turns += outlook.turns[place]
                variance += outlook.variance[place]
            leads.append(-turns)
        if self._rules.hits:
            self._count_threats(places, leads, next_side)
            variance *= _SPREAD_OF_HITS
        return chances_of_highest(leads, sqrt(2 * variance / sides))

    def _count_threats(
        self, places: Sequence[Sequence[int]], leads: list[float], next_side: int
    ) -> None:
        exposed: dict[int, tuple[int, float]] = {}
        safe, pairs_safe = self._safe, self._rules.pairs_safe
        for side, own in enumerate(places):
            squares, turns = self.lines[side].squares, self.outlooks[side].turns
            for place in own:
                if squares[place] not in safe and not (pairs_safe and own.count(place) > 1):
                    lost = own.count(place) * (turns[START] - turns[place])
                    exposed[squares[place]] = side, lost * (_ESCAPES if side == next_side else 1)
        for side, own in enumerate(places):
            reach = self.outlooks[side].reach
            for place in set(own):
                for square in reach[place].keys() & exposed.keys():
                    victim, lost = exposed[square]
                    if victim != side:
                        leads[victim] -= reach[place][square] * lost


@lru_cache(maxsize=8)
def evaluator_for(rules: TrackRules) -> Evaluator:
    return Evaluator(rules)
