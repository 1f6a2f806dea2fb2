"""A table whose game is played for real. The screens give its rules, timers and a score pad."""

from collections.abc import Sequence
from math import ceil

from builder.document.own_text import stated_players
from builder.lab.playtests import TableRecord
from builder.live.connection import PAUSE, RESUME
from builder.live.host import Clock
from builder.room.guests import LONGEST_NAME, Guest, as_one_line
from builder.room.hosted import HostedDesign
from builder.room.requests import AddRow, Command, RefusedError, Score, TableRequest
from builder.room.screens import Companion, GuestScreen, PadRow
from builder.room.table import FINISH, NOT_NOW, PLAY_AGAIN, START, RoomTable
from builder.tables.frame import PromptButton

_ASK_TO_FINISH = "ask-to-finish"
_SEATS = 40
_USUAL_MOST = 6
"""Guests fill a table to this many before the next, unless the game needs more."""
_MOST_POINTS = 99_999
_COUNTDOWNS = {"10 s": 10, "30 s": 30, "1 min": 60, "3 min": 180}
_TIME_IS_UP_MS = 4000


class RealTable(RoomTable):
    def __init__(
        self, hosted: HostedDesign, number: int, feelings: Sequence[str], clock: Clock
    ) -> None:
        super().__init__(hosted, number, feelings, _SEATS, clock)
        stated = stated_players(hosted.design) if hosted.compiled.stand_in else None
        seated = hosted.compiled.rules.players
        self._usual = max(stated[0], min(stated[-1], _USUAL_MOST)) if stated else seated
        self._pad: dict[str, int] = {}
        self._is_paused = self._is_ending = False
        self._countdown_until: float | None = None

    @property
    def wants_more(self) -> bool:
        return len(self.guests) < min(self._usual, _SEATS)

    @property
    def may_be_left(self) -> bool:
        return True

    def put(self, seat: int, guest: Guest | None) -> None:
        if (leaving := self.seats[seat]) and not self._pad.get(leaving.name):
            self._pad.pop(leaving.name, None)
        super().put(seat, guest)
        if guest:
            self._pad.setdefault(guest.name, 0)

    def take(self, guest: Guest | None, request: TableRequest) -> None:
        self.tick()
        match request:
            case Command(name=name) if name in _COUNTDOWNS and self.stage != "over":
                self.start()
                self._countdown_until = self._clock() + _COUNTDOWNS[name] * 1000
            case Command(name=name) if name in (each["command"] for each in self._buttons()):
                self._obey(name)
            case Score(row=row, amount=amount) if 0 <= row < len(self._pad):
                self.start()
                name = list(self._pad)[row]
                self._pad[name] = max(-_MOST_POINTS, min(_MOST_POINTS, self._pad[name] + amount))
            case AddRow(name=typed) if len(self._pad) < _SEATS:
                if not (name := as_one_line(typed)[:LONGEST_NAME].strip()):
                    raise RefusedError("Type a name first.")
                self._pad.setdefault(name, 0)
            case _:
                raise RefusedError(NOT_NOW)
        self.tick()

    def show(self, guest: Guest | None, screen: GuestScreen) -> None:
        until, now, is_over = self._countdown_until, self._clock(), self.stage == "over"
        is_counting = until is not None and now < until + _TIME_IS_UP_MS and not is_over
        screen["companion"] = Companion(
            seconds=int(self.played_ms // 1000),
            is_running=self.stage == "playing" and not self._is_paused,
            countdown=max(0, ceil(((until or now) - now) / 1000)) if is_counting else None,
            pad=[PadRow(name=name, points=points) for name, points in self._pad.items()],
            talk=self.hosted.talk if is_over else [],
            buttons=self._buttons(),
            timers=[] if is_over else [_button(label, label) for label in _COUNTDOWNS],
        )

    def _buttons(self) -> list[PromptButton]:
        if self.stage == "waiting":
            return [_button("Start the clock", START, primary=True)]
        if self.stage == "over":
            return [_button("Play again", PLAY_AGAIN)]
        if self._is_ending:
            return [_button("Yes, it is over", FINISH), _button("No, play on", RESUME)]
        pause = _button("Play on", RESUME) if self._is_paused else _button("Pause", PAUSE)
        return [pause, _button("We have finished", _ASK_TO_FINISH, primary=True)]

    def _obey(self, name: str) -> None:
        self._is_ending, self.wants_another = name == _ASK_TO_FINISH, name == PLAY_AGAIN
        self._is_paused = name == PAUSE or self._is_ending
        if name == START:
            self.start()
        elif name == FINISH:
            self.end(is_finished=True)

    def _has_played(self, guest: Guest) -> bool:
        """One with no name has no phone, and fills in a form at the host's window."""
        return super()._has_played(guest) or not guest.name

    def _is_running(self) -> bool:
        return not self._is_paused

    def _where(self) -> str:
        return "Paused" if self._is_paused else "Playing"

    def _facts(self) -> TableRecord:
        """The score pad cannot say how many played, since a row may be a team."""
        return TableRecord(players=len({*self.players, *self.rated}) or None)


def _button(label: str, command: str, primary: bool = False) -> PromptButton:
    return PromptButton(label=label, key="", command=command, primary=primary)
