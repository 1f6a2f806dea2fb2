"""A read-only table of figures."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from builder.ui import theme
from builder.ui.widgets import is_enter, tooltip

_PADDING = 5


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
