"""Who may swap when: all at any time, one seat at a time, or all together in secret."""

from collections import Counter
from typing import Protocol

from builder.engine.cards import Card
from builder.engine.events import EVERYONE
from builder.engine.facts import SHOWN
from builder.engine.words import who
from builder.tables.swap.actions import Action
from builder.tables.swap.facts import HEAD_START
from builder.tables.swap.pool import Pool, PoolState
from builder.tables.swap.round import SwapRound
from builder.tables.swap.sets import Target

HEAD_START_MS = 2000


class Mover(Protocol):
    round: SwapRound
    target: Target
    pool_of: list[Pool]
    hiding: set[int]

    def carry_out(self, seat: int, action: Action) -> None: ...

    def move_by_lot(self, seat: int) -> Action: ...

    def has_swaps_left(self, seat: int) -> bool: ...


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
        self.due: int | None = None

    def may_swap(self, seat: int) -> bool:
        return seat == self._seat

    may_pass = may_swap

    def act(self, seat: int, action: Action) -> None:
        target, hand = self._play.target, self._play.round.hands[seat]
        before = target.progress(hand)
        self._play.carry_out(seat, action)
        self._announced, self._seat = False, self._rules.left_of(seat)
        wanted = self._rules.extra_turn and seat not in self._play.hiding
        if wanted and before < target.progress(hand) and self._has_more_to_take(seat, action):
            self._go_again(seat, [card for card in target.best(hand) if card in hand], action)

    def _has_more_to_take(self, seat: int, swap: Action) -> bool:
        target, hand = self._play.target, self._play.round.hands[seat]
        if target.is_met(hand) or not self._play.has_swaps_left(seat):
            return False
        others = (card for card in self._play.pool_of[seat].takeable if card not in swap.give)
        return any(target.is_helped_by(hand, card) for card in others)

    def _go_again(self, seat: int, match: list[Card], swap: Action) -> None:
        card = min(match, key=lambda card: card in swap.take)
        text = f"{who(seat)} showed the {self._rules.deck.name(card)} as a match, and went again."
        self._context.note(SHOWN.shown_to(EVERYONE), seat, [card], text=text, because="extra_turn")
        self._seat = seat

    def table_changed(self) -> None:
        pools = self._play.pool_of
        in_play = (s for s in self._rules.seats_from(self._seat) if _is_live(pools[s]))
        seat = next(in_play, None)
        if seat is None or pools[seat].state is not PoolState.OPEN:
            self._announced, self.due = False, None
            self._seat = self._seat if seat is None else seat
        elif seat != self._seat or not self._announced:
            limit = self._context.limit_ms
            self._seat, self._announced = seat, True
            self.due = None if limit is None else self._context.now + limit
            self._context.emit(
                "turn", {"seat": seat, "until": self.due}, EVERYONE, self._rules.cause("clock")
            )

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

    may_pass = may_swap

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
        self._choosing, self.due = {}, None


def _is_live(pool: Pool) -> bool:
    return pool.state not in (PoolState.LAST_CHANCE, PoolState.SPENT)


CLOCKS: dict[str, type[RealTime | Turns | Together]] = {
    "real-time": RealTime,
    "turns": Turns,
    "together": Together,
}
