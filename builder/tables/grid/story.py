"""A game on the grid, retold with a picture of each kind of capture."""

from collections.abc import Sequence

from builder.engine.boards import Cell, Diagram
from builder.engine.events import Event
from builder.tables.grid.board import GridBoard
from builder.tables.grid.rules import GridRules
from builder.tables.turns.story import BoardStory


class GridStory(BoardStory):
    pictured = ("flip", "capture", "crown")

    rules: GridRules

    @property
    def is_counted(self) -> bool:
        return self.rules.ends_on_a_count

    def diagram(self, board: GridBoard) -> Diagram:
        return Diagram(self.rules.plan, tuple((c, each.face) for c, each in board.stones.items()))

    def cells_of(self, events: Sequence[Event]) -> tuple[Cell, ...]:
        named = (e.data.get("cells") or map(e.data.get, ("at", "from", "to")) for e in events)
        return tuple(dict.fromkeys(cell for cells in named for cell in cells if cell))
