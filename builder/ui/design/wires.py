"""The wire from a block to what it shapes. Each kind of connection has a line of its own."""

from itertools import pairwise
from math import sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QGraphicsPathItem, QSizePolicy, QStyleOptionGraphicsItem, QWidget

from builder.art.icons import paint_icon
from builder.art.palette import DARK
from builder.blocks.compiled import Connection, Standing
from builder.ui import theme
from builder.ui.design import subjects
from builder.ui.design.plan import Tile
from builder.ui.design.tiles import tile_colour
from builder.ui.painting import pen, write

_DASHES = {Connection.MEASURE: (4, 3.5), Connection.QUESTION: (0.1, 2.6), None: (5, 2.5, 0.1, 2.5)}
_LEGEND = {
    Connection.RULE: "rule",
    Connection.MEASURE: "measure",
    Connection.LOOK: "look",
    Connection.QUESTION: "question",
    None: "plain text",
}
_LOOSE_END = 26


def stroke(
    painter: QPainter, path: QPainterPath, connection: Connection | None, colour: str, width: float
) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.strokePath(path, pen(colour, width, _DASHES.get(connection, ())))


def shaped(path: QPainterPath, connection: Connection | None) -> QPainterPath:
    """A look's wire is wavy."""
    if connection is not Connection.LOOK:
        return path
    # Along straight pieces, since Qt is slow to find the point at a length of a curve.
    corners = path.toSubpathPolygons()[0].toList()
    ripple, along, behind = QPainterPath(corners[0]), 1, 0.0
    for piece in (QLineF(start, end) for start, end in pairwise(corners)):
        length = piece.length()
        while along < behind + length:
            sideways = QPointF(-piece.dy(), piece.dx()) * (2.2 * sin(along / 1.9) / length)
            ripple.lineTo(piece.pointAt((along - behind) / length) + sideways)
            along += 2
        behind += length
    return ripple


class WireItem(QGraphicsPathItem):
    """`clear_of` is where the lanes end: until then a wire keeps to the gap under its row.

    On a crowded canvas only rules run their whole length; any other wire does so when it is lit.
    """

    def __init__(self, tile: Tile, box: QRectF, clear_of: float, crowded: bool) -> None:
        super().__init__()
        self.tile = tile
        self.box = box
        self._clear_of = clear_of
        self._is_connected = tile.standing in (Standing.ACTIVE, Standing.DEFAULT)
        self._is_cut_short = crowded and tile.socket.startswith(subjects.OUTLET)
        self._end = QPointF()
        self._dot: float | None = None
        self._lit = False
        self.setPen(
            pen("#000000", 18)
        )  # Never drawn: it makes room for the ends and the moving dot.
        self.setZValue(-1)

    def route(self, end: QPointF) -> None:
        if end != self._end:
            self._end = end
            self._lay()

    def follow(self, box: QRectF) -> None:
        """While its tile is dragged."""
        self.box, self._clear_of = box, box.right()
        self._lay()

    def _lay(self) -> None:
        box, clear, end = self.box, self._clear_of, self._end
        path = QPainterPath(QPointF(box.right(), box.center().y()))
        if clear - box.right() > box.height():
            gap = box.bottom() + 4
            path = QPainterPath(QPointF(box.right() - 22, box.bottom()))
            path.quadTo(box.right() - 22, gap, box.right() - 14, gap)
        start = QPointF(clear, path.currentPosition().y())
        path.lineTo(start)
        if self._is_cut_short and not self._lit:
            path.lineTo(start + QPointF(_LOOSE_END / 2, 0))
        elif self._is_connected:
            pull = QPointF((end.x() - clear) * 0.55, 0)
            path.cubicTo(start + pull, end - pull, end)
        else:
            path.lineTo(start + QPointF(_LOOSE_END, 0))
        self.setPath(shaped(path, self.tile.connection))
        self.update()

    def emphasise(self, lit: bool, others_lit: bool) -> None:
        self._lit = lit
        rest = 0.5 if self.tile.standing is Standing.DEFAULT else 1.0
        self.setOpacity(1.0 if lit else rest * (0.35 if others_lit else 0.9))
        if self._is_cut_short:
            self._lay()
        self.update()

    def show_dot(self, along: float) -> None:
        self._dot = along if along < 1 and self._is_connected else None
        self.update()

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        colours, tile, path = theme.colours(), self.tile, self.path()
        colour = tile_colour(tile)
        if not self._is_connected:
            colour = colours.danger if tile.clashing else colours.warning
        thin = tile.standing is Standing.DEFAULT
        stroke(painter, path, tile.connection, colour, (1.1 if thin else 2) + self._lit)
        end = path.currentPosition()
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        if self._is_connected:
            painter.drawEllipse(end - QPointF(2.5, 0), 3.6, 3.6)
        else:
            paint_icon(painter, "close", QRectF(end.x() - 3, end.y() - 7, 14, 14), colour)
        if self._dot is not None:
            painter.setBrush(QColor(DARK.brass))
            painter.drawEllipse(path.pointAtPercent(self._dot), 6, 6)


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(24)
        self.setAccessibleName("Key to the wires")
        self.setAccessibleDescription(
            "Solid for a rule, dashed for a measure, wavy for a look, dotted for a question."
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, left = theme.colours().muted, 2
        with QPainter(self) as painter:
            for connection, label in _LEGEND.items():
                if left + 90 > self.width():
                    break
                sample = QPainterPath(QPointF(left, 12))
                sample.lineTo(left + 26, 12)
                stroke(painter, shaped(sample, connection), connection, ink, 1.6)
                write(painter, QRectF(left + 32, 0, 90, 24), label, ink, 11)
                left += 46 + painter.fontMetrics().horizontalAdvance(label)
