"""Boards of squares or hexagons, and where their cells lie."""

from collections.abc import Iterator, Sequence
from math import cos, pi, sin, sqrt

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from builder.art.board_shape import STONE, BoardShape
from builder.art.stones import STONE_INKS
from builder.art.vector import centred, draw_lettering
from builder.engine.boards import COLOURS, COLUMN_LETTERS, PLACE_OF, BoardPlan, Cell, cell_name

_ROW_OF_HEXAGONS, _RADIUS = sqrt(3) / 2, 1 / sqrt(3)
_LINE, _LABEL, _JOIN = "#6a4a26", "#4b3317", "#1f6fb5"
_LIGHT, _DARK, _FRAME = "#f0d9a8", "#b98953", "#2f66b8"


class GridShape(BoardShape):
    plan: BoardPlan

    def __init__(self, plan: BoardPlan, room: QRectF, largest_pitch: float = 1e9) -> None:
        self.plan, self.is_hexagonal = plan, plan.style == "hexagons"
        size = QSizeF(plan.columns, plan.rows)
        if self.is_hexagonal:
            tall = (plan.rows - 1) * _ROW_OF_HEXAGONS + 2 * _RADIUS
            size = QSizeF(plan.columns + (plan.rows - 1) / 2 + 0.9, tall)
        super().__init__(size + QSizeF(2, 2) * _border(plan), room, largest_pitch)

    def point(self, column: float, row: float) -> QPointF:
        across, up = column - (self.plan.columns - 1) / 2, row - (self.plan.rows - 1) / 2
        if self.is_hexagonal:
            across, up = across + up / 2, up * _ROW_OF_HEXAGONS
        return self.rect.center() + QPointF(across, -up) * self.pitch

    def centre(self, cell: Cell) -> QPointF:
        return self.point(*PLACE_OF[cell])

    def outline(self, cell: Cell, share: float = 1) -> QPolygonF:
        if not self.is_hexagonal:
            return QPolygonF(self.box(cell, share))
        corners = (QPointF(sin(pi * n / 3), cos(pi * n / 3)) for n in range(7))
        return QPolygonF([self.centre(cell) + c * self.pitch * _RADIUS * share for c in corners])

    def labels(self, gap: float) -> Iterator[tuple[QPointF, str]]:
        return self.labels_at(0.5 + gap / self.pitch + 0.2 * self.is_hexagonal)

    def labels_at(self, beyond: float) -> Iterator[tuple[QPointF, str]]:
        """So many cells outside the outermost centres."""
        for column in range(self.plan.columns):
            yield self.point(column, -beyond), COLUMN_LETTERS[column]
        for row in range(self.plan.rows):
            yield self.point(-beyond, row), str(row + 1)

    def beside(self, cell: Cell, across: int, up: int, among: Sequence[Cell] = ()) -> Cell:
        """Off one edge, it comes back on the opposite one."""
        column, row = PLACE_OF[cell]
        return cell_name((column + across) % self.plan.columns, (row + up) % self.plan.rows)

    def comes_from(self, cell: Cell) -> QPointF | None:
        return self.point(PLACE_OF[cell][0], self.plan.rows - 0.4) if self.plan.gravity else None

    def draw(self, painter: QPainter, for_print: bool = False) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _draw_wood(painter, self, for_print)
        _draw_edges(painter, self)
        _draw_cells(painter, self, for_print)
        _draw_labels(painter, self)
        painter.restore()

    def corners(self, beyond: float) -> list[QPointF]:
        """From the bottom left, anticlockwise: so many cells outside the outermost centres."""
        right, top = self.plan.columns - 1 + beyond, self.plan.rows - 1 + beyond
        places = (-beyond, -beyond), (right, -beyond), (right, top), (-beyond, top)
        return [self.point(*place) for place in places]


def _border(plan: BoardPlan) -> float:
    """In cells. Small cells need more of them for a label that can be read."""
    usual = max(0.34, min(0.75, max(plan.columns, plan.rows) * 0.05))
    return usual + 0.2 * bool(plan.has_owned_edges or plan.wrap)


def _draw_wood(painter: QPainter, shape: GridShape, for_print: bool) -> None:
    corner, whole = shape.pitch * _border(shape.plan) * 0.5, QPainterPath()
    if shape.is_hexagonal:
        whole.addPolygon(
            QPolygonF(shape.corners((_border(shape.plan) + _RADIUS) / _ROW_OF_HEXAGONS))
        )
        whole.closeSubpath()
    frame = QPainterPath()
    frame.addRoundedRect(shape.rect, corner, corner)
    whole = whole.intersected(frame) if shape.is_hexagonal else frame
    wood = QLinearGradient(shape.rect.topLeft(), shape.rect.bottomRight())
    wood.setColorAt(0, QColor("white" if for_print else "#e6c48a"))
    wood.setColorAt(1, QColor("white" if for_print else "#d2a765"))
    if not for_print:
        painter.fillPath(whole.translated(corner * 0.1, corner * 0.35), QColor(0, 0, 0, 70))
    painter.setPen(QPen(QColor(_LINE), shape.pitch * 0.015))
    painter.setBrush(wood)
    painter.drawPath(whole)


def _draw_edges(painter: QPainter, shape: GridShape) -> None:
    """Whose they are, or that they join."""
    plan = shape.plan
    outer, inner = shape.corners(0.88 if shape.is_hexagonal else 0.68), shape.corners(0.3)
    middle = shape.corners(0.8 if shape.is_hexagonal else 0.6)
    if plan.style == "crossings":
        inner = shape.corners(0.5)
    for edge, after in enumerate((1, 2, 3, 0)):
        if plan.has_owned_edges:
            painter.setPen(QPen(QColor(_LINE), shape.pitch * 0.015))
            painter.setBrush(QColor(STONE_INKS[COLOURS[edge % 2]]))
            painter.drawPolygon(QPolygonF([outer[edge], outer[after], inner[after], inner[edge]]))
        elif plan.wrap == "all" or (plan.wrap and edge % 2):
            painter.setPen(QPen(QColor(_JOIN), shape.pitch * 0.07, Qt.PenStyle.DotLine))
            painter.drawLine(middle[edge], middle[after])


def _draw_cells(painter: QPainter, shape: GridShape, for_print: bool) -> None:
    plan, thin = shape.plan, QPen(QColor(_LINE), max(0.5, shape.pitch * 0.022))
    if plan.style == "crossings":
        painter.setPen(thin)
        painter.drawLines(list(_lines(shape)))
        return
    is_a_frame = plan.gravity and plan.style == "squares" and not for_print
    for cell in shape.present:
        is_dark = plan.style == "chequered" and not sum(PLACE_OF[cell]) % 2
        fill = ("#d9d2c4" if is_dark else "white") if for_print else _DARK if is_dark else _LIGHT
        painter.setPen(QPen(QColor(_FRAME), 1) if is_a_frame else thin)
        painter.setBrush(QColor(_FRAME if is_a_frame else fill))
        painter.drawPolygon(shape.outline(cell))
        if is_a_frame:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor("#cfe0f5"))
            painter.drawEllipse(shape.box(cell, STONE - 0.04))
    for cell in plan.missing:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#9a948a" if for_print else "#4a3520"))
        painter.drawPolygon(shape.outline(cell))


def _lines(shape: GridShape) -> Iterator[QLineF]:
    """Half a line from each crossing towards each neighbour that it has."""
    plan, present = shape.plan, {PLACE_OF[cell] for cell in shape.present}
    for column, row in present:
        for across, up in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            c = (column + across) % plan.columns if plan.wrap else column + across
            r = (row + up) % plan.rows if plan.wrap == "all" else row + up
            if (c, r) in present:
                yield QLineF(
                    shape.point(column, row), shape.point(column + across / 2, row + up / 2)
                )


def _draw_labels(painter: QPainter, shape: GridShape) -> None:
    plan, border = shape.plan, _border(shape.plan)
    plain = border - 0.2 * bool(plan.has_owned_edges or plan.wrap)
    beyond = 0.5 + border - plain / 2
    if shape.is_hexagonal:
        beyond = (beyond + 0.12) / _ROW_OF_HEXAGONS
    size = QSizeF(plain * 0.8, plain * 0.4) * shape.pitch
    for centre, text in shape.labels_at(beyond):
        draw_lettering(painter, centred(centre, size), text, _LABEL)
