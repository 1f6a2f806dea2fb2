"""The Room tab. Nothing listens on the network until someone is invited."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from builder.engine.words import counted
from builder.games.stand_in import cannot_be_simulated
from builder.ui import notes
from builder.ui.room.hosting import Hosting
from builder.ui.room.room_view import RoomView
from builder.ui.session import Session
from builder.ui.widgets import Button, EmptyState, column

_COUNT_MS = 500
_CLOSED = "Nothing is listening on the network. Any ratings are in the lab, under People."


class RoomTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.hosting: Hosting | None = None
        self.view: RoomView | None = None
        again = Button("Invite friends", self.invite, "primary")
        real = Button("Play at a real table", self.play_at_a_real_table)
        self._closed = EmptyState("player-interaction", "The room is closed", _CLOSED, again, real)
        self._whole = column(self._closed)
        self.setLayout(self._whole)
        self._counting = QTimer(self, interval=_COUNT_MS)
        self._counting.timeout.connect(self._count)

    def invite(self) -> None:
        is_new = self.hosting is None
        view = self._open(cannot_be_simulated(self._session.design))
        if is_new or (self.hosting and not self.hosting.server):
            view.sidebar.invite()
        view.refresh()

    def play_at_a_real_table(self) -> None:
        view = self._open(at_a_real_table=True)
        if self.hosting and not self.hosting.room.versions[0].at_a_real_table:
            self.hosting.set_real_table(True)
        view.refresh()

    def shut_down(self) -> None:
        if self.hosting and self.view:
            self._counting.stop()
            self.view.shut_down()
            self.view.hide()
            self.view.deleteLater()
            self.hosting.close()
        self.hosting = self.view = None
        self._closed.show()
        self._count()

    def _open(self, at_a_real_table: bool) -> RoomView:
        if self.view is None:
            self.hosting = Hosting(self._session, at_a_real_table, self)
            self.view = RoomView(self._session, self.hosting, self._ask_to_close)
            self._closed.hide()
            self._whole.addWidget(self.view)
            self.view.show()
            self._counting.start()
            self._count()
        return self.view

    def _count(self) -> None:
        self._session.guests_changed.emit(len(self.hosting.room.guests) if self.hosting else -1)

    def _ask_to_close(self) -> None:
        tables = self.hosting.room.tables if self.hosting else []
        unrated = [g for t in tables for g in t.guests if t.form(g) and not g.is_away]
        detail = f"{counted(len(unrated), 'player')} could still rate the game."
        if not unrated or notes.ask(self, "Close the room?", detail, "Close it"):
            self.shut_down()
