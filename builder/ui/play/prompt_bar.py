"""The one bar in which every question is put, each answer a button with a key."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import (
    QFontMetrics,
    QIcon,
    QResizeEvent,
)

from builder.tables.frame import ENTER, Prompt, PromptButton
from builder.ui import theme
from builder.ui.play.choice_button import ACTIONS, BUTTON_HEIGHT, GROUP_GAP, ChoiceButton
from builder.ui.play.felt_style import CENTRE
from builder.ui.play.sprites import Sprites, face_icon
from builder.ui.widgets import Label, Panel, announce

BAR_HEIGHT = 90
_USUAL_TAB = QSize(1280, 650)
_MOST_ZOOM = 1.7
_MARGIN, _SPACING = 12, 6
_TEXT_HEIGHT = 35
_TEXT_PIXELS = range(16, 9, -1)
_WITH_CARDS = "Click or drag a card,\nor use ← → and Space"
_WITH_OPTIONS = "Click to choose,\nor use ← → and Enter"
_TO_SELECT = "Click to select,\nor use ← → and Space"
_ON_A_BOARD = "Click on the board,\nor use the arrows and Space"
_LEAST_ZOOM = 0.72
"""Buttons that would be smaller than this in one row take two."""


class PromptBar(Panel):
    """Its height follows the window alone, so that no question ever moves the felt."""

    pressed = Signal(object)
    """With the `PromptButton`."""
    focus_released = Signal()
    """The button that has the focus is about to go. A focus proxy here would trap Tab."""

    def __init__(self) -> None:
        super().__init__("footer")
        self.question = Label(wrap=True)
        self.question.setAlignment(CENTRE)
        self.how = Label(_WITH_CARDS, "small")
        for label in (self.question, self.how):
            label.setParent(self)
        self.setAccessibleName("Prompt bar")
        self.buttons: list[ChoiceButton] = []
        self._zoom, self._beside, self._has_keyless = 1.0, 0, False
        self.setFixedHeight(BAR_HEIGHT)

    def fit(self, tab: QSize, beside: int) -> None:
        """It grows with the tab. `beside` is the width of what lies to the right of the felt."""
        zoom = min(tab.width() / _USUAL_TAB.width(), tab.height() / _USUAL_TAB.height())
        self._zoom, self._beside = min(max(1, zoom), _MOST_ZOOM), beside
        self.setFixedHeight(round(BAR_HEIGHT * self._zoom))
        self._arrange()

    def put(self, prompt: Prompt, chosen: Collection[str], sprites: Sprites) -> None:
        text, choices = prompt["text"], prompt["buttons"]
        uses = prompt.get("pieces", {}).values()
        how = _ON_A_BOARD * ("board" in prompt)
        if "select" in prompt:
            how = _TO_SELECT
        elif any("option" in use and not use.get("key") for use in uses):
            how = _WITH_OPTIONS
        elif uses and not any(use.get("key") for use in uses):
            how = _WITH_CARDS
        if has_keyless := bool(how):
            self.how.setText(how)
        if (text, has_keyless) != (self.question.text(), self._has_keyless):
            self._has_keyless = has_keyless
            self.question.setText(text)
            self._arrange()
            self.setAccessibleDescription(text)
            announce(self)
        # Buttons outlive a change of state, so that a click is never lost to a rebuild.
        if [_shape(button.choice) for button in self.buttons] != list(map(_shape, choices)):
            self._rebuild(choices, sprites)
        for button, choice in zip(self.buttons, choices, strict=True):
            button.show_choice(choice, chosen if "count" in prompt else None)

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
        for button in self.buttons:
            button.hide()
            button.deleteLater()
        self.buttons = [ChoiceButton(choice, _icon(choice, sprites)) for choice in choices]
        for button in self.buttons:
            button.setParent(self)
            button.clicked.connect(self._clicked)
            button.show()
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """The question and its answers lie under the middle of the felt, as far as they can.
        Other buttons are far off, so that a hasty click on an answer never lands on one."""
        whole, zoom = self.rect().adjusted(_MARGIN, 2, -_MARGIN, -4), self._zoom
        middle, split = (self.width() - self._beside) // 2, whole.top() + round(_TEXT_HEIGHT * zoom)
        self._place_question(
            QRect(whole.left(), whole.top(), whole.width(), split - whole.top()), middle
        )
        room = QRect(whole.left(), split, whole.width(), round(BUTTON_HEIGHT * zoom))
        asides = [button for button in self.buttons if button.choice.get("aside")]
        answers = [button for button in self.buttons if button not in asides]
        wanted = _width_of(self.buttons) + (GROUP_GAP if asides else 0)
        zoom = min(zoom, room.width() / max(1, wanted))
        rows = [answers]
        if zoom < _LEAST_ZOOM and len(answers) > 1:
            rows = [answers[: (len(answers) + 1) // 2], answers[(len(answers) + 1) // 2 :]]
            wanted = max(map(_width_of, rows)) + _width_of(asides) + GROUP_GAP
            zoom = min(_LEAST_ZOOM * self._zoom, room.width() / wanted)
        if asides:
            small = min(zoom, max(1, zoom * 0.8))
            room.setRight(_place(asides, room, room.right(), small) - round(GROUP_GAP * zoom))
        lefts = []
        for number, buttons in enumerate(rows):
            height = room.height() // len(rows)
            line = QRect(room.left(), room.top() + number * height, room.width(), height)
            lefts.append(_place(buttons, line, middle, zoom))
        self.how.setGeometry(room.left(), room.top(), self.how.sizeHint().width(), room.height())
        self.how.setVisible(self._has_keyless and self.how.geometry().right() < min(lefts))

    def _place_question(self, room: QRect, middle: int) -> None:
        """In the largest letters that fit, under the felt alone if that costs little."""
        under_the_felt = QRect(room.left(), room.top(), 2 * (middle - room.left()), room.height())
        tries = [(pixels, box) for pixels in _TEXT_PIXELS for box in (under_the_felt, room)]
        tries.sort(key=lambda each: -each[0] + (2.5 if each[1] is room else 0))
        for pixels, box in tries:
            metrics = QFontMetrics(theme.font(round(pixels * self._zoom), bold=True))
            needed = metrics.boundingRect(box, Qt.TextFlag.TextWordWrap, self.question.text())
            if needed.height() <= box.height():
                break
        style = f"font-size: {round(pixels * self._zoom)}px; font-weight: bold;"
        if style != self.question.styleSheet():
            self.question.setStyleSheet(style)
        self.question.setGeometry(box)

    def _clicked(self) -> None:
        if isinstance(button := self.sender(), ChoiceButton):
            self.pressed.emit(button.choice)


def _width_of(buttons: Sequence[ChoiceButton]) -> int:
    return sum(button.sizeHint().width() + _SPACING for button in buttons)


def _place(buttons: Sequence[ChoiceButton], room: QRect, middle: int, zoom: float) -> int:
    """In a row, with its middle as near to `middle` as the room allows. Gives its left edge."""
    width = (_width_of(buttons) - _SPACING) * zoom
    height = min(room.height(), int(BUTTON_HEIGHT * zoom))
    left = x = max(room.left(), min(middle - width / 2, room.right() - width))
    for button in buttons:
        wanted = button.sizeHint().width()
        top = room.top() + (room.height() - height) // 2
        button.zoom = zoom
        button.setGeometry(round(x), top, round(wanted * zoom), height)
        x += (wanted + _SPACING) * zoom
    return round(left)


def _shape(choice: PromptButton) -> dict[str, object]:
    return {key: value for key, value in choice.items() if key not in (*ACTIONS, "hinted")}


def _icon(choice: PromptButton, sprites: Sprites) -> QIcon:
    if "pose" in choice:
        return face_icon(choice["pose_seat"], choice["pose"])
    return sprites.suit_icon(choice["suit"]) if "suit" in choice else QIcon()
