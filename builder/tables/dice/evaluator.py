"""Each side's rough chance of winning, from what it has banked and whose turn is next."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from builder.engine.rules import cached_on_rules
from builder.tables.dice.rules import DiceRules
from builder.tables.turns.chances import chances_of_highest

if TYPE_CHECKING:
    from builder.tables.dice.solver import Solver

_LEAST = 0.1
_AIMING = 2.5
"""The further turns that it takes to hit a target exactly."""
_LAST_TURN = 0.6
"""However little is still needed, it takes about this much of a turn more, since it may bust."""


class UsualTurn(NamedTuple):
    points: float
    deviation: float


@cached_on_rules
def usual_turn(rules: DiceRules) -> UsualTurn:
    """Of a player who plays for the most points on average."""
    if not rules.adds_throws:
        solver = _solver(rules)
        return UsualTurn(max(_LEAST, fmean(solver.pars)), max(_LEAST, fmean(solver.deviations)))
    safe = [face for face in rules.die if face != rules.bust_face]
    survives, gain = (len(safe) / len(rules.die)) ** rules.dice, rules.dice * fmean(safe or [0])
    throws = max(range(1, len(rules.die) + 1), key=lambda count: count * survives**count)
    kept = survives**throws
    points, deviation = throws * gain * kept, throws * gain * sqrt(kept * (1 - kept))
    if rules.pool:  # The dice that a turn takes are safe.
        points = max(points, rules.dice * fmean(rules.die))
    return UsualTurn(max(_LEAST, points), max(_LEAST, deviation))


def _solver(rules: DiceRules) -> "Solver":
    from builder.tables.dice.solver import solver_for  # It brings NumPy.

    return solver_for(rules)


def chances_on_cards(rules: DiceRules, banked: Sequence[int], filled: Sequence[int]) -> list[float]:
    """As `chances`, where a game ends with full cards."""
    solver, finals, variance = _solver(rules), list(map(float, banked)), _LEAST
    for side, done in enumerate(filled):
        for box in (box for box in range(len(rules.boxes)) if not done >> box & 1):
            finals[side] += solver.pars[box]
            variance += solver.deviations[box] ** 2
    if len(finals) == 1:
        return [max(0, finals[0]) / (max(0, finals[0]) + 100 * (1 + sum(solver.pars)))]
    return chances_of_highest(finals, sqrt(2 * variance / len(finals)))


def chances(rules: DiceRules, banked: Sequence[float], next_seat: int, turns: int) -> list[float]:
    """By side. For a lone player it is only a measure of how well the game is going."""
    usual, sides = usual_turn(rules), len(banked)
    # Sides take turns in order, so each waits a share of a lap.
    waits = [(side - next_seat) % sides for side in range(sides)]
    if rules.turns_each:
        left = rules.turns_each * rules.players - turns
        to_come = [max(0, -((wait - left) // sides)) for wait in waits]
        finals = [had + usual.points * n for had, n in zip(banked, to_come, strict=True)]
        if sides == 1:
            final = max(0, finals[0])
            return [final / (final + 100 * usual.points * rules.turns_each)]
        return chances_of_highest(
            finals, max(0.1, usual.deviation * sqrt(2 * max(0, left) / sides))
        )
    if max(banked) >= rules.target_score and sides > 1:
        return [float(had >= rules.target_score) for had in banked]
    last = _LAST_TURN + _AIMING * rules.exact
    needs = [rules.target_score - had for had in banked]
    laps = [need / usual.points + last if need > 0 else 0 for need in needs]
    if sides == 1:
        return [1 / (1 + turns + laps[0])]
    leads = [-(lap + wait / sides) for lap, wait in zip(laps, waits, strict=True)]
    return chances_of_highest(leads, usual.deviation / usual.points * sqrt(2 * sum(laps) / sides))
