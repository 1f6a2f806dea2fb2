"""Scoring a round: who won it, and the first lines of its ledger."""

from builder.engine.ledger import Entry
from builder.engine.round import Round
from builder.engine.words import signed, who


def share_within_sides(round_: Round) -> None:
    """Turn each seat's own points into its side's."""
    points, dealer = round_.points, round_.dealer
    if round_.rules.sides == "dealer-alone":
        rest = round_.others(dealer)
        average = round(sum(points[seat] for seat in rest) / len(rest))
        lead, shown = points[dealer] - average, round_.standings.goal.point_value
        margins = [lead if seat == dealer else -lead for seat in range(len(points))]
        own, theirs = signed(shown * points[dealer]), signed(shown * average)
        with round_.context.because("sides"):
            round_.set_points([0] * len(points), "Own points give way to the margin")
            round_.set_points(margins, f"The margin: dealer's {own} less the average, {theirs}")
    elif len(round_.sides) < len(points):
        round_.ledger.share_within(round_.side_of)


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


def result_entries(round_: Round) -> list[Entry]:
    """What the round itself brings, in the units of the score: before multipliers and stakes."""
    rules, goal = round_.rules, round_.standings.goal
    if goal.scale.counts_rounds:
        return verdict_entries(round_, goal.scale.per_win, goal.scale.per_loss)
    if rules.sides == "together":
        return verdict_entries(round_, rules.stake, 0)
    entries = round_.ledger.point_entries
    if goal.point_value == 1:
        return entries
    return [entry._replace(amount=goal.point_value * entry.amount) for entry in entries]


def totals_so_far(round_: Round) -> list[int]:
    """Per seat, the total if the round were settled now, before any limit."""
    table, standings = round_.rules.table(round_.context), round_.standings
    totals = standings.scores[:]
    for line in round_.ledger.settled(table.result_entries(round_), standings.in_favour):
        totals[line.seat] += line.amount
    return totals


def _with_points(round_: Round, seats: frozenset[int]) -> str:
    """The points of these seats and of their rivals, since only the verdict reaches the score."""
    points, own = round_.points, {round_.points[seat] for seat in seats}
    rivals = [side for side in round_.sides if not seats.intersection(side)]
    others = [
        f"{who(*side)} {signed(points[side[0]])}"
        for side in rivals
        if not round_.withdrawn.issuperset(side)
    ]
    if len(own) != 1 or not others or not any(points):
        return ""
    return f" with {signed(own.pop())} ({', '.join(others)})"


def verdict_entries(round_: Round, per_win: int, per_loss: int) -> list[Entry]:
    rules, cause = round_.rules, round_.rules.cause("goal")
    won, lost = f"Won the {rules.table.round_noun}", f"Lost the {rules.table.round_noun}"
    if rules.sides == "together":
        won, lost = "Did the task", "Failed the task"
    elif rules.table.scores_points:
        won, lost = won + _with_points(round_, round_.won), lost + _with_points(round_, round_.lost)
    return [
        *(Entry(seat, per_win, won, cause) for seat in sorted(round_.won)),
        *(Entry(seat, per_loss, lost, cause) for seat in sorted(round_.lost)),
    ]
