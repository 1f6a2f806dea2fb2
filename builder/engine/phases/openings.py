"""Phases that open a match or a round: head starts, time limits and sides."""

from dataclasses import replace

from builder.engine.facts import ALONE, SIDES, TIME_LIMIT, Fact, Known
from builder.engine.ledger import Entry
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import who

SHORTEST_LIMIT_MS = 3000

START = Fact[int]("start", Known.TO_ALL, lasting=True)
"""What a handicap added to a side's first score."""
DRAWN_START = Fact[int]("drawn-start", Known.TO_ALL, lasting=True)


def stakes_of_handicap(rules: Rules) -> list[int]:
    """Per seat, how far behind it starts."""
    side = rules.standing_side_of((rules.handicap_seat - 1) % rules.players)
    return [rules.handicap if seat in side else 0 for seat in range(rules.players)]


def stakes_to_draw(rules: Rules) -> list[int]:
    """One for each side: how far behind whoever draws it starts."""
    count = len(rules.standing_sides())
    return [round(rules.start_spread * place / max(1, count - 1)) for place in range(count)]


def handicap(round_: Round) -> None:
    behind = stakes_of_handicap(round_.rules)
    changes = round_.standings.head_starts(behind)
    _start_with(round_, changes, "Handicap", START)
    seats = [seat for seat, stakes in enumerate(behind) if stakes]
    gap = round_.standings.scale.amount(max(changes) - min(changes))
    round_.context.announce(f"{who(*seats)} started {gap} behind, as a handicap.")


def unequal_start(round_: Round) -> None:
    context, rules, standings = round_.context, round_.rules, round_.standings
    steps = stakes_to_draw(rules)
    drawn = context.lots("starting scores", steps, len(steps))
    behind = [drawn[seat % len(drawn)] for seat in range(rules.players)]
    fact = replace(DRAWN_START, known=Known.TO_SIDE) if rules.secret_scores else DRAWN_START
    changes = standings.head_starts(behind)
    start, amount = standings.goal.starting_score, standings.scale.amount
    why = "Started with fewer, by lot" if start else "Starting score, by lot"
    _start_with(round_, changes, why, fact)
    told = (f"{who(*side)} {amount(start + changes[side[0]])}" for side in standings.sides)
    lots = ", in secret" if rules.secret_scores else f": {'; '.join(told)}"
    context.announce(f"Starting scores were drawn by lot{lots}.")


def _start_with(round_: Round, changes: list[int], why: str, fact: Fact[int]) -> None:
    """A handicap and a draw together may not decide the match, any more than one of them."""
    standings, cause = round_.standings, round_.context.cause
    entries = [Entry(seat, change, why, cause) for seat, change in enumerate(changes)]
    if (widest := standings.widest_start) is not None:
        for seat, change in enumerate(changes):
            gap = standings.scores[seat] + change - standings.goal.starting_score
            cut = max(-widest, min(widest, gap)) - gap
            entries.append(Entry(seat, cut, "The limit on starting scores", cause))
    round_.score_now(entries)
    for seat, *_ in standings.sides:
        round_.context.note(fact, seat, changes[seat])


def shortened_limit_ms(rules: Rules, number: int) -> int:
    """The time for each decision in that round."""
    full, kept = rules.decision_limit_s * 1000, 1 - rules.speed_up_percent / 100
    return max(min(SHORTEST_LIMIT_MS, full), int(round(full * kept ** (number - 1), -2)))


def set_time_limit(round_: Round) -> None:
    limit = round_.context.limit_ms = round_.rules.decision_limit_s * 1000
    round_.context.note(TIME_LIMIT, None, limit, f"{limit / 1000:g} s to decide")


def shorten_time_limit(round_: Round) -> None:
    context = round_.context
    if context.limit_ms and round_.number > 1:
        limit = context.limit_ms = shortened_limit_ms(round_.rules, round_.number)
        seconds = f"{limit / 1000:g} s"
        context.note(
            TIME_LIMIT, None, limit, f"{seconds} to decide", f"The limit fell to {seconds}."
        )


def dealer_goes_alone(round_: Round) -> None:
    if round_.rules.sides == "dealer-alone":
        dealer = round_.dealer
        round_.sides = ((dealer,), tuple(sorted(round_.others(dealer))))
        times = round_.rules.players - 1
        round_.multiply(times, f"The dealer's result counts {times} times", [dealer])
        round_.context.note(SIDES, None, [list(side) for side in round_.sides])
        round_.context.note(ALONE, dealer, True, text=f"{who(dealer)} played against the rest.")
