"""Play at the swap table. Every seat has a standing decision until a call or the stock ends it."""

from collections.abc import Sequence
from math import comb

from builder.engine.cards import Card
from builder.engine.decisions import Decision, Flow, Pick, holds_all
from builder.engine.events import EVERYONE
from builder.engine.moments import Moment
from builder.engine.turns import TURN_STARTS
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
from builder.tables.swap.house_moves import Banned, HouseMoves
from builder.tables.swap.pile import search_pile
from builder.tables.swap.pool import Pool, PoolState
from builder.tables.swap.referee import Referee
from builder.tables.swap.round import CALL_MADE, CARD_TAKEN, MIDDLE_DEALT, SwapRound
from builder.tables.swap.sets import SET_SIZE, TARGET_NAMES, Target

_OPEN = PoolState.OPEN
"""Looking a member up in its enum is slow."""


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
        self.options = 0
        """The takes on offer and a pass, added up over every move."""
        self._takes = [
            sum(comb(cards, n + 1) for n in range(rules.cards_per_take))
            for cards in range(SET_SIZE + 1)
        ]
        self.until: int | None = None
        self._house_moves = HouseMoves(round_)
        self._clock = CLOCKS[rules.clock](self)
        self._gestures = tuple(GESTURE_ACTIONS.values()) if rules.signals else ()
        self._signals = [
            context.fact(SIGNALS, round_.standings.side_of(seat)[0], ()) for seat in everyone
        ]
        self._swaps_left = [rules.swap_budget or -1] * rules.players
        self._may_rummage = set(everyone if rules.rummage else ())
        self._swap_cause = rules.cause("clock", "rest_s", "swap_budget")
        self._decisions: dict[tuple[object, ...], Decision] = {}
        self._reached: list[tuple[Moment, int, Sequence[Card]]] = []
        """The moments whose phases have yet to run, each with its seat and its cards."""
        self._follow_hands()

    def run(self) -> Flow[None]:
        self._renew_decisions()
        for pool in self.pools:
            pool.deal()
            self._new_middle(pool)
        self._clock.table_changed()
        yield from self.run_phases()
        while not self._is_over():
            self.until = self._next_deadline()
            if self.until is None:
                self.end_drawn()
                break
            move = yield self
            while move and move.answer.kind == "gesture":
                self._gesture(move.seat, move.answer.gesture)
                move = yield self
            if move is None:
                has_moved = self._on_time()
            elif has_moved := move.answer.kind in ("swap", "pass"):
                self._clock.act(*move)
            else:
                yield from self._do_other(*move)
            if has_moved:
                # What a move sets off may change whose turn is next, or end the round.
                if self._reached:
                    yield from self.run_phases()
                self.clear_unwanted()
            if not self._is_over():
                self._clock.table_changed()
            if self._reached:
                yield from self.run_phases()
        # Each holds the other, which would leave the whole match to the slow garbage collector.
        del self._clock

    def _is_over(self) -> bool:
        return self.round.judged or self.round.cut_short

    def _do_other(self, seat: int, action: Action) -> Flow[None]:
        if action in (HIDE_MATCHES, SHOW_MATCHES):
            self._switch_hiding(seat, action)
        elif action == RUMMAGE:
            yield from self._interrupt(self._rummage(seat))
        elif action.kind == "use":
            yield from self._follow_rules(self._house_moves.use(seat, action))
        else:
            yield from self._interrupt(self.referee.hear(seat, action))
            self.reach(CALL_MADE, seat)

    def run_phases(self) -> Flow[None]:
        """Once a rule has ended the round, only the moves that were already made still count."""
        while self._reached:
            moment, seat, cards = self._reached.pop(0)
            if not (self.round.cut_short and moment in (MIDDLE_DEALT, TURN_STARTS)):
                yield from self._follow_rules(self.round.reach(moment, seat, cards))

    def decision(self, seat: int) -> Decision:
        may_swap, may_pass = self._may_swap(seat), self._may_pass(seat)
        calls = self.referee.calls(seat)
        may_rummage = seat in self._may_rummage and self._can_rummage(seat)
        uses: tuple[Action, ...] = ()
        banned: Banned = ()
        if self._house_moves.are_any:
            uses = self._house_moves.uses(seat) if self._clock.may_use_a_rule(seat) else ()
            banned = self._house_moves.banned(seat, self.pool_of[seat].takeable)
        key = (seat, may_swap, may_pass, len(calls), may_rummage, seat in self.hiding, uses, banned)
        decision = self._decisions.get(key)
        if decision is None:
            passing, looking = (PASS,) if may_pass else (), (RUMMAGE,) if may_rummage else ()
            options = passing + calls + looking + uses + self._gestures
            if self._rules.extra_turn:
                options += (SHOW_MATCHES if seat in self.hiding else HIDE_MATCHES,)
            count = (1, self._rules.cards_per_take) if may_swap else None
            prompt = f"Collect {TARGET_NAMES[self.target.kind]}."
            decision = Decision(seat, "act", prompt, Pick.ACTION, options, count)
            decision.about = {"banned": dict(banned)} if banned else {}
            decision.id = self._context.decision_ids[seat]
            self._decisions[key] = decision
        return decision

    def allows(self, seat: int, answer: object) -> bool:
        if type(answer) is not Action or not 0 <= seat < self._rules.players:
            return False
        if answer.kind == "gesture":
            return answer in self._gestures
        if answer == PASS:
            return self._may_pass(seat)
        if answer.kind != "swap":
            return answer in self.decision(seat).options
        return (
            self._may_swap(seat)
            and 1 <= len(answer.take) == len(answer.give) <= self._rules.cards_per_take
            and holds_all(self.takeable(seat), answer.take)
            and holds_all(self.round.hands[seat], answer.give)
        )

    def takeable(self, seat: int) -> list[Card]:
        cards = self.pool_of[seat].takeable
        if self._house_moves.are_any and (banned := dict(self._house_moves.banned(seat, cards))):
            return [card for card in cards if card not in banned]
        return cards

    def carry_out(self, seat: int, action: Action) -> None:
        pool = self.pool_of[seat]
        self.options += 1 + (self._takes[pool.face_up] if self._swaps_left[seat] else 0)
        if action.kind == "pass":
            pool.passed.add(seat)
            self._context.emit("pass", {"seat": seat}, EVERYONE)
        else:
            self._swap(seat, action, pool)
        if self._house_moves.are_any:
            self._house_moves.credit_bans(seat, pool.takeable)

    def _swap(self, seat: int, action: Action, pool: Pool) -> None:
        slots = pool.exchange(action.take, action.give)
        exchange(self.round.hands[seat], action.give, action.take)
        swap = {"seat": seat, "take": list(action.take), "give": list(action.give), "slots": slots}
        self._context.emit("swap", swap, EVERYONE, self._swap_cause)
        self.referee.hand_changed(seat)
        if not self._house_moves.ignores(action.take):
            self.reach(CARD_TAKEN, seat, action.take)
        if self._swaps_left[seat] > 0:
            left = self._swaps_left[seat] = self._swaps_left[seat] - 1
            self._context.note(SWAPS_LEFT, seat, left, because="swap_budget")

    def move_by_lot(self, seat: int) -> Action:
        cards = self.takeable(seat) if self._swaps_left[seat] else []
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
        return self.pool_of[seat].state is _OPEN and self._clock.may_pass(seat)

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

    def _on_time(self) -> bool:
        """Whether moves were made, for those who were late."""
        pool = next((pool for pool in self.pools if pool.due == self._context.now), None)
        if pool is None:
            self._clock.on_time()
            return True
        before = (pool.dealt, pool.state is PoolState.LAST_CHANCE)
        pool.on_time()
        if (pool.dealt, pool.state is PoolState.LAST_CHANCE) > before:
            self._middle_cleared(pool)
        return False

    def clear_unwanted(self) -> None:
        for pool in () if self.round.cut_short else self.pools:
            if len(pool.passed) == len(pool.seats) and pool.state is PoolState.OPEN:
                pool.deal()
                self._middle_cleared(pool)

    def _middle_cleared(self, pool: Pool) -> None:
        self.referee.middle_dealt()
        if pool.state is not PoolState.LAST_CHANCE:
            self._new_middle(pool)

    def _new_middle(self, pool: Pool) -> None:
        self.reach(MIDDLE_DEALT, pool.holder)
        if self._rules.house_rules:
            self.referee.end_waits(pool.seats)
            for seat in pool.seats if self._rules.clock != "turns" else ():
                self.round.turns[seat] += 1

    def reach(self, moment: Moment, seat: int, cards: Sequence[Card] = ()) -> None:
        if moment in self.round.phases:
            self._reached.append((moment, seat, cards))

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

    def _interrupt(self, interruption: Flow[None]) -> Flow[None]:
        began = self._context.now
        yield from interruption
        self._resume(began)

    def _follow_rules(self, rules_at_work: Flow[None] | tuple[()]) -> Flow[None]:
        """Unless they stop play, only those whose hands they change lose a pending move."""
        context = self._context
        before = began, _ = context.now, sum(context.decision_ids.values())
        yield from rules_at_work
        if before != (context.now, sum(context.decision_ids.values())):
            self._resume(began)
        if self.round.new_hands:
            self._follow_hands()

    def _follow_hands(self) -> None:
        seats, self.round.new_hands = sorted(self.round.new_hands), frozenset()
        self._decisions.clear()
        for seat in seats:
            self.referee.hand_replaced(seat)
            self._clock.cancel(seat)
            self._context.new_decision_id(seat)

    def _resume(self, began: int) -> None:
        """The table's timers stood still while a call, a look or a phase was settled."""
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
