"""A room: its guests, its tables, and the one or two versions that they play."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.catalog import FEELINGS
from builder.lab.background import Worker
from builder.lab.people_compared import RatingGap, compare_ratings
from builder.lab.playtests import PlaytestRecord
from builder.live.host import Clock, real_time
from builder.live.seating import GameSetup
from builder.room import MOST_GUESTS
from builder.room.guests import Guest, free_name
from builder.room.hosted import HostedDesign
from builder.room.real_table import RealTable
from builder.room.requests import Leave, Rate, RefusedError, Request, Sit
from builder.room.screen_table import ScreenTable
from builder.room.screens import GuestScreen, Seating
from builder.room.table import RoomTable

LOCKED = "The host has locked the room."
_NO_SEAT = "Every seat is taken. You will get the next one that is free."
_SEAT_IS_KEPT = (
    "A seat is kept under that name. If it is yours, open the link in the browser that you "
    "used before, or ask the host to remove it."
)


class Report(NamedTuple):
    hosted: HostedDesign
    record: PlaytestRecord
    log: str


def _version_at(table_number: int, versions: Sequence[HostedDesign]) -> HostedDesign:
    return versions[(table_number - 1) % len(versions)]


class Room:
    """Nothing happens but in its methods. `tick` may be called at any rate."""

    def __init__(
        self,
        versions: Sequence[HostedDesign],
        keep: Callable[[Report], object],
        tables: int = 1,
        clock: Clock = real_time,
        worker: Worker | None = None,
    ) -> None:
        self.versions = list(versions)
        """With two, odd tables play A and even tables B."""
        self.guests: list[Guest] = []
        self.tables: list[RoomTable] = []
        self.records: dict[str, PlaytestRecord] = {}
        self.is_locked = self.real_faces = False
        self.faults: list[Exception] = []
        """Ours, for whoever runs the room to report. The other tables play on."""
        self._keep, self._clock, self._worker = keep, clock, worker
        self._table_of: dict[Guest, RoomTable] = {}
        self._last_table_of: dict[Guest, RoomTable] = {}
        """Where each played before, if they left it unrated. Its form may still be open."""
        self._groups: dict[tuple[int, Guest], str] = {}
        """By a table's number and someone who has played there."""
        self.set_tables(tables)

    @property
    def title(self) -> str:
        return self.versions[0].title

    # The host's commands

    def set_tables(self, count: int) -> None:
        while len(self.tables) > count:
            self._clear(self.tables.pop())
        while len(self.tables) < count:
            self.tables.append(self._new_table(len(self.tables) + 1))
        self._seat_those_standing()

    def set_versions(self, versions: Sequence[HostedDesign]) -> None:
        """Tables whose game changes are dealt again, and nobody has to join again."""
        changing, self.versions = self.changed_by(versions), list(versions)
        for table in self.tables[:]:
            if table in changing or table.stage != "playing":
                self.deal_again(table, start=table.stage != "waiting")
            else:
                table.ask_about(self._feelings)
                table.letter = self._letter_at(table.number) or table.letter

    def changed_by(self, versions: Sequence[HostedDesign]) -> list[RoomTable]:
        return [t for t in self.tables if not _version_at(t.number, versions).is_like(t.hosted)]

    def deal_again(self, old: RoomTable, start: bool = True) -> None:
        guests, seats = old.guests, old.seats[:]
        self._clear(old)
        new = self.tables[old.number - 1] = self._new_table(old.number)
        # Partners stay partners, if the table is still the same size.
        for seat, guest in enumerate(seats if len(seats) == len(new.seats) else guests):
            if guest and seat < len(new.seats):
                self._seat(guest, new, seat)
        self._seat_those_standing()
        if start and isinstance(new, ScreenTable):
            new.start()

    def remove(self, guest: Guest) -> None:
        """Their secret stops working, and a bot takes their seat."""
        self._stand_up(guest)
        self.guests.remove(guest)
        self._last_table_of.pop(guest, None)
        self._seat_those_standing()

    def close(self) -> None:
        for table in self.tables:
            self._clear(table)

    def comparison(self) -> list[RatingGap]:
        """Empty unless two versions are being played."""
        by_version = [
            [each for each in self.records.values() if each.version.rules == hosted.version.rules]
            for hosted in self.versions
        ]
        return compare_ratings(*by_version) if self.versions[1:] else []

    # The guests

    def join(self, name: str) -> Guest:
        if self.is_locked:
            raise RefusedError(LOCKED)
        if len(self.guests) >= MOST_GUESTS:
            raise RefusedError("The room is full.")
        if any(g.is_away and g.name.casefold() == name.strip().casefold() for g in self.guests):
            raise RefusedError(_SEAT_IS_KEPT)
        guest = Guest(free_name(name, (each.name for each in self.guests)), seen_at=self._clock())
        self.guests.append(guest)
        self._seat_those_standing()
        return guest

    def guest_with(self, secret: str) -> Guest | None:
        given = secret.encode(errors="replace")
        return next(
            (g for g in self.guests if secrets.compare_digest(g.secret.encode(), given)), None
        )

    def open_screen(self, guest: Guest) -> None:
        """They get their seat back from any bot."""
        guest.screens += 1
        self.tick()

    def close_screen(self, guest: Guest) -> None:
        guest.update_presence(self._clock())
        guest.screens -= 1

    def table_of(self, guest: Guest) -> RoomTable | None:
        return self._table_of.get(guest)

    def take(self, guest: Guest, request: Request) -> None:
        """Or raise `RefusedError`. A guest can only ever act for their own seat."""
        table = self.table_of(guest)
        if isinstance(request, Leave):
            self.remove(guest)
        elif isinstance(request, Sit):
            self._move(guest, request)
        elif isinstance(request, Rate):
            self._rate(guest, request)
        elif table is None or table.id != request.game:
            raise RefusedError("That game is over.")
        else:
            table.take(guest, request)

    def screen(self, guest: Guest) -> GuestScreen:
        table = self.table_of(guest)
        screen = GuestScreen(title=table.hosted.title if table else self.title, name=guest.name)
        screen["forms"] = [form for each in self._to_rate(guest) if (form := each.form(guest))]
        if table is None:
            return {**screen, "notice": _NO_SEAT}
        may_move = table.may_be_left and len(self.tables) > 1
        screen["rules"] = table.hosted.rules
        screen["seating"] = Seating(
            game=table.id,
            stage=table.stage,
            table=table.number,
            seat=table.seats.index(guest),
            free=table.free,
            new_rules=guest.new_rules,
            tables=[[g.name for g in each.guests] for each in self.tables] if may_move else [],
        )
        table.show(guest, screen)
        return screen

    def tick(self) -> None:
        now = self._clock()
        for guest in self.guests:
            guest.update_presence(now)
        for table in self.tables[:]:
            if isinstance(table, ScreenTable):
                table.host.wants_real_faces = self.real_faces
            try:
                table.tick()
            except Exception as fault:
                self.faults.append(fault)
                table.end()
            self.report(table)
            if table.wants_another:
                self.deal_again(table)

    @property
    def _feelings(self) -> list[str]:
        """Both versions are asked about the same, or they could not be compared."""
        aims = [feeling for each in self.versions for feeling in each.design.feelings]
        return list(dict.fromkeys(aims) or FEELINGS)

    def _new_table(self, number: int) -> RoomTable:
        hosted, feelings = _version_at(number, self.versions), self._feelings
        if hosted.at_a_real_table:
            table: RoomTable = RealTable(hosted, number, feelings, self._clock)
        else:
            if self._worker:
                self._worker.warm_up(GameSetup(hosted.compiled.rules).warm_up)
            table = ScreenTable(hosted, number, feelings, self._clock, self._worker)
        table.letter = self._letter_at(number)
        return table

    def _letter_at(self, number: int) -> str:
        return "AB"[(number - 1) % 2] if self.versions[1:] else ""

    def _group_at(self, table: RoomTable) -> str:
        """It lasts while anyone plays on at that table. The next class is another."""
        places = [(table.number, guest) for guest in (*table.players, *table.rated)]
        group = min(filter(None, map(self._groups.get, places)), default=table.id)
        self._groups.update(dict.fromkeys(places, group))
        return group

    def _clear(self, table: RoomTable) -> None:
        if table.stage == "playing":
            table.excused |= table.players  # The next deal has cut it short.
        table.end()
        self.report(table)
        for guest in table.guests:
            self._leave(guest, table)
        table.forget_screens()

    def report(self, table: RoomTable) -> None:
        if table.has_news and (record := table.record()):
            record = self.records[record.id] = replace(record, group=self._group_at(table))
            self._keep(Report(table.hosted, record, table.log()))
        table.has_news = False

    def _seat(self, guest: Guest, table: RoomTable, seat: int) -> None:
        self._table_of[guest] = table
        guest.new_rules = table.hosted.rules_new_since(guest.last_played)
        table.put(seat, guest)

    def _leave(self, guest: Guest, table: RoomTable) -> None:
        del self._table_of[guest]
        if guest in table.players:
            guest.last_played = table.hosted
        if guest in table.rated:
            self._last_table_of.pop(guest, None)
        elif guest in table.players:
            # Only one is kept: the newer, unless only the older is due.
            both = table, self._last_table_of.get(guest, table)
            self._last_table_of[guest] = max(both, key=lambda each: each.is_due(guest))

    def _stand_up(self, guest: Guest) -> None:
        if table := self.table_of(guest):
            self._leave(guest, table)
            table.put(table.seats.index(guest), None)

    def _seat_those_standing(self) -> None:
        """Tables fill one by one, so that people play with people."""
        for guest in (guest for guest in self.guests if guest not in self._table_of):
            with_room = [table for table in self.tables if table.free]
            wanting = [table for table in with_room if table.wants_more]
            if tables := wanting or sorted(with_room, key=lambda table: len(table.guests)):
                self._seat(guest, tables[0], tables[0].free[0])

    def _to_rate(self, guest: Guest) -> list[RoomTable]:
        tables = self._last_table_of.get(guest), self.table_of(guest)
        return list(dict.fromkeys(filter(None, tables)))

    def _rate(self, guest: Guest, rate: Rate) -> None:
        """A blank form says not to ask about that game again."""
        if (table := next((t for t in self._to_rate(guest) if t.id == rate.game), None)) is None:
            raise RefusedError("That game can no longer be rated.")
        if rate.ratings or rate.answers or rate.note:
            table.rate(guest, rate)
            self.report(table)
        elif table.is_due(guest):
            table.excused.add(guest)

    def _move(self, guest: Guest, sit: Sit) -> None:
        old = self.table_of(guest)
        if old and not old.may_be_left:
            raise RefusedError("You can change seats when this game is over.")
        new = self.tables[sit.table - 1] if 0 < sit.table <= len(self.tables) else None
        seats = [seat for seat in new.free if sit.seat in (seat, -1)] if new else []
        if not (new and seats):
            raise RefusedError("Someone is sitting there.")
        self._stand_up(guest)
        self._seat(guest, new, seats[0])
        self._seat_those_standing()
