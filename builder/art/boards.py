"""Any board, and a picture of one with its stones."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from builder.art.board_shape import MARK, STONE, BoardShape
from builder.art.grid_boards import GridShape
from builder.art.stones import draw_stone
from builder.art.track_boards import TrackShape
from builder.engine.boards import Diagram, Plan, TrackPlan


def shape_of(plan: Plan, room: QRectF, largest_pitch: float = 1e9) -> BoardShape:
    if isinstance(plan, TrackPlan):
        return TrackShape(plan, room, largest_pitch)
    return GridShape(plan, room, largest_pitch)


def size_in_cells(plan: Plan) -> QSizeF:
    """With its border."""
    return shape_of(plan, QRectF(0, 0, 1, 1)).size_in_cells


def draw_diagram(painter: QPainter, shape: BoardShape, diagram: Diagram) -> None:
    shape.draw(painter)
    boxes = shape.stone_boxes([cell for cell, _ in diagram.stones])
    for box, (_, face) in zip(boxes, diagram.stones, strict=True):
        draw_stone(painter, box, face)
    painter.save()
    painter.setPen(QPen(QColor(MARK), max(1.5, shape.pitch * 0.09)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for cell in diagram.marked:
        painter.drawEllipse(shape.box(cell, STONE + 0.04))
    painter.restore()
