"""The start page: the bundled games to change, and the ways to begin your own."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from builder.art.icons import app_icon
from builder.ui.files.file_actions import FileActions
from builder.ui.files.recent import recent_files
from builder.ui.flow import FlowLayout
from builder.ui.session import Session
from builder.ui.start.library import Library
from builder.ui.start.posters import game_posters, in_rows
from builder.ui.widgets import Button, Label, Stretched, clear, column, page, row, scrolling


class StartPage(QWidget):
    left = Signal()
    """Back to the open design."""

    def __init__(
        self, session: Session, file_actions: FileActions, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        self._session = session
        self._file_actions = file_actions
        self.posters = game_posters(session.preferences)
        for game, poster in self.posters.items():
            poster.clicked.connect(partial(self._open, game))
        self.library = Library(session.preferences, "The whole library")
        self.library.picked.connect(self._open)
        logo = Label()
        logo.setPixmap(app_icon().pixmap(64))
        name = column(
            Label("Playtest Builder", "display"),
            Label("Design a tabletop game from blocks, and play it at once.", "muted"),
            spacing=0,
        )
        self._back = Button("Back to your design", self.left.emit, "", "left")
        self._recent = FlowLayout()
        own = column(
            Label("Or bring your own", "heading"),
            row(
                Button("New game", actions["new"].trigger, "primary", "plus"),
                Button("Open a file", actions["open"].trigger, "", "open"),
                Button("Open a share link", actions["link"].trigger),
                None,
            ),
            Label("Or drop a boardgameBuilder file, or plain rules text, on this window.", "small"),
            None,
        )
        recent = column(Label("Recent", "heading"), page(self._recent), None)
        sheet = page(
            column(
                row(logo, name, None, self._back, spacing=14),
                16,
                Label("Take a game apart, change a rule, and play it", "heading"),
                in_rows(self.posters.values()),
                14,
                row(Stretched(own), Stretched(recent), spacing=40),
                14,
                self.library,
            )
        )
        sheet.setMaximumWidth(1060)
        centred = row(None, Stretched(sheet, 100), None, margin=20)
        self.setLayout(column(scrolling(page(column(None, centred, None, spacing=0)))))

    def refresh(self, has_design: bool) -> None:
        self._back.setVisible(has_design)
        next(iter(self.posters.values())).setFocus()
        clear(self._recent)
        paths = recent_files(self._session.preferences)
        for path in paths:
            opener = partial(self._file_actions.open, path)
            self._recent.addWidget(Button(path.name[:40], opener, "", "file", str(path)))
        if not paths:
            self._recent.addWidget(
                Label("Files that you open or save will wait for you here.", "muted")
            )

    def _open(self, game: str) -> None:
        self._file_actions.open(game)
