"""A room that the window runs, and its server.

The server's event loop is turned by a timer on the window's own thread, so nothing is shared
between threads.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from builder.document import Design
from builder.engine.words import counted
from builder.errors import BuilderError
from builder.lab.background import Worker
from builder.lab.playtests import with_hosted
from builder.live.host import real_time
from builder.room import inbox
from builder.room.guests import Guest
from builder.room.hosted import HostedDesign
from builder.room.room import Report, Room
from builder.ui import notes
from builder.ui.session import Session

if TYPE_CHECKING:
    from builder.web.server import Server

_TURN_MS = 5
_NOT_RATED = "To get ratings, cancel, and first press “End, and ask for ratings”."


class Hosting(QObject):
    def __init__(self, session: Session, at_a_real_table: bool, parent: QWidget) -> None:
        super().__init__(session)
        self._parent = parent
        self._session, self._worker = session, Worker()
        self._homes: set[str] = set()
        """All that the open game has been called, since Save As may come between."""
        self.room = Room([self.hosted(at_a_real_table)], self._keep, worker=self._worker)
        self.server: Server | None = None
        self.origin, self.invited_at = "", 0.0
        self.own_guest: Guest | None = None
        """While the window is a seat too."""
        self._loop = asyncio.new_event_loop()
        self._timer = QTimer(self, interval=_TURN_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.turn)
        self._timer.start()
        session.opened.connect(self._follow_the_file)

    def hosted(self, at_a_real_table: bool, design: Design | None = None) -> HostedDesign:
        """Its playtests go to the open game, even if it is another file's design."""
        home = inbox.home_of(self._session.file, self._session.design)
        self._homes.add(home)
        return HostedDesign(design or self._session.design, home, at_a_real_table)

    def listen(self, address: str) -> None:
        from builder.web.server import Server

        server = self.server or Server(self.room)
        try:
            self._loop.run_until_complete(server.listen(address))
        except BuilderError:
            if server is not self.server:
                self._loop.run_until_complete(server.close())
            raise
        self.server, self.origin, self.invited_at = server, server.origin(address), real_time()

    def set_versions(self, versions: Sequence[HostedDesign]) -> bool:
        """It asks before it ends games, unless it only deals one table its new rules."""
        room = self.room
        ending = [table for table in room.changed_by(versions) if table.stage == "playing"]
        is_a_new_deal = versions[0].at_a_real_table == room.versions[0].at_a_real_table
        if ending and (room.tables[1:] or not is_a_new_deal):
            question = f"End {counted(len(ending), 'game')} in the middle?"
            if not notes.ask(self._parent, question, _NOT_RATED, "End without ratings"):
                return False
        room.set_versions(versions)
        return True

    def set_real_table(self, is_real: bool) -> None:
        versions = [replace(each, at_a_real_table=is_real) for each in self.room.versions]
        if self.set_versions(versions):
            self.sit_here(False)

    def sit_here(self, sits: bool) -> None:
        room = self.room
        if sits and not self.own_guest:
            was_locked, room.is_locked = room.is_locked, False
            try:
                self.own_guest = room.join("Host")
            finally:
                room.is_locked = was_locked
            room.open_screen(self.own_guest)
        elif self.own_guest and not sits:
            room.remove(self.own_guest)
            self.own_guest = None

    def turn(self) -> None:
        if self.server is None:
            self.room.tick()
        elif not self._loop.is_running():
            self._loop.run_until_complete(_a_few_turns())
        if self.room.faults:
            raise self.room.faults.pop()

    def close(self) -> None:
        self._timer.stop()
        self._session.opened.disconnect(self._follow_the_file)
        if self.server:
            self._loop.run_until_complete(self.server.close())
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()
        self.room.close()
        self._worker.shutdown()
        self.deleteLater()

    def _follow_the_file(self) -> None:
        self._homes = {inbox.home_of(self._session.file, self._session.design)}

    def _keep(self, report: Report) -> None:
        try:
            if report.hosted.home in self._homes:
                self._session.edit_throughout(partial(with_hosted, playtest=report.record))
            else:
                inbox.keep_record(report.hosted.home, report.record)
            inbox.keep_log(report.record, report.log)
        except BuilderError as failure:
            self._session.notice.emit(str(failure))


async def _a_few_turns() -> None:
    """Enough for a tap to be read, acted on and answered."""
    for _ in range(4):
        await asyncio.sleep(0)
