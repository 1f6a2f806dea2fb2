"""Play at the swap table. Every seat has a standing decision until a call or the stock ends it."""

from builder.engine.decisions import Decision, Flow, Pick, holds_all
from builder.engine.events import EVERYONE
from builder.engine.moments import Moment
from builder.engine.words import who
from builder.tables.swap.actions import (
    GESTURE_ACTIONS,
    HIDE_MATCHES,
    PASS,
    RUMMAGE,
    SHOW_MATCHES,
    Action,
    exchange,
)
from builder.tables.swap.clocks import CLOCKS
from builder.tables.swap.facts import SIGNALS, SWAPS_LEFT
from builder.tables.swap.pile import search_pile
from builder.tables.swap.pool import Pool, PoolState
from builder.tables.swap.referee import Referee
from builder.tables.swap.round import CALL_MADE, CARD_TAKEN, MIDDLE_DEALT, SwapRound
from builder.tables.swap.sets import TARGET_NAMES, Target


class SwapPlay:
    """It is itself what the match waits on."""

    def __init__(self, round_: SwapRound, target: Target) -> None:
        self.round, self.target = round_, target
        context, rules = self._context, self._rules = round_.context, round_.rules
        everyone = tuple(range(rules.players))
        clear_after_ms = rules.clear_after_s * 1000
        if rules.clock == "real-time" and context.limit_ms:
            clear_after_ms = min(clear_after_ms, context.limit_ms)
        groups = [(seat,) for seat in everyone] if rules.own_middles else [everyone]
        self.pools = [Pool(round_, seats, clear_after_ms) for seats in groups]
        self.pool_of = [pool for pool in self.pools for _ in pool.seats]
        self.referee = Referee(round_, target)
        self.signalled: list[list[int]] = []
        """The time and seat of each true signal."""
        self.hiding: set[int] = set()
        """The seats that would rather keep a match secret than go again. They say so beforehand,
        since a question that followed only a match would give the match away."""
        self.until: int | None = None
        self._clock = CLOCKS[rules.clock](self)
        self._gestures = tuple(GESTURE_ACTIONS.values()) if rules.signals else ()
        self._signals = [
            context.fact(SIGNALS, round_.standings.side_of(seat)[0], ()) for seat in everyone
        ]
        self._swaps_left = [rules.swap_budget or -1] * rules.players
        self._may_rummage = set(everyone if rules.rummage else ())
        self._swap_cause = rules.cause("clock", "rest_s", "swap_budget")
        self._decisions: dict[tuple[object, ...], Decision] = {}
        self._reached: list[tuple[Moment, int]] = []
        """The moments whose phases have yet to run, each with the seat that brought it about."""

    def run(self) -> Flow[None]:
        self._renew_decisions()
        for pool in self.pools:
            pool.deal()
            self._reach(MIDDLE_DEALT, pool.holder)
        self._clock.table_changed()
        while self._reached or not self.round.judged:
            if self._reached:
                yield from self._interrupt(self.round.reach(*self._reached.pop(0)))
                continue
            self.until = self._next_deadline()
            if self.until is None:
                self.end_drawn()
                break
            move = yield self
            if move is None:
                self._on_time()
            elif move.answer.kind == "gesture":
                self._gesture(move.seat, move.answer.gesture)
                continue
            elif move.answer.kind in ("swap", "pass"):
                self._clock.act(*move)
                self._clear_unwanted()
            elif move.answer in (HIDE_MATCHES, SHOW_MATCHES):
                self._switch_hiding(*move)
            elif move.answer == RUMMAGE:
                yield from self._interrupt(self._rummage(move.seat))
            else:
                yield from self._interrupt(self.referee.hear(*move))
                self._reach(CALL_MADE, move.seat)
            if not self.round.judged:
                self._clock.table_changed()

    def decision(self, seat: int) -> Decision:
        may_swap, may_pass = self._may_swap(seat), self._may_pass(seat)
        calls = self.referee.calls(seat)
        may_rummage = seat in self._may_rummage and self._can_rummage(seat)
        key = (seat, may_swap, may_pass, len(calls), may_rummage, seat in self.hiding)
        decision = self._decisions.get(key)
        if decision is None:
            passing, looking = (PASS,) if may_pass else (), (RUMMAGE,) if may_rummage else ()
            options = passing + calls + looking + self._gestures
            if self._rules.extra_turn:
                options += (SHOW_MATCHES if seat in self.hiding else HIDE_MATCHES,)
            count = (1, self._rules.cards_per_take) if may_swap else None
            prompt = f"Collect {TARGET_NAMES[self.target.kind]}."
            decision = Decision(seat, "act", prompt, Pick.ACTION, options, count)
            decision.id = self._context.decision_ids[seat]
            self._decisions[key] = decision
        return decision

    def allows(self, seat: int, answer: object) -> bool:
        if type(answer) is not Action or not 0 <= seat < self._rules.players:
            return False
        if answer == PASS:
            return self._may_pass(seat)
        if answer.kind == "gesture":
            return answer in self._gestures
        if answer.kind != "swap":
            return answer in self.decision(seat).options
        return (
            self._may_swap(seat)
            and 1 <= len(answer.take) == len(answer.give) <= self._rules.cards_per_take
            and holds_all(self.pool_of[seat].takeable, answer.take)
            and holds_all(self.round.hands[seat], answer.give)
        )

    def carry_out(self, seat: int, action: Action) -> None:
        pool = self.pool_of[seat]
        if action.kind == "pass":
            pool.passed.add(seat)
            self._context.emit("pass", {"seat": seat}, EVERYONE)
            return
        slots = pool.exchange(action.take, action.give)
        exchange(self.round.hands[seat], action.give, action.take)
        swap = {"seat": seat, "take": list(action.take), "give": list(action.give), "slots": slots}
        self._context.emit("swap", swap, EVERYONE, self._swap_cause)
        self.referee.hand_changed(seat)
        self._reach(CARD_TAKEN, seat)
        if self._swaps_left[seat] > 0:
            left = self._swaps_left[seat] = self._swaps_left[seat] - 1
            self._context.note(SWAPS_LEFT, seat, left, because="swap_budget")

    def move_by_lot(self, seat: int) -> Action:
        cards = self.pool_of[seat].takeable if self._swaps_left[seat] else []
        take = self._context.lot("move", [*cards, None])
        if take is None:
            return PASS
        return Action("swap", (take,), (self._context.lot("move", self.round.hands[seat]),))

    def has_swaps_left(self, seat: int) -> bool:
        return self._swaps_left[seat] != 0

    def end_drawn(self) -> None:
        more = "more calls" if self.referee.counted else "call"
        self._context.announce(f"The stock ran out with no {more}.")
        self.round.reason = "drawn"
        self.round.decide()

    def _may_swap(self, seat: int) -> bool:
        has_cards = self.pool_of[seat].face_up > 0 and self._swaps_left[seat] != 0
        return has_cards and self._clock.may_swap(seat) and seat not in self.referee.counted

    def _may_pass(self, seat: int) -> bool:
        return self.pool_of[seat].state is PoolState.OPEN and self._clock.may_pass(seat)

    def _can_rummage(self, seat: int) -> bool:
        pool = self.pool_of[seat]
        has_cards = bool(pool.cleared) and pool.face_up > 0
        return has_cards and self._clock.may_swap(seat) and seat not in self.referee.counted

    def _next_deadline(self) -> int | None:
        soonest = self._clock.due
        for pool in self.pools:
            if pool.due is not None and (soonest is None or pool.due < soonest):
                soonest = pool.due
        return soonest

    def _on_time(self) -> None:
        pool = next((pool for pool in self.pools if pool.due == self._context.now), None)
        if pool is None:
            self._clock.on_time()
            self._clear_unwanted()
            return
        before = (pool.dealt, pool.state is PoolState.LAST_CHANCE)
        pool.on_time()
        if (pool.dealt, pool.state is PoolState.LAST_CHANCE) > before:
            self._middle_dealt(pool)

    def _clear_unwanted(self) -> None:
        for pool in self.pools:
            if len(pool.passed) == len(pool.seats) and pool.state is PoolState.OPEN:
                pool.deal()
                self._middle_dealt(pool)

    def _middle_dealt(self, pool: Pool) -> None:
        self.referee.middle_dealt()
        if pool.state is not PoolState.LAST_CHANCE:
            self._reach(MIDDLE_DEALT, pool.holder)

    def _reach(self, moment: Moment, seat: int) -> None:
        if moment in self.round.phases:
            self._reached.append((moment, seat))

    def _renew_decisions(self) -> None:
        """A standing decision keeps its id until play is interrupted."""
        self._decisions.clear()
        for seat in range(self._rules.players):
            self._context.new_decision_id(seat)

    def _gesture(self, seat: int, gesture: str) -> None:
        self._context.emit("gesture", {"seat": seat, "gesture": gesture}, EVERYONE)
        if gesture in self._signals[seat]:
            self.signalled.append([self._context.now, seat])
            # Told to the signaller alone: even the partner has to spot it.
            self._context.tell((seat,), f"{who(seat)} signalled.", because="signals")

    def _switch_hiding(self, seat: int, action: Action) -> None:
        self.hiding ^= {seat}
        choice = {"seat": seat, "kind": "act", "answer": [action.kind, [], []]}
        self._context.emit("choice", choice, (seat,), self._rules.cause("extra_turn"))

    def _interrupt(self, interruption: Flow[None] | tuple[()]) -> Flow[None]:
        """The table's timers stand still while a call, a look or a phase is settled."""
        began = self._context.now
        yield from interruption
        self._renew_decisions()
        paused = self._context.now - began
        for pool in self.pools:
            pool.postpone(paused)
        if self._clock.due is not None:
            self._clock.due += paused
        if paused and not self.round.judged:
            # So that the timers on a screen stand still too.
            self._context.emit("note", {"text": "", "paused": paused}, EVERYONE)

    def _rummage(self, seat: int) -> Flow[None]:
        self._may_rummage.remove(seat)
        with self._context.because("rummage"):
            yield from search_pile(self.round, seat, self.pool_of[seat].cleared)
        self.referee.hand_changed(seat)
