"""A sheet as Qt's table model, with a blank row at its foot in which to type another card."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from builder.art.palette import mix
from builder.decks import with_cell
from builder.decks.cells import NUMBERS
from builder.engine.words import capitalised
from builder.errors import UsageError
from builder.ui import theme
from builder.ui.cards.marks import mark_for
from builder.ui.cards.sheets import AnySheet, Remark
from builder.ui.widgets import tooltip

Index = QModelIndex | QPersistentModelIndex
Cell = tuple[int, str]
"""A row's place, and a column's name."""

_Role, _Flag, _Align = Qt.ItemDataRole, Qt.ItemFlag, Qt.AlignmentFlag
_READ_ONLY = _Flag.ItemIsEnabled | _Flag.ItemIsSelectable
_EDITABLE = _READ_ONLY | _Flag.ItemIsEditable
_ROOT = QModelIndex()


class SheetModel(QAbstractTableModel):
    followed = Signal()
    """The rows, the art and the remarks are up to date."""

    def __init__(self, sheet: AnySheet) -> None:
        super().__init__()
        self.sheet = sheet
        self.art = sheet.art()
        self.rows: tuple[Any, ...] = ()
        self.remarks: dict[Cell, Remark] = {}
        self.refused: dict[Cell, tuple[str, Remark]] = {}
        """Text that a row cannot hold, such as "many" copies. It stays in sight to be mended."""
        self.is_editing = False
        """Whether the change that the design is going through was made in these cells."""
        self._blank = sheet.kind()
        self._count = 1

    def follow(self) -> None:
        rows = self.sheet.rows
        if len(rows) != len(self.rows) and not self.is_editing:
            self.refused = {}  # Its rows may have moved.
        self.rows, self.art = rows, self.sheet.art()
        self._check()

    def forget_refused(self) -> None:
        if self.refused:
            self.refused = {}
            self.follow()

    def _check(self) -> None:
        self.remarks = {cell: remark for cell, (_, remark) in self.refused.items()}
        for remark in self.sheet.remarks():
            self.remarks.setdefault((remark.row, remark.column), remark)
        filled = len(self.rows) * (self.rows != (self._blank,))
        self._resize(max([filled, *(at + 1 for at, _ in self.refused)]) + 1)
        self.dataChanged.emit(self.index(0, 0), self.index(self._count - 1, self.columnCount() - 1))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, self._count - 1)
        self.followed.emit()

    def _resize(self, count: int) -> None:
        """At the foot, since a reset would lose the selection."""
        if count > self._count:
            self.beginInsertRows(_ROOT, self._count, count - 1)
            self._count = count
            self.endInsertRows()
        elif count < self._count:
            self.beginRemoveRows(_ROOT, count, self._count - 1)
            self._count = count
            self.endRemoveRows()

    def put(self, label: str, texts: Mapping[Cell, str]) -> None:
        """As one step of undo."""
        changed: dict[int, Any] = {}
        for (at, column), text in texts.items():
            self.refused.pop((at, column), None)
            try:
                changed[at] = with_cell(changed.get(at) or self.row(at), column, text)
            except UsageError as error:
                self.refused[at, column] = text, Remark(at, column, str(error), True)
        before, self.is_editing = self.sheet.session.design, True
        self.sheet.change(label, changed)
        self.is_editing = False
        if self.sheet.session.design is before:
            self._check()

    def row(self, at: int) -> Any:
        return self.rows[at] if 0 <= at < len(self.rows) else self._blank

    def cell(self, index: Index) -> Cell:
        return index.row(), self.sheet.columns[index.column()]

    def text(self, cell: Cell) -> str:
        if cell in self.refused:
            return self.refused[cell][0]
        row, column = self.row(cell[0]), cell[1]
        value = getattr(row, column)
        return "" if row == self._blank or (column, value) == ("value", 0) else str(value)

    def _hint(self, cell: Cell) -> str:
        """What an empty name stands for."""
        at, column = cell
        if column != "name":
            return ""
        if at == self._count - 1:
            return "Type a new card…"
        face, deck = self.sheet.face(self.row(at)), self.art.deck
        return deck.name(face.id) if face.suit and deck.face.get(face.id) == face else ""

    def rowCount(self, parent: Index = _ROOT) -> int:  # noqa: N802
        return 0 if parent.isValid() else self._count

    def columnCount(self, parent: Index = _ROOT) -> int:  # noqa: N802
        return 0 if parent.isValid() else len(self.sheet.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _READ_ONLY if self.sheet.session.design.locked else _EDITABLE

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        cell = self.cell(index)
        remark = self.remarks.get(cell)
        match role:
            case _Role.DisplayRole:
                return self.text(cell) or self._hint(cell)
            case _Role.ForegroundRole if not self.text(cell):
                return QColor(theme.colours().muted)
            case _Role.BackgroundRole if remark:
                colours = theme.colours()
                tint = colours.danger if remark.is_fault else colours.brass
                return QColor(mix(colours.raised, tint, 0.25))
            case _Role.DecorationRole:
                return mark_for(self.art, cell[1], self.text(cell))
            case _Role.ToolTipRole:
                is_prose = cell[1] in ("text", self.sheet.sentence_column)
                return tooltip(capitalised(remark.why) if remark else self.text(cell) * is_prose)
            case _Role.AccessibleDescriptionRole if remark:
                return remark.why
            case _Role.TextAlignmentRole if cell[1] in NUMBERS:
                return _Align.AlignRight | _Align.AlignVCenter
        return None

    def headerData(  # noqa: N802
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if role != _Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Horizontal:
            return self.sheet.columns[section].capitalize()
        return str(section + 1) if section < self._count - 1 else "+"
