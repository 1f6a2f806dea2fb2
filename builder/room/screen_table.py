"""A table whose game is played on the guests' screens, with bots in the other seats."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from math import inf
from typing import NamedTuple

from builder.bots import PERSON
from builder.engine.log import as_text, lines_of
from builder.engine.seat_names import SEAT_NAMES
from builder.engine.words import counted, listed, sentences
from builder.lab.playtests import TableRecord
from builder.live.connection import HINT, LET_A_BOT_FINISH, NEXT_ROUND, STIR, SeatConnection
from builder.live.host import USUAL_BOT, Clock, Host, new_match
from builder.room.guests import Guest
from builder.room.hosted import HostedDesign
from builder.room.requests import Command, Move, RefusedError, TableRequest
from builder.room.screens import GuestScreen
from builder.room.table import NOT_NOW, PLAY_AGAIN, START, RoomTable
from builder.tables.commentary import round_name
from builder.tables.frame import ENTER, Frame, Prompt, PromptButton, Veil

_SEAT_A_BOT = "bot-for-"
_CLOCK_MS = 1000
"""How often a frame with a timer is drawn again, for a phone that has only just opened it."""


class _Drawn(NamedTuple):
    stamp: object
    frame: Frame


class ScreenTable(RoomTable):
    def __init__(
        self,
        hosted: HostedDesign,
        number: int,
        feelings: Sequence[str],
        clock: Clock,
        executor: Executor | None,
    ) -> None:
        rules = hosted.compiled.rules
        super().__init__(hosted, number, feelings, rules.players, clock)
        bots = [USUAL_BOT] * rules.players
        self.host = Host(new_match(rules), bots, hosted.compiled.look, clock, executor)
        self.host.shows_all_hands = False
        self.is_paused = False
        """By the host of the room."""
        self._is_a_race = not self.host.screen.shares_a_screen(rules)
        self._ready: frozenset[Guest] = frozenset()
        """Those who have asked for the next round, or the next game."""
        self._missed: list[Guest] = []
        """Those who are away, and whom the game needs."""
        self._connections: dict[Guest | None, SeatConnection] = {}
        self._drawn: dict[Guest | None, _Drawn] = {}

    def put(self, seat: int, guest: Guest | None) -> None:
        super().put(seat, guest)
        self.host.names = [g.name if g else SEAT_NAMES[at] for at, g in enumerate(self.seats)]
        self.forget_screens()
        self._seat_players()

    def forget_screens(self) -> None:
        self._connections, self._drawn, self.host.paces = {}, {}, {}

    def start(self) -> None:
        if self.stage == "waiting" and self.guests:
            super().start()
            self.host.next_round()

    def tick(self) -> None:
        super().tick()
        host = self.host
        self._seat_players()
        if self.stage == "playing":
            self._wait_for_the_absent()
        if self.stage == "playing" or self.is_finished:
            host.tick()
        if host.settled and host.match.result:
            self.end(is_finished=True)
        if self._ready and not self._awaited():
            self._go_on()

    def take(self, guest: Guest | None, request: TableRequest) -> None:
        if isinstance(request, Command):
            self._obey(guest, request.name)
        elif not (isinstance(request, Move) and guest and self.stage == "playing"):
            raise RefusedError(NOT_NOW)
        elif not self._outcome(self._connection(guest).send(request._asdict())):
            was_a_grab = self._is_a_race and request.pieces and not self.host.paused
            raise RefusedError("Too slow: that card has gone!" if was_a_grab else "Too late!")
        self.tick()

    def show(self, guest: Guest | None, screen: GuestScreen) -> None:
        connection, drawn = self._connection(guest), self._drawn.get(guest)
        waiting = self._missed, self._ready and self._awaited(), self.is_paused
        stamp = connection.stamp(), self.stage, waiting, self.host.players[:]
        if not drawn or drawn.stamp != stamp or self._is_old(drawn.frame, connection):
            drawn = self._drawn[guest] = _Drawn(stamp, self._frame(guest, connection))
        screen["frame"] = drawn.frame

    def log(self) -> str:
        return as_text(lines_of(self.host.match, title=self.hosted.title))

    def _is_old(self, frame: Frame, connection: SeatConnection) -> bool:
        resent_at = frame["now"] + _CLOCK_MS if "timer" in frame["cues"] else inf
        return connection.now >= min(connection.changes_at, resent_at)

    def _connection(self, guest: Guest | None) -> SeatConnection:
        if guest not in self._connections:
            seat = self.seats.index(guest) if guest else None
            self._connections[guest] = SeatConnection(self.host, seat)
        return self._connections[guest]

    def _seat_players(self) -> None:
        for seat, guest in enumerate(self.seats):
            self.host.seat(seat, PERSON if guest and not guest.has_a_bot else USUAL_BOT)

    def _wait_for_the_absent(self) -> None:
        """The clock stops for them. In a race nobody else may move either."""
        host = self.host
        asked = (g for seat, g in enumerate(self.seats) if g and g.is_away and host.decision(seat))
        self._missed = list(asked)
        is_deserted = all(guest.is_away for guest in self.guests)
        host.paces[self] = 0 if self._missed or is_deserted else 1
        host.set_paused(self.is_paused or bool(self._missed and self._is_a_race))

    def _awaited(self) -> list[Guest]:
        return [guest for guest in self.guests if not guest.is_away and guest not in self._ready]

    def _go_on(self) -> None:
        self._ready = frozenset()
        if self.stage == "over":
            self.wants_another = True
        else:
            self.host.next_round()

    def _obey(self, guest: Guest | None, name: str) -> None:
        absent = {f"{_SEAT_A_BOT}{self.seats.index(each)}": each for each in self._missed}
        between_rounds = self.stage == "playing" and self.host.between_rounds
        going_on = PLAY_AGAIN if self.stage == "over" else NEXT_ROUND if between_rounds else None
        if name == START and self.stage == "waiting" and self.guests:
            self.start()
        elif name == going_on:
            self._ready |= {guest} if guest else set(self.guests)
        elif name in absent:
            absent[name].has_a_bot = True
        elif not (guest and name in (HINT, STIR) and self.stage == "playing"):
            raise RefusedError(NOT_NOW)
        else:
            self._outcome(self._connection(guest).command(name))

    def _outcome(self, request: Future[bool]) -> bool:
        """At once, so that a grab does not wait for the next tick."""
        self.host.tick()
        return request.result()

    def _frame(self, guest: Guest | None, connection: SeatConnection) -> Frame:
        frame = connection.frame()
        prompt = frame["prompt"]
        prompt["buttons"] = [b for b in prompt["buttons"] if b.get("command") != LET_A_BOT_FINISH]
        if self.stage == "waiting":
            frame["prompt"] = self._invitation()
        elif self.stage == "over":
            again = PromptButton(label="Play again", key=ENTER, command=PLAY_AGAIN, primary=True)
            frame["prompt"] = Prompt(text=prompt["text"] * self.is_finished, buttons=[again])
            if not self.is_finished:
                frame["veil"] = Veil(title="Stopped", text="This game was ended early.")
        elif self.is_paused:
            frame["prompt"] = Prompt(text="The host has paused the game.", buttons=[])
        elif self._missed and "decision" not in prompt:
            frame["prompt"] = self._about_the_absent()
        if self._ready and (guest in self._ready or guest is None):
            text = f"Waiting for {listed(each.name for each in self._awaited() or self.guests)}."
            frame["prompt"] = Prompt(text=text, buttons=[] if guest else frame["prompt"]["buttons"])
        return frame

    def _invitation(self) -> Prompt:
        if not self.guests:
            return Prompt(text="Nobody has sat down yet.", buttons=[])
        bots = len(self.free)
        label = f"Start, with {counted(bots, 'bot')}" if bots else "Start"
        start = PromptButton(label=label, key=ENTER, command=START, primary=True)
        text = "Bots take the empty seats, until someone else comes." if bots else "All are here."
        return Prompt(text=text, buttons=[start])

    def _about_the_absent(self) -> Prompt:
        buttons = [
            PromptButton(
                label=f"Let a bot play for {guest.name}",
                key="",
                command=f"{_SEAT_A_BOT}{self.seats.index(guest)}",
            )
            for guest in self._missed
        ]
        text = f"Lost touch with {listed(guest.name for guest in self._missed)}."
        return Prompt(text=sentences(text, "Their seat is kept for them."), buttons=buttons)

    def _is_running(self) -> bool:
        return not self.is_paused and bool(self.host.paces.get(self, 1))

    def _where(self) -> str:
        if self._missed:
            return f"Waiting for {listed(guest.name for guest in self._missed)}"
        round_ = self.host.match.round
        return round_name(self.host.rules, round_.number) if round_ else "Setting up"

    def _facts(self) -> TableRecord:
        round_, people = self.host.match.round, min(len(self.players), len(self.seats))
        return TableRecord(
            players=people,
            bots=len(self.seats) - people,
            rounds=round_.number if round_ and self.is_finished else None,
        )
