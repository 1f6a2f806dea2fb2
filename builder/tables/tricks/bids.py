"""Bids of "at least": a side's add up, a bid of none is nil, and overtricks pile up as bags."""

from builder.engine.rules import Side
from builder.engine.words import counted, sentences, who
from builder.tables.tricks.facts import BAGS, PREDICTED
from builder.tables.tricks.round import TrickRound
from builder.tables.tricks.rules import TrickRules


def is_nil(rules: TrickRules, bid: int | None) -> bool:
    return rules.sides_bid and bool(rules.nil_points) and bid == 0


def prompt_for(rules: TrickRules) -> str:
    return sentences(
        "How many tricks will you take, at least?",
        "Partners' bids add up." * (rules.sides == "teams"),
        "Nil promises none at all." * bool(rules.nil_points),
    )


def pay_bids(round_: TrickRound) -> None:
    context, rules = round_.context, round_.rules
    for side in round_.standings.sides:
        bid = sum(context.fact(PREDICTED, seat, 0) for seat in side)
        took = sum(round_.tricks[seat] for seat in side)
        over = max(0, took - bid)
        verdict, sign = ("made", 1) if took >= bid else ("missed", -1)
        context.announce(f"{who(*side)} bid {bid}, and took {took}.")
        lines = [
            (sign * bid * rules.bid_points, f"Bid {verdict}: {bid} at {rules.bid_points}"),
            (over * rules.overtrick_points, f"Overtricks at {rules.overtrick_points}"),
            *(_nil(round_, s) for s in side if is_nil(rules, context.fact(PREDICTED, s))),
            *([_bags(round_, side, over)] if rules.bag_limit else ()),
        ]
        for points, why in lines:
            for seat in side:
                round_.add_points(seat, points, why)


def _nil(round_: TrickRound, seat: int) -> tuple[int, str]:
    points = round_.rules.nil_points
    if round_.tricks[seat]:
        return -points, f"Nil missed by {who(seat)}"
    return points, f"Nil made by {who(seat)}"


def _bags(round_: TrickRound, side: Side, over: int) -> tuple[int, str]:
    context, rules = round_.context, round_.rules
    full, left = divmod(context.fact(BAGS, side[0], 0) + over, rules.bag_limit)
    context.note(BAGS, side[0], left)
    return -full * rules.bag_points, counted(rules.bag_limit, "bag")
