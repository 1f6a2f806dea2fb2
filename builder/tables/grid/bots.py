"""The grid's bot: it hands the position to `lookahead` or to `search`."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property

from builder.bots import TableBots
from builder.bots.turn_bot import TurnBot
from builder.engine.chance import derive_seed
from builder.engine.decisions import Answer, Decision
from builder.tables.grid.board import GridView
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import search
from builder.tables.grid.kernel.arrays import numbers
from builder.tables.grid.kernel.layout import Numbers
from builder.tables.grid.notation import MoveNames, names_for
from builder.tables.grid.routines import RUN
from builder.tables.grid.table import POSITION

EXPERT_BUDGET = 300_000
"""Work for one move, in units of about one move made. A count, so that results reproduce."""
_MOST_NODES = 60_000


class GridBot(TurnBot):
    view: GridView
    budget = EXPERT_BUDGET

    def __init__(self, level: str, view: GridView, seed: int) -> None:
        super().__init__(level, view, seed)
        self._seed = seed

    @cached_property
    def _names(self) -> MoveNames:
        return names_for(self.view.rules)

    @cached_property
    def _work(self) -> Numbers:
        return numbers(at.WORK_SIZE)

    def is_slow(self, decision: Decision) -> bool:
        return self.level == "expert" and POSITION in decision.about and len(decision.options) > 1

    def best_move(self, decision: Decision, moves: Sequence[Answer]) -> Answer:
        if len(moves) == 1:
            return moves[0]
        game, pos, work = self._names.game, copy(decision.about[POSITION]), self._work
        # Drawn from the decision, since a copy of this bot may answer in another process.
        work[at.SEED] = 1 + derive_seed(self._seed, decision.id) % at.LARGEST_SEED
        if self.level != "expert":
            return self._names[RUN.look_ahead(game, pos, work, copy(pos), copy(pos))]
        from builder.tables.grid.kernel.compiled import search_for_a_move

        budget = int(self.budget * self.style.search)
        tree = numbers(search.NODE * min(_MOST_NODES, 100 + budget // 4))
        return self._names[search_for_a_move(game, pos, work, copy(pos), copy(pos), tree, budget)]


def use_compiled_routines() -> None:
    from builder.tables.grid.kernel.compiled import replace_plain_routines

    replace_plain_routines()


def warm_up() -> None:
    from builder.tables.grid.kernel.compiled import load_search

    load_search()


BOTS = TableBots(GridBot, load=use_compiled_routines, warm_up=warm_up)
