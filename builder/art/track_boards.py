"""Boards of numbered squares along a way, with their signs, ladders and snakes."""

from collections.abc import Iterator, Sequence
from math import pi, sin

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from builder.art.board_shape import BoardShape
from builder.art.emblems import draw_emblem
from builder.art.palette import mix
from builder.art.stones import STONE_INKS
from builder.art.vector import draw_lettering
from builder.engine.boards import Cell, Place, TrackPlan

_BORDER, _SQUARE = 0.3, 0.9
_BOARD, _WAY, _INK = "#e4c795", "#8a6538", "#4b3317"
_SQUARES = ("#fffaf0", "#fbebc8")
_LADDER = "#9a5a1c"
_SNAKES = ("#2f9e62", "#c2478a", "#7a55c9", "#1f97a8", "#d9622b")
_SIGN_INKS = {
    "flame": "#e0431f",
    "star": "#d99400",
    "hourglass": "#7a55c9",
    "shield": "#2b7fae",
    "bolt": "#c2478a",
    "flag": _INK,
}
_ROUND = Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin


class TrackShape(BoardShape):
    plan: TrackPlan
    stone = 0.66

    def __init__(self, plan: TrackPlan, room: QRectF, largest_pitch: float = 1e9) -> None:
        self.plan, self._places = plan, {place.cell: place for place in plan.places}
        whole = QRectF()
        for _, x, y, size, *_ in plan.places:
            whole |= QRectF(x - size / 2, y - size / 2, size, size)
        self._middle = whole.center()
        super().__init__(whole.size() + QSizeF(2, 2) * _BORDER, room, largest_pitch)

    def centre(self, cell: Cell) -> QPointF:
        place = self._places[cell]
        return self.rect.center() + (QPointF(place.x, place.y) - self._middle) * self.pitch

    def size_of(self, cell: Cell) -> float:
        return self._places[cell].size

    def outline(self, cell: Cell, share: float = 1) -> QPolygonF:
        return QPolygonF(self.box(cell, share))

    def stone_boxes(self, cells: Sequence[Cell]) -> Iterator[QRectF]:
        """A little low and to the right, which leaves the number in sight."""
        for cell, box in zip(cells, super().stone_boxes(cells), strict=True):
            is_alone = self._places[cell].label and cells.count(cell) == 1
            yield box.translated(QPointF(0.07, 0.1) * self.pitch) if is_alone else box

    def labels(self, gap: float) -> Iterator[tuple[QPointF, str]]:
        for place in self.plan.places if self.pitch > 4 * gap else ():
            yield self.box(place.cell, 1).topLeft() + QPointF(1.2, 0.8) * gap, place.label

    def beside(self, cell: Cell, across: int, up: int, among: Sequence[Cell] = ()) -> Cell:
        cells = [each for each in self.plan.cells if each in among or not among]
        return cells[(cells.index(cell) + across + up) % len(cells) if cell in cells else 0]

    def draw(self, painter: QPainter, for_print: bool = False) -> None:
        """Numbers and signs come last, so that no snake hides one."""
        pitch, corner = self.pitch, self.pitch * _BORDER
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 0 if for_print else 70))
        painter.drawRoundedRect(self.rect.translated(corner * 0.1, corner * 0.35), corner, corner)
        painter.setPen(QPen(QColor(_WAY), pitch * 0.015))
        painter.setBrush(QColor("white" if for_print else _BOARD))
        painter.drawRoundedRect(self.rect, corner, corner)
        painter.setPen(QPen(QColor(_WAY), pitch * 0.3, *_ROUND))
        painter.drawLines([QLineF(self.centre(a), self.centre(b)) for a, b in self.plan.ways])
        for number, place in enumerate(self.plan.places):
            self._draw_square(painter, place, "white" if for_print else _SQUARES[number % 2])
        for number, (source, target, leads_on) in enumerate(self.plan.jumps):
            span = QLineF(self.centre(source), self.centre(target))
            if leads_on:
                _draw_ladder(painter, span, pitch)
            else:
                _draw_snake(painter, span, pitch, _SNAKES[number % len(_SNAKES)])
        for place in self.plan.places:
            self._draw_signs(painter, place)
        painter.restore()

    def _draw_square(self, painter: QPainter, place: Place, plain: str) -> None:
        fill = mix("#ffffff", STONE_INKS[place.colour], 0.42) if place.colour else plain
        if "flag" in place.signs and not place.colour:
            fill = "#ffd96a"
        painter.setPen(QPen(QColor(_WAY), max(0.5, self.pitch * 0.025)))
        painter.setBrush(QColor(fill))
        box = self.box(place.cell, 1 - (1 - _SQUARE) / place.size)
        corner = self.pitch * (0.14 if place.label else 0.45)
        painter.drawRoundedRect(box, corner, corner)

    def _draw_signs(self, painter: QPainter, place: Place) -> None:
        box, pitch = self.box(place.cell, 1 - (1 - _SQUARE) / place.size), self.pitch
        tall = pitch * (0.2 if pitch > 45 else 0.24)
        label = QRectF(box.topLeft() + QPointF(0.07, 0.08) * pitch, QSizeF(0.74, 1) * tall)
        label.setWidth(label.width() * len(place.label))
        draw_lettering(painter, label, place.label, _INK)
        if not place.label and place.size > 1:
            top = QRectF(
                box.left() + pitch * 0.3, label.top(), box.width() - pitch * 0.6, tall * 0.7
            )
            draw_lettering(painter, top, "START", _INK)
        side = box.width() * min(0.52, 0.92 / max(1, len(place.signs)))
        for number, sign in enumerate(place.signs):
            corner = (
                box.bottomRight() - QPointF(side * (number + 1), side) - QPointF(1, 1) * pitch / 25
            )
            draw_emblem(painter, QRectF(corner, QSizeF(side, side)), sign, _SIGN_INKS[sign])


def _sideways(span: QLineF) -> QPointF:
    normal = span.normalVector().unitVector()
    return normal.p2() - normal.p1()


def _draw_ladder(painter: QPainter, span: QLineF, pitch: float) -> None:
    aside, rungs = _sideways(span) * pitch * 0.13, max(2, round(span.length() / pitch * 3.2))
    feet = (span.pointAt((rung + 0.5) / rungs) for rung in range(rungs))
    lines = [span.translated(aside), span.translated(-aside)]
    lines += [QLineF(foot - aside, foot + aside) for foot in feet]
    painter.setPen(QPen(QColor(_LADDER), pitch * 0.055, *_ROUND))
    painter.drawLines(lines)


def _draw_snake(painter: QPainter, span: QLineF, pitch: float, colour: str) -> None:
    """Its head is at the span's start."""
    aside, bends = _sideways(span) * pitch, max(2, round(span.length() / pitch * 0.9))
    shares = [step / (12 * bends) for step in range(12 * bends + 1)]
    spine = [span.pointAt(t) + aside * 0.2 * sin(t * bends * pi) for t in shares]
    widths = [aside * 0.11 * (1 - t**3 * 0.9) for t in shares]
    body = QPainterPath()
    edge = [point + width for point, width in zip(spine, widths, strict=True)]
    edge += [point - width for point, width in zip(spine[::-1], widths[::-1], strict=True)]
    body.addPolygon(QPolygonF(edge))
    painter.setPen(QPen(QColor(colour).darker(160), pitch * 0.018))
    painter.setBrush(QColor(colour))
    painter.drawPath(body)
    painter.drawEllipse(span.p1(), pitch * 0.17, pitch * 0.17)
    painter.setPen(QPen(QColor("white"), pitch * 0.035))
    painter.setBrush(QColor("black"))
    for eye in (aside * 0.075, aside * -0.075):
        painter.drawEllipse(span.p1() + eye, pitch * 0.04, pitch * 0.04)
