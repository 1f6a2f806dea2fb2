"""A board at playing size, over as many sheets as it needs, and pieces that fit it."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from builder.art.board_shape import STONE
from builder.art.boards import shape_of, size_in_cells
from builder.art.palette import LIGHT
from builder.art.stones import draw_stone
from builder.engine.boards import BoardPlan, Diagram, Plan
from builder.engine.words import sentences
from builder.export.kit.cutouts import CutoutGrid
from builder.export.paper.lettering import CENTRE, rule, write
from builder.export.paper.sheets import INCH, Sheet, saved, size_of
from builder.export.request import Paper
from builder.tables.paper import StonesNeeded

_SMALLEST_CELL, _LARGEST_CELL = 0.74 * INCH, 1.25 * INCH
_MARGIN, _MARK = 44, 16


def _area(paper: Paper) -> QRectF:
    return QRectF(QPointF(), size_of(paper)).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN - 16)


def _tiling(plan: Plan, paper: Paper) -> tuple[int, int, float]:
    """Sheets across and down: the fewest on which fingers can play. Then the size of a cell."""
    size, area = size_in_cells(plan), _area(paper)
    across = ceil(size.width() * _SMALLEST_CELL / area.width())
    down = ceil(size.height() * _SMALLEST_CELL / area.height())
    fitting = min(across * area.width() / size.width(), down * area.height() / size.height())
    return across, down, min(_LARGEST_CELL if across * down == 1 else INCH, fitting)


def board_sheets(board: Diagram, paper: Paper) -> list[Sheet]:
    across, down, pitch = _tiling(board.plan, paper)
    whole = size_in_cells(board.plan) * pitch
    part = QRectF(0, 0, whole.width() / across, whole.height() / down)
    part.moveCenter(_area(paper).center())

    def paint(row: int, column: int, painter: QPainter) -> None:
        corner = part.topLeft() - QPointF(column * part.width(), row * part.height())
        shape = shape_of(board.plan, QRectF(corner, whole))
        with saved(painter):
            painter.setClipRect(part.adjusted(-1, -1, 1, 1))
            shape.draw(painter, for_print=True)
            boxes = shape.stone_boxes([cell for cell, _ in board.stones])
            for box, (_, face) in zip(boxes, board.stones, strict=True):
                reach = QPointF(0.13, 0.13) * pitch
                draw_stone(painter, QRectF(box.center() - reach, box.center() + reach), face, True)
        words = sentences(
            "The small dots show where pieces start." * bool(board.stones),
            "Dotted edges join." * (isinstance(board.plan, BoardPlan) and bool(board.plan.wrap)),
        )
        if across * down > 1:
            _mark_corners(painter, part)
            words = (
                f"Row {row + 1} of {down}, from the top; sheet {column + 1} of {across}, from the "
                f"left. Cut between the marks, and tape it to its neighbours. {words}"
            )
        foot = QRectF(_MARGIN, _area(paper).bottom() + _MARK + 2, _area(paper).width(), 16)
        write(painter, foot, words, 10, LIGHT.muted, align=CENTRE)

    return [partial(paint, row, column) for row in range(down) for column in range(across)]


def _mark_corners(painter: QPainter, part: QRectF) -> None:
    for x, outward_x in ((part.left(), -1), (part.right(), 1)):
        for y, outward_y in ((part.top(), -1), (part.bottom(), 1)):
            for way in (QPointF(outward_x, 0), QPointF(0, outward_y)):
                rule(painter, QPointF(x, y) + way * 3, QPointF(x, y) + way * _MARK, "black", 0.5)


def stone_sheets(stones: Sequence[StonesNeeded], plan: Plan, paper: Paper) -> list[Sheet]:
    """One with two faces is printed as a pair, to fold."""
    side, area = _tiling(plan, paper)[2] * (STONE + 0.08), _area(paper)
    cell = QSizeF(side * (2 if any(each.back for each in stones) else 1), side)
    grid = CutoutGrid(cell, int(area.width() // cell.width()), int(area.height() // side))
    return grid.sheets(
        [partial(_draw, each) for each in stones for _ in range(each.how_many)], paper
    )


def _draw(stone: StonesNeeded, painter: QPainter, cell: QRectF) -> None:
    side = cell.height()
    for place, face in enumerate(filter(None, (stone.face, stone.back))):
        square = QRectF(cell.left() + place * side, cell.top(), side, side)
        draw_stone(painter, square.adjusted(3, 3, -3, -3), face, flat=True)
    if stone.back:
        fold = QPointF(cell.center().x(), cell.top())
        rule(
            painter, fold + QPointF(0, side * 0.2), fold + QPointF(0, side * 0.8), LIGHT.muted, 0.4
        )
