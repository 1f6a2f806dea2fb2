"""The rules of the grid table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from builder.engine.boards import COLOURS, MOST_ACROSS, BoardPlan, Cell, CellStyle
from builder.engine.rules_json import bounded
from builder.engine.turns import BoardRules

Steps = Literal["any", "straight", "diagonal", "forward", "forward-diagonal"]
MISSING, EMPTY = "missing", "empty"
"""Besides a stone's face, what a cell can be painted as."""


@dataclass(frozen=True, kw_only=True)
class GridRules(BoardRules):
    palette = COLOURS

    columns: int = bounded(3, 3, MOST_ACROSS)
    rows: int = bounded(3, 3, MOST_ACROSS)
    board_style: CellStyle = "squares"
    start: Literal["empty", "centre", "rows"] = "empty"
    painted: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    """It overrides the `start`. Cells that this board is too small for are left out."""
    wrap: Literal["", "sides", "all"] = ""
    gravity: bool = False

    play: Literal["place", "move", "place-then-move"] = "place"
    pieces_each: int = 9
    """To place. A tile counts as one."""
    tile: Literal["", "domino", "own-way", "three", "block"] = ""
    steps: Steps = "any"
    slides: bool = False
    passing: bool = False
    quiet_turns: int = 0
    """The game ends after so many turns in a row with nothing placed or taken off."""
    extra_pieces: int = 0
    extra_seat: int = 2
    """Counted from 1."""
    pie: bool = False
    again_after_capture: bool = False

    flips: bool = False
    must_flip: bool = False
    surround: Literal["", "groups", "between"] = ""
    jumping: bool = False
    must_capture: bool = False
    promotes: bool = False
    king_steps: Steps = "any"
    king_slides: bool = False
    row_takes: bool = False
    row_is_safe: bool = False
    row: int = bounded(3, 2, MOST_ACROSS)
    """The length of a row that takes a piece, or is safe."""

    aim: Literal["first", "most", "last"] = "first"
    """To be first to a line or a link, to have the most points, or to be the last who can move."""
    misere: bool = False
    line: int = bounded(0, 0, MOST_ACROSS)
    diagonals: bool = True
    line_points: int = bounded(1, 0, 100)
    links: bool = False
    corners_link: bool = False
    link_points: int = 10
    area: bool = False
    encloses: bool = False
    second_player_points: int = 0

    @cached_property
    def plan(self) -> BoardPlan:
        plan = BoardPlan(self.columns, self.rows, self.board_style)
        missing = tuple(cell for cell in plan.cells if self.painted.get(cell) == MISSING)
        return plan._replace(
            missing=missing, has_owned_edges=self.links, wrap=self.wrap, gravity=self.gravity
        )

    @property
    def room(self) -> int:
        """The cells that are no gaps."""
        return self.columns * self.rows - len(self.plan.missing)

    @property
    def is_hexagonal(self) -> bool:
        return self.board_style == "hexagons"

    @property
    def has_captures(self) -> bool:
        return self.flips or self.removes_pieces

    @property
    def removes_pieces(self) -> bool:
        return bool(self.surround or self.jumping or self.row_takes)

    @property
    def can_run_out(self) -> bool:
        """Whether the number of pieces to place is a limit that players may meet."""
        return self.removes_pieces or self.pieces_each < self.room

    @property
    def counts_enclosed(self) -> bool:
        return self.area and self.encloses

    @property
    def ends_on_a_count(self) -> bool:
        """Whether points decide a game that nothing else has."""
        return self.aim == "most" or self.area

    @property
    def pieces_score(self) -> bool:
        """Where lines or links score, pieces do so only under area control."""
        return self.area or not (self.aim == "most" and (self.line or self.links))

    @property
    def stuck_loses(self) -> bool:
        return self.aim == "last" or (bool(self.tile) and self.aim == "first")
