"""The one bar in which every question is put, each answer a button with a key."""

from dataclasses import replace
from textwrap import wrap

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from builder.art.palette import mix
from builder.ui import theme
from builder.ui.flow import Flow
from builder.ui.painting import pen, rounded, write
from builder.ui.play.chalk import CENTRE, text_width
from builder.ui.play.prompt import ENTER, Choice, Prompt
from builder.ui.play.sprites import Sprites, face_icon
from builder.ui.widgets import Label, Panel, clear, column, page, tooltip

BAR_HEIGHT = 88
_BUTTON_HEIGHT = 48
_GROUP_GAP = 18
_ONE_LINE = 20


class ChoiceButton(QAbstractButton):
    def __init__(self, choice: Choice, icon: QIcon) -> None:
        super().__init__()
        self.choice = choice
        self.setIcon(icon)
        self.setText(choice.label)
        self.setAccessibleName(choice.label)
        self.setAccessibleDescription(f"Key: {choice.key}" if choice.key else "")
        self.setToolTip(tooltip(choice.label if choice.caption is not None else ""))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._act)
        self.become(choice)

    def become(self, choice: Choice) -> None:
        self.choice = choice
        self.setEnabled(choice.enabled)
        self.setCheckable(choice.checked is not None)
        self.setChecked(bool(choice.checked))
        self.update()

    def _act(self) -> None:
        self.choice.act()

    @property
    def _words(self) -> str:
        return self.choice.label if self.choice.caption is None else self.choice.caption

    @property
    def _keycap(self) -> str:
        return "" if self.choice.key == self.choice.label else self.choice.key

    def _widths(self) -> tuple[float, float, float]:
        """Of the picture, the words and the key."""
        words, key = self._words, self._keycap
        lines = [words]
        if (
            len(words) > (_ONE_LINE if self.icon().isNull() else _ONE_LINE // 2)
            and " " in words
            and not self.choice.primary
        ):
            halves = (wrap(words, width) for width in range(len(words) // 2, len(words)))
            lines = next(each for each in halves if len(each) <= 2)
        widest = max(text_width(line, 13, self.choice.primary) for line in lines)
        picture = 0 if self.icon().isNull() else 34 if self.choice.suit else _BUTTON_HEIGHT - 2
        return picture, min(300, widest + 4) if words else 0, text_width(key, 10, True) + 8

    def sizeHint(self) -> QSize:
        picture, words, key = self._widths()
        width = (picture or 12) + words + (key + 12 if self._keycap else 12) - 6 * (not words)
        return QSize(round(width) + _GROUP_GAP * self.choice.apart, _BUTTON_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, choice, (picture, words, key) = theme.colours(), self.choice, self._widths()
        box = QRectF(self.rect()).adjusted(1 + _GROUP_GAP * choice.apart, 1, -1, -1)
        fill, ink, edge = colours.raised, colours.ink, pen(mix(colours.line, colours.ink, 0.15))
        if choice.checked or (choice.primary and choice.face):
            fill, edge = mix(fill, colours.brass, 0.22), pen(colours.brass, 2)
        elif choice.primary:
            fill, ink, edge = colours.accent, colours.on_accent, pen(colours.accent)
        if self.underMouse() and self.isEnabled():
            fill = mix(fill, ink, 0.18 if self.isDown() else 0.08)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.38)
            rounded(painter, box, 9, fill, pen(colours.ink, 2) if self.hasFocus() else edge)
            inset = 5 * bool(choice.suit)
            self.icon().paint(painter, round(box.left()) + inset, 1, round(picture) - 2 * inset, 46)
            text = QRectF(box.left() + (picture or 10) + 2, box.top(), words, box.height())
            write(painter, text, self._words, ink, bold=choice.primary, lines=2)
            if self._keycap:
                cap = QRectF(box.right() - key - 5, box.center().y() - 9, key, 18)
                rounded(painter, cap, 4, QColor(mix(fill, ink, 0.13)))
                mark = "✓" if choice.checked else self._keycap
                write(painter, cap, mark, ink, 10, bold=True, align=CENTRE)


class PromptBar(Panel):
    answered = Signal()
    focus_released = Signal()
    """The button that has the focus is about to go. A focus proxy here would trap Tab."""

    def __init__(self) -> None:
        self.question = Label(role="heading", wrap=True)
        self._answers = Flow()
        lines = column(self.question, page(self._answers), None, spacing=4)
        lines.setContentsMargins(14, 7, 14, 4)
        super().__init__("footer", lines)
        self.setAccessibleName("Prompt bar")
        self.setMinimumHeight(BAR_HEIGHT)
        self.buttons: list[ChoiceButton] = []

    def put(self, prompt: Prompt, sprites: Sprites) -> None:
        if prompt.text != self.question.text():
            self.question.setText(prompt.text)
            self.setAccessibleDescription(prompt.text)
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))
        # Buttons outlive a change of state, so that a click is never lost to a rebuild.
        if [_shape(button.choice) for button in self.buttons] != list(map(_shape, prompt.choices)):
            self._rebuild(prompt, sprites)
        for button, choice in zip(self.buttons, prompt.choices, strict=True):
            if button.choice != choice:
                button.become(choice)
            button.choice = choice

    def press(self, key: str) -> bool:
        usable = [button for button in self.buttons if button.isEnabled()]
        answers = [button for button in usable if button.choice.is_answer]
        if answers and key in ("Left", "Right"):  # From there, the arrows walk along the buttons.
            answers[0 if key == "Right" else -1].setFocus()
            return True
        button = next((each for each in self.buttons if each.choice.key == key), None)
        if button is None and key == ENTER:
            button = next((each for each in usable if each.hasFocus()), None)
        if button:
            button.click()
        return button is not None

    def _rebuild(self, prompt: Prompt, sprites: Sprites) -> None:
        if any(button.hasFocus() for button in self.buttons):
            self.focus_released.emit()
        clear(self._answers)
        self.buttons = [ChoiceButton(choice, _icon(choice, sprites)) for choice in prompt.choices]
        for button in self.buttons:
            self._answers.addWidget(button)
            button.clicked.connect(self.answered)
            button.show()


def _shape(choice: Choice) -> Choice:
    return replace(choice, enabled=True, checked=None)


def _icon(choice: Choice, sprites: Sprites) -> QIcon:
    if choice.face:
        return face_icon(*choice.face)
    return sprites.suit_icon(choice.suit) if choice.suit else QIcon()
