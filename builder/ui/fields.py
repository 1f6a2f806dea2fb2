"""Fields that show one value of the design and edit it, following undo as they go."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QWheelEvent,
)
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QSpinBox, QTextEdit

from builder.document import Design
from builder.ui.session import Session

EXPORT_KEYS = "Ctrl+E"
NO_LIMIT = 2**31 - 1

Read = Callable[[Design], str]
Write = Callable[[Design, str], Design]


def qt_length(text: str) -> int:
    """Qt counts in UTF-16, where an emoji is two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _is_window_shortcut(event: QEvent) -> bool:
    """Typing shares the one undo history, and on X11 a field would read Ctrl+E as End."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    keys = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
    chord = QKeySequence(event.keyCombination()).toString()
    return chord == EXPORT_KEYS or any(map(event.matches, keys))


class _Binding:
    """The design may tidy what is typed, so a field is reset only by another's change."""

    def __init__(self, session: Session, name: str, read: Read, write: Write) -> None:
        self._session, self._name, self._read, self._write = session, name, read, write
        self._typing = False
        self._known: str | None = None

    def type(self, text: str) -> None:
        session = self._session
        self._typing = True
        session.edit(f"Edit {self._name.lower()}", self._write(session.design, text), self._name)
        self._typing = False

    def changed_text(self) -> str | None:
        value, known = self._read(self._session.design), self._known
        self._known = value
        return None if self._typing or value == known else value


class LineEdit(QLineEdit):
    """A line of text that leaves undo, and a dropped file, to the window."""

    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAcceptDrops(False)

    def event(self, event: QEvent) -> bool:
        return False if _is_window_shortcut(event) else super().event(event)


class LineField(LineEdit):
    def __init__(self, session: Session, name: str, read: Read, write: Write) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(NO_LIMIT)
        self._session = session
        self._binding = _Binding(session, name, read, write)
        self._follow()
        self.textEdited.connect(self._typed)
        session.changed.connect(self._follow)

    def _typed(self, text: str) -> None:
        self._binding.type(text)

    def _follow(self) -> None:
        self.setReadOnly(self._session.design.locked)
        if (text := self._binding.changed_text()) is not None:
            self.setText(text)
            self.setCursorPosition(len(text) if self.hasFocus() else 0)


def title_field(session: Session) -> LineField:
    return LineField(session, "Title", lambda design: design.title, Design.with_title)


class TextEdit(QPlainTextEdit):
    """Grows with its text, from `lines` lines up to a screenful, and leaves undo to the window."""

    _MOST_LINES = 18

    def __init__(self, name: str, lines: int = 3) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setUndoRedoEnabled(False)
        self._lines = lines
        self._fit()
        self.textChanged.connect(self._fit)

    def text(self) -> str:
        # toPlainText would turn the designer's no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n")

    def cursor_over(self, start: int, end: int) -> QTextCursor:
        """Selects `text()[start:end]`."""
        cursor, text = self.textCursor(), self.text()
        cursor.setPosition(qt_length(text[:start]))
        cursor.setPosition(qt_length(text[:end]), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def mark(self, start: int, end: int, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = self.cursor_over(start, end), look
        return mark

    def _fit(self) -> None:
        """Paragraphs are laid out only when asked about, so each is asked."""
        leading = self.fontMetrics().lineSpacing() + 1
        most = self._MOST_LINES * leading
        height, paragraph = 0.0, self.document().firstBlock()
        while paragraph.isValid() and height < most:
            height += self.blockBoundingRect(paragraph).height()
            paragraph = paragraph.next()
        self.setFixedHeight(max(self._lines * leading, min(most, round(height))) + 22)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def event(self, event: QEvent) -> bool:
        return False if _is_window_shortcut(event) else super().event(event)


class TextField(TextEdit):
    def __init__(
        self, session: Session, name: str, read: Read, write: Write, lines: int = 3
    ) -> None:
        super().__init__(name, lines)
        self._session = session
        self._binding = _Binding(session, name, read, write)
        self._following = False
        self._follow()
        self.document().contentsChange.connect(self._typed)
        session.changed.connect(self._follow)

    def _typed(self) -> None:
        if not self._following:
            self._binding.type(self.text())

    def _follow(self) -> None:
        self.setReadOnly(self._session.design.locked)
        if (text := self._binding.changed_text()) is not None:
            self._following = True
            self.setPlainText(text)
            self._following = False
            if self.hasFocus():
                self.moveCursor(QTextCursor.MoveOperation.End)


class ChoiceField(QComboBox):
    """A drop-down that a scroll past it leaves alone. `on_pick` hears a person's picks only."""

    def __init__(
        self, name: str, choices: Mapping[Any, str], on_pick: Callable[[Any], object]
    ) -> None:
        super().__init__()
        self._values = list(choices)
        self.addItems(list(choices.values()))
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.activated.connect(lambda index: on_pick(self._values[index]))

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def offer(self, choices: Mapping[Any, str]) -> None:
        """What was picked stays so, if it is still among them."""
        if list(choices) != self._values:
            picked, self._values = self.value, list(choices)
            self.clear()
            self.addItems(list(choices.values()))
            self.setCurrentIndex(self._values.index(picked) if picked in choices else 0)

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(self._values.index(value) if value in self._values else -1)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Number(QSpinBox):
    def __init__(
        self, name: str, low: int, high: int, on_pick: Callable[[int], object], unit: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(low, high)
        self._unit = unit
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(lambda value: on_pick(value))

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)
        singular = value == 1 and len(self._unit) > len("ms")
        suffix = f" {self._unit.removesuffix('s') if singular else self._unit}".rstrip()
        if suffix != self.suffix():
            self.setSuffix(suffix)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        return False if _is_window_shortcut(event) else super().event(event)
