"""A match that is being played at this screen: its pace, and whose eyes the screen is."""

from collections.abc import Sequence
from concurrent.futures import Executor

from builder.blocks.looks import Look
from builder.bots import PERSON
from builder.engine.context import Asking
from builder.engine.decisions import Answer, Decision, Pick
from builder.engine.match import Match
from builder.games.matches import runner_for
from builder.tables.swap.actions import PASS
from builder.ui.play.scene import Scene, seat_names
from builder.ui.play.spots import TRICK_LINGERS_MS
from builder.ui.play.witness import Witness

_SUSPENSE_MS = 1200
"""Between the last card or the call, and the reveal."""
_BRISK, _SKIMMING = 2.5, 10
_READING_MS = 900
_AFTERGLOW_MS = 3000
"""Nothing on the table changes by itself for longer than this after an event."""


class LiveGame:
    def __init__(
        self, match: Match, players: Sequence[str], look: Look, executor: Executor | None = None
    ) -> None:
        self.match, self.look = match, look
        self.players = list(players)
        self.people = [seat for seat, player in enumerate(players) if player == PERSON]
        self.sitting = runner_for(match, players, executor)
        alone = self.people[0] if len(self.people) == 1 else None
        self.names = seat_names(len(players), alone)
        self.anchor = self.people[0] if self.people else 0
        self.curtain = False
        """Whether the screen is being handed to the person at `anchor`."""
        self.standing_in: set[int] = set()
        """The people for whom a bot is finishing the round."""
        self._suspense: int | None = None
        self._owed = 0.0
        self.witness = Witness(match.rules, alone, all_seeing=not self.people)
        self.witness.watch(match.events)
        self._catch_up()

    @property
    def begun(self) -> bool:
        return bool(self.match.events)

    @property
    def settled(self) -> bool:
        """Whether the screen has caught up with the match."""
        return self._suspense is None

    @property
    def decision(self) -> Decision | None:
        """What the person at the screen is being asked."""
        seat = self.witness.view.seat
        if seat is None or not self.settled or seat in self.standing_in:
            return None
        return self.match.decision(seat)

    def scene(self) -> Scene:
        wait, seen = self.match.wait, self.witness.seen
        asking = isinstance(wait, Asking) and self.settled
        now = self.match.now + (self._suspense or 0)
        if seen and (asking or self.match.resting) and wait.until is None:
            now = min(now, seen[-1].ms + _AFTERGLOW_MS)
        return Scene(
            self.witness,
            self.look,
            self.names,
            self.anchor,
            len(seen),
            now,
            players=tuple(self.players),
            waiting_for=self._publicly_waiting() if asking else (),
            deadline=wait.until if asking else None,
        )

    def advance(self, ms: float) -> None:
        if self.curtain:
            return
        self._owed += ms * self._pace()
        whole, self._owed = int(self._owed), self._owed % 1
        if self._suspense is None:
            self.sitting.advance(whole)
        else:
            self._suspense += whole
        self._catch_up()

    def answer(self, answer: Answer) -> bool:
        asked = self.decision
        accepted = asked is not None and self.sitting.answer(self.anchor, asked.id, answer)
        self._catch_up()
        return accepted

    def next_round(self) -> None:
        self.sitting.next_round()
        self._catch_up()

    def open_curtain(self) -> None:
        self.curtain = False
        self._look_as(self.anchor)

    def let_bots_finish_the_round(self) -> None:
        self.standing_in = set(self.people)
        for seat in self.people:
            self.sitting.seat(seat, "casual")

    def _pace(self) -> float:
        """Bots think at a real table's pace, which is dull to sit through when no race is on."""
        wait, now = self.match.wait, self.match.now
        if self.standing_in:
            return _SKIMMING * 2
        if not isinstance(wait, Asking) or not self.settled or self._people_asked():
            return 1
        for type_, ms in (("trick", TRICK_LINGERS_MS), ("note", _READING_MS)):
            news = self.witness.latest(type_)
            if news and 0 <= now - news.ms < ms and (type_ == "trick" or news.data.get("text")):
                return 1
        return _BRISK if any(d.kind == "play" for d in wait.decisions.values()) else _SKIMMING

    def _publicly_waiting(self) -> tuple[int, ...]:
        """Only card play and the viewer's own turn: who else is being asked may be a secret."""
        asked = filter(None, map(self.match.decision, range(len(self.players))))
        return tuple(d.seat for d in asked if d.kind == "play" or d.seat == self.witness.view.seat)

    def _people_asked(self) -> list[int]:
        """Those who are holding the match up; a mere chance to call does not count."""
        asked = (self.match.decision(seat) for seat in self.people if seat not in self.standing_in)
        return [d.seat for d in asked if d and (d.pick is not Pick.ACTION or PASS in d.options)]

    def _look_as(self, seat: int | None) -> None:
        shown = self.witness.offered
        self.witness = Witness(self.match.rules, seat)
        self.witness.watch(self.match.events[:shown])

    def _catch_up(self) -> None:
        fresh = self.match.events[self.witness.offered :]
        reveal = next((at for at, event in enumerate(fresh) if event.type == "reveal"), None)
        if reveal is not None and (self._suspense or 0) < _SUSPENSE_MS:
            self._suspense = self._suspense or 0
            self.witness.watch(fresh[:reveal])
            return
        self._suspense = None
        self.witness.watch(fresh)
        if reveal is not None and len(self.people) > 1:
            self._look_as(None)  # Everyone gathers round, and must not see the next hand dealt.
        while reveal is not None and self.standing_in:
            self.sitting.seat(self.standing_in.pop(), PERSON)
        asked = self._people_asked()
        if asked and not self.curtain and self.witness.view.seat not in asked:
            self.anchor, self.curtain = asked[0], True
            self._look_as(None)
