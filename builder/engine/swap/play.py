"""Play at the swap table. Every seat has a standing decision until a call or the stock ends it."""

from builder.engine.decisions import Action, Decision, Flow, Pick, holds_all, pick_cards
from builder.engine.events import NOBODY, who
from builder.engine.gestures import GESTURES
from builder.engine.round import Round
from builder.engine.swap.clocks import CLOCKS, PASS
from builder.engine.swap.pool import Pool, State
from builder.engine.swap.referee import Referee
from builder.engine.swap.sets import TARGET_NAMES, Target
from builder.engine.view import exchange

RUMMAGE = Action("rummage")
RUMMAGE_CARDS = 2
GESTURE_ACTIONS = {gesture: Action("gesture", gesture=gesture) for gesture in GESTURES}


class SwapPlay:
    """It is itself what the match waits on."""

    def __init__(self, round_: Round, target: Target) -> None:
        self.round, self.target = round_, target
        stage, rules = self._stage, self._rules = round_.stage, round_.rules
        everyone = tuple(range(rules.players))
        clear_after_ms = rules.clear_after_s * 1000
        if rules.clock == "real-time" and stage.limit_ms:
            clear_after_ms = min(clear_after_ms, stage.limit_ms)
        groups = [(seat,) for seat in everyone] if rules.own_middles else [everyone]
        self.pools = [Pool(round_, seats, clear_after_ms) for seats in groups]
        self.pool_of = [pool for pool in self.pools for _ in pool.seats]
        self.referee = Referee(round_, target)
        self.signalled: list[list[int]] = []
        """The time and seat of each true signal."""
        self.until: int | None = None
        self._clock = CLOCKS[rules.clock](self)
        self._gestures = tuple(GESTURE_ACTIONS.values()) if rules.signals else ()
        self._signals = [
            stage.fact("signals", round_.standings.side_of(seat)[0], ()) for seat in everyone
        ]
        self._swaps_left = [rules.swap_budget or -1] * rules.players
        self._may_rummage = set(everyone if rules.rummage else ())
        self._swap_cause = rules.cause("clock", "rest_s", "swap_budget")
        self._decisions: dict[tuple[object, ...], Decision] = {}

    def run(self) -> Flow[None]:
        for pool in self.pools:
            pool.deal()
        self._clock.table_changed()
        while not self.round.judged:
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
            else:
                yield from self._interrupt(*move)
            if not self.round.judged:
                self._clock.table_changed()
        self.round.middles = max(pool.dealt for pool in self.pools)

    def decision(self, seat: int) -> Decision:
        may_swap, may_pass = self._may_swap(seat), self._may_pass(seat)
        calls = self.referee.calls(seat)
        may_rummage = seat in self._may_rummage and self._can_rummage(seat)
        key = (seat, may_swap, may_pass, len(calls), may_rummage)
        decision = self._decisions.get(key)
        if decision is None:
            options = (PASS,) * may_pass + calls + (RUMMAGE,) * may_rummage + self._gestures
            count = (1, self._rules.cards_per_take) if may_swap else None
            prompt = f"Collect {TARGET_NAMES[self.target.kind]}."
            decision = Decision(seat, "act", prompt, Pick.ACTION, options, count)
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
            self._stage.emit("pass", {"seat": seat})
            return
        slots = pool.exchange(action.take, action.give)
        exchange(self.round.hands[seat], action.give, action.take)
        swap = {"seat": seat, "take": list(action.take), "give": list(action.give), "slots": slots}
        self._stage.emit("swap", swap, self._swap_cause)
        self.referee.hand_changed(seat)
        if self._swaps_left[seat] > 0:
            left = self._swaps_left[seat] = self._swaps_left[seat] - 1
            self._stage.note("swaps-left", seat, left, f"swaps left: {left}", because="swap_budget")

    def move_by_lot(self, seat: int) -> Action:
        cards = self.pool_of[seat].takeable if self._swaps_left[seat] else []
        take = self._stage.lot("move", [*cards, None])
        if take is None:
            return PASS
        return Action("swap", (take,), (self._stage.lot("move", self.round.hands[seat]),))

    def end_drawn(self) -> None:
        self._stage.tell("The stock ran out with no call.")
        self.round.reason = "drawn"
        self.round.decide()

    def _may_swap(self, seat: int) -> bool:
        has_cards = self.pool_of[seat].face_up > 0 and self._swaps_left[seat] != 0
        return has_cards and self._clock.may_swap(seat)

    def _may_pass(self, seat: int) -> bool:
        return self.pool_of[seat].state is State.OPEN and self._clock.may_pass(seat)

    def _can_rummage(self, seat: int) -> bool:
        pool = self.pool_of[seat]
        return bool(pool.cleared) and pool.face_up > 0 and self._clock.may_swap(seat)

    def _next_deadline(self) -> int | None:
        soonest = self._clock.due
        for pool in self.pools:
            if pool.due is not None and (soonest is None or pool.due < soonest):
                soonest = pool.due
        return soonest

    def _on_time(self) -> None:
        pool = next((pool for pool in self.pools if pool.due == self._stage.now), None)
        if pool is None:
            self._clock.on_time()
            self._clear_unwanted()
            return
        before = (pool.dealt, pool.state is State.LAST_CHANCE)
        pool.on_time()
        if (pool.dealt, pool.state is State.LAST_CHANCE) > before:
            self.referee.middle_dealt()

    def _clear_unwanted(self) -> None:
        for pool in self.pools:
            if len(pool.passed) == len(pool.seats) and pool.state is State.OPEN:
                pool.deal()
                self.referee.middle_dealt()

    def _gesture(self, seat: int, gesture: str) -> None:
        self._stage.emit("gesture", {"seat": seat, "gesture": gesture})
        if gesture in self._signals[seat]:
            self.signalled.append([self._stage.now, seat])
            # Told to the signaller alone: even the partner has to spot it.
            self._stage.tell(f"{who(seat)} signalled.", to=(seat,), because="signals")

    def _interrupt(self, seat: int, action: Action) -> Flow[None]:
        """The table's timers stand still while a call or a look through the pile is settled."""
        began = self._stage.now
        if action == RUMMAGE:
            yield from self._rummage(seat)
        else:
            yield from self.referee.hear(seat, action)
        paused = self._stage.now - began
        for pool in self.pools:
            pool.postpone(paused)
        if self._clock.due is not None:
            self._clock.due += paused

    def _rummage(self, seat: int) -> Flow[None]:
        stage, hand, pile = self._stage, self.round.hands[seat], self.pool_of[seat].cleared
        self._may_rummage.remove(seat)
        stage.emit("choice", {"seat": seat, "kind": "act", "answer": ["rummage", [], []]})
        prompt = "Take up to two of the cleared cards."
        take = yield from stage.ask(pick_cards(seat, "take-cards", prompt, pile, 0, RUMMAGE_CARDS))
        if take:
            prompt, count = "Put as many back.", len(take)
            give = yield from stage.ask(
                pick_cards(seat, "give-cards", prompt, hand, count, count, incoming=take)
            )
            exchange(hand, give, take)
            exchange(pile, take, give)
            stage.emit("hands", {"hands": [each[:] for each in self.round.hands]}, to=NOBODY)
            self.round.show_hands([seat])
            self.referee.hand_changed(seat)
        stage.tell(f"{who(seat)} searched the pile and swapped {len(take)}.", because="rummage")
