"""Play by lot at the swap table, where nobody has a choice."""

from builder.engine.context import Asking
from builder.engine.decisions import Flow
from builder.engine.words import who
from builder.tables.swap.play import SwapPlay
from builder.tables.swap.pool import PoolState

_MOVE_MS = 700


def play_by_lot(play: SwapPlay) -> Flow[None]:
    """Each seat moves once by lot on each middle. Then the hand nearest to a set wins."""
    round_, context = play.round, play.round.context
    while not play.referee.holding:
        for pool in play.pools:
            pool.deal()
            while pool.state in (PoolState.COUNTING_DOWN, PoolState.TURNING_UP):
                yield Asking({}, pool.due)
                pool.on_time()
        movers = [seat for seat in round_.seats if play.pool_of[seat].state is PoolState.OPEN]
        if not movers:
            break
        for seat in movers:
            yield Asking({}, context.now + _MOVE_MS)
            play.carry_out(seat, play.move_by_lot(seat))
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
