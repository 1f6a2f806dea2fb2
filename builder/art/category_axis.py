"""The axis under a chart, which names every bar however little room there is."""

from collections.abc import Sequence
from math import ceil, cos, radians, sin
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter

_SLANT = 35
_LONGEST_PX, _LINE_PX, _GAP_PX, _LEFT_MARGIN_PX = 100, 14, 4, 40
_MOST_LINES = 3


class CategoryAxis(pg.AxisItem):  # type: ignore[misc]
    def __init__(self, font: QFont) -> None:
        self._font, self._metrics = font, QFontMetricsF(font)
        self._slanted: Sequence[str] = ()
        super().__init__("bottom")

    def name(self, names: Sequence[str], width: float, is_a_scale: bool) -> None:
        """Names are broken into lines, or else slanted. Only a scale's numbers may be skipped."""
        slot, wide = max(1, width / (len(names) + 0.2)), self._metrics.horizontalAdvance
        lines = [self._broken(name, slot - _GAP_PX) for name in names]
        widest = max((wide(line) for each in lines for line in each), default=0)
        step, tallest = ceil((widest + _GAP_PX) / slot), max(map(len, lines), default=1)
        if is_a_scale or (step == 1 and tallest <= _MOST_LINES):
            self._slanted, height = (), _LINE_PX * tallest
            self.setTicks([[(at, "\n".join(lines[at])) for at in range(0, len(names), step)]])
        else:
            self._slanted = [self._cut(name, slot * (at + 0.6)) for at, name in enumerate(names)]
            height = ceil(max(map(wide, self._slanted)) * sin(radians(_SLANT))) + _LINE_PX // 2
            self.setTicks([[(at, "") for at in range(len(names))]])
        self.setHeight(10 + height + 18 * self.label.isVisible())

    def _broken(self, name: str, room: float) -> list[str]:
        lines: list[str] = []
        for word in name.split():
            if lines and self._metrics.horizontalAdvance(f"{lines[-1]} {word}") <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _cut(self, name: str, x: float) -> str:
        room = min(_LONGEST_PX, (x + _LEFT_MARGIN_PX) / cos(radians(_SLANT)))
        return self._metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room)

    def drawPicture(self, painter: QPainter, *specs: Any) -> None:  # noqa: N802
        super().drawPicture(painter, *specs)
        painter.setClipping(False)
        painter.setFont(self._font)
        painter.setPen(self.textPen())
        low, high = self.range
        for at, name in enumerate(self._slanted):
            painter.save()
            painter.translate(self.size().width() * (at - low) / (high - low) + _GAP_PX, _GAP_PX)
            painter.rotate(-_SLANT)
            start = QPointF(-self._metrics.horizontalAdvance(name) - _GAP_PX, _LINE_PX / 2)
            painter.drawText(start, name)
            painter.restore()
