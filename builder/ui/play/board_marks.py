"""What is marked on a board: the legal moves, the move in the making, the hint and the cursor."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from builder.art.board_shape import MARK, STONE, BoardShape
from builder.engine.boards import Cell
from builder.tables.frame import BoardPrompt
from builder.ui.painting import pen
from builder.ui.play import felt_style
from builder.ui.play.board_moves import next_cells
from builder.ui.play.sprites import Sprites

_DOT = QColor(16, 112, 84, 190)
_MOST_DOTS = 0.75
"""Where nearly every empty cell will do, dots would say nothing."""


def paint_board_marks(
    painter: QPainter,
    sprites: Sprites,
    shape: BoardShape,
    board: BoardPrompt,
    chosen: Sequence[Cell],
    occupied: frozenset[Cell],
    pointed: Cell | None,
) -> None:
    open_ = next_cells(board, chosen)
    is_anywhere = len(open_ - occupied) >= _MOST_DOTS * (len(shape.present) - len(occupied))
    painter.save()
    for cell in open_:
        if cell in occupied:
            _ring(painter, shape, cell, _DOT.name(), 0.06)
        elif chosen or not is_anywhere or len(open_) <= 9:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(_DOT)
            painter.drawEllipse(shape.box(cell, 0.24))
    aimed = board["falls_to"].get(pointed or "", pointed)
    for move in board["moves"]:
        if "ends" in move:
            _paint_end(painter, shape, move["ends"], is_aimed=move["cells"] == [aimed])
    for cell in (*chosen, *([aimed] if aimed and aimed in open_ else [])):
        if board["places"]:
            painter.setOpacity(0.8 if cell in chosen else 0.5)
            sprites.stone(painter, shape.box(cell), board["places"], shape.pitch * STONE)
            painter.setOpacity(1)
        if cell in chosen or not board["places"]:
            _ring(painter, shape, cell, felt_style.GOLD, 0.09)
    _paint_hint(painter, shape, board.get("hint", []))
    painter.restore()


def paint_cursor(painter: QPainter, shape: BoardShape, cell: Cell) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for colour, width in ((felt_style.INK, 5), (felt_style.GOLD, 2.6)):
        painter.setPen(pen(colour, width))
        painter.drawPolygon(shape.outline(cell, 0.96))


def _paint_end(painter: QPainter, shape: BoardShape, cell: Cell, is_aimed: bool) -> None:
    painter.setPen(pen("white", 1.5))
    painter.setBrush(QColor(MARK) if is_aimed else _DOT)
    radius = shape.pitch * (0.26 if is_aimed else 0.17)
    painter.drawEllipse(shape.centre(cell), radius, radius)


def _paint_hint(painter: QPainter, shape: BoardShape, cells: Sequence[Cell]) -> None:
    for cell in cells:
        _ring(painter, shape, cell, MARK, 0.1)
    if cells:
        above = shape.centre(cells[-1]) - QPointF(0, shape.pitch * STONE / 2 + 4)
        felt_style.tag(painter, above, "hint", felt_style.GOLD, felt_style.INK)


def _ring(painter: QPainter, shape: BoardShape, cell: Cell, colour: str, width: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(colour, max(2, min(6, shape.pitch * width))))
    painter.drawEllipse(shape.box(cell, STONE + 0.04))
