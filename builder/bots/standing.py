"""How the sides stand, as one seat sees it. A secret total is estimated from what all saw."""

from math import tanh

from builder.engine.goals import goal_of
from builder.engine.phases.openings import DRAWN_START, START
from builder.engine.phases.records import RECORD, Record
from builder.engine.rules import Rules, Side
from builder.engine.view import View

_SWING_IN_STAKES = 4


def total_of(view: View, seat: int) -> int:
    total = view.score_of(seat)
    return _estimate(view, view.rules.standing_side_of(seat)[0]) if total is None else total


def standing_in(view: View, seat: int) -> int:
    """Greater is better, whatever the goal counts."""
    return goal_of(view.rules).scale.favour * total_of(view, seat)


def rounds_left(view: View) -> int | None:
    """After this one. None if the match is open-ended."""
    length = goal_of(view.rules).length
    return None if length is None else max(0, length - view.board.round_number)


def swing_of(rules: Rules) -> int:
    """How far a round usually moves one side's total against another's."""
    if goal_of(rules).scale.counts_rounds:
        return 1
    return rules.stake * (_SWING_IN_STAKES if rules.table.scores_points else 1)


def need_for_risk(view: View) -> float:
    """From −1, for a side that is safely ahead, to +1 for one that only luck can save."""
    rules, goal = view.rules, goal_of(view.rules)
    assert view.seat is not None
    rivals = [standing_in(view, side[0]) for side in view.board.sides if view.seat not in side]
    if not (rivals and goal.has_winners):
        return 0.0
    # Where there is one loser, it is enough to stay ahead of the last.
    to_beat = min(rivals) if rules.goal == "loser" else max(rivals)
    left = rounds_left(view)
    reach = swing_of(rules) * (4 if left is None else left + 1) ** 0.5
    return tanh((to_beat - standing_in(view, view.seat)) / (1.5 * reach))


def rival_to_beat(view: View) -> Side:
    """In the last round, the rival that stands best. Before it, any of them may come first."""
    goal, seat = goal_of(view.rules), view.seat
    assert seat is not None
    rivals = [side for side in view.board.sides if side[0] not in view.side_of(seat)]
    if rounds_left(view) != 0 or len(rivals) < 2 or not goal.has_winners:
        return ()
    best = max(standing_in(view, side[0]) for side in rivals)
    first, *level = (side for side in rivals if standing_in(view, side[0]) == best)
    return () if level else first


def _estimate(view: View, seat: int) -> int:
    rules, goal, seen = view.rules, goal_of(view.rules), view.fact(RECORD, seat, Record())
    scale, start = goal.scale, goal.starting_score
    start += view.fact(START, seat, 0) + view.fact(DRAWN_START, seat, 0)
    if scale.counts_rounds:
        by_rounds = scale.per_win * seen.won + scale.per_loss * seen.lost
        return max(0, start + by_rounds + scale.favour * seen.stakes)
    by_play = goal.point_value * seen.taken
    if not rules.table.scores_points:
        by_play = seen.won if scale.favour > 0 else seen.lost - seen.won
    return start + by_play + scale.favour * rules.stake * seen.stakes
