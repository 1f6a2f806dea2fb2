"""From what happened in a round to who won it, and to the change in each score."""

from builder.engine.round import Round


def share_within_sides(round_: Round) -> None:
    """Turn each seat's own points into its side's."""
    points = round_.points
    if round_.rules.sides == "dealer-alone":
        rest = round_.others(round_.dealer)
        lead = points[round_.dealer] - round(sum(points[seat] for seat in rest) / len(rest))
        round_.points = [lead if seat == round_.dealer else -lead for seat in range(len(points))]
    elif len(round_.sides) < len(points):
        for side in round_.sides:
            total = sum(points[seat] for seat in side)
            for seat in side:
                points[seat] = total


def judge_by_points(round_: Round) -> None:
    """All tied for best win, and all tied for worst lose. If all tie, nobody does."""
    sign = round_.rules.point_sign
    results = {
        seat: sign * points
        for seat, points in enumerate(round_.points)
        if seat not in round_.withdrawn
    }
    best, worst = max(results.values()), min(results.values())
    if best > worst:
        round_.decide(
            [seat for seat, result in results.items() if result == best],
            [seat for seat, result in results.items() if result == worst],
        )


def score_changes(round_: Round) -> list[int]:
    standings = round_.standings
    result = _counted if standings.scale.counts_rounds else _points
    return [
        result(round_, seat) * weight + (standings.in_favour(stakes) if stakes else 0)
        for seat, (weight, stakes) in enumerate(zip(round_.weights, round_.stakes, strict=True))
    ]


def _points(round_: Round, seat: int) -> int:
    rules = round_.rules
    if rules.sides == "together":
        return rules.stake * (seat in round_.won)
    earned = round_.points[seat]
    if rules.table == "swap" and not rules.only_goals_score:
        pays = seat in round_.lost and (rules.goal == "fewest" or _at_fault(round_, seat))
        earned = (seat in round_.won) - pays
    return -earned if rules.goal == "fewest" else earned


def _counted(round_: Round, seat: int) -> int:
    scale, rules = round_.standings.scale, round_.rules
    if rules.goal == "race" and round_.fault and _at_fault(round_, seat):
        costs = {
            "partner": rules.wrong_partner_call_costs,
            "double": rules.wrong_partner_call_costs,
            "stop": rules.wrong_stop_call_costs,
        }
        return -(rules.sides != "together" and costs.get(round_.fault[1], True))
    return scale.per_win * (seat in round_.won) + scale.per_loss * (seat in round_.lost)


def _at_fault(round_: Round, seat: int) -> bool:
    return round_.fault is not None and seat in round_.side_of(round_.fault[0])
