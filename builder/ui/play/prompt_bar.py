"""The one bar in which every question is put, each answer a button with a key."""

from collections.abc import Collection
from textwrap import wrap

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleEvent, QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from builder.art.palette import mix
from builder.tables.frame import ENTER, Prompt, PromptButton
from builder.ui import theme
from builder.ui.flow import FlowLayout
from builder.ui.painting import pen, rounded, write
from builder.ui.play.felt_style import CENTRE, GOLD, INK, pill, text_width
from builder.ui.play.sprites import Sprites, face_icon
from builder.ui.widgets import Label, Panel, clear, column, page, row, tooltip

BAR_HEIGHT = 88
_BUTTON_HEIGHT = 48
_GROUP_GAP = 18
_ONE_LINE = 20
_ACTIONS = ("option", "command", "menu")


class ChoiceButton(QAbstractButton):
    def __init__(self, choice: PromptButton, icon: QIcon) -> None:
        super().__init__()
        self.choice = choice
        self._primary, self._gap = (
            choice.get("primary", False),
            _GROUP_GAP if choice.get("new_group") else 0,
        )
        self.setIcon(icon)
        self.setText(choice["label"])
        self.setAccessibleName(choice["label"])
        self.setToolTip(tooltip(choice["label"] if "caption" in choice else ""))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def become(self, choice: PromptButton, ticked: Collection[str] | None) -> None:
        """`ticked` is None unless several options may be picked."""
        changed, self.choice = choice != self.choice, choice
        self.setEnabled(any(action in choice for action in _ACTIONS))
        self.setCheckable(ticked is not None and "option" in choice)
        self.setChecked(choice.get("option") in (ticked or ()))
        key = f"Key: {choice['key']}" if choice["key"] else ""
        description = f"The hint. {key}" if choice.get("hinted") else key
        if description != self.accessibleDescription():
            self.setAccessibleDescription(description)
        if changed:
            self.update()

    @property
    def _words(self) -> str:
        return self.choice.get("caption", self.choice["label"])

    @property
    def _keycap(self) -> str:
        return "" if self.choice["key"] == self.choice["label"] else self.choice["key"]

    def _widths(self) -> tuple[float, float, float]:
        """Of the picture, the words and the key."""
        words, key = self._words, self._keycap
        lines = [words]
        if (
            len(words) > (_ONE_LINE if self.icon().isNull() else _ONE_LINE // 2)
            and " " in words
            and not self._primary
        ):
            halves = (wrap(words, width) for width in range(len(words) // 2, len(words)))
            lines = next(each for each in halves if len(each) <= 2)
        widest = max(text_width(line, 13, self._primary) for line in lines)
        picture = 0 if self.icon().isNull() else 34 if "suit" in self.choice else _BUTTON_HEIGHT - 2
        return picture, min(300, widest + 4) if words else 0, text_width(key, 10, True) + 8

    def sizeHint(self) -> QSize:
        picture, words, key = self._widths()
        width = (picture or 12) + words + (key + 12 if self._keycap else 12) - (0 if words else 6)
        return QSize(round(width) + self._gap, _BUTTON_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, choice, (picture, words, key) = theme.colours(), self.choice, self._widths()
        box = QRectF(self.rect()).adjusted(1 + self._gap, 1, -1, -1)
        fill, ink, edge = colours.raised, colours.ink, pen(mix(colours.line, colours.ink, 0.15))
        if self.isChecked() or (self._primary and "pose" in choice):
            fill, edge = mix(fill, colours.brass, 0.22), pen(colours.brass, 2)
        elif self._primary:
            fill, ink, edge = colours.accent, colours.on_accent, pen(colours.accent)
        if choice.get("hinted"):
            edge = pen(colours.brass, 3)
        if self.underMouse() and self.isEnabled():
            fill = mix(fill, ink, 0.18 if self.isDown() else 0.08)
        with QPainter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.38)
            rounded(painter, box, 9, fill, pen(colours.ink, 2) if self.hasFocus() else edge)
            inset = 5 if "suit" in choice else 0
            self.icon().paint(painter, round(box.left()) + inset, 1, round(picture) - 2 * inset, 46)
            text = QRectF(box.left() + (picture or 10) + 2, box.top(), words, box.height())
            write(painter, text, self._words, ink, bold=self._primary, lines=2)
            if self._keycap:
                cap = QRectF(box.right() - key - 5, box.center().y() - 9, key, 18)
                rounded(painter, cap, 4, QColor(mix(fill, ink, 0.13)))
                mark = "✓" if self.isChecked() else self._keycap
                write(painter, cap, mark, ink, 10, bold=True, align=CENTRE)
            if choice.get("hinted"):
                pill(painter, QRectF(box.right() - 34, 0, 34, 13), "hint", GOLD, INK, 10)


class PromptBar(Panel):
    pressed = Signal(object)
    """With the `PromptButton`."""
    focus_released = Signal()
    """The button that has the focus is about to go. A focus proxy here would trap Tab."""

    def __init__(self) -> None:
        self.question = Label(role="heading", wrap=True)
        self._answers = FlowLayout()
        self._asides = row(spacing=6)
        """Far from the answers, so that a hasty click on one never lands on these."""
        buttons = row(self._asides)
        buttons.insertWidget(0, page(self._answers), 1)
        lines = column(self.question, buttons, None, spacing=4)
        lines.setContentsMargins(14, 7, 14, 4)
        super().__init__("footer", lines)
        self.setAccessibleName("Prompt bar")
        self.setMinimumHeight(BAR_HEIGHT)
        self.buttons: list[ChoiceButton] = []

    def put(self, prompt: Prompt, chosen: Collection[str], sprites: Sprites) -> None:
        text, choices = prompt["text"], prompt["buttons"]
        if text != self.question.text():
            self.question.setText(text)
            self.setAccessibleDescription(text)
            QAccessible.updateAccessibility(QAccessibleEvent(self, QAccessible.Event.Alert))
        # Buttons outlive a change of state, so that a click is never lost to a rebuild.
        if [_shape(button.choice) for button in self.buttons] != list(map(_shape, choices)):
            self._rebuild(choices, sprites)
        for button, choice in zip(self.buttons, choices, strict=True):
            button.become(choice, chosen if "count" in prompt else None)

    def press(self, key: str) -> bool:
        usable = [button for button in self.buttons if button.isEnabled()]
        answers = [button for button in usable if not button.choice.get("aside")]
        if answers and key in ("Left", "Right"):  # From there, the arrows walk along the buttons.
            answers[0 if key == "Right" else -1].setFocus()
            return True
        button = next((each for each in self.buttons if each.choice["key"] == key), None)
        if button is None and key == ENTER:
            button = next((each for each in usable if each.hasFocus()), None)
        if button:
            button.click()
        return button is not None

    def _rebuild(self, choices: list[PromptButton], sprites: Sprites) -> None:
        if any(button.hasFocus() for button in self.buttons):
            self.focus_released.emit()
        clear(self._answers)
        clear(self._asides)
        self.buttons = [ChoiceButton(choice, _icon(choice, sprites)) for choice in choices]
        for button in self.buttons:
            (self._asides if button.choice.get("aside") else self._answers).addWidget(button)
            button.clicked.connect(self._clicked)
            button.show()

    def _clicked(self) -> None:
        if isinstance(button := self.sender(), ChoiceButton):
            self.pressed.emit(button.choice)


def _shape(choice: PromptButton) -> dict[str, object]:
    return {key: value for key, value in choice.items() if key not in (*_ACTIONS, "hinted")}


def _icon(choice: PromptButton, sprites: Sprites) -> QIcon:
    if "pose" in choice:
        return face_icon(choice["pose_seat"], choice["pose"])
    return sprites.suit_icon(choice["suit"]) if "suit" in choice else QIcon()
