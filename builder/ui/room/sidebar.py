"""Beside a room's table: the invitation, the people, and the host's choices."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from builder.errors import BuilderError
from builder.live.host import real_time
from builder.room import MOST_TABLES
from builder.room.guests import Guest
from builder.room.screen_table import ScreenTable
from builder.room.table import RoomTable
from builder.ui import notes
from builder.ui.fields import ChoiceField, Number
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.room.hosting import Hosting
from builder.ui.room.invitation import invitation
from builder.ui.widgets import (
    Button,
    Label,
    Panel,
    Stretched,
    column,
    literal,
    page,
    row,
    scrolling,
    tooltip,
)
from builder.web import addresses

_WIDTH = 292
_ADVICE_AFTER_MS = 40_000
_REAL_FACES = (
    "People wink and scratch for real, and the phones have no buttons for it. "
    "It needs a person in every seat, since a bot cannot see them."
)


class RoomSidebar(Panel):
    def __init__(self, hosting: Hosting, stop: Callable[[], object]) -> None:
        self._hosting, self._parts = hosting, LiveColumn(spacing=6, margin=8)
        whole = column(scrolling(self._parts), row(8, Button("Close the room", stop), 8), 6)
        super().__init__("panel", whole)
        self.setFixedWidth(_WIDTH)
        self._addresses: list[addresses.Address] = []
        self._address = ""

    def invite(self, address: str = "") -> None:
        self._addresses = addresses.found()
        try:
            self._hosting.listen(address or self._addresses[0].ip)
            self._address = address or self._addresses[0].ip
        except BuilderError as error:
            notes.tell(self, "Phones could not be invited", str(error))

    def follow(self, table: RoomTable | None) -> None:
        self._parts.describe([*self._invitation(), *self._people(table), *self._choices()])

    def _invitation(self) -> Iterator[Recipe]:
        hosting, server = self._hosting, self._hosting.server
        if server is None:
            yield partial(Button, "Invite phones", self.invite, "primary", "player-interaction")
            yield partial(
                Label, "Each then has the steps, the score pad and a form.", "muted", True
            )
            return
        yield partial(invitation, hosting.origin, server.path, server.code)
        if all(each.is_this_computer_only for each in self._addresses):
            yield partial(self._advice, addresses.NO_NETWORK)
        elif not server.has_had_a_visit and real_time() - hosting.invited_at > _ADVICE_AFTER_MS:
            yield partial(self._advice, addresses.NOBODY_CAME)

    def _advice(self, text: str) -> QWidget:
        return notes.notice("caution", text, Button("Look for the network again", self.invite))

    def _people(self, table: RoomTable | None) -> Iterator[Recipe]:
        room = self._hosting.room
        standing = [guest for guest in room.guests if room.table_of(guest) is None]
        if table and table.guests:
            yield partial(
                Label, f"AT TABLE {table.number}" if room.tables[1:] else "PEOPLE", "caption"
            )
        for guest in table.guests if table else ():
            has_rated = table is not None and guest in table.rated
            may_have_a_bot = (
                isinstance(table, ScreenTable) and guest.is_away and not guest.has_a_bot
            )
            state = (
                "a bot plays"
                if guest.has_a_bot
                else "away"
                if guest.is_away
                else "rated" * has_rated
            )
            yield partial(self._person, guest, state, may_have_a_bot)
        if standing:
            yield partial(Label, "WITH NO SEAT: ADD A TABLE", "caption")
        yield from (partial(self._person, guest, "", False) for guest in standing)

    def _person(self, guest: Guest, state: str, may_have_a_bot: bool) -> QWidget:
        line = row(Stretched(Label(guest.name, wrap=True)), Label(state, "small"), spacing=4)
        if may_have_a_bot:
            line.addWidget(Button("Seat a bot", partial(setattr, guest, "has_a_bot", True), "chip"))
        if guest is not self._hosting.own_guest:
            line.addWidget(
                Button("", partial(self._remove, guest), "quiet", "close", f"Remove {guest.name}")
            )
        return page(line)

    def _remove(self, guest: Guest) -> None:
        room = self._hosting.room
        detail = "They could come back with the link, unless you lock the room."
        answer = notes.ask(
            self, f"Remove {guest.name}?", detail, "Remove", "Remove, and lock the room"
        )
        if answer and guest in room.guests:
            room.is_locked |= answer != "Remove"
            room.remove(guest)

    def _choices(self) -> Iterator[Recipe]:
        hosting, room = self._hosting, self._hosting.room
        on_screens = [table for table in room.tables if isinstance(table, ScreenTable)]
        yield partial(Label, "THE ROOM", "caption")
        if on_screens:
            yield partial(_switch, "Play here too", hosting.own_guest is not None, hosting.sit_here)
        if any(table.host.screen.has_gestures(table.host.rules) for table in on_screens):
            yield partial(_switch, "Real faces", room.real_faces, self._set_real_faces, _REAL_FACES)
        if room.real_faces and any(t.guests and not t.host.real_faces for t in on_screens):
            yield partial(Label, "A table with a bot at it still has buttons.", "small", True)
        yield partial(_switch, "At a real table", not on_screens, hosting.set_real_table)
        if hosting.server:
            yield partial(_switch, "Lock the room", room.is_locked, self._set_locked)
            yield partial(self._table_count)
        if len(self._addresses) > 1:
            yield partial(self._address_picker, self._addresses, self._address)

    def _set_real_faces(self, is_on: bool) -> None:
        self._hosting.room.real_faces = is_on

    def _set_locked(self, is_on: bool) -> None:
        self._hosting.room.is_locked = is_on

    def _table_count(self) -> QWidget:
        room = self._hosting.room

        def set_tables(wanted: int) -> None:
            """A slip must not end a game."""
            busy = [table.number for table in room.tables if table.stage == "playing"]
            room.set_tables(max([wanted, *busy]))
            count.show_value(len(room.tables))

        count = Number("Tables", 1, MOST_TABLES, set_tables)
        count.show_value(len(room.tables))
        count.setKeyboardTracking(False)
        count.setFixedWidth(90)
        return page(row(Label("Tables"), None, count))

    def _address_picker(self, found: list[addresses.Address], chosen: str) -> QWidget:
        picker = ChoiceField("Network", {each.ip: each.label for each in found}, self.invite)
        picker.show_value(chosen)
        return page(column(Label("The network that the phones are on", "small"), picker, spacing=2))


def _switch(text: str, is_on: bool, set_: Callable[[bool], object], tip: str = "") -> QWidget:
    switch = QCheckBox(literal(text))
    switch.setChecked(is_on)
    switch.setAccessibleName(text)
    switch.setToolTip(tooltip(tip))

    def flip(is_wanted: bool) -> None:
        switch.setChecked(is_on)  # It is drawn afresh if the change is really made.
        set_(is_wanted)

    switch.clicked.connect(flip)
    return switch
