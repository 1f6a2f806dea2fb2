"""A board of cells, and pictures of one. Cells are named `a1`, from the bottom left."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

Cell = str
CellStyle = Literal["squares", "chequered", "crossings", "hexagons"]
MOST_ACROSS = 19
COLUMN_LETTERS = "abcdefghijklmnopqrs"
COLOURS = ("black", "white", "red", "blue")
"""In the order of play. A stone's face is its colour, or a `king` of it."""


def cell_name(column: int, row: int) -> Cell:
    """Both are counted from 0."""
    return f"{COLUMN_LETTERS[column]}{row + 1}"


PLACE_OF = {
    cell_name(column, row): (column, row)
    for row in range(MOST_ACROSS)
    for column in range(MOST_ACROSS)
}
"""The column and the row of every cell that a board can have."""


def king(colour: str) -> str:
    return f"{colour} king"


def colour_of(face: str) -> str:
    return face.partition(" ")[0]


class BoardPlan(NamedTuple):
    """What is printed on a board. A row of hexagons lies half a cell right of the one below."""

    columns: int
    rows: int
    style: CellStyle = "squares"
    missing: tuple[Cell, ...] = ()
    has_owned_edges: bool = False
    """The top and the bottom are the first colour's, and the two sides the second's."""
    wrap: Literal["", "sides", "all"] = ""
    """The edges that join the opposite ones."""
    gravity: bool = False

    @property
    def cells(self) -> list[Cell]:
        """Row by row from the bottom, with the missing ones."""
        return [cell_name(c, r) for r in range(self.rows) for c in range(self.columns)]


class Diagram(NamedTuple):
    plan: BoardPlan
    stones: Mapping[Cell, str] = {}
    """By cell, a face."""
    marked: tuple[Cell, ...] = ()
    """The cells to draw the eye to."""
