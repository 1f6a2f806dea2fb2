"""What is fixed as a match or a round opens: head starts, time limits and sides."""

from builder.engine.events import counted, who
from builder.engine.round import Round

SHORTEST_LIMIT_MS = 3000


def handicap(round_: Round) -> None:
    rules = round_.rules
    side = round_.standings.side_of((rules.handicap_seat - 1) % rules.players)
    round_.standings.start_behind([rules.handicap * (s in side) for s in range(rules.players)])
    round_.stage.tell(f"{who(*side)} started {counted(rules.handicap, 'stake')} behind.")


def unequal_start(round_: Round) -> None:
    standings, spread = round_.standings, round_.rules.start_spread
    count = len(standings.sides)
    steps = [round(spread * place / (count - 1)) for place in range(count)]
    drawn = round_.stage.lots("starting scores", steps, count)
    standings.start_behind([drawn[seat % count] for seat in range(round_.rules.players)])
    round_.stage.tell("The sides drew lots for their starting scores.")


def set_time_limit(round_: Round) -> None:
    limit = round_.stage.limit_ms = round_.rules.decision_limit_s * 1000
    round_.stage.note("limit", None, limit, f"{limit / 1000:g} s to decide")


def shorten_time_limit(round_: Round) -> None:
    stage, kept = round_.stage, 1 - round_.rules.speed_up_percent / 100
    if stage.limit_ms and round_.number > 1:
        shrunk = int(round(stage.limit_ms * kept ** (round_.number - 1), -2))
        limit = stage.limit_ms = max(min(SHORTEST_LIMIT_MS, stage.limit_ms), shrunk)
        seconds = f"{limit / 1000:g} s"
        stage.note("limit", None, limit, f"{seconds} to decide", f"The limit fell to {seconds}.")


def dealer_goes_alone(round_: Round) -> None:
    if round_.rules.sides == "dealer-alone":
        dealer = round_.dealer
        round_.sides = ((dealer,), tuple(sorted(round_.others(dealer))))
        round_.multiply(round_.rules.players - 1, [dealer])
        round_.stage.note("sides", None, [list(side) for side in round_.sides])
        round_.stage.note("alone", dealer, True, "alone", f"{who(dealer)} played against the rest.")


def bar_free_call(round_: Round) -> None:
    """A wrong call that cost nothing may not be repeated next round, or it could spoil them all."""
    if round_.fault and round_.fault[1] != "slap":
        caller, kind = round_.fault
        side = round_.standings.side_of(caller)
        for seat in side:
            round_.stage.note("barred", seat, [round_.number + 1, kind], lasting=True)
        round_.stage.tell(f"That cost nothing, so {who(*side)} may not make that call next round.")
