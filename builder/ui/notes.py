"""Messages to the designer: notes, banners, toasts and questions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from builder.ui.flow import FlowLayout
from builder.ui.widgets import (
    Button,
    Glyph,
    Label,
    Panel,
    Stretched,
    announce,
    column,
    page,
    row,
    run_dialog,
)

Tone = Literal["note", "caution", "alarm"]
_LONGEST_DETAIL = 1500
_MARKS = {
    "note": ("info", "accent"),
    "caution": ("info", "warning"),
    "alarm": ("warning", "danger"),
}


@dataclass(frozen=True)
class Offer:
    """A button as a value, so that two alike compare equal."""

    label: str
    action: Callable[..., object]
    arguments: tuple[Any, ...] = ()
    glyph: str = ""

    def take(self) -> None:
        self.action(*self.arguments)

    def button(self) -> Button:
        return Button(self.label, self.take, glyph=self.glyph)


def buttons(*offers: Offer) -> QWidget:
    return page(FlowLayout(*(offer.button() for offer in offers)))


def note(tone: Tone, title: str, text: str, *offers: Offer) -> QWidget:
    """A tinted box for a narrow column."""
    heading = row(Glyph(*_MARKS[tone], size=16), Label(title, "heading", wrap=True), spacing=6)
    words = column(heading, Label(text, wrap=True), spacing=6, margin=10)
    if offers:
        words.addWidget(buttons(*offers))
    return Panel(tone, words)


def notice(tone: Tone, text: str, *more: QWidget) -> QWidget:
    """A compact tinted box with no heading, for a sidebar."""
    return Panel(tone, column(Label(text, wrap=True), *more, spacing=4, margin=7))


def banner(tone: Tone, text: str | Label, *offers: Offer | QWidget) -> QWidget:
    """A tinted line across a tab."""
    words = Label(text, wrap=True) if isinstance(text, str) else text
    controls = (each.button() if isinstance(each, Offer) else each for each in offers)
    return Panel(tone, row(4, Glyph(*_MARKS[tone]), Stretched(words), *controls, margin=6))


class Toast(Panel):
    """A brief message at the foot of its parent. Clicks go through it."""

    def __init__(self, parent: QWidget) -> None:
        self.words = Label(wrap=True)
        super().__init__("toast", row(4, self.words, 4, margin=10, spacing=0))
        self.setParent(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._on_top = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()
        parent.installEventFilter(self)

    def say(self, text: str, on_top: bool = False) -> None:
        self._on_top = on_top
        self.words.setText(text)
        self.setAccessibleName(text)
        self._place()
        self.show()
        self.raise_()
        announce(self)
        self._timer.start(2500 + 45 * min(len(text), 200))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        parent = self.parentWidget()
        assert parent is not None
        width = min(560, self.words.fontMetrics().horizontalAdvance(self.words.text()) + 34)
        height = self.heightForWidth(width)
        top = 12 if self._on_top else parent.height() - height - 84
        self.setGeometry((parent.width() - width) // 2, top, width, height)


class QuestionBox(QDialog):
    """A message box in our style, whose words are never read as markup."""

    def __init__(
        self, parent: QWidget, question: str, detail: str, answers: Sequence[str], cancel: str
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Playtest Builder")
        self.answer = ""
        replies = [
            Button(answer, partial(self._pick, answer), "" if index else "primary")
            for index, answer in enumerate(answers)
        ]
        replies.append(Button(cancel, self.reject, "" if answers else "primary"))
        for button in replies:
            button.setAutoDefault(True)
        words = Label(detail[:_LONGEST_DETAIL], wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        heading = Label(question[:200], "title", wrap=True)
        choices = row(None, *reversed(replies))
        self.setLayout(column(heading, words, 10, choices, spacing=10, margin=24))
        width = max(480, choices.sizeHint().width() + 48)
        self.setFixedSize(width, self.heightForWidth(width))
        replies[0].setFocus()

    def _pick(self, answer: str) -> None:
        self.answer = answer
        self.accept()


def ask(parent: QWidget, question: str, detail: str, *answers: str, cancel: str = "Cancel") -> str:
    """The answer that was picked, or "" for cancel. The first answer is the default."""
    box = QuestionBox(parent, question, detail, answers, cancel)
    run_dialog(box)
    return box.answer


def tell(parent: QWidget, news: str, detail: str) -> None:
    ask(parent, news, detail, cancel="OK")
