"""The widgets that the Lab's pages share."""

from collections.abc import Callable, Sequence
from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from builder.document import keeping_replaced, write_atomically
from builder.errors import BuilderError
from builder.lab.plots import Chart
from builder.ui import notes, theme
from builder.ui.fields import ChoiceField
from builder.ui.files import choosers
from builder.ui.lab.monitor import Monitor
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Panel, Stretched, column, is_enter, row, tooltip

if TYPE_CHECKING:
    from builder.art.board_charts import BoardChartView
    from builder.art.charts import ChartView

_Widget = TypeVar("_Widget", bound=QWidget)
_PADDING = 5
_KINDS = {".csv": "Spreadsheets (*.csv)", ".json": "JSON (*.json)", ".png": "Pictures (*.png)"}


class LabPage(QWidget):
    """It is brought up to date only while it can be seen."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.monitor = session, Monitor.of(session)
        self.monitor.changed.connect(self.refresh_if_seen)
        session.changed.connect(self.refresh_if_seen)

    def refresh(self) -> None:
        raise NotImplementedError

    def refresh_if_seen(self) -> None:
        if self.isVisible():
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    @property
    def folder(self) -> Path:
        return self.session.folder

    def save(self, name: str, data: bytes) -> None:
        stem = Path(self.session.file.suggested_name(self.session.design)).stem
        suggested = self.folder / f"{stem}-{name}"
        if path := choosers.to_save(self, suggested, "Save as", _KINDS[suggested.suffix]):
            try:
                with keeping_replaced(path, only_designs=True) as replaced:
                    write_atomically(path, data)
            except BuilderError as error:
                notes.tell(self, "It could not be saved", str(error))
            else:
                self.session.notice.emit(" ".join([f"Saved {path.name}.", *replaced]))

    def savers(
        self, name: str, found: Callable[[], Any], as_csv: Callable[[Any], bytes]
    ) -> list[Button]:
        """Buttons that save whatever `found` gives, as CSV and as JSON."""

        def as_json() -> bytes:
            return dumps(found().to_json(), indent=2).encode()

        return [
            Button("Save CSV", lambda: self.save(f"{name}.csv", as_csv(found())), glyph="export"),
            Button("Save JSON", lambda: self.save(f"{name}.json", as_json()), glyph="export"),
        ]


class LabPicker(ChoiceField):
    """A drop-down that is read when it is needed."""

    def __init__(
        self, name: str, choices: dict[Any, str], on_pick: Callable[[], object] = lambda: None
    ) -> None:
        super().__init__(name, choices, lambda _: on_pick())
        self.setSizeAdjustPolicy(ChoiceField.SizeAdjustPolicy.AdjustToContents)


def named(widget: _Widget, name: str) -> _Widget:
    widget.setAccessibleName(name)
    return widget


def batch_sizes(*sizes: int) -> dict[int, str]:
    return {size: f"{size:,} matches" for size in sizes}


class GridLine(NamedTuple):
    cells: Sequence[str]
    tip: str = ""
    marked: bool = False


class _Padded(QStyledItemDelegate):
    """Qt measures wrapped text as if the style sheet's padding took no room."""

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        narrower = QStyleOptionViewItem(option)
        narrower.rect = option.rect.adjusted(0, 0, -_PADDING, 0)
        return super().sizeHint(narrower, index)


class FigureGrid(QTableWidget):
    """Figures to read. Its last column takes the room that is left, and wraps."""

    activated_row = Signal(int)
    """By Enter or Space."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setStyleSheet(f"QTableView::item {{ padding-left: {_PADDING}px; }}")
        self.setItemDelegate(_Padded(self))
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(26)
        self.verticalHeader().setDefaultSectionSize(26)
        self.horizontalHeader().sectionResized.connect(self.resizeRowsToContents)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setStretchLastSection(True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (is_enter(event) or event.key() == Qt.Key.Key_Space) and self.currentRow() >= 0:
            self.activated_row.emit(self.currentRow())
        else:
            super().keyPressEvent(event)

    def show_lines(self, headings: Sequence[str], lines: Sequence[GridLine]) -> None:
        self.setColumnCount(len(headings))
        self.setHorizontalHeaderLabels(headings)
        self.setRowCount(len(lines))
        for at, line in enumerate(lines):
            for place, text in enumerate(line.cells):
                item = QTableWidgetItem(text)
                item.setToolTip(tooltip(line.tip))
                item.setFont(theme.font(bold=line.marked))
                self.setItem(at, place, item)
        self.setWordWrap(False)
        for place in range(len(headings) - 1):
            wanted = max(
                self.sizeHintForColumn(place), self.horizontalHeader().sectionSizeHint(place)
            )
            self.setColumnWidth(place, wanted + 22)
        self.setWordWrap(True)
        self.resizeRowsToContents()


class ChartCard(Panel):
    def __init__(self, page: LabPage, name: str) -> None:
        self._title, self._caption = Label(role="heading"), Label(role="small", wrap=True)
        self._view: ChartView | BoardChartView | None = None
        self.chart: Chart | None = None
        self._stale = False
        save = Button("", self._save, "quiet", "export", "Save this chart as PNG")
        self._paper = column()
        heading = row(self._title, None, save)
        parts = column(heading, Stretched(self._paper), self._caption, margin=12, spacing=2)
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
                self._paper.addWidget(self._view)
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
