"""A race, retold with a picture of the first hit and of the finish."""

from collections.abc import Sequence

from builder.engine.boards import Cell, Diagram
from builder.engine.events import Event
from builder.tables.track.board import TrackBoard
from builder.tables.track.plan import cell_of, plan_of
from builder.tables.track.rules import TrackRules
from builder.tables.turns.story import BoardStory


def diagram_of(rules: TrackRules, squares: Sequence[Sequence[int]]) -> Diagram:
    """With each side's pieces on these squares."""
    stones = (
        (cell_of(rules, side, square), rules.colours[side])
        for side, own in enumerate(squares)
        for square in own
    )
    return Diagram(plan_of(rules), tuple(stones))


class TrackStory(BoardStory):
    pictured = ("hit",)

    rules: TrackRules

    @property
    def is_counted(self) -> bool:
        return self.rules.goal == "most"

    def diagram(self, board: TrackBoard) -> Diagram:
        return diagram_of(self.rules, board.squares)

    def cells_of(self, events: Sequence[Event]) -> tuple[Cell, ...]:
        return tuple(str(event.data["at"]) for event in events if event.type == "hit")
