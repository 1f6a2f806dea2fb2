"""The score sheet: a row for each round, a column for each side."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from builder.engine.words import signed
from builder.tables.frame import FrameScore
from builder.ui import theme
from builder.ui.widgets import tooltip

_NARROWEST_COLUMN = 38
_WIDTH = 270


class ScoreSheet(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Score sheet")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setCornerButtonEnabled(False)
        self.setFont(theme.font(11))
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        across.setMinimumSectionSize(_NARROWEST_COLUMN)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setMinimumSectionSize(20)
        down.setDefaultSectionSize(20)
        for header in (across, down):
            header.setFont(theme.font(11))
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setStyleSheet("QHeaderView::section { padding: 1px 3px; }")

    def fill(self, score: FrameScore) -> None:
        sides, rounds = score["sides"], score["rounds"]
        self.clear()
        self.setColumnCount(len(sides))
        self.setRowCount(len(rounds) + 1)
        room = max(_NARROWEST_COLUMN, _WIDTH - len(sides) * (_NARROWEST_COLUMN + 1))
        self.verticalHeader().setMaximumWidth(room)
        for row, played in enumerate(rounds):
            self.setVerticalHeaderItem(row, _heading(played["label"]))
            for column, cell in enumerate(played["cells"]):
                self._write(row, column, cell, _itemised(score, row + 1, sides[column][0]))
        self.setVerticalHeaderItem(len(rounds), _heading("Total"))
        for column, heading in enumerate(score["headings"]):
            self.setHorizontalHeaderItem(column, _heading(heading))
            self._write(len(rounds), column, score["totals"][column], bold=True)

    def _write(self, row: int, column: int, text: str, why: str = "", bold: bool = False) -> None:
        item = QTableWidgetItem(text)
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setFont(theme.font(11, bold))
        item.setToolTip(tooltip(why))
        self.setItem(row, column, item)


def _heading(text: str) -> QTableWidgetItem:
    heading = QTableWidgetItem(text)
    heading.setToolTip(tooltip(text))
    return heading


def _itemised(score: FrameScore, round_number: int, seat: int) -> str:
    lines = (
        each for each in score["lines"] if (each["round"], each["seat"]) == (round_number, seat)
    )
    return "\n".join(f"{signed(line['amount'])}  {line['why']}" for line in lines)
