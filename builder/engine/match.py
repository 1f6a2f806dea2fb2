"""A match: sides, then deal, phases, play and score for each round, then the end."""

from operator import sub
from typing import Any

from builder.engine import moments, scoring
from builder.engine.chance import Chance, SeededChance
from builder.engine.context import Asking, MatchContext
from builder.engine.decisions import Decision, Flow, Move, Wait
from builder.engine.events import EVERYONE, NOBODY, Event
from builder.engine.goals import Result
from builder.engine.ledger import Entry
from builder.engine.phases.tasks import unmask_traitor
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.standings import Standings
from builder.engine.view import View

REVISION = 0
"""Of what all tables share. Raise it with any change after which a log would not be confirmed."""

_BREAK = Asking({})


class Match:
    """Runs until it must wait, and goes on when it is given an answer or its time is up."""

    def __init__(
        self, rules: Rules, seed: int = 1, index: int = 0, *, chance: Chance | None = None
    ) -> None:
        self.rules, self.seed, self.index = rules, seed, index
        self.context = MatchContext(rules, chance or SeededChance(seed, index))
        self.events: list[Event] = self.context.events
        self.standings = Standings(rules)
        self.table = rules.table(self.context)
        self.round: Round | None = None
        self.result: Result | None = None
        self.table_ms = 0
        """How long the finished rounds would have taken at a real table."""
        self.wait: Wait = _BREAK
        self._script = self._play()

    @property
    def now(self) -> int:
        return self.context.now

    @property
    def resting(self) -> bool:
        """Whether it is before or between rounds, where `go_on` is the only way forward."""
        return self.result is None and self.wait is _BREAK

    def view(self, seat: int | None) -> View:
        return self.context.views.onlooker if seat is None else self.context.views.seats[seat]

    def decision(self, seat: int) -> Decision | None:
        return self.wait.decision(seat)

    def run_clock_to(self, ms: int) -> int:
        """Time never runs backwards. Returns the time that it is then."""
        if ms > self.context.now:
            self.context.now = ms
        return self.context.now

    def answer(self, seat: int, decision_id: int, answer: object, ms: int | None = None) -> bool:
        """An answer is checked as it lands. One that is illegal, late, or meant for another
        decision than the seat's present one changes nothing, not even the clock."""
        context, was = self.context, self.context.now
        if context.decision_ids.get(seat) != decision_id:
            return False
        if ms is not None:
            until = self.wait.until
            if ms < was or (until is not None and ms >= until):
                return False
            context.now = ms
        if not self.wait.allows(seat, answer):
            context.now = was
            return False
        self._resume(Move(seat, answer))
        return True

    def go_on(self) -> None:
        """Start the next round, or let the time run out on what the table is waiting for."""
        if self.wait.until is not None:
            self.context.now = self.wait.until
        elif not self.resting:
            raise RuntimeError("the match needs an answer")
        self._resume(None)

    def _resume(self, move: Move | None) -> None:
        try:
            self.wait = self._script.send(move)
        except StopIteration:
            self.wait = _BREAK

    def _play(self) -> Flow[None]:
        context, table = self.context, self.table
        dealer, number = table.first_dealer(), 1
        while True:
            yield from table.between_rounds(number) or ()
            self.table_ms += context.now
            round_ = self.round = table.round_type(context, self.standings, number, dealer)
            result = yield from self._play_round(round_)
            if result is not None:
                break
            dealer, number = table.next_dealer(round_), number + 1
            # A lone dealer who was out would leave the rest nobody to play against.
            while self.rules.sides == "dealer-alone" and dealer in self.standings.out:
                dealer = self.rules.left_of(dealer)
            yield _BREAK
            context.now = 0
        if self.rules.traitor and not result.unfinished:
            with context.because("traitor"):
                result = yield from unmask_traitor(round_, result)
        yield from round_.reach(moments.MATCH_ENDS)
        self._finish(result, number)

    def _play_round(self, round_: Round) -> Flow[Result | None]:
        """Returns the match's result, if it has one by the end."""
        context, table = self.context, self.table
        context.start_round()
        opening = {"number": round_.number, "dealer": round_.dealer}
        context.emit("round-start", opening, EVERYONE, self.rules.cause("sides"))
        if round_.number == 1:
            yield from self._start_match(round_)
        table.propose_variant(round_)
        yield from round_.reach(moments.ROUND_STARTS)
        yield from table.deal(round_) or ()
        cards_dealt = sum(map(len, round_.hands))
        if moments.DEALT in round_.phases:
            dealt = [hand[:] for hand in round_.hands]
            yield from round_.reach(moments.DEALT)
            if round_.hands != dealt:
                round_.log_hands()
        yield from table.prepare(round_) or ()
        yield from round_.reach(moments.PLAY_STARTS)
        if not round_.judged:
            yield from table.play(round_)
        context.emit("reveal", table.reveal(round_), EVERYONE)
        yield from self._score(round_)
        self.table_ms += context.now + table.handling_ms(round_, cards_dealt)
        result = yield from self._result_after(round_)
        self._end_round(round_)
        context.limit_ms = None
        return result

    def _start_match(self, round_: Round) -> Flow[None]:
        if start := self.standings.goal.starting_score:
            seats, cause = range(self.rules.players), self.rules.cause("goal")
            round_.score_now([Entry(seat, start, "Starting score", cause) for seat in seats])
        yield from round_.reach(moments.MATCH_STARTS)
        self._announce_scores()

    def _score(self, round_: Round) -> Flow[None]:
        yield from round_.reach(moments.PLAY_ENDS)
        if not round_.judged:
            scoring.share_within_sides(round_)
        yield from round_.reach(moments.POINTS_SHARED)
        if round_.verdict:
            round_.decide(*round_.verdict)
        elif not (round_.judged or round_.unfinished):
            scoring.judge_by_points(round_)
        yield from round_.reach(moments.ROUND_JUDGED)
        before, result = self.standings.scores, self.table.result_entries(round_)
        round_.score_now(round_.ledger.settled(result, self.standings.in_favour))
        round_.ledger.additions.clear()
        round_.changes = list(map(sub, self.standings.scores, before))
        yield from round_.reach(moments.ROUND_ENDS)

    def _result_after(self, round_: Round) -> Flow[Result | None]:
        if round_.unfinished:
            return Result(unfinished=True)
        standings, limit_ms = self.standings, self.rules.time_limit_min * 60_000
        result = standings.result(round_.number, 0 < limit_ms <= self.table_ms)
        if result is None or moments.LAST_SCORING not in round_.phases:
            return result
        before, went_out = list(map(sub, standings.scores, round_.changes)), standings.just_out
        yield from round_.reach(moments.LAST_SCORING)
        round_.changes = list(map(sub, standings.scores, before))
        standings.just_out |= went_out
        # The match is over, whatever the scores have become.
        return result if result.unfinished else standings.result(round_.number, out_of_time=True)

    def _end_round(self, round_: Round) -> None:
        standings, secret = self.standings, self.rules.secret_scores
        summary: dict[str, Any] = {
            "reason": round_.reason,
            "scores": standings.scores,
            "changes": round_.changes,
            "won": sorted(round_.won),
            "lost": sorted(round_.lost),
            "terms": round_.variant,
        }
        if secret:
            self._announce_scores()
        audience = NOBODY if secret else EVERYONE
        self.context.emit("round-end", summary, audience, self.rules.cause("goal"))

    def _announce_scores(self) -> None:
        scores, emit = self.standings.scores, self.context.emit
        if not self.rules.secret_scores:
            emit("tally", {"seats": list(range(len(scores))), "scores": scores}, EVERYONE)
            return
        for side in self.standings.sides:
            own = {"seats": list(side), "scores": [scores[seat] for seat in side]}
            emit("tally", own, side, self.rules.cause("secret_scores"))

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
        self.context.emit("match-end", summary, EVERYONE, self.rules.cause("goal"))
