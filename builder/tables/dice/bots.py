"""The dice table's bots: the shared search where throws add up, or else a plan for the turn."""

from collections.abc import Sequence
from functools import cached_property

from builder.bots import TableBots
from builder.bots.search import SearchBot
from builder.engine.decisions import Answer, Decision
from builder.tables.dice.board import DiceView, state_seen
from builder.tables.dice.keeping import KeepingState
from builder.tables.dice.notation import ROLL
from builder.tables.dice.weighing import DiceWeigher


class DiceBot(SearchBot):
    risky_moves = frozenset({ROLL})

    view: DiceView

    @cached_property
    def weigher(self) -> DiceWeigher:
        return DiceWeigher(self.view)

    def is_slow(self, decision: Decision) -> bool:
        return self.level == "expert" and bool(self.view.rules.boxes)

    def best_move(self, decision: Decision, moves: Sequence[Answer]) -> Answer:
        if len(moves) == 1:
            return moves[0]
        if self.view.rules.adds_throws:
            return super().best_move(decision, moves)
        from builder.tables.dice.planning import best_move  # It brings NumPy.

        state = state_seen(self.view)
        assert isinstance(state, KeepingState)
        return best_move(state, list(map(str, moves)), self.level, self.style.search)


BOTS = TableBots(DiceBot)
