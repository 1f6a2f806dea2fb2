"""One game at one of a room's tables: who sits there, how long it took, and how they rated it."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from builder.catalog import FEELINGS
from builder.engine.words import counted
from builder.lab.playtests import (
    HIGHEST_RATING,
    LOWEST_RATING,
    PlaytestRecord,
    TableRecord,
    questions_for,
)
from builder.live.host import Clock
from builder.room.guests import Guest, as_one_line
from builder.room.hosted import HostedDesign
from builder.room.requests import Rate, RefusedError, TableRequest
from builder.room.screens import GuestScreen, Question, RatingForm, TableStage

START, PLAY_AGAIN, FINISH = "start", "play-again", "finish"
NOT_NOW = "That cannot be done now."
_LONGEST_STEP_MS = 5000
"""A computer that slept was not being played at."""


class RoomTable(ABC):
    """The next game at the table is another object, with the same `number`."""

    def __init__(
        self, hosted: HostedDesign, number: int, feelings: Sequence[str], seats: int, clock: Clock
    ) -> None:
        self.hosted, self.number, self.id = hosted, number, secrets.token_hex(8)
        self.seats: list[Guest | None] = [None] * seats
        self.stage: TableStage = "waiting"
        self.players: set[Guest] = set()
        """Everyone who has had a part in it."""
        self.rated: dict[Guest, Rate] = {}
        self.excused: set[Guest] = set()
        """They may still rate it, but are not asked to."""
        self.letter = ""
        """A or B, once it is one of two versions."""
        self.played_ms = 0.0
        self.is_finished = False
        """Whether it was played to its end."""
        self.wants_another = self.has_news = False
        """For the room to see to: another game, and a record that has grown."""
        self._clock, self._ticked_at, self._date = clock, clock(), date.today().isoformat()
        self.ask_about(feelings)
        asked = questions_for(hosted.compiled).items()
        self._questions = [Question(id=block, text=text) for block, text in asked]

    @property
    def guests(self) -> list[Guest]:
        return list(filter(None, self.seats))

    @property
    def free(self) -> list[int]:
        return [seat for seat, guest in enumerate(self.seats) if guest is None]

    @property
    def wants_more(self) -> bool:
        return bool(self.free)

    @property
    def may_be_left(self) -> bool:
        """For another seat, by someone who has seen this one's secrets."""
        return self.stage != "playing"

    @property
    def progress(self) -> str:
        if self.stage == "waiting":
            return "Not begun"
        minutes = f"{self.played_ms // 60_000:.0f} min"
        if self.stage == "playing":
            return f"{self._where()}, {minutes}"
        rated = f"{len(self.rated)} of {counted(len({*self.players, *self.rated}), 'rating')}"
        return f"{'Finished' if self.is_finished else 'Stopped'}, {minutes}, {rated}"

    def ask_about(self, feelings: Sequence[str]) -> None:
        self._feelings = [Question(id=f, text=FEELINGS[f].name.capitalize()) for f in feelings]

    def put(self, seat: int, guest: Guest | None) -> None:
        self.seats[seat] = guest

    def start(self) -> None:
        if self.stage == "waiting":
            self.stage = "playing"

    def end(self, is_finished: bool = False) -> None:
        if self.stage == "playing":
            self.stage, self.is_finished, self.has_news = "over", is_finished, True

    def tick(self) -> None:
        now = self._clock()
        elapsed, self._ticked_at = min(now - self._ticked_at, _LONGEST_STEP_MS), now
        if self.stage == "playing":
            self.players.update(guest for guest in self.guests if not guest.has_a_bot)
            self.played_ms += elapsed * self._is_running()

    def is_due(self, guest: Guest) -> bool:
        """Whether to ask the guest for a rating."""
        return self.stage == "over" and self._may_rate(guest) and guest not in self.excused

    def form(self, guest: Guest) -> RatingForm | None:
        if not self._may_rate(guest):
            return None
        return RatingForm(
            game=self.id,
            is_due=self.is_due(guest),
            feelings=self._feelings,
            questions=self._questions,
        )

    def rate(self, guest: Guest, rate: Rate) -> None:
        if not self._may_rate(guest):
            raise RefusedError("You have rated this game already, or did not play it.")
        feelings, blocks = ({q["id"] for q in each} for each in (self._feelings, self._questions))
        on_the_scale = all(LOWEST_RATING <= n <= HIGHEST_RATING for n in rate.ratings.values())
        if not (on_the_scale and rate.ratings.keys() <= feelings and rate.answers.keys() <= blocks):
            raise RefusedError("That is not what the form asked.")
        answers = {block: as_one_line(text) for block, text in rate.answers.items()}
        self.rated[guest] = rate._replace(answers=answers, note=as_one_line(rate.note))
        self.has_news = True

    def record(self) -> PlaytestRecord | None:
        """It holds no names. A game that was given up and that nobody rated has none."""
        if not (self.is_finished or self.rated):
            return None
        rates = self.rated.values()
        ratings = {
            feeling["id"]: sorted(
                r.ratings[feeling["id"]] for r in rates if feeling["id"] in r.ratings
            )
            for feeling in self._feelings
        }
        answers = {
            q["id"]: _joined(r.answers.get(q["id"], "") for r in rates) for q in self._questions
        }
        table = replace(
            self._facts(),
            name=str(self.number),
            minutes=max(0.1, round(self.played_ms / 60_000, 1)) if self.is_finished else None,
            ratings={feeling: each for feeling, each in ratings.items() if each},
            answers={block: text for block, text in answers.items() if text},
            notes=_joined(rate.note for rate in rates),
        )
        on_screen = not self.hosted.at_a_real_table
        return PlaytestRecord(
            self.hosted.version, self._date, (table,), on_screen, self.id, letter=self.letter
        )

    def log(self) -> str:
        return ""

    def forget_screens(self) -> None:  # noqa: B027
        """Once it has been cleared away, it is kept only to be rated."""

    def _may_rate(self, guest: Guest) -> bool:
        return self._has_played(guest) and guest not in self.rated

    def _has_played(self, guest: Guest) -> bool:
        return guest in self.players

    @abstractmethod
    def take(self, guest: Guest | None, request: TableRequest) -> None:
        """Or raise `RefusedError`. With no guest, it is the host who asks."""

    @abstractmethod
    def show(self, guest: Guest | None, screen: GuestScreen) -> None:
        """Adds the game, as the guest may see it. With no guest, as anyone may."""

    @abstractmethod
    def _is_running(self) -> bool: ...

    @abstractmethod
    def _where(self) -> str: ...

    @abstractmethod
    def _facts(self) -> TableRecord: ...


def _joined(texts: Iterable[str]) -> str:
    """Sorted, so that their order does not tell who wrote which."""
    return " / ".join(sorted(filter(None, texts)))
