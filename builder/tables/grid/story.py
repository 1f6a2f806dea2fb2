"""A game on the grid, retold with a picture of each kind of capture."""

from collections.abc import Sequence

from builder.engine.boards import Cell, Diagram
from builder.engine.events import Event
from builder.engine.view import all_seeing_view
from builder.tables.board_story import BoardStory
from builder.tables.grid.board import GridBoard
from builder.tables.grid.rules import GridRules


class GridStory(BoardStory):
    pictured = ("flip", "capture", "crown")

    rules: GridRules

    @property
    def first_colour(self) -> str:
        return self.rules.colours[0]

    @property
    def is_counted(self) -> bool:
        return self.rules.ends_on_a_count

    def diagram(self, after: int) -> Diagram:
        board = all_seeing_view(self.rules, self.events[:after]).table
        assert isinstance(board, GridBoard)
        return Diagram(self.rules.plan, tuple((c, each.face) for c, each in board.stones.items()))

    def cells_of(self, events: Sequence[Event]) -> tuple[Cell, ...]:
        named = (e.data.get("cells") or map(e.data.get, ("at", "from", "to")) for e in events)
        return tuple(dict.fromkeys(cell for cells in named for cell in cells if cell))
