"""The host of a live match: its clock, its pace, its pause, and one queue of answers."""

import secrets
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from queue import SimpleQueue

from builder.blocks.looks import PLAIN, Look
from builder.bots import PERSON
from builder.engine.context import Asking
from builder.engine.decisions import Answer, Decision
from builder.engine.events import Event
from builder.engine.match import Match
from builder.engine.rules import Rules
from builder.engine.seat_names import SEAT_NAMES
from builder.games.matches import runner_for
from builder.tables import spec_of

Clock = Callable[[], float]
"""Gives milliseconds since any fixed moment."""

USUAL_BOT = "casual"
_LONGEST_STEP_MS = 250
"""After a stall the match carries on from where it was, so nobody misses a signal to it."""
_SUSPENSE_MS = 1200
"""Between the last move and the reveal."""
_WATCHERS_BREAK_MS = 6000
_SLOW, _SLOW_MS = 0.22, 900
"""After an announcement, the bots wait for about four seconds while it is read."""
_BRISK, _SKIMMING, _FINISHING = 2.5, 10, 20
_LONGEST_ANIMATION_MS = 3000
"""Nothing on the table changes by itself for longer than this after an event."""
AFTERMATH_MS = 8000
"""A round's clock stops at its end. Frames run on for this long, so that what lingers goes."""


def real_time() -> float:
    return time.monotonic() * 1000


def new_seed() -> int:
    """A small seed could be worked out from one's own hand."""
    return secrets.randbits(64)


def new_match(rules: Rules, seed: int | None = None) -> Match:
    return Match(rules, new_seed() if seed is None else seed)


class Host:
    """Nothing happens but in `tick`, which may be called at any rate.

    `submit` may be called from any thread, and all else from the one that ticks.
    """

    def __init__(
        self,
        match: Match,
        players: Sequence[str],
        look: Look = PLAIN,
        clock: Clock = real_time,
        executor: Executor | None = None,
    ) -> None:
        self.match, self.look, self.executor = match, look, executor
        self.rules = match.rules
        self.players = list(players)
        self.people = [seat for seat, player in enumerate(players) if player == PERSON]
        self.shows_all_hands = not self.people
        """To an onlooker."""
        self.names: Sequence[str] = SEAT_NAMES
        """Connections that are made from now on use them."""
        self.wants_real_faces = False
        self.runner = runner_for(match, players, executor)
        self.screen = spec_of(match.rules).screen
        self.speed = 1.0
        self.paused = False
        self.paces: dict[object, float] = {}
        """By whoever asks for it, a slower pace. 0 holds the clock, and the slowest counts."""
        self.standing_in: set[int] = set()
        """The people for whom a bot is finishing the round."""
        self.shown = len(match.events)
        """How many of the match's events the screens have been shown."""
        self.reveals = 0
        self._clock, self._ticked_at = clock, clock()
        self._queue: SimpleQueue[tuple[Callable[[], bool], Future[bool]]] = SimpleQueue()
        self._suspense: int | None = None
        self._owed = self._rested = 0.0
        self._dwell_until = self._slow_until = 0

    @property
    def begun(self) -> bool:
        return bool(self.match.events) or not self.match.resting

    @property
    def settled(self) -> bool:
        """Whether the screens have been shown all that has happened."""
        return self._suspense is None

    @property
    def between_rounds(self) -> bool:
        return self.settled and self.match.resting

    @property
    def _has_ended(self) -> bool:
        """Whether a round or the match has, and the screens have been told."""
        return self.begun and self.settled and (self.match.resting or self.match.result is not None)

    @property
    def under_way(self) -> bool:
        """Whether there is a clock to pause."""
        over = self.settled and self.match.result is not None
        return self.begun and not over and not (self.between_rounds and self.people)

    @property
    def real_faces(self) -> bool:
        """Whether gestures are made in the room and not on screens. No bot could see those."""
        return self.wants_real_faces and len(self.people) == len(self.players)

    @property
    def thinking(self) -> bool:
        """Whether the clock is being held for a bot's answer."""
        return self.runner.thinking

    @property
    def deadline(self) -> int | None:
        """When the time to answer runs out."""
        wait = self.match.wait
        return wait.until if self.settled and isinstance(wait, Asking) and wait.decisions else None

    def now_for(self, last_seen: Event | None) -> int:
        """The time to show. It stops while nothing can change, so that frames stop too."""
        wait, now = self.match.wait, self.match.now + (self._suspense or 0)
        if self._has_ended:
            return now + int(min(self._rested, AFTERMATH_MS))
        if last_seen and self.settled and isinstance(wait, Asking) and wait.until is None:
            return min(now, last_seen.ms + _LONGEST_ANIMATION_MS)
        return now

    def decision(self, seat: int | None) -> Decision | None:
        """What a person is being asked."""
        if seat not in self.people or seat in self.standing_in or not self.settled:
            return None
        return None if seat is None else self.match.decision(seat)

    def people_asked(self) -> list[int]:
        """Those who are holding the match up."""
        asked = filter(None, map(self.decision, self.people))
        return [decision.seat for decision in asked if self.screen.holds_up(decision)]

    def to_move(self) -> list[int]:
        """The seats that everyone knows to be asked. Any other question may be a secret."""
        wait = self.match.wait
        asked = wait.decisions.values() if self.settled and isinstance(wait, Asking) else ()
        return [each.seat for each in asked if self.is_a_move(each)]

    def is_a_move(self, decision: Decision) -> bool:
        """Everyone knows who is to make one. A person may ask for a hint, or let a bot finish."""
        return decision.kind == self.match.rules.table.move_kind

    def submit(self, request: Callable[[], bool]) -> Future[bool]:
        """Queue a request for the next tick. The future says whether it was accepted."""
        accepted = Future[bool]()
        self._queue.put((request, accepted))
        return accepted

    def tick(self) -> None:
        """Run the match up to the present, then take the requests in the order they came."""
        now = self._clock()
        elapsed, self._ticked_at = min(max(now - self._ticked_at, 0), _LONGEST_STEP_MS), now
        for seat in self.people:
            self.runner.bots[seat].keeps_still = self.real_faces
        if not self.paused:
            self._advance(elapsed * self.speed * min(self.paces.values(), default=1))
        while not self._queue.empty():
            request, accepted = self._queue.get()
            accepted.set_result(request())

    def answer(self, seat: int, decision_id: int, answer: Answer) -> bool:
        if self.paused or self.decision(seat) is None:
            return False
        accepted = self.runner.answer(seat, decision_id, answer)
        self._show_new_events()
        return accepted

    def set_paused(self, paused: bool) -> bool:
        self.paused = paused and self.under_way
        return self.paused == paused

    def next_round(self) -> bool:
        if not self.between_rounds:
            return False
        self._rested = self._dwell_until = self._slow_until = 0
        self.runner.next_round()
        self._show_new_events()
        return True

    def seat(self, seat: int, player: str) -> None:
        """Hand a seat to a person or a bot, at any moment."""
        if player != self.players[seat]:
            self.players[seat] = player
            self.people = [each for each, sitting in enumerate(self.players) if sitting == PERSON]
            self.standing_in.discard(seat)
            self.runner.seat(seat, player)

    def let_a_bot_finish(self, seat: int) -> bool:
        if seat not in self.people or not self.to_move():
            return False
        self.standing_in.add(seat)
        self.runner.seat(seat, USUAL_BOT)
        return True

    def _advance(self, ms: float) -> None:
        self._owed += ms * self._speed_up()
        whole, self._owed = int(self._owed), self._owed % 1
        if self._suspense is not None:
            self._suspense += whole
        elif ms:
            self.runner.advance(whole)
        self._show_new_events()
        if self._has_ended:
            self._rested += ms
            if self._rested > _WATCHERS_BREAK_MS and not self.people:
                self.next_round()

    def _speed_up(self) -> float:
        """Bots think at a real table's pace, which is dull to sit through when no race is on."""
        if self.people and len(self.standing_in) == len(self.people):
            return _FINISHING
        if self.match.now < self._slow_until and not self.people_asked():
            return _SLOW
        racing = not isinstance(self.match.wait, Asking)
        if racing or not self.settled or self.people_asked() or self.match.now < self._dwell_until:
            return 1
        return _BRISK if self.to_move() else _SKIMMING

    def _show_new_events(self) -> None:
        fresh = self.match.events[self.shown :]
        reveal = next((at for at, event in enumerate(fresh) if event.type == "reveal"), None)
        if reveal is not None and (self._suspense or 0) < _SUSPENSE_MS:
            self._suspense, fresh = self._suspense or 0, fresh[:reveal]
        elif reveal is not None:
            self._suspense = None
            self.reveals += 1
            while self.standing_in:
                self.runner.seat(self.standing_in.pop(), PERSON)
        self.shown += len(fresh)
        for event in fresh:
            if event.type == "round-start":
                self._dwell_until = self._slow_until = 0
            if self.people and event.type in self.screen.announcements:
                self._slow_until = event.ms + _SLOW_MS
            if not self.people or any(map(event.reaches, self.people)):
                self._dwell_until = max(self._dwell_until, event.ms + self.screen.dwell_ms(event))
