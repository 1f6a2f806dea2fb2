"""The library: every bundled game, by family, with a search."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from builder.catalog import GAMES
from builder.games.declared import games_at
from builder.games.library import matches
from builder.tables import TABLES
from builder.ui.fields import LineEdit
from builder.ui.flow import FlowLayout
from builder.ui.preferences import Preferences
from builder.ui.start.poster import SmallPoster
from builder.ui.start.posters import cover_of_game
from builder.ui.widgets import Label, Stretched, column, page, row


class Library(QWidget):
    picked = Signal(str)

    def __init__(self, preferences: Preferences, heading: str) -> None:
        super().__init__()
        self.search = LineEdit(f"Search {len(GAMES)} games, by name or mechanic")
        self.search.setAccessibleName("Search the library")
        self.search.setClearButtonEnabled(True)
        self.search.setFixedWidth(320)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._pick_the_first)
        self.posters: dict[str, SmallPoster] = {}
        self._families: dict[str, QWidget] = {}
        self._nothing = Label("No game of the library has all of those words.", "muted")
        whole = column(row(Label(heading, "heading"), None, self.search), self._nothing, spacing=6)
        for spec in TABLES.values():
            posters = FlowLayout(spacing=8)
            for game in games_at(spec.id):
                cover = partial(cover_of_game, game.id)
                poster = SmallPoster(preferences, cover, game.name, game.tagline, spec.name)
                poster.clicked.connect(partial(self.picked.emit, game.id))
                self.posters[game.id] = poster
                posters.addWidget(poster)
            name = Label(spec.name, "caption")
            name.setFixedWidth(96)
            self._families[spec.id] = page(row(name, Stretched(page(posters))))
            whole.addWidget(self._families[spec.id])
        self.setLayout(whole)
        self._narrow("")

    def _found(self) -> Collection[str]:
        return [game.id for game in GAMES.values() if matches(game, self.search.text())]

    def _narrow(self, _: str) -> None:
        found = self._found()
        for game, poster in self.posters.items():
            poster.setVisible(game in found)
        for table, family in self._families.items():
            family.setVisible(any(GAMES[game].table == table for game in found))
        self._nothing.setVisible(not found)

    def _pick_the_first(self) -> None:
        if self.search.text().strip() and (first := next(iter(self._found()), None)):
            self.picked.emit(first)
