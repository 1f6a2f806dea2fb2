"""The track's bots: the shared search, over its evaluator."""

from typing import ClassVar

from builder.bots import TableBots
from builder.bots.search import SearchBot
from builder.engine.decisions import Answer, Decision
from builder.tables.track.board import TrackView, state_seen
from builder.tables.track.effects import WHICH_PIECE
from builder.tables.track.notation import REROLL, ROLL, ROLL_ON
from builder.tables.track.weighing import TrackWeigher


class TrackBot(SearchBot):
    budgets: ClassVar = {"casual": 0, "expert": 300}
    risky_moves = frozenset({ROLL_ON, REROLL})

    view: TrackView

    @property
    def weigher(self) -> TrackWeigher:
        """A new one each time, since it keeps the position."""
        return TrackWeigher(self.view)

    def choose(self, decision: Decision) -> Answer:
        if decision.options == (ROLL,):
            return ROLL
        if self.level == "random" or decision.kind != WHICH_PIECE:
            return super().choose(decision)

        def standing_after(option: str) -> float:
            state, about = state_seen(self.view), decision.about
            state.position = state.position.moved(about["side"], *about["moves"][option])
            standing = state.standing()
            return standing[self.seat % len(standing)]

        return str(max(decision.options, key=standing_after))


BOTS = TableBots(TrackBot)
