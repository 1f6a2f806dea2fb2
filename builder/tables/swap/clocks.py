"""Who may swap when: all at any time, one seat at a time, or all together in secret."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol

from builder.engine.cards import Card
from builder.engine.events import EVERYONE
from builder.engine.facts import SHOWN
from builder.engine.moments import Moment
from builder.engine.turns import TURN_ENDS, TURN_STARTS
from builder.engine.words import who
from builder.tables.swap.actions import Action
from builder.tables.swap.facts import HEAD_START, TURNS_OWED, TURNS_TO_MISS
from builder.tables.swap.pool import Pool, PoolState
from builder.tables.swap.round import SwapRound
from builder.tables.swap.sets import Target
from builder.tables.swap.turn_order import order_from, spend

HEAD_START_MS = 2000


class Mover(Protocol):
    round: SwapRound
    target: Target
    pool_of: list[Pool]
    hiding: set[int]

    def carry_out(self, seat: int, action: Action) -> None: ...

    def move_by_lot(self, seat: int) -> Action: ...

    def has_swaps_left(self, seat: int) -> bool: ...

    def takeable(self, seat: int) -> list[Card]: ...

    def reach(self, moment: Moment, seat: int, cards: Sequence[Card] = ()) -> None: ...

    def clear_unwanted(self) -> None: ...


class RealTime:
    due: int | None = None

    def __init__(self, play: Mover) -> None:
        self._play, self._context, self._rules = play, play.round.context, play.round.rules
        self._rests_until = [0] * self._rules.players
        self._ahead = {seat for seat in play.round.seats if self._context.fact(HEAD_START, seat)}

    def may_swap(self, seat: int) -> bool:
        now = self._context.now
        if self._ahead and seat not in self._ahead:
            return now >= max(
                self._rests_until[seat], self._play.pool_of[seat].opened_ms + HEAD_START_MS
            )
        return now >= self._rests_until[seat]

    def may_pass(self, seat: int) -> bool:
        return seat not in self._play.pool_of[seat].passed

    def may_use_a_rule(self, seat: int) -> bool:
        return True

    def cancel(self, seat: int) -> None:
        pass

    def act(self, seat: int, action: Action) -> None:
        if action.take:
            self._rests_until[seat] = self._context.now + self._rules.rest_s * 1000
        self._play.carry_out(seat, action)

    def table_changed(self) -> None:
        pass

    def on_time(self) -> None:
        pass


class Turns:
    def __init__(self, play: Mover) -> None:
        self._play, self._context, self._rules = play, play.round.context, play.round.rules
        self._seat = self._rules.left_of(play.round.dealer)
        self._announced = False
        self._has_begun = False
        """Whether that seat's turn has: as soon as there is a card for it to take."""
        self._has_moved = False
        """The next seat is chosen only after house rules have had their say."""
        self.due: int | None = None

    def may_swap(self, seat: int) -> bool:
        return seat == self._seat

    may_pass = may_swap

    def may_use_a_rule(self, seat: int) -> bool:
        return seat == self._seat and self._has_begun

    def cancel(self, seat: int) -> None:
        pass

    def act(self, seat: int, action: Action) -> None:
        target, hand = self._play.target, self._play.round.hands[seat]
        before = target.progress(hand)
        self._play.carry_out(seat, action)
        self._play.reach(TURN_ENDS, seat)
        self._announced, self._has_begun, self._has_moved = False, False, True
        wanted = self._rules.extra_turn and seat not in self._play.hiding
        if wanted and before < target.progress(hand) and self._has_more_to_take(seat, action):
            self._go_again(seat, [card for card in target.best(hand) if card in hand], action)

    def _has_more_to_take(self, seat: int, swap: Action) -> bool:
        target, hand = self._play.target, self._play.round.hands[seat]
        if target.is_met(hand) or not self._play.has_swaps_left(seat):
            return False
        others = (card for card in self._play.takeable(seat) if card not in swap.give)
        return any(target.is_helped_by(hand, card) for card in others)

    def _go_again(self, seat: int, match: list[Card], swap: Action) -> None:
        card = min(match, key=lambda card: card in swap.take)
        text = f"{who(seat)} showed the {self._rules.deck.name(card)} as a match, and went again."
        self._context.note(SHOWN.shown_to(EVERYONE), seat, [card], text=text, because="extra_turn")
        self._has_moved = False

    def table_changed(self) -> None:
        round_, pools = self._play.round, self._play.pool_of
        if self._has_moved and not spend(round_, TURNS_OWED, self._seat, "took another turn"):
            self._seat = order_from(round_, self._seat)[1]
        self._has_moved = False
        seat = self._next_to_move()
        if seat is None or pools[seat].state is not PoolState.OPEN:
            self._announced, self.due = False, None
        elif not self._announced:
            limit = self._context.limit_ms
            self._announced = True
            self.due = None if limit is None else self._context.now + limit
            self._context.emit(
                "turn", {"seat": seat, "until": self.due}, EVERYONE, self._rules.cause("clock")
            )
        if seat is not None and pools[seat].face_up and not self._has_begun:
            self._has_begun = True
            round_.turns[seat] += 1
            self._play.reach(TURN_STARTS, seat)

    def _next_to_move(self) -> int | None:
        """A turn that is missed counts as a pass, or the middle would wait for it."""
        round_, pools = self._play.round, self._play.pool_of
        while True:
            seat = next((s for s in order_from(round_, self._seat) if _is_live(pools[s])), None)
            if seat is None:
                return None
            if seat != self._seat:
                self._seat, self._announced, self._has_begun = seat, False, False
            is_due = pools[seat].face_up and not self._has_begun
            if not (is_due and spend(round_, TURNS_TO_MISS, seat, "missed a turn")):
                return seat
            pools[seat].passed.add(seat)
            self._play.clear_unwanted()
            self._seat = order_from(round_, seat)[1]

    def on_time(self) -> None:
        self._context.announce(f"{who(self._seat)} ran out of time.", because="decision_limit_s")
        self.act(self._seat, self._play.move_by_lot(self._seat))


class Together:
    """All choose in secret. A card that is chosen twice stays where it is."""

    def __init__(self, play: Mover) -> None:
        self._play, self._context, self._rules = play, play.round.context, play.round.rules
        self._chosen: dict[int, Action] = {}
        self._choosing: dict[int, tuple[str, ...]] = {}
        """The seats whose middles are open, and the cards that each is choosing from."""
        self.due: int | None = None

    def may_swap(self, seat: int) -> bool:
        return seat in self._choosing and seat not in self._chosen

    may_pass = may_use_a_rule = may_swap

    def cancel(self, seat: int) -> None:
        """If it had chosen, it may no longer hold that card, so all choose again."""
        if seat in self._chosen:
            self._choosing = {}
            self.table_changed()

    def act(self, seat: int, action: Action) -> None:
        answer = [action.kind, list(action.take), list(action.give)]
        choice = {"seat": seat, "kind": "act", "answer": answer}
        self._context.emit("choice", choice, (seat,), self._rules.cause("clock"))
        self._chosen[seat] = action
        if len(self._chosen) == len(self._choosing):
            self._resolve()

    def table_changed(self) -> None:
        pools = enumerate(self._play.pool_of)
        choosing = {seat: tuple(pool.cards) for seat, pool in pools if pool.state is PoolState.OPEN}
        if choosing == self._choosing:
            return
        self._choosing, self._chosen, self.due = choosing, {}, None
        if choosing:
            limit = self._context.limit_ms
            self.due = None if limit is None else self._context.now + limit
            self._context.emit(
                "turn", {"seat": None, "until": self.due}, EVERYONE, self._rules.cause("clock")
            )

    def on_time(self) -> None:
        late = [seat for seat in self._choosing if seat not in self._chosen]
        self._context.announce(f"{who(*late)} ran out of time.", because="decision_limit_s")
        self._chosen |= {seat: self._play.move_by_lot(seat) for seat in late}
        self._resolve()

    def _resolve(self) -> None:
        pools, chosen = self._play.pool_of, dict(sorted(self._chosen.items()))
        wanted = Counter((pools[seat], card) for seat in chosen for card in chosen[seat].take)
        blocked: list[int] = []
        for (pool, card), times in wanted.items():
            if times > pool.cards.count(card):
                rivals = [seat for seat in chosen if card in chosen[seat].take]
                text = f"{who(*rivals)} chose the {self._rules.deck.name(card)}, so nobody got it."
                self._context.announce(text, because="clock")
                blocked += rivals
        # Passes go first: they were passes on the middle as it was.
        for seat in sorted(chosen, key=lambda seat: bool(chosen[seat].take)):
            if seat not in blocked:
                self._play.carry_out(seat, chosen[seat])
        for pool in dict.fromkeys(pools):
            if any(seat in blocked for seat in pool.seats):
                pool.passed.clear()
        self._choosing, self._chosen, self.due = {}, {}, None


def _is_live(pool: Pool) -> bool:
    return pool.state not in (PoolState.LAST_CHANCE, PoolState.SPENT)


CLOCKS: dict[str, type[RealTime | Turns | Together]] = {
    "real-time": RealTime,
    "turns": Turns,
    "together": Together,
}
