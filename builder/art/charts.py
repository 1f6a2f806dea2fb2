"""Charts, for the window and as pictures."""

from collections.abc import Mapping, Sequence
from html import escape
from math import nan
from typing import Any, Protocol

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, QPoint, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QGuiApplication, QImage, QPainter, QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from builder.art.board_charts import BoardChartData, BoardChartView
from builder.art.category_axis import CategoryAxis
from builder.art.palette import LIGHT, Palette, mix

Point = tuple[float, float, float]
"""A value, and the low and high ends of its interval."""

_SYMBOLS = ("o", "s", "t1", "d", "t", "p", "star", "h", "+")
_TITLE_PX = 34


class ChartData(BoardChartData, Protocol):
    @property
    def categories(self) -> Sequence[str]: ...
    @property
    def series(self) -> Mapping[str, Sequence[Point | None]]: ...
    @property
    def unit(self) -> str: ...
    @property
    def across(self) -> str: ...
    @property
    def joined(self) -> bool: ...
    @property
    def reference(self) -> float | None: ...


class ChartView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._axis = CategoryAxis(_font(11))
        self._plot = pg.PlotWidget(enableMenu=False, axisItems={"bottom": self._axis})
        self._plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        # Left to the page, which scrolls.
        self._plot.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plot.setAntialiasing(True)
        self._plot.hideButtons()
        self._legend = pg.LegendItem(colCount=3, horSpacing=12)
        self._plot.getPlotItem().layout.addItem(self._legend, 4, 1)
        self._categories: Sequence[str] = ()
        self._is_a_scale = False
        box = QVBoxLayout(self)
        box.setContentsMargins(0, 0, 0, 0)
        box.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        box.addWidget(self._plot)

    def draw(self, chart: ChartData, palette: Palette) -> None:
        plot = self._plot
        plot.clear()
        self._legend.clear()
        plot.setBackground(palette.raised)
        for place, (name, points) in enumerate(chart.series.items()):
            nudge = (place - (len(chart.series) - 1) / 2) * 0.04
            item = self._add_series(chart, points, place, nudge, palette)
            if name:
                self._legend.addItem(item, escape(name))
        for _, label in self._legend.items:
            label.setText(label.text, color=palette.ink)
        if chart.reference is not None:
            dashes = pg.mkPen(palette.ink, width=1, style=Qt.PenStyle.DashLine)
            plot.addItem(pg.InfiniteLine(chart.reference, angle=0, pen=dashes))
        self._frame(chart, palette)
        self.setAccessibleName(chart.title)
        self.setAccessibleDescription(_in_words(chart))

    def _add_series(
        self,
        chart: ChartData,
        points: Sequence[Point | None],
        place: int,
        nudge: float,
        palette: Palette,
    ) -> Any:
        value, low, high = np.array([point or (nan, nan, nan) for point in points], float).T
        known = ~np.isnan(value)
        x, value = (np.arange(len(points)) + nudge)[known], value[known]
        colour = palette.series[place % len(palette.series)] if chart.joined else palette.accent
        if chart.joined:
            marks = {"symbol": _SYMBOLS[place % len(_SYMBOLS)], "symbolSize": 9, "symbolPen": None}
            line = pg.mkPen(colour, width=2)
            item = pg.PlotDataItem(x, value, pen=line, symbolBrush=colour, antialias=True, **marks)
        else:
            fill, width = mix(palette.raised, colour, 0.6), min(0.7, 0.2 * len(points))
            item = pg.BarGraphItem(x=x, height=value, width=width, brush=fill, pen=pg.mkPen(None))
        self._plot.addItem(item)
        reach = {"top": high[known] - value, "bottom": value - low[known]}
        whisker = pg.mkPen(colour if chart.joined else palette.ink, width=1.2)
        beam = 0.016 * len(points)
        self._plot.addItem(pg.ErrorBarItem(x=x, y=value, beam=beam, pen=whisker, **reach))
        return item

    def _frame(self, chart: ChartData, palette: Palette) -> None:
        ends = [end for line in chart.series.values() for point in line for end in point or ()]
        least, most = min([0, *ends]), max([0, *ends])
        self._plot.setXRange(-0.6, len(chart.categories) - 0.4, padding=0)
        self._plot.setYRange(least * 1.08, most * 1.08 or 1, padding=0)
        for side, label in (("left", chart.unit), ("bottom", chart.across)):
            axis = self._plot.getAxis(side)
            axis.setPen(palette.line)
            axis.setTextPen(palette.muted)
            axis.setStyle(tickFont=_font(11), maxTickLevel=0, tickLength=0, tickTextOffset=5)
            axis.setZValue(-1000)  # Its grid lies behind the bars.
            axis.enableAutoSIPrefix(False)
            axis.setLabel(escape(label), color=palette.muted)
            axis.showLabel(bool(label))
        self._plot.getAxis("left").setTickDensity(1.6)
        self._plot.showGrid(y=True, alpha=0.6)
        self._categories = chart.categories
        numbers = all(name.replace(".", "").isdecimal() for name in chart.categories)
        self._is_a_scale = numbers and bool(chart.across)
        self._label_categories()

    def _label_categories(self) -> None:
        self._axis.name(self._categories, self.width() - 60, self._is_a_scale)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._label_categories()


def view_for(chart: ChartData) -> ChartView | BoardChartView:
    return BoardChartView() if chart.plan else ChartView()


def as_png(
    chart: ChartData, palette: Palette = LIGHT, width: int = 720, height: int = 300, note: str = ""
) -> bytes:
    """With its title, at twice the size for sharpness. A `note` is added below that height."""
    view = view_for(chart)
    view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    view.resize(width - 24, height - _TITLE_PX - 8)
    view.draw(chart, palette)
    view.show()
    below, wrapped = QRectF(14, height, width - 28, 0), Qt.TextFlag.TextWordWrap
    if note:
        below.setHeight(QFontMetricsF(_font(11)).boundingRect(below, wrapped, note).height() + 10)
    image = QImage(2 * width, 2 * round(below.bottom()), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(2)
    image.fill(palette.raised)
    with QPainter(image) as painter:
        # An axis learns how wide its numbers are only by being painted.
        for _ in range(2):
            QGuiApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
            view.render(painter, QPoint(12, _TITLE_PX))
        painter.setFont(_font(14, bold=True))
        painter.setPen(palette.ink)
        painter.drawText(
            QRectF(14, 0, width, _TITLE_PX), Qt.AlignmentFlag.AlignVCenter, chart.title
        )
        painter.setFont(_font(11))
        painter.setPen(palette.muted)
        painter.drawText(below, wrapped, note)
    view.close()
    view.deleteLater()
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _font(pixels: int, bold: bool = False) -> QFont:
    font = QFont(QGuiApplication.font())
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font


def _in_words(chart: ChartData) -> str:
    return "; ".join(
        f"{name} {category}: {point[0]:.1f} {chart.unit}".strip()
        for name, points in chart.series.items()
        for category, point in zip(chart.categories, points, strict=True)
        if point
    )
