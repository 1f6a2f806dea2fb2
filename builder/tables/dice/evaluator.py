"""Each side's rough chance of winning, from what it has banked and whose turn is next."""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from typing import NamedTuple

from builder.tables.chances import chances_of_highest
from builder.tables.dice.rules import DiceRules

_LAST_TURN = 0.6
"""However little is still needed, it takes about this much of a turn more, since it may bust."""


class UsualTurn(NamedTuple):
    points: float
    deviation: float


@cache
def usual_turn(dice: int, faces: int, bust_face: int) -> UsualTurn:
    """Of a player who makes the number of throws that brings most on average."""
    safe = [face for face in range(1, faces + 1) if face != bust_face]
    survives, gain = (len(safe) / faces) ** dice, dice * sum(safe) / len(safe)
    throws = max(range(1, faces + 1), key=lambda count: count * survives**count)
    kept = survives**throws
    return UsualTurn(throws * gain * kept, throws * gain * sqrt(kept * (1 - kept)))


def chances(rules: DiceRules, banked: Sequence[float], next_seat: int, turns: int) -> list[float]:
    """By side. For a lone player it is only a measure of how well the game is going."""
    usual, sides = usual_turn(rules.dice, rules.faces, rules.bust_face), len(banked)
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
    needs = [rules.target_score - had for had in banked]
    laps = [need / usual.points + _LAST_TURN if need > 0 else 0 for need in needs]
    if sides == 1:
        return [1 / (1 + turns + laps[0])]
    leads = [-(lap + wait / sides) for lap, wait in zip(laps, waits, strict=True)]
    return chances_of_highest(leads, usual.deviation / usual.points * sqrt(2 * sum(laps) / sides))
