"""The companion for a real table: the game's steps, timers, a score pad, and what to discuss."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from builder.room.guests import LONGEST_NAME
from builder.room.requests import AddRow, Command, Score, TableRequest
from builder.room.screens import Companion, Passage
from builder.tables.frame import PromptButton
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.widgets import Button, Label, Panel, Stretched, column, page, row, scrolling

_STEPS = {"−1": -1, "+1": 1, "+10": 10}
_NO_STEPS = "This file has no “How to play” yet. Write one in the Rules tab."


class CompanionView(QWidget):
    def __init__(self, ask: Callable[[TableRequest], str]) -> None:
        super().__init__()
        self._ask, self._game = ask, ""
        self._steps, self._pad = LiveColumn(spacing=8, margin=16), LiveColumn(spacing=4)
        self._controls = LiveColumn(snug=True)
        self.clock = Label()
        self.clock.setStyleSheet("font-size: 48px; font-weight: bold")
        self.clock.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.clock.setAccessibleName("The clock")
        self._name = QLineEdit(placeholderText="A player or a team", maxLength=LONGEST_NAME)
        self._name.setAccessibleName("A name for the score pad")
        self._name.returnPressed.connect(self._add_row)
        adding = row(self._name, Button("Add", self._add_row))
        pad = Label("SCORE PAD", "caption"), adding, Stretched(scrolling(self._pad))
        panel = Panel("card", column(self.clock, self._controls, 6, *pad, margin=14))
        panel.setFixedWidth(330)
        self.setLayout(row(scrolling(self._steps), panel, margin=8))

    def show_companion(self, companion: Companion, rules: Sequence[Passage], game: str) -> None:
        self._game, left = game, companion["countdown"]
        seconds = companion["seconds"] if left is None else left
        self.clock.setText("Time is up!" if left == 0 else f"{seconds // 60}:{seconds % 60:02}")
        talk = [Passage(heading="Talk about it", texts=companion["talk"])] * bool(companion["talk"])
        steps: list[Recipe] = [partial(_passage, each) for each in (*talk, *rules)]
        self._steps.describe(steps or [partial(Label, _NO_STEPS, "muted", True)])
        lines = companion["buttons"], companion["timers"]
        self._controls.describe([partial(self._buttons, line) for line in lines if line])
        pad = enumerate(companion["pad"])
        self._pad.describe(
            [partial(self._pad_row, at, each["name"], each["points"]) for at, each in pad]
        )

    def _buttons(self, buttons: Sequence[PromptButton]) -> QWidget:
        def made(button: PromptButton) -> Button:
            press = partial(self._command, button["command"])
            return Button(button["label"], press, "primary" if button.get("primary") else "")

        return page(row(*map(made, buttons), spacing=4))

    def _pad_row(self, at: int, name: str, points: int) -> QWidget:
        line = row(Label(name), None, Label(str(points), "title"), 4, spacing=3)
        for label, amount in _STEPS.items():
            step = Button(label, partial(self._score, at, amount), "chip")
            step.setAccessibleName(f"{name} {label}")
            line.addWidget(step)
        return page(line)

    def _command(self, name: str) -> None:
        self._ask(Command(self._game, name))

    def _score(self, at: int, amount: int) -> None:
        self._ask(Score(self._game, at, amount))

    def _add_row(self) -> None:
        self._ask(AddRow(self._game, self._name.text()))
        self._name.clear()


def _passage(passage: Passage) -> QWidget:
    texts = [Label(text, wrap=True) for text in passage["texts"]]
    for text in texts:
        text.setStyleSheet("font-size: 15px")
    return page(column(Label(passage["heading"], "title"), *texts, 6))
