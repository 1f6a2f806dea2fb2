"""Play by lot at the swap table, where nobody has a choice."""

from builder.engine.context import Asking
from builder.engine.decisions import Flow
from builder.engine.words import who
from builder.tables.swap.facts import CARDS_OF_A_SET, LOT
from builder.tables.swap.play import SwapPlay
from builder.tables.swap.pool import PoolState

_LOT_MS, _MOVE_MS = 700, 500
"""How long a lot lies drawn before its move is made, and the rest after that."""


def play_by_lot(play: SwapPlay) -> Flow[None]:
    """Each seat moves once by lot on each middle. Then the hand nearest to a set wins."""
    round_, context = play.round, play.round.context
    for seat in round_.seats:
        _tell_progress(play, seat)
    while not (play.referee.holding or round_.cut_short):
        for pool in play.pools:
            pool.deal()
            while pool.state in (PoolState.COUNTING_DOWN, PoolState.TURNING_UP):
                yield Asking({}, pool.due)
                pool.on_time()
        movers = [seat for seat in round_.seats if play.pool_of[seat].state is PoolState.OPEN]
        if not movers:
            break
        for seat in movers:
            if not round_.cut_short:
                yield from _move(play, seat)
    if round_.cut_short:
        return
    seats = [seat for seat in round_.seats if seat not in round_.withdrawn]
    progress = {seat: play.target.progress(round_.hands[seat]) for seat in seats}
    if round_.rules.sides == "together" and not play.referee.holding:
        play.end_drawn()
        return
    winner = context.lot(
        "tie", [seat for seat in seats if progress[seat] == max(progress.values())]
    )
    tied = [seat for seat in seats if progress[seat] == progress[winner]]
    round_.why = f"{who(winner)} held {progress[winner]} of a set"
    round_.why += ", and won a tie by lot" if tied[1:] else ", the most"
    context.announce(f"{round_.why}.", because="by_lot")
    own = round_.side_of(winner)
    round_.decide(own, (seat for seat in seats if seat not in own))


def _move(play: SwapPlay, seat: int) -> Flow[None]:
    context, move = play.round.context, play.move_by_lot(seat)
    context.note(LOT, seat, list(move.take), because="by_lot")
    yield Asking({}, context.now + _LOT_MS)
    play.carry_out(seat, move)
    if move.take:
        yield from play.run_phases()
        for each in play.round.seats:
            _tell_progress(play, each)
        yield Asking({}, context.now + _MOVE_MS)


def _tell_progress(play: SwapPlay, seat: int) -> None:
    """With no choices to make, a hand has no secret worth keeping, and a race can be watched."""
    context, progress = play.round.context, play.target.progress(play.round.hands[seat])
    if progress != context.fact(CARDS_OF_A_SET, seat):
        context.note(CARDS_OF_A_SET, seat, progress, because="by_lot")
