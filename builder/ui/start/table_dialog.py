"""The New dialog, which asks which table to start on."""

from functools import partial

from PySide6.QtWidgets import QDialog, QWidget

from builder.ui.session import Session
from builder.ui.start.posters import in_rows, table_posters
from builder.ui.widgets import Button, Label, column, row


class TableDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.game = ""
        self.posters = table_posters(session.preferences)
        for game, poster in self.posters.items():
            poster.clicked.connect(partial(self._pick, game))
        self.setLayout(
            column(
                Label("Which table is your game played at?", "title"),
                Label("You start with an empty canvas, and can change table later.", "muted"),
                8,
                in_rows(self.posters.values()),
                8,
                row(None, Button("Cancel", self.reject)),
                margin=24,
            )
        )

    def _pick(self, game: str) -> None:
        self.game = game
        self.accept()
