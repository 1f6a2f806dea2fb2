"""Who sits where, and for a quick playtest, which short game is played in place of the match."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QGridLayout, QWidget

from builder.bots import LEVELS, PERSON
from builder.engine.seat_names import SEAT_NAMES
from builder.live.seating import GameSetup
from builder.ui.play.sprites import face_icon
from builder.ui.widgets import Button, Label, column, row

_ONE_MOUSE = "This game is played in real time, so only one person can play at a screen."
_WITH_HANDS = (
    "Only bots: you watch, with every hand shown.",
    "",
    "People take turns at the screen. Each hand stays hidden until its player is ready.",
)
_WITHOUT_HANDS = ("Only bots: you watch.", "", "People take turns at the screen.")
"""Both are by the number of people: none, one, or more."""


class SeatingDialog(QDialog):
    def __init__(self, parent: QWidget, setup: GameSetup, players: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self._setup = setup
        self.seats: list[QComboBox] = []
        grid, each_column = QGridLayout(), min(6, len(players))
        for seat, label in enumerate(setup.seat_labels):
            face, box = Label(), QComboBox()
            box.setAccessibleName(SEAT_NAMES[seat])
            face.setPixmap(face_icon(seat).pixmap(QSize(44, 44)))
            box.addItem("Person", PERSON)
            for level in LEVELS:
                box.addItem(f"{level.capitalize()} bot", level)
            box.setCurrentIndex(box.findData(players[seat]))
            box.currentIndexChanged.connect(self._check)
            self.seats.append(box)
            for offset, part in enumerate((face, Label(label), box)):
                grid.addWidget(part, seat % each_column, seat // each_column * 3 + offset)
        grid.setColumnStretch(1, 1)
        self.practice = QComboBox()
        self.practice.setAccessibleName("What to play")
        self.practice.addItem("The whole match", "")
        for practice, label in setup.practices.items():
            self.practice.addItem(label, practice)
        self.teach = QCheckBox(setup.lesson.offer if setup.lesson else "")
        self.advice = Label(role="muted", wrap=True)
        self.advice.setMinimumSize(340, 38)
        self.start = Button("Play", self.accept, "primary")
        self.start.setDefault(True)
        buttons = row(None, Button("Cancel", self.reject), self.start)
        title = Label("Who is playing?", "title")
        self.setLayout(
            column(title, grid, self.practice, self.teach, self.advice, buttons, margin=20)
        )
        self.practice.setVisible(self.practice.count() > 1)
        self.teach.setVisible(setup.lesson is not None)
        self._check()

    @property
    def players(self) -> list[str]:
        return [box.currentData() for box in self.seats]

    def _check(self) -> None:
        people = self.players.count(PERSON)
        possible = people < 2 or self._setup.shares_a_screen
        advice = _WITH_HANDS if self._setup.has_hands else _WITHOUT_HANDS
        self.advice.setText(advice[min(people, 2)] if possible else _ONE_MOUSE)
        self.start.setEnabled(possible)
