"""The bar across the top: the game's name, the tabs, and the way to a playtest."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QAction, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QWidget

from builder.catalog import GAMES
from builder.ui import theme
from builder.ui.painting import write
from builder.ui.session import Session
from builder.ui.widgets import Button, Panel, page, row

TABS = {"Design": "design", "Play": "play", "Lab": "lab", "Rules": "book", "Cards": "deal"}
"""Each tab's name, and its icon."""
_INVITE = "Play with friends, on their phones (Ctrl+I)"


class _Name(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        session.changed.connect(self.update)
        session.file_changed.connect(self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        session, colours = self._session, theme.colours()
        file = session.file
        place = "Example" if file.is_bundled else file.name if file.path else "Not saved yet"
        states = [
            place,
            "edited" if session.modified else "",
            "marked complete" if session.design.locked else "",
            f"tried on {GAMES[session.compiled.game].name}" if session.compiled.stand_in else "",
        ]
        line = QRectF(0, 0, self.width(), 20)
        with QPainter(self) as painter:
            write(painter, line, session.design.name or "Your game", colours.ink, 15, bold=True)
            write(
                painter, line.translated(0, 16), " · ".join(filter(None, states)), colours.muted, 11
            )


class HeaderBar(Panel):
    tab_picked = Signal(str)

    def __init__(self, session: Session, actions: Mapping[str, QAction]) -> None:
        grid = QGridLayout()
        super().__init__("header", grid)
        self.tabs = {
            name: Button(name, partial(self.tab_picked.emit, name), "tab", glyph)
            for name, glyph in TABS.items()
        }
        invite = self.tabs["Room"] = Button(
            "Invite", actions["invite"].trigger, "", "player-interaction", _INVITE
        )
        session.guests_changed.connect(
            lambda count: invite.rename("Invite" if count < 0 else f"Room ({count})")
        )
        group = QButtonGroup(self)
        for button in self.tabs.values():
            button.setCheckable(True)
            group.addButton(button)
        self.playtest = Button(
            "Playtest", actions["playtest"].trigger, "primary", "play", "Play it now (F5)"
        )
        home = Button("", actions["start"].trigger, "quiet", "home", "Start page")
        export = Button("Export", actions["export"].trigger, "", "export")
        undo, redo = (_following(actions[name], name) for name in ("undo", "redo"))
        name = _Name(session)
        name.setFixedHeight(36)
        left = row(home, name)
        grid.setContentsMargins(10, 4, 12, 5)
        grid.addWidget(page(left), 0, 0)
        grid.addLayout(row(*map(self.tabs.get, TABS), spacing=4), 0, 1)
        grid.addLayout(row(None, undo, redo, 6, export, invite, self.playtest, spacing=4), 0, 2)
        for side in (0, 2):
            grid.setColumnStretch(side, 1)


def _following(action: QAction, glyph: str) -> Button:
    button = Button("", action.trigger, "quiet", glyph, glyph.capitalize())
    button.setEnabled(action.isEnabled())
    action.enabledChanged.connect(button.setEnabled)
    return button
