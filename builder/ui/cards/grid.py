"""The grid of cards, which takes the keys and the clipboard as a spreadsheet does."""

import csv
import io
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QTableView

from builder.decks import pasted_cells, read_pasted
from builder.decks.cells import NUMBERS, cell_for
from builder.engine.words import counted
from builder.errors import BuilderError
from builder.ui import notes
from builder.ui.cards import transfer
from builder.ui.cards.cell_editor import CellEditor
from builder.ui.cards.model import Cell, SheetModel
from builder.ui.session import LOCKED_NOTICE
from builder.ui.widgets import is_enter

FILL_KEYS = "Ctrl+D"
_Standard = QKeySequence.StandardKey
_WIDTHS = {"name": 150, "suit": 106, "rank": 56, "copies": 62, "value": 56, "text": 130}
_USUAL_WIDTH, _ROW_HEIGHT = 84, 26
_REPLACE, _ADD = "Replace", "Add to it"


class Grid(QTableView):
    moved = Signal()
    """Another cell is the current one, or others are selected."""

    def __init__(self, model: SheetModel) -> None:
        super().__init__()
        self.cells, self.sheet = model, model.sheet
        self.editor = CellEditor(model, self)
        self.setModel(model)
        self.setItemDelegate(self.editor)
        self.setAccessibleName(self.sheet.noun.capitalize())
        self.setProperty("role", "cells")
        self.setWordWrap(False)
        self.setIconSize(QSize(18, 18))
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self._set_up_headers()
        self.editor.typed.connect(self._typed)
        self.editor.stepped.connect(self._step)
        self.selectionModel().currentChanged.connect(self.moved)
        self.selectionModel().selectionChanged.connect(self.moved)
        self.sheet.session.command_coming.connect(self.editor.end)
        model.followed.connect(self._follow)

    def _set_up_headers(self) -> None:
        across, down = self.horizontalHeader(), self.verticalHeader()
        across.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        across.setStretchLastSection(True)
        for place, column in enumerate(self.sheet.columns):
            across.resizeSection(place, _WIDTHS.get(column, _USUAL_WIDTH))
        down.setDefaultAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        down.setDefaultSectionSize(_ROW_HEIGHT)
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for header in (across, down):
            header.setHighlightSections(False)  # It would ask about every cell of a column.

    def _follow(self) -> None:
        if not self.currentIndex().isValid():
            self.go_to(0)

    def go_to(self, row: int, column: str = "") -> None:
        place = self.sheet.columns.index(column) if column else max(0, self.currentIndex().column())
        index = self.cells.index(max(0, min(row, self.cells.rowCount() - 1)), place)
        self.selectionModel().setCurrentIndex(
            index, QItemSelectionModel.SelectionFlag.ClearAndSelect
        )
        self.scrollTo(index)

    def select_rows(self, rows: Sequence[int]) -> None:
        self.go_to(rows[0], "name")
        selection, last = QItemSelection(), self.cells.columnCount() - 1
        for row in rows:
            selection.select(self.cells.index(row, 0), self.cells.index(row, last))
        self.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)

    def selected_cells(self) -> list[Cell]:
        """Row by row. The blank row at the foot counts only by itself."""
        blocks = self.selectionModel().selection()
        places = {
            (row, column)
            for block in map(blocks.at, range(blocks.count()))
            for row in range(block.top(), block.bottom() + 1)
            for column in range(block.left(), block.right() + 1)
        }
        filled = {place for place in places if place[0] < self.cells.rowCount() - 1}
        return [(row, self.sheet.columns[column]) for row, column in sorted(filled or places)]

    def selected_rows(self) -> list[int]:
        return list(dict.fromkeys(row for row, _ in self.selected_cells()))

    def _typed(self, cell: Cell, text: str) -> None:
        """It fills the selected cells of its column."""
        selected = [each for each in self.selected_cells() if each[1] == cell[1]]
        cells = selected if cell in selected else [cell]
        self.cells.put(f"Edit {cell[1]}", dict.fromkeys(cells, text))

    def _step(self, move: QTableView.CursorAction) -> None:
        self.go_to(*self.cells.cell(self.moveCursor(move, Qt.KeyboardModifier.NoModifier)))

    def _leave(self, forward: bool) -> None:
        self.setTabKeyNavigation(False)
        self.focusNextPrevChild(forward)
        self.setTabKeyNavigation(True)

    def add_row(self) -> None:
        self.go_to(self.cells.rowCount() - 1, "name")
        self.setFocus()
        self._edit()

    def _edit(self) -> None:
        if self.sheet.session.design.locked:
            self.sheet.session.notice.emit(LOCKED_NOTICE)
        else:
            self.edit(self.currentIndex())

    def insert_row(self) -> None:
        at, rows = self.currentIndex().row(), self.sheet.rows
        if self.sheet.write("Insert a row", [*rows[:at], self.sheet.kind(), *rows[at:]]):
            self.go_to(at, "name")

    def duplicate_rows(self) -> None:
        rows = self.sheet.rows
        if places := [at for at in self.selected_rows() if at < len(rows)]:
            end, copies = places[-1] + 1, [rows[at] for at in places]
            label = f"Duplicate {counted(len(places), 'row')}"
            if self.sheet.write(label, [*rows[:end], *copies, *rows[end:]]):
                self.select_rows(range(end, min(end + len(copies), self.cells.rowCount())))

    def delete_rows(self) -> None:
        if places := set(self.selected_rows()):
            kept = [row for at, row in enumerate(self.sheet.rows) if at not in places]
            if self.sheet.write(f"Delete {counted(len(places), 'row')}", kept):
                self.cells.forget_refused()
                self.go_to(min(places))

    def clear_cells(self) -> None:
        """Rows that are selected whole are deleted."""
        cells = self.selected_cells()
        if len(cells) == len(self.selected_rows()) * len(self.sheet.columns):
            self.delete_rows()
        else:
            self.cells.put("Clear cells", dict.fromkeys(cells, ""))

    def fill_down(self) -> None:
        """From the top cell of each selected column, or in a single row from the row above."""
        cells, is_one_row = self.selected_cells(), len(self.selected_rows()) == 1
        tops = {column: max(0, row - is_one_row) for row, column in reversed(cells)}
        texts = {(row, column): self._copied((tops[column], column)) for row, column in cells}
        self.cells.put("Fill down", texts)

    def _copied(self, cell: Cell) -> str:
        text = self.cells.text(cell)
        is_a_number = cell[1] in NUMBERS and cell not in self.cells.refused
        return text if is_a_number else str(cell_for(text, cell[1]))

    def copy(self) -> None:
        """The whole sheet goes with its headings."""
        cells, rows = set(self.selected_cells()), self.selected_rows()
        chosen = {column for _, column in cells}
        columns = [column for column in self.sheet.columns if column in chosen]
        is_whole = len(rows) > 1 and len(cells) == len(self.sheet.rows) * len(self.sheet.columns)
        lines = [[self._copied((r, c)) * ((r, c) in cells) for c in columns] for r in rows]
        text = io.StringIO()
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        writer.writerows([columns] * is_whole + [line if line != [""] else [] for line in lines])
        QGuiApplication.clipboard().setText(text.getvalue().removesuffix("\n"))

    def cut(self) -> None:
        self.copy()
        self.clear_cells()

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        try:
            with_headings = read_pasted(text, self.sheet.kind)
            lines = [] if with_headings else pasted_cells(text)
        except BuilderError as refusal:
            notes.tell(self, "Nothing was pasted", str(refusal))
            return
        if with_headings:
            self._paste_rows(with_headings.rows, with_headings.warnings)
        elif lines and self.selected_cells():
            self._paste_cells(lines)

    def _paste_rows(self, rows: Sequence[Any], warnings: Sequence[str]) -> None:
        question = f"Replace the {self.sheet.noun} with {counted(len(rows), 'pasted row')}?"
        detail = "They have headings, so each cell goes to its own column."
        if answer := notes.ask(self, question, detail, _REPLACE, _ADD):
            kept = self.sheet.rows if answer == _ADD else ()
            transfer.take(self, self.sheet, "Paste", [*kept, *rows], warnings)

    def _paste_cells(self, lines: Sequence[Sequence[str]]) -> None:
        """They are repeated over a selection that is a whole number of times as large."""
        cells, names = self.selected_cells(), self.sheet.columns
        rows, columns = self.selected_rows(), sorted({names.index(name) for _, name in cells})
        height, width = len(lines), max(map(len, lines))
        if len(rows) % height:
            rows = list(range(rows[0], rows[0] + height))
        if len(columns) % width:
            columns = list(range(columns[0], columns[0] + width))
        padded = [[*line, *[""] * (width - len(line))] for line in lines]
        texts = {
            (row, names[column]): padded[down % height][across % width]
            for down, row in enumerate(rows)
            for across, column in enumerate(columns)
            if column < len(names)
        }
        if height == width == 1:
            texts = {cell: texts[cell] for cell in cells}
        self.cells.put("Paste", texts)
        if beyond := sum(column >= len(names) for column in columns):
            left_out = counted(beyond, "pasted column")
            self.sheet.session.notice.emit(f"There was no room on the right for {left_out}.")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        commands: dict[_Standard, Callable[[], None]] = {
            _Standard.Copy: self.copy,
            _Standard.Cut: self.cut,
            _Standard.Paste: self.paste,
        }
        if self.state() == QTableView.State.EditingState:
            event.ignore()  # One that the cell's editor had no use for.
        elif command := next((do for keys, do in commands.items() if event.matches(keys)), None):
            command()
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.clear_cells()
        elif QKeySequence(event.keyCombination()).toString() == FILL_KEYS:
            self.fill_down()
        elif is_enter(event):
            self._edit()
        elif event.key() == Qt.Key.Key_F6:  # Tab goes from cell to cell.
            self._leave(not event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        else:
            super().keyPressEvent(event)
