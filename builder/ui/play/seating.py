"""Who sits where, and for a quick playtest, which one contract is played."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QGridLayout, QWidget

from builder.bots import LEVELS, PERSON
from builder.engine.rules import Rules
from builder.ui.play.scene import seat_names
from builder.ui.play.sprites import face_icon
from builder.ui.widgets import Button, Label, column, row

USUAL_BOT = "casual"
_ONE_MOUSE = "This game is played in real time, so only one person can play at a screen."
_CURTAIN = "People take turns at the screen. Each hand stays hidden until its player is ready."


def shares_a_screen(rules: Rules) -> bool:
    """A race cannot be run from behind a curtain."""
    return rules.table.id == "tricks" or (rules.clock != "real-time" and rules.caller != "slap")


def seated(wishes: Sequence[str], rules: Rules) -> list[str]:
    """The last line-up, as far as these rules allow, and never without a person."""
    players = [*wishes, *[USUAL_BOT] * rules.players][: rules.players]
    people = [seat for seat, player in enumerate(players) if player == PERSON]
    if not people:
        players[0] = PERSON
    for seat in () if shares_a_screen(rules) else people[1:]:
        players[seat] = USUAL_BOT
    return players


class SeatingDialog(QDialog):
    def __init__(self, parent: QWidget, rules: Rules, players: Sequence[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self._rules = rules
        self.seats: list[QComboBox] = []
        grid, each_column = QGridLayout(), 6 if rules.players > 6 else rules.players
        for seat, name in enumerate(seat_names(rules.players)):
            face, box = Label(), QComboBox()
            box.setAccessibleName(name)
            face.setPixmap(face_icon(seat).pixmap(QSize(44, 44)))
            box.addItem("Person", PERSON)
            for level in LEVELS:
                box.addItem(f"{level.capitalize()} bot", level)
            box.setCurrentIndex(box.findData(players[seat]))
            box.currentIndexChanged.connect(self._check)
            self.seats.append(box)
            for offset, part in enumerate((face, Label(_seat_label(name, seat, rules)), box)):
                grid.addWidget(part, seat % each_column, seat // each_column * 3 + offset)
        grid.setColumnStretch(1, 1)
        self.contract = QComboBox()
        self.contract.setAccessibleName("What to play")
        self.contract.addItem("The whole match", "")
        for contract in rules.contracts:
            self.contract.addItem(f"One deal: {contract.name}", contract.id)
        self.teach = QCheckBox("Start with a slow round that teaches the controls")
        self.advice = Label(role="muted", wrap=True)
        self.advice.setMinimumSize(340, 38)
        self.start = Button("Play", self.accept, "primary")
        self.start.setDefault(True)
        buttons = row(None, Button("Cancel", self.reject), self.start)
        title = Label("Who is playing?", "title")
        self.setLayout(
            column(title, grid, self.contract, self.teach, self.advice, buttons, margin=20)
        )
        self.contract.setVisible(rules.table.id == "tricks")
        self.teach.setVisible(rules.table.id == "swap")
        self._check()

    @property
    def players(self) -> list[str]:
        return [box.currentData() for box in self.seats]

    def _check(self) -> None:
        people = self.players.count(PERSON)
        possible = people < 2 or shares_a_screen(self._rules)
        usual = {0: "Only bots: you watch, with every hand shown.", 1: ""}
        self.advice.setText(usual.get(people, _CURTAIN if possible else _ONE_MOUSE))
        self.start.setEnabled(possible)


def _seat_label(name: str, seat: int, rules: Rules) -> str:
    return (
        f"{name}, team {seat % len(rules.standing_sides()) + 1}" if rules.sides == "teams" else name
    )
