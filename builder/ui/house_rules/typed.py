"""A field in which a sentence is typed, with completion, and marked where reading stopped."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from builder.art.palette import mix
from builder.engine.words import capitalised
from builder.house_rules.menus import Menus
from builder.house_rules.phrase import Phrase
from builder.house_rules.reading import Completion, UnreadableError
from builder.ui import theme
from builder.ui.fields import TextEdit
from builder.ui.house_rules.completions import CompletionList
from builder.ui.widgets import Label, column, is_enter

_Key = Qt.Key


class SentenceEdit(TextEdit):
    """`menus` is asked at each key, so it may follow the design."""

    edited = Signal(str)
    """By a person, at each key or completion."""
    finished = Signal()
    """Enter was pressed, and took no completion."""
    checked = Signal()
    """`sentence`, `fault` and `is_unfinished` are up to date."""

    def __init__(self, name: str, menus: Callable[[], Menus], lines: int = 2) -> None:
        super().__init__(name, lines)
        self._menus = menus
        self._completions: list[Completion] = []
        self._known = ""
        self._read_as: tuple[str, Menus] | None = None
        self.sentence: Phrase | None = None
        self.fault: UnreadableError | None = None
        self.is_unfinished = False
        """Whether the fault is only that the typing is still going on."""
        self.list = CompletionList(self)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.itemClicked.connect(self._complete)
        self.textChanged.connect(self._typed)
        self.cursorPositionChanged.connect(self.list.hide)

    def show_text(self, text: str) -> None:
        """Also reads it again, since the deck may have changed."""
        if text != self._known:
            self._known = text
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
            self.list.hide()
        self._check()

    def said(self) -> str:
        """In the words in which it is said back, or as it was typed if it cannot be read."""
        return self._menus().say(self.sentence) if self.sentence else self.text()

    def _typed(self) -> None:
        if self.text() != self._known:
            self._known = self.text()
            self._offer()
            self._check()
            self.edited.emit(self._known)

    def _before_the_cursor(self) -> str:
        units = self.text().encode("utf-16-le", "surrogatepass")[: 2 * self.textCursor().position()]
        return units.decode("utf-16-le", "surrogatepass")

    def _read(self) -> None:
        menus, text = self._menus(), self.text()
        if (text, menus) != self._read_as:
            self._read_as, self.sentence, self.fault = (text, menus), None, None
            try:
                self.sentence = menus.read(text) if text.strip() else None
            except UnreadableError as error:
                self.fault = error

    def _check(self) -> None:
        self._read()
        fault = self.fault
        self.is_unfinished = bool(
            fault and self.hasFocus() and (fault.start == fault.end or self.list.isVisible())
        )
        self.setExtraSelections(
            [self._fault_mark(fault)] if fault and not self.is_unfinished else []
        )
        self.setAccessibleDescription(str(fault or ""))
        self.checked.emit()

    def _fault_mark(self, fault: UnreadableError) -> QTextEdit.ExtraSelection:
        colours, look = theme.colours(), QTextCharFormat()
        look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        look.setUnderlineColor(QColor(colours.danger))
        look.setBackground(QColor(mix(colours.raised, colours.danger, 0.2)))
        start, end = fault.start, fault.end
        if start == end:  # It stops too soon, so the mark goes on its last word.
            end = len(self.text().rstrip())
            start = end - len(self.text().split()[-1])
        return self.mark(start, end, look)

    def _offer(self, asked: bool = False) -> None:
        """Enter takes the first only while the sentence needs more, so a whole one can end."""
        self._read()
        typed = self._before_the_cursor()
        is_wanted = asked or (typed.strip() and not typed.rstrip().endswith("."))
        can_type = self.hasFocus() and not self.isReadOnly()
        self._completions = self._menus().completions(typed) if is_wanted and can_type else []
        words = [_written(each) for each in self._completions]
        self.list.offer(words, asked or self.fault is not None)

    def _complete(self) -> None:
        completion, typed = self._completions[self.list.currentRow()], self._before_the_cursor()
        rest = self.text()[len(typed) :]
        gap = " " * (typed[: completion.start][-1:] == ",")
        cursor = self.cursor_over(completion.start, len(typed) + rest.startswith(" "))
        self.setTextCursor(cursor)
        self.insertPlainText(f"{gap}{_written(completion)} ")

    def _steers_the_list(self, event: QKeyEvent) -> bool:
        key = event.key()
        if not self.list.isVisible():
            is_last_line = not self.textCursor().movePosition(QTextCursor.MoveOperation.Down)
            if asks := key == _Key.Key_Down and is_last_line:
                self._offer(asked=True)
            return asks and self.list.isVisible()
        if key in (_Key.Key_Up, _Key.Key_Down):
            self.list.step(1 if key == _Key.Key_Down else -1)
        elif key == _Key.Key_Escape:
            self.list.hide()
            self._check()
        elif (key == _Key.Key_Tab or is_enter(event)) and self.list.currentRow() >= 0:
            self._complete()
        else:
            return False
        return True

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            if self._steers_the_list(event):  # Here, because Tab never reaches keyPressEvent.
                return True
            if is_enter(event):
                self.list.hide()
                self._check()
                self.finished.emit()
                return True
        return super().event(event)

    def insertFromMimeData(self, source: QMimeData) -> None:  # noqa: N802
        self.insertPlainText(" ".join(source.text().splitlines()))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._check()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.list.hide()
        self._check()

    def hideEvent(self, event: QHideEvent) -> None:
        self.list.hide()


def _written(completion: Completion) -> str:
    return completion.text if completion.start else capitalised(completion.text)


class SentenceBox(QWidget):
    """A `SentenceEdit`, and under it why its text cannot be read."""

    def __init__(self, edit: SentenceEdit) -> None:
        super().__init__()
        self.edit = edit
        self._hint, self._refusal = Label("", "small", True), Label("", "danger", True)
        self.setProperty("role", "page")
        self.setLayout(column(edit, self._hint, self._refusal, spacing=4))
        self._explain()
        edit.checked.connect(self._explain)

    def _explain(self) -> None:
        fault, is_unfinished = self.edit.fault, self.edit.is_unfinished
        self._hint.setText(str(fault).rpartition(". ")[2])
        self._hint.setVisible(is_unfinished and not self.edit.list.isVisible())
        self._refusal.setText(str(fault or ""))
        self._refusal.setVisible(fault is not None and not is_unfinished)
