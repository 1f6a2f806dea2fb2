"""Phases that open a match or a round: head starts, time limits and sides."""

from builder.engine.facts import ALONE, SIDES, TIME_LIMIT, Fact, Known
from builder.engine.ledger import Entry
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.words import who

SHORTEST_LIMIT_MS = 3000

START = Fact[int]("start", Known.TO_ALL, lasting=True)
"""What head starts added to a side's first score."""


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
    _start_behind(round_, behind, "Handicap")
    seats = [seat for seat, stakes in enumerate(behind) if stakes]
    changes = round_.standings.head_starts(behind)
    gap = round_.standings.scale.amount(max(changes) - min(changes))
    round_.context.announce(f"{who(*seats)} started {gap} behind.")


def unequal_start(round_: Round) -> None:
    steps = stakes_to_draw(round_.rules)
    drawn = round_.context.lots("starting scores", steps, len(steps))
    behind = [drawn[seat % len(drawn)] for seat in range(round_.rules.players)]
    _start_behind(round_, behind, "Starting score, by lot")
    round_.context.announce("The sides drew lots for their starting scores.")


def _start_behind(round_: Round, stakes: list[int], why: str) -> None:
    changes, cause = enumerate(round_.standings.head_starts(stakes)), round_.context.cause
    round_.score_now([Entry(seat, change, why, cause) for seat, change in changes])


def set_time_limit(round_: Round) -> None:
    limit = round_.context.limit_ms = round_.rules.decision_limit_s * 1000
    round_.context.note(TIME_LIMIT, None, limit, f"{limit / 1000:g} s to decide")


def shorten_time_limit(round_: Round) -> None:
    context, kept = round_.context, 1 - round_.rules.speed_up_percent / 100
    if context.limit_ms and round_.number > 1:
        shrunk = int(round(context.limit_ms * kept ** (round_.number - 1), -2))
        limit = context.limit_ms = max(min(SHORTEST_LIMIT_MS, context.limit_ms), shrunk)
        seconds = f"{limit / 1000:g} s"
        context.note(
            TIME_LIMIT, None, limit, f"{seconds} to decide", f"The limit fell to {seconds}."
        )


def dealer_goes_alone(round_: Round) -> None:
    if round_.rules.sides == "dealer-alone":
        dealer = round_.dealer
        round_.sides = ((dealer,), tuple(sorted(round_.others(dealer))))
        round_.multiply(
            round_.rules.players - 1, "The dealer played against each of the others", [dealer]
        )
        round_.context.note(SIDES, None, [list(side) for side in round_.sides])
        round_.context.note(ALONE, dealer, True, "alone", f"{who(dealer)} played against the rest.")
