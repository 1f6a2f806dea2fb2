"""Boards, and pictures of them. A grid's cells are named `a1`, from the bottom left."""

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

    @property
    def in_words(self) -> str:
        cells = "chequered squares" if self.style == "chequered" else self.style
        return (
            f"a board of {self.columns} by {self.rows} {cells}{', with gaps' * bool(self.missing)}"
        )


class Place(NamedTuple):
    """One square of a track. Its centre and its size are in cells, and `y` runs downwards."""

    cell: Cell
    x: float
    y: float
    size: float = 1
    label: str = ""
    """Its number. A colour's start has none."""
    colour: str = ""
    """Of the stones whose own it is."""
    signs: tuple[str, ...] = ()
    """Emblems. Home has a flag."""


class Jump(NamedTuple):
    source: Cell
    target: Cell
    leads_on: bool
    """A ladder, or else a snake."""


class TrackPlan(NamedTuple):
    places: tuple[Place, ...]
    ways: tuple[tuple[Cell, Cell], ...] = ()
    """Squares that follow one another on some route."""
    jumps: tuple[Jump, ...] = ()

    @property
    def cells(self) -> list[Cell]:
        return [place.cell for place in self.places]

    @property
    def missing(self) -> tuple[Cell, ...]:
        return ()

    @property
    def in_words(self) -> str:
        return f"a board of {len({p.label for p in self.places if p.label})} numbered squares"


Plan = BoardPlan | TrackPlan


class Diagram(NamedTuple):
    plan: Plan
    stones: tuple[tuple[Cell, str], ...] = ()
    """Each one's cell and its face."""
    marked: tuple[Cell, ...] = ()
    """The cells to draw the eye to."""
