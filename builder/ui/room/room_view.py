"""An open room: the table that is being watched, and what the host can do to it."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from builder.catalog import GAMES
from builder.errors import BuilderError
from builder.games.open_game import open_game
from builder.games.stand_in import cannot_be_simulated
from builder.lab.edit_summary import differences
from builder.lab.playtests import Version
from builder.room.guests import Guest
from builder.room.real_table import RealTable
from builder.room.requests import RefusedError, TableRequest
from builder.room.screen_table import ScreenTable
from builder.room.screens import GuestScreen
from builder.room.table import RoomTable
from builder.ui import notes
from builder.ui.files import choosers
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.notes import Offer
from builder.ui.room.companion import CompanionView
from builder.ui.room.felt import RoomFelt
from builder.ui.room.hosting import Hosting
from builder.ui.room.overview import Overview
from builder.ui.room.rating import RatingDialog
from builder.ui.room.sidebar import RoomSidebar
from builder.ui.session import Session
from builder.ui.widgets import Label, Stretched, column, page, row, run_dialog

_FRAME_MS, _WORDS_MS = 33, 200
_ALL = 0


class RoomView(QWidget):
    def __init__(self, session: Session, hosting: Hosting, stop: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._hosting, self._room = session, hosting, hosting.room
        self._watched = _ALL
        self.felt = RoomFelt(session.preferences, self._ask)
        self.companion = CompanionView(self._ask)
        self.overview, self.sidebar = Overview(self._watch), RoomSidebar(hosting, stop)
        self._bar, self._pages = LiveColumn(spacing=4, margin=6, snug=True), QStackedWidget()
        for each in (self.overview, self.felt, self.companion):
            self._pages.addWidget(each)
        main = column(self._bar, Stretched(self._pages), spacing=0)
        self.setLayout(row(main, self.sidebar, spacing=0))
        self._timers = [QTimer(self, interval=ms) for ms in (_FRAME_MS, _WORDS_MS)]
        self._timers[0].setTimerType(Qt.TimerType.PreciseTimer)
        self._timers[0].timeout.connect(self._draw_the_felt)
        self._timers[1].timeout.connect(self.refresh)
        self._version = Version.of(session.design)
        session.rules_changed.connect(self._follow_the_design)

    @property
    def table(self) -> RoomTable | None:
        """None while all of them are shown."""
        tables = self._room.tables
        return tables[0] if not tables[1:] else dict(enumerate(tables, 1)).get(self._watched)

    def refresh(self) -> None:
        table = self.table
        self._bar.describe(
            [*self._notices(), partial(self._toolbar, self._heading(), self._offers())]
        )
        self.sidebar.follow(table)
        if table is None:
            self.overview.follow(self._room)
            self._pages.setCurrentWidget(self.overview)
        elif isinstance(table, ScreenTable):
            self._draw_the_felt()
            if self._pages.currentWidget() is not self.felt:
                self._pages.setCurrentWidget(self.felt)
                self.felt.setFocus()
        else:
            self.companion.show_companion(
                self._screen(table)["companion"], table.hosted.rules, table.id
            )
            self._pages.setCurrentWidget(self.companion)

    def shut_down(self) -> None:
        self._session.rules_changed.disconnect(self._follow_the_design)
        self.felt.sounds.speaker.close()

    def _guest_at(self, table: RoomTable) -> Guest | None:
        return self._hosting.own_guest if self._hosting.own_guest in table.guests else None

    def _screen(self, table: RoomTable) -> GuestScreen:
        screen = GuestScreen(title=table.hosted.title)
        table.show(self._guest_at(table), screen)
        return screen

    def _draw_the_felt(self) -> None:
        if isinstance(table := self.table, ScreenTable):
            # Gestures move with the time, which a room's frames leave a little behind.
            frame = self._screen(table)["frame"]
            self.felt.show_frame({**frame, "now": table.host.now_for(None)}, table.id)

    def _ask(self, request: TableRequest) -> str:
        try:
            if (table := self.table) and table.id == request.game:
                table.take(self._guest_at(table), request)
        except RefusedError as refusal:
            return str(refusal)
        self._room.tick()
        self.refresh()
        return ""

    def _watch(self, number: int) -> None:
        self._watched = number
        self.refresh()

    def _follow_the_design(self) -> None:
        """Until play begins, a lone table simply has the design as it stands."""
        self._version = Version.of(self._session.design)
        room = self._room
        if [table.stage for table in room.tables] == ["waiting"]:
            self._deal_the_design()

    # The bar

    def _notices(self) -> Iterator[Recipe]:
        room, design = self._room, self._session.design
        first, *others = room.versions
        if all(each.version.rules != self._version.rules for each in room.versions):
            offers = [Offer("Deal it to everyone", self._deal_the_design)]
            offers += [Offer("Give it to half, as B", self._deal_as_b)] * (len(room.tables) > 1)
            yield partial(
                notes.banner, "caution", "The design differs from what is being played.", *offers
            )
        for other in others if self.table is None else ():
            edits = "; ".join(differences(first.design, other.design))
            text = f"Even tables play B: {edits or other.title}."
            yield partial(
                notes.banner, "note", text, Offer("One version again", self._deal_the_design)
            )
        if first.at_a_real_table and cannot_be_simulated(design):
            text = (
                "This game cannot be simulated, so the app keeps time and score while you play it."
            )
            label = f"Try its blocks on {GAMES[design.game].name}"
            yield partial(notes.banner, "note", text, Offer(label, self._try_the_stand_in))

    def _heading(self) -> str:
        if table := self.table:
            number = f"Table {table.number}: " * (len(self._room.tables) > 1)
            return f"{number}{table.hosted.title} · {table.progress}"
        return self._room.title

    def _offers(self) -> tuple[Offer, ...]:
        table, guest = self.table, self._hosting.own_guest
        tables = [table] if table else self._room.tables
        stages = {each.stage for each in tables if each.guests or each.stage != "waiting"}
        playing = [
            each for each in tables if isinstance(each, ScreenTable) and each.stage == "playing"
        ]
        is_paused = any(each.is_paused for each in playing)
        may_rate = (
            table
            and table.stage == "over"
            and (table.hosted.at_a_real_table or (guest and table.form(guest)))
        )
        offered = {
            Offer("All tables", self._watch, (_ALL,), "left"): table and self._room.tables[1:],
            Offer("Open a version B…", self._open_b): not table,
            Offer("Start every table", self._start, (), "play"): not table and "waiting" in stages,
            Offer("Play on" if is_paused else "Pause", self._pause, (not is_paused,)): playing,
            Offer("Deal again", self._deal_again): playing or (not table and "over" in stages),
            Offer("End, and ask for ratings", self._end): playing
            or (not table and "playing" in stages),
            Offer("Rate it here…", self._rate, (), "feeling"): may_rate,
        }
        return tuple(offer for offer, is_offered in offered.items() if is_offered)

    def _toolbar(self, heading: str, offers: tuple[Offer, ...]) -> QWidget:
        title = Stretched(Label(heading, "heading", wrap=True))
        bar = page(row(4, title, *(offer.button() for offer in offers), spacing=4))
        bar.setMinimumHeight(32)
        return bar

    # The host's commands

    def _tables(self) -> list[RoomTable]:
        return [self.table] if self.table else [t for t in self._room.tables if t.guests]

    def _start(self) -> None:
        for table in self._tables():
            table.start()

    def _end(self) -> None:
        for table in self._tables():
            table.end()

    def _pause(self, is_paused: bool) -> None:
        for table in self._tables():
            if isinstance(table, ScreenTable):
                table.is_paused = is_paused

    def _deal_again(self) -> None:
        for table in self._tables():
            self._room.deal_again(table)

    def _deal_the_design(self) -> None:
        is_real = self._room.versions[0].at_a_real_table or cannot_be_simulated(
            self._session.design
        )
        self._hosting.set_versions([self._hosting.hosted(is_real)])

    def _deal_as_b(self) -> None:
        first = self._room.versions[0]
        self._hosting.set_versions([first, self._hosting.hosted(first.at_a_real_table)])

    def _open_b(self) -> None:
        first = self._room.versions[0]
        if not (path := choosers.to_open(self, "Open version B", self._session.folder)):
            return
        try:
            other = self._hosting.hosted(first.at_a_real_table, open_game(path).design)
        except BuilderError as error:
            notes.tell(self, "That could not be opened", str(error))
            return
        if other.version.rules == first.version.rules:
            notes.tell(self, "That is the same game", "Its rules are those of version A.")
        else:
            self._hosting.set_versions([first, other])

    def _try_the_stand_in(self) -> None:
        self._session.stand_in_requested.emit()

    def _rate(self) -> None:
        """At a real table, the window is passed round: each form is another person's."""
        if (table := self.table) is None:
            return
        guest = Guest("") if isinstance(table, RealTable) else self._hosting.own_guest
        if not (guest and (form := table.form(guest))):
            return
        dialog = RatingDialog(self, form)
        if run_dialog(dialog) and any(dialog.rate[1:]):
            table.rate(guest, dialog.rate)
            self._room.report(table)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        for timer in self._timers:
            timer.start()

    def hideEvent(self, event: QHideEvent) -> None:
        for timer in self._timers:
            timer.stop()
