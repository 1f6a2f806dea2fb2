"""New asks which table to start on."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from builder.ui.session import Session
from builder.ui.start.poster import Poster
from builder.ui.widgets import Button, Label, column, row

_TABLES = {
    "kemps": (
        "Swap table",
        "Players trade cards with the middle to collect a set.",
        "Like Kemps and Kent",
    ),
    "king": (
        "Tricks table",
        "Each plays one card, and the best card takes the trick.",
        "Like King and Hearts",
    ),
}


class TableDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.game = ""
        self.posters = {
            game: Poster(session.preferences, game, *words) for game, words in _TABLES.items()
        }
        for game, poster in self.posters.items():
            poster.clicked.connect(partial(self._pick, game))
        self.setLayout(
            column(
                Label("Which table is your game played at?", "title"),
                Label("You start with an empty canvas, and can change table later.", "muted"),
                8,
                row(*self.posters.values(), spacing=16),
                8,
                row(None, Button("Cancel", self.reject)),
                margin=24,
            )
        )

    def _pick(self, game: str) -> None:
        self.game = game
        self.accept()
