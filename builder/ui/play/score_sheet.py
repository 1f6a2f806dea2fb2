"""The score sheet: a row for each round, a column for each side, and one round's lines."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QTextEdit

from builder.tables.frame import FrameScore, ScoreRow
from builder.ui import theme
from builder.ui.widgets import tooltip

_NARROWEST_COLUMN = 38
_WIDTH = 270
_SCROLL_BAR = 16


class RoundLines(QTextEdit):
    def __init__(self) -> None:
        super().__init__(readOnly=True)
        self.setAccessibleName("The lines of the chosen round")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        self.setFont(theme.font(12))
        self.hide()

    def show_round(self, score: FrameScore, row: int) -> None:
        """It takes room from the sheet only while a round that was played is picked."""
        if not 0 <= row < len(score["rounds"]) or not (played := score["rounds"][row])["ledger"]:
            self.clear()
            self.hide()
            return
        self.show()
        html = ""
        for side, name in enumerate(score["headings"]):
            html += f"<tr><td colspan=2 style='padding-top: 5px'><b>{escape(name)}</b></td></tr>"
            for amount, why in _itemised(played, side):
                html += f"<tr><td>{escape(why)}</td><td align=right>{escape(amount)}</td></tr>"
        self.setHtml(f"<b>{escape(played['label'])}</b><table width=100%>{html}</table>")


class ScoreSheet(QTableWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Score sheet")
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.lines = RoundLines()
        self._score: FrameScore | None = None
        self.currentCellChanged.connect(self._show_lines)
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
        picked, self._score = self.currentRow(), score
        self.clear()
        self.setColumnCount(len(sides))
        self.setRowCount(len(rounds) + 1)
        room = max(
            _NARROWEST_COLUMN, _WIDTH - _SCROLL_BAR // 2 - len(sides) * (_NARROWEST_COLUMN + 1)
        )
        self.verticalHeader().setMaximumWidth(room)
        for row, played in enumerate(rounds):
            self.setVerticalHeaderItem(row, _heading(played["label"]))
            for column, cell in enumerate(played["cells"]):
                why = "\n".join(map("  ".join, _itemised(played, column)))
                self._write(row, column, cell, why)
        self.setVerticalHeaderItem(len(rounds), _heading("Total"))
        for column, heading in enumerate(score["headings"]):
            self.setHorizontalHeaderItem(column, _heading(heading))
            self._write(len(rounds), column, score["totals"][column], bold=True)
        rows = self.horizontalHeader().sizeHint().height() + self.verticalHeader().length()
        self.setMaximumHeight(rows + _SCROLL_BAR)
        self.setCurrentCell(picked, 0)
        self._show_lines()

    def _show_lines(self) -> None:
        if self._score:
            self.lines.show_round(self._score, self.currentRow())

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


def _itemised(played: ScoreRow, side: int) -> list[tuple[str, str]]:
    """A side's amounts in a round, each with its reason."""
    rows = played["ledger"]["rows"] if played["ledger"] else []
    return [(row["cells"][side], row["why"]) for row in rows if row["cells"][side]]
