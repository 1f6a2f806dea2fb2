"""A chart, with its title, its caption and a button that saves it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QPaintEvent

from builder.lab.plots import Chart
from builder.ui import theme
from builder.ui.lab.page import LabPage
from builder.ui.widgets import Button, Label, Panel, Stretched, column, row

if TYPE_CHECKING:
    from builder.art.board_charts import BoardChartView
    from builder.art.charts import ChartView


class ChartCard(Panel):
    def __init__(self, page: LabPage, name: str) -> None:
        self._title, self._caption = Label(role="heading"), Label(role="small", wrap=True)
        self._view: ChartView | BoardChartView | None = None
        self.chart: Chart | None = None
        self._stale = False
        save = Button("", self._save, "quiet", "export", "Save this chart as PNG")
        self._holder = column()
        heading = row(self._title, None, save)
        parts = column(heading, Stretched(self._holder), self._caption, margin=12, spacing=2)
        super().__init__("card", parts)
        self._page, self._name = page, name

    def show_chart(self, chart: Chart) -> None:
        if chart != self.chart:
            self.chart = chart
            self._title.setText(chart.title)
            self._caption.setText(chart.caption)
            self._stale = True
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A chart is drawn, and its library loaded, only once its card has been seen."""
        super().paintEvent(event)
        if self._stale:
            self._stale = False
            QTimer.singleShot(0, self, self._draw)

    def _draw(self) -> None:
        from builder.art.charts import view_for

        if self.chart:
            if self._view is None:
                self._view = view_for(self.chart)
                self._holder.addWidget(self._view)
            self._view.draw(self.chart, theme.colours())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._stale = True
        super().changeEvent(event)

    def _save(self) -> None:
        from builder.art.charts import as_png

        if self.chart:
            note = f"{self.chart.caption} {self.chart.source}"
            self._page.save(f"{self._name}.png", as_png(self.chart, note=note))
