"""The score sheet: a row for each round, a column for each side."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from builder.engine.words import signed, who
from builder.tables.tricks.reading import score_sheet
from builder.ui import theme
from builder.ui.play.scene import Scene
from builder.ui.play.words import round_name, said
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

    def fill(self, scene: Scene) -> None:
        view, names = scene.view, _row_names(scene)
        sides, history = view.board.sides, view.board.history
        self.clear()
        self.setColumnCount(len(sides))
        self.setRowCount(len(names) + 1)
        room = max(_NARROWEST_COLUMN, _WIDTH - len(sides) * (_NARROWEST_COLUMN + 1))
        self.verticalHeader().setMaximumWidth(room)
        for row, name in enumerate([*names, "Total"]):
            self.setVerticalHeaderItem(row, _heading(name))
        for column, side in enumerate(sides):
            self.setHorizontalHeaderItem(column, _heading(said(scene, who(*side))))
            for row, played in enumerate(history):
                self._write(row, column, signed(played["changes"][side[0]]))
            total = view.score_of(side[0])
            self._write(
                len(names), column, "?" if total is None else signed(total).lstrip("+"), True
            )

    def _write(self, row: int, column: int, text: str, bold: bool = False) -> None:
        item = QTableWidgetItem(text)
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        item.setFont(theme.font(11, bold))
        self.setItem(row, column, item)


def _heading(text: str) -> QTableWidgetItem:
    heading = QTableWidgetItem(text)
    heading.setToolTip(tooltip(text))
    return heading


def _row_names(scene: Scene) -> list[str]:
    if scene.rules.table.id == "swap":
        return [round_name(scene.rules, n + 1) for n in range(scene.view.board.round_number)]
    rows = score_sheet(scene.view)
    return [
        said(scene, f"{row.number} {row.contract.name if row.contract else ''}") for row in rows
    ]
