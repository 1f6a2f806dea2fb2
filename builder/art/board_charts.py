"""A chart on a board: each cell is shaded by its figure."""

from html import escape
from math import ceil
from typing import Protocol

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip, QWidget

from builder.art.board_shape import BoardShape
from builder.art.boards import shape_of
from builder.art.inks import ink_on
from builder.art.palette import LIGHT, Palette, mix
from builder.art.vector import centred, draw_lettering
from builder.engine.boards import BoardPlan, Cell, Plan

_SMALLEST_NUMBERED = 21
_KEY_WIDTH = 64


class BoardChartData(Protocol):
    @property
    def title(self) -> str: ...
    @property
    def plan(self) -> Plan | None: ...
    @property
    def by_cell(self) -> dict[Cell, tuple[float, float, float]]:
        """A percentage, and the ends of its interval."""


class BoardChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._plan: Plan = BoardPlan(3, 3)
        self._palette = LIGHT
        self._figures: dict[Cell, tuple[float, float, float]] = {}

    def draw(self, chart: BoardChartData, palette: Palette) -> None:
        self._plan, self._figures, self._palette = chart.plan or self._plan, chart.by_cell, palette
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription("; ".join(map(self._in_words, self._figures)))
        self.update()

    @property
    def _shape(self) -> BoardShape:
        return shape_of(self._plan, QRectF(self.rect()).adjusted(0, 0, -_KEY_WIDTH, 0))

    @property
    def _top(self) -> int:
        """Of the key, so that small figures can still be told apart."""
        return 20 * max(1, ceil(max((each[0] for each in self._figures.values()), default=0) / 20))

    def _in_words(self, cell: Cell) -> str:
        if cell not in self._figures:
            return f"{cell}: too few games"
        return "{}: {:.0f}% ({:.0f} to {:.0f})".format(cell, *self._figures[cell])

    def _shade(self, percent: float) -> str:
        return mix(self._palette.raised, self._palette.accent, 0.06 + 0.94 * percent / self._top)

    def paintEvent(self, event: QPaintEvent) -> None:
        shape, palette = self._shape, self._palette
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(palette.raised))
            for cell in shape.present:
                figure = self._figures.get(cell)
                fill = self._shade(figure[0]) if figure else palette.raised
                painter.setPen(QPen(QColor(palette.line), 1))
                painter.setBrush(QColor(fill))
                painter.drawPolygon(shape.outline(cell))
                if figure and shape.pitch >= _SMALLEST_NUMBERED:
                    _letter(painter, shape.centre(cell), f"{figure[0]:.0f}%", ink_on(fill), shape)
            for centre, text in shape.labels(7):
                under = self._figures.get(shape.cell_at(centre) or "")
                ink = ink_on(self._shade(under[0])) if under else palette.muted
                _letter(painter, centre, text, ink, shape, 7)
            self._paint_key(painter, QPointF(shape.rect.right() + 10, self.height() / 2 - 50))

    def _paint_key(self, painter: QPainter, corner: QPointF) -> None:
        for step, percent in enumerate(range(self._top, -1, -self._top // 4)):
            swatch = QRectF(corner.x(), corner.y() + 20 * step, 14, 20)
            painter.fillRect(swatch, QColor(self._shade(percent)))
            painter.setPen(QColor(self._palette.muted))
            beside = QRectF(swatch.right() + 4, swatch.top(), 44, 20)
            painter.drawText(beside, Qt.AlignmentFlag.AlignVCenter, f"{percent}%")

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            cell = self._shape.cell_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), escape(self._in_words(cell)) if cell else "", self)
            return True
        return super().event(event)


def _letter(
    painter: QPainter, centre: QPointF, text: str, ink: str, shape: BoardShape, most: float = 11
) -> None:
    size = QSizeF(shape.pitch * 0.8, min(most, shape.pitch * (0.55 if most < 11 else 0.32)))
    draw_lettering(painter, centred(centre, size), text, ink)
