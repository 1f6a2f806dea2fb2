"""The loop that seats bots and people at a match, and runs its clock."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from copy import deepcopy
from operator import attrgetter

from builder.bots.bot import NEVER, Bot
from builder.bots.roster import PERSON, Player, TableBots
from builder.engine.chance import derive_seed
from builder.engine.context import Asking
from builder.engine.decisions import Answer, Decision
from builder.engine.match import Match
from builder.engine.view import Views

_WAKES_AT = attrgetter("wakes_at")


class MatchRunner:
    """Time is a queue: the seat with the earliest plan moves next, and a tie goes by lot.

    A host calls `advance` with the time that has passed, and `answer` with what a person does,
    so frame rate and pauses never change a match. A batch calls `finish`.
    """

    def __init__(
        self,
        match: Match,
        players: Sequence[Player],
        table_bots: TableBots,
        executor: Executor | None = None,
    ) -> None:
        self.match = match
        self.players = list(players)
        self._table_bots, self._executor = table_bots, executor
        self._late_views: dict[int, Views] = {}
        """For each bot that sat down after the match began, the views that it caught up on."""
        self.bots = [self._make(seat) for seat in range(len(players))]
        self._listeners: dict[str, list[Bot]] = {}
        self._anyone_listens = bool(self._late_views) or any(bot.heard for bot in self.bots)
        self._heard = len(match.events)
        self._plans: dict[int, tuple[int, Decision, Future[Answer] | None]] = {}
        """When each bot will answer the question that is put to it."""
        self._catch_up()

    @property
    def thinking(self) -> bool:
        """Whether the clock is being held for a bot's answer."""
        return any(
            future is not None and due <= self.match.now and not future.done()
            for due, _, future in self._plans.values()
        )

    def seat(self, seat: int, player: Player) -> None:
        """Hand a seat to a person or a bot, at any moment."""
        self.players[seat] = player
        self.bots[seat] = self._make(seat)
        self._listeners.clear()
        self._anyone_listens = True
        self._plans.clear()
        self._catch_up()

    def next_round(self) -> None:
        """Begin the match, or its next round, while `match.resting`."""
        self.match.go_on()
        self._catch_up()

    def answer(self, seat: int, decision_id: int, answer: Answer) -> bool:
        """A person's answer, at the present moment. False if it is stale or illegal."""
        accepted = self.match.answer(seat, decision_id, answer)
        self._catch_up()
        return accepted

    def stir(self, seat: int) -> None:
        """A person is in the middle of a move, so is not passing by doing nothing."""
        self.bots[seat].stir(self.match.now)

    def advance(self, ms: int) -> None:
        """Let time pass. It stops early at the end of a round, and while a bot is `thinking`."""
        match = self.match
        while match.result is None and not match.resting:
            now = match.now
            due, seat = self._next()
            if due > now + ms:
                match.run_clock_to(now + ms)
                return
            ms -= max(0, due - now)
            if not self._move(due, seat):
                return

    def finish(self) -> Match:
        """Play to the end with no clock. Every seat must be a bot's."""
        match = self.match
        while match.result is None:
            if match.resting:
                self.next_round()
                continue
            due, seat = self._next()
            self._move(due, seat)
        return match

    def _make(self, seat: int) -> Bot:
        match, player = self.match, self.players[seat]
        seed = derive_seed(match.seed, match.index, "bot", seat)
        if not match.events:
            return self._table_bots.seated(player, match.view(seat), seed)
        # A latecomer must hear each past event against the table as it then stood.
        views = self._late_views[seat] = Views(match.rules)
        bot = self._table_bots.seated(player, views.seats[seat], seed)
        for event in match.events:
            views.fold(event)
            if event.type in bot.heard and event.reaches(seat):
                bot.hear(event)
        bot.take_over(match.now)
        return bot

    def _next(self) -> tuple[int, int | None]:
        """When the next thing happens, and which seat does it; None if the table does."""
        wait = self.match.wait
        if type(wait) is Asking:
            times = [NEVER] * len(self.bots)
            for seat, plan in self._plans.items():
                times[seat] = plan[0]
        else:
            times = list(map(_WAKES_AT, self.bots))
        due, until = min(times), wait.until
        if until is not None and until <= due:
            return until, None
        if due < NEVER and times.count(due) > 1:
            tied = [seat for seat, time in enumerate(times) if time == due]
            # Drawn from the moment, not a stream, so that asking twice gives the same answer.
            return due, tied[derive_seed(self.match.seed, self.match.index, due) % len(tied)]
        return due, times.index(due)

    def _move(self, due: int, seat: int | None) -> bool:
        match, answer = self.match, None
        if due >= NEVER:
            raise RuntimeError("the match is waiting for a person")
        if seat is None:
            match.go_on()
            self._catch_up()
            return True
        now = match.run_clock_to(due)
        if seat in self._plans:
            _, decision, future = self._plans[seat]
            if future is not None and not future.done():
                return False
            answer = future.result() if future else self.bots[seat].decide(decision)
            if not match.answer(seat, decision.id, answer):
                raise RuntimeError(f"a bot answered {decision.kind} with {answer!r}")
        elif standing := match.wait.decision(seat):
            answer = self.bots[seat].act(standing, now)
            if answer is None or not match.answer(seat, standing.id, answer):
                return True
        self._catch_up()
        return True

    def _catch_up(self) -> None:
        match = self.match
        for event in match.events[self._heard :] if self._anyone_listens else ():
            if self._late_views:
                for views in self._late_views.values():
                    views.fold(event)
            listeners, seen_by = self._listeners.get(event.type), event.seen_by
            if listeners is None:
                listeners = [bot for bot in self.bots if event.type in bot.heard]
                self._listeners[event.type] = listeners
            for bot in listeners:
                if seen_by is None or bot.seat in seen_by:
                    bot.hear(event)
        self._heard, wait = len(match.events), match.wait
        if type(wait) is Asking:
            self._plan_answers(wait)
        elif self._plans:
            self._plans = {}

    def _plan_answers(self, wait: Asking) -> None:
        known, self._plans = self._plans, {}
        for seat, decision in wait.decisions.items():
            if seat in known and known[seat][1] is decision:
                self._plans[seat] = known[seat]
            elif PERSON not in self.players or not self._left_to_a_person(decision):
                self._plans[seat] = self._plan(decision)

    def _left_to_a_person(self, decision: Decision) -> bool:
        return any(self.players[seat] == PERSON for seat in decision.team or (decision.seat,))

    def _plan(self, decision: Decision) -> tuple[int, Decision, Future[Answer] | None]:
        bot, future = self.bots[decision.seat], None
        due = self.match.now + bot.thinking_ms(decision)
        if self._executor and bot.is_slow(decision):
            future = self._executor.submit(deepcopy(bot).decide, decision)
        return due, decision, future
