"""The New dialog, which asks which table or game to start from."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QWidget

from builder.ui.session import Session
from builder.ui.start.library import Library
from builder.ui.start.posters import in_rows, table_posters
from builder.ui.widgets import Button, Label, column, page, row, scrolling

_USUAL_SIZE = QSize(1080, 680)


class TableDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("New game")
        self.game, self.is_a_copy = "", False
        self.posters = table_posters(session.preferences)
        for game, poster in self.posters.items():
            poster.clicked.connect(partial(self._pick, game))
        self.library = Library(session.preferences, "Or start from a game of the library")
        self.library.picked.connect(partial(self._pick, is_a_copy=True))
        choices = column(
            Label("Which table is your game played at?", "title"),
            Label("You start with an empty canvas, and can change table later.", "muted"),
            8,
            in_rows(self.posters.values()),
            14,
            self.library,
            None,
            margin=12,
        )
        cancel = Button("Cancel", self.reject)
        self.setLayout(column(scrolling(page(choices)), row(None, cancel), margin=12))
        self.resize(_USUAL_SIZE.boundedTo(parent.size()))

    def _pick(self, game: str, *, is_a_copy: bool = False) -> None:
        self.game, self.is_a_copy = game, is_a_copy
        self.accept()
