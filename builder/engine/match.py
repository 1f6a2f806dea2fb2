"""A match: sides, then deal, phases, play and score for each round, then the end."""

from collections.abc import Callable
from typing import Any

from builder.engine import phases, scoring
from builder.engine.chance import Chance, SeededChance
from builder.engine.decisions import Decision, Flow, Move, Wait
from builder.engine.ending import Result, result_after
from builder.engine.events import EVERYONE, NOBODY, Event
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.stage import Asking, Stage
from builder.engine.standings import Standings
from builder.engine.swap.table import SwapTable
from builder.engine.table import Shortcut, Table
from builder.engine.tricks.table import TrickTable
from builder.engine.view import View

TABLES: dict[str, Callable[[Stage, Shortcut | None], Table]] = {
    "swap": SwapTable,
    "tricks": TrickTable,
}

# What a real table adds to each round: shuffling and scoring, dealing, and taking in tricks.
_SHUFFLE_MS = 20_000
_DEAL_MS_PER_CARD = 400
_GATHER_MS_PER_TRICK = 8_000
_BREAK = Asking({})


class Match:
    """Runs until it must wait, and goes on when it is given an answer or its time is up."""

    def __init__(
        self,
        rules: Rules,
        seed: int = 1,
        index: int = 0,
        *,
        chance: Chance | None = None,
        shortcut: Shortcut | None = None,
    ) -> None:
        self.rules, self.seed, self.index = rules, seed, index
        self.stage = Stage(rules, chance or SeededChance(seed, index))
        self.events: list[Event] = self.stage.events
        self.standings = Standings(rules)
        self.round: Round | None = None
        self.result: Result | None = None
        self.table_ms = 0
        """How long the finished rounds would have taken at a real table."""
        self.wait: Wait = _BREAK
        self._table = TABLES[rules.table](self.stage, shortcut)
        self._script = self._play()

    @property
    def now(self) -> int:
        return self.stage.now

    @property
    def resting(self) -> bool:
        """Whether it is before or between rounds, where `go_on` is the only way forward."""
        return self.result is None and self.wait is _BREAK

    def view(self, seat: int | None) -> View:
        return self.stage.views.onlooker if seat is None else self.stage.views.seats[seat]

    def decision(self, seat: int) -> Decision | None:
        return self.wait.decision(seat)

    def answer(self, seat: int, answer: object, ms: int | None = None) -> bool:
        """An answer is checked as it lands. One that is stale or illegal does nothing."""
        if ms is not None:
            until = self.wait.until
            if ms < self.stage.now or (until is not None and ms >= until):
                return False
            self.stage.now = ms
        if not self.wait.allows(seat, answer):
            return False
        self._resume(Move(seat, answer))
        return True

    def go_on(self) -> None:
        """Start the next round, or let the time run out on what the table is waiting for."""
        if self.wait.until is not None:
            self.stage.now = self.wait.until
        elif not self.resting:
            raise RuntimeError("the match needs an answer")
        self._resume(None)

    def _resume(self, move: Move | None) -> None:
        try:
            self.wait = self._script.send(move)
        except StopIteration:
            self.wait = _BREAK

    def _play(self) -> Flow[None]:
        stage, table = self.stage, self._table
        rounds = self.rules.rounds or table.usual_rounds
        limit_ms = self.rules.time_limit_min * 60_000
        dealer, number = table.first_dealer(), 1
        while True:
            yield from table.between_rounds(number)
            self.table_ms += stage.now
            round_ = self.round = Round(
                stage, self.standings, self.rules, number, dealer, self.standings.sides
            )
            yield from self._play_round(round_)
            result = result_after(self.standings, number, rounds, 0 < limit_ms <= self.table_ms)
            if result is not None:
                break
            dealer, number = table.next_dealer(round_), number + 1
            yield _BREAK
            stage.now = 0
        if self.rules.traitor and not result.unfinished:
            result = yield from phases.unmask_traitor(round_, result)
        self._finish(result, number)

    def _play_round(self, round_: Round) -> Flow[None]:
        stage, table = self.stage, self._table
        stage.start_round()
        opening = {"number": round_.number, "dealer": round_.dealer}
        stage.emit("round-start", opening, self.rules.cause("sides"))
        if round_.number == 1:
            yield from phases.run(phases.SET_UP, round_)
            self._announce_scores()
        table.propose_terms(round_)
        yield from phases.run(phases.BEFORE_DEAL, round_)
        yield from table.deal(round_)
        dealt = [hand[:] for hand in round_.hands]
        yield from phases.run(phases.CARDS_CHANGE_HANDS, round_)
        if round_.hands != dealt:
            stage.emit("hands", {"hands": [hand[:] for hand in round_.hands]}, to=NOBODY)
        yield from table.prepare(round_)
        yield from phases.run(phases.BEFORE_PLAY, round_)
        if not round_.judged:
            yield from table.play(round_)
        stage.emit("reveal", table.reveal(round_))
        yield from self._score(round_)
        self.table_ms += stage.now + _SHUFFLE_MS + _DEAL_MS_PER_CARD * sum(map(len, dealt))
        self.table_ms += _GATHER_MS_PER_TRICK * sum(round_.tricks)
        stage.limit_ms = None

    def _score(self, round_: Round) -> Flow[None]:
        yield from phases.run(phases.OWN_POINTS, round_)
        if not round_.judged:
            scoring.share_within_sides(round_)
        yield from phases.run(phases.SIDE_POINTS, round_)
        if not round_.judged:
            scoring.judge_by_points(round_)
        yield from phases.run(phases.AFTER_THE_VERDICT, round_)
        standings, secret = self.standings, self.rules.secret_scores
        before = standings.scores
        standings.add(scoring.score_changes(round_))
        if round_.fault and standings.scores == before and self.rules.sides != "together":
            phases.bar_free_call(round_)
        summary: dict[str, Any] = {
            "reason": round_.reason,
            "scores": standings.scores,
            "changes": [now - was for now, was in zip(standings.scores, before, strict=True)],
            "won": sorted(round_.won),
            "lost": sorted(round_.lost),
            "terms": round_.terms,
        }
        cause = self.rules.cause("goal")
        if secret:
            self._announce_scores()
        self.stage.emit("round-end", summary, cause, NOBODY if secret else EVERYONE)

    def _announce_scores(self) -> None:
        scores, cause = self.standings.scores, self.rules.cause("secret_scores")
        if not self.rules.secret_scores:
            self.stage.emit("tally", {"seats": list(range(len(scores))), "scores": scores})
            return
        for side in self.standings.sides:
            own = {"seats": list(side), "scores": [scores[seat] for seat in side]}
            self.stage.emit("tally", own, cause, side)

    def _finish(self, result: Result, rounds: int) -> None:
        self.result = result
        summary = {
            "winners": sorted(result.winners),
            "losers": sorted(result.losers),
            "scores": self.standings.scores,
            "unfinished": result.unfinished,
            "rounds": rounds,
            "table_ms": self.table_ms,
        }
        self.stage.emit("match-end", summary, self.rules.cause("goal"))
