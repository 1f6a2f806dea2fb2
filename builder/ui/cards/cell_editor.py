"""The editor that opens in a cell, and the outline of the current cell."""

from contextlib import suppress
from typing import Any

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView, QWidget

from builder.decks import with_cell
from builder.errors import UsageError
from builder.ui import theme
from builder.ui.cards.model import Cell, Index, SheetModel
from builder.ui.cards.rule import rule_on
from builder.ui.fields import NO_LIMIT, LineEdit
from builder.ui.house_rules.typed import SentenceEdit
from builder.ui.painting import pen, rounded
from builder.ui.widgets import is_enter

_Key, _State, _Move = Qt.Key, QStyle.StateFlag, QTableView.CursorAction
_SENTENCE_WIDTH = 360
_STEPS = {
    _Key.Key_Return: _Move.MoveDown,
    _Key.Key_Enter: _Move.MoveDown,
    _Key.Key_Tab: _Move.MoveNext,
    _Key.Key_Backtab: _Move.MovePrevious,
}
_ARROWS = {_Key.Key_Up: _Move.MoveUp, _Key.Key_Down: _Move.MoveDown}
"""In a sentence they steer its completions instead."""


class CellEditor(QStyledItemDelegate):
    typed = Signal(object, str)
    """A cell, and its new text."""
    drafted = Signal()
    """`draft` has changed."""
    stepped = Signal(object)
    """Typing ended with a key that leads to another cell: a `CursorAction`."""

    def __init__(self, model: SheetModel, parent: QObject) -> None:
        super().__init__(parent)
        self._model = model
        self._editor: LineEdit | SentenceEdit | None = None
        self._cell: Cell = (0, "name")
        self._found: tuple[str, int] | None = None
        self.closeEditor.connect(self._forget)
        model.followed.connect(self._follow)

    def draft(self, at: int) -> Any:
        """A row, with whatever is being typed in it."""
        row = self._model.row(at)
        if self._editor and at == self._cell[0]:
            with suppress(UsageError):
                return with_cell(row, self._cell[1], self._editor.text())
        return row

    def _state(self) -> tuple[str, int]:
        return self._model.text(self._cell), len(self._model.rows)

    def _follow(self) -> None:
        """The typing goes on through other edits, unless they may have moved its cell."""
        if not self._model.is_editing and self._state() != self._found:
            self.end(keep=False)

    def end(self, keep: bool = True) -> None:
        """Closes the editor, if one is open."""
        if editor := self._editor:
            if keep:
                self.commitData.emit(editor)
            self.closeEditor.emit(editor)

    def _forget(self) -> None:
        self._editor = None
        self.drafted.emit()

    def createEditor(self, parent: QWidget, option: Any, index: Index) -> QWidget:  # noqa: N802
        sheet, self._cell = self._model.sheet, self._model.cell(index)
        self._found = self._state()
        (at, column), text = self._cell, self._found[0]
        if column == sheet.sentence_column:
            rule = rule_on(sheet, at)
            self._editor = SentenceEdit(column, lambda: rule.menus, lines=1)
            self._editor.show_text(text)
        else:
            self._editor = LineEdit()
            self._editor.setMaxLength(NO_LIMIT)
            self._editor.setText(text)
        self._editor.selectAll()
        self._editor.textChanged.connect(self.drafted)
        self._editor.setAccessibleName(f"{column.capitalize()} in row {at + 1}")
        self._editor.setProperty("role", "cell")
        self._editor.setParent(parent)
        return self._editor

    def destroyEditor(self, editor: QWidget, index: Index) -> None:  # noqa: N802
        if editor is self._editor:
            self._forget()
        super().destroyEditor(editor, index)

    def setEditorData(self, editor: QWidget, index: Index) -> None:  # noqa: N802
        """It has its text from the start, and no later change may replace what is being typed."""

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:  # noqa: N802
        assert isinstance(editor, LineEdit | SentenceEdit)
        cell = self._model.cell(index)
        if isinstance(editor, LineEdit):
            if editor.isModified():
                self.typed.emit(cell, editor.text())
        elif editor.text() != self._model.text(cell):
            self.typed.emit(cell, editor.said())

    def updateEditorGeometry(self, editor: QWidget, option: Any, index: Index) -> None:  # noqa: N802
        box, viewport = option.rect, editor.parentWidget()
        if isinstance(editor, SentenceEdit) and viewport:
            box.setWidth(min(max(box.width(), _SENTENCE_WIDTH), viewport.width()))
            box.moveRight(min(box.right(), viewport.width() - 1))
            box.moveTop(max(0, min(box.top(), viewport.height() - 2 * box.height() - 8)))
        editor.setGeometry(box)

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or editor is not self._editor:
            return super().eventFilter(editor, event)
        is_pressed = event.type() == QEvent.Type.KeyPress
        if _is_for_the_completions(editor, event):
            return False
        if cancels_typing(event):
            event.accept()
            if is_pressed:
                self.end(keep=False)
            return True
        steps = _STEPS | _ARROWS if isinstance(editor, LineEdit) else _STEPS
        if is_pressed and event.key() in steps:
            self.end()
            self.stepped.emit(steps[_Key(event.key())])
            return True
        return super().eventFilter(editor, event)

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        plain = QStyleOptionViewItem(option)
        plain.state &= ~(_State.State_HasFocus | _State.State_Selected | _State.State_MouseOver)
        super().paint(painter, plain, index)
        accent = theme.colours().accent
        painter.save()
        if option.state & _State.State_Selected:  # A wash, through which a fault still shows.
            painter.fillRect(option.rect, f"#26{accent[1:]}")
        if option.state & _State.State_HasFocus:
            rounded(painter, QRectF(option.rect).adjusted(1, 1, -1, -1), 1, None, pen(accent, 2))
        painter.restore()


def _is_for_the_completions(editor: QObject, event: QKeyEvent) -> bool:
    if not (isinstance(editor, SentenceEdit) and editor.list.isVisible()):
        return False
    takes_one = event.key() == _Key.Key_Tab or is_enter(event)
    return editor.list.currentRow() >= 0 if takes_one else event.key() == _Key.Key_Escape


def cancels_typing(event: QEvent) -> bool:
    """While there is typing to take back, undo does that, and leaves the edit before it."""
    return isinstance(event, QKeyEvent) and (
        event.key() == _Key.Key_Escape or event.matches(QKeySequence.StandardKey.Undo)
    )
