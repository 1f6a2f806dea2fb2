"""Doubles: two rivals agree to settle the difference between their scores for the deal."""

from builder.engine.decisions import NO_SEAT, Flow, yes_or_no
from builder.engine.facts import SIDES
from builder.engine.phases.bets import pick_side
from builder.engine.words import who
from builder.tables.tricks.facts import DOUBLE, Double
from builder.tables.tricks.round import TrickRound

_TERMS = "Double a rival? Whichever of you does worse in this deal pays the other the difference."


def double_rivals(round_: TrickRound) -> Flow[None]:
    context, doubles, side_of = round_.context, list[Double](), round_.standings.side_of
    for side in round_.sides_in_turn():
        barred = {double.doubler for double in doubles if double.rival in side}
        barred.update(context.views.onlooker.side_of(side[0]))
        rivals = [other[0] for other in round_.sides_in_turn() if other[0] not in barred]
        if not rivals:
            continue
        question = pick_side(round_, "double-rival", _TERMS, rivals, "No double")
        rival = yield from context.ask_side(side, question)
        if rival == NO_SEAT:
            context.announce(f"{who(*side)} doubled nobody.")
            continue
        double, rivals_side = Double(side[0], rival, 1), side_of(rival)
        doubles.append(double)
        context.note(DOUBLE, side[0], double, text=f"{who(*side)} doubled {who(*rivals_side)}.")
        prompt = f"{who(*side)} doubled you: whoever does worse in this deal pays the other."
        question = yes_or_no(0, "redouble", prompt, "Redouble", "Play on", doubler=side[0])
        if (yield from context.side_agrees(rivals_side, question)):
            text = f"{who(*rivals_side)} redoubled."
            context.note(DOUBLE, side[0], double._replace(factor=2), text=text)
        else:
            context.announce(f"{who(*rivals_side)} did not redouble.")


def settle_doubles(round_: TrickRound) -> None:
    """Each from the scores as they stood before any was settled."""
    context, rules, before = round_.context, round_.rules, list(round_.points)
    for double in filter(None, (context.fact(DOUBLE, seat) for seat in round_.seats)):
        pair, sign = (double.doubler, double.rival), rules.point_sign
        between = f"The double between {who(*pair)}"
        if any(set(pair) <= set(side) for side in context.fact(SIDES) or ()):
            context.announce(f"{between} was void: they were partners.")
        elif before[pair[0]] == before[pair[1]]:
            context.announce(f"{between} came out even.")
        else:
            winner, loser = sorted(pair, key=lambda seat: -sign * before[seat])
            won = double.factor * (before[winner] - before[loser])
            name, twice = ("Redouble", ", twice") if double.factor > 1 else ("Double", "")
            sum_ = f"{rules.price(before[winner])} less {rules.price(before[loser])}{twice}"
            for seat, amount in ((winner, won), (loser, -won)):
                for member in round_.standings.side_of(seat):
                    why = f"{name}, {who(winner)} over {who(loser)}: {sum_}"
                    round_.add_points(member, amount, why)
            context.announce(f"{who(winner)} won the double with {who(loser)}, for {abs(won)}.")
