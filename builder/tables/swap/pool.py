"""A middle and its stock: dealing, turning up, drifting, clearing, and the last chance."""

from enum import Enum, auto
from typing import Any

from builder.engine.cards import Card
from builder.engine.events import EVERYONE, NOBODY
from builder.tables.swap.actions import exchange
from builder.tables.swap.facts import TASK_MIDDLES
from builder.tables.swap.round import SwapRound
from builder.tables.swap.sets import SET_SIZE

COUNTDOWN_MS = 3000
LAST_CHANCE_MS = 3000


class PoolState(Enum):
    COUNTING_DOWN = auto()
    TURNING_UP = auto()
    OPEN = auto()
    LAST_CHANCE = auto()
    SPENT = auto()


class Pool:
    """Usually the whole table shares one. `seats` are those that take from it."""

    def __init__(self, round_: SwapRound, seats: tuple[int, ...], clear_after_ms: int) -> None:
        self._context, self._rules = round_.context, round_.rules
        self.seats = seats
        self.holder = round_.dealer if len(seats) > 1 else seats[0]
        """Who has the deck."""
        self._dealer = self.holder
        self.stock = round_.stocks[seats[0]]
        self.cards: list[Card] = []
        self.cleared: list[Card] = []
        self.face_up = 0
        self.passed: set[int] = set()
        self.dealt = 0
        self.state = PoolState.SPENT
        self.opened_ms = 0
        self.due: int | None = None
        self._state_ends = 0
        self._drifts_at: int | None = None
        self._oldest_first: list[int] = []
        self._clear_after_ms = clear_after_ms
        self._supply = len(self.stock)
        if self._rules.common_task:
            short = round_.context.fact(TASK_MIDDLES, None, self._rules.task_size)
            self._supply = min(self._supply, SET_SIZE * short)

    @property
    def takeable(self) -> list[Card]:
        return self.cards[: self.face_up]

    def deal(self, cause: tuple[str, ...] = ()) -> None:
        """Clear the middle for a new one, or start the last chance if the stock cannot give it."""
        if self._supply < SET_SIZE:
            self.face_up = 0
            self._enter(PoolState.LAST_CHANCE, LAST_CHANCE_MS)
            self._context.emit(
                "last-chance", {"seat": self.holder, "until": self.due}, EVERYONE, cause
            )
            return
        self.cleared += self.cards
        self.cards, self.face_up = self._draw(SET_SIZE), 0
        self.dealt += 1
        self.passed.clear()
        self._oldest_first = list(range(SET_SIZE))
        self._dealer = self.holder
        if self._rules.deck_travels and len(self.seats) > 1:
            self.holder = self._rules.left_of(self.holder, -1)
        if self._rules.countdown:
            self._enter(PoolState.COUNTING_DOWN, COUNTDOWN_MS)
            cause += self._rules.cause("countdown")
            self._context.emit(
                "face-down", {**self._deal_facts(), "until": self.due}, EVERYONE, cause
            )
        else:
            self._flip(cause)

    def exchange(self, take: tuple[Card, ...], give: tuple[Card, ...]) -> list[int]:
        slots = exchange(self.cards, take, give)
        for slot in slots:
            self._renew(slot)
        return slots

    def on_time(self) -> None:
        if self._drifts_at is not None and self._drifts_at < self._state_ends:
            self._drift()
        elif self.state is PoolState.COUNTING_DOWN:
            self._flip()
        elif self.state is PoolState.TURNING_UP:
            self._turn_one_up()
        elif self.state is PoolState.OPEN:
            real_time = self._rules.clock == "real-time"
            self.deal(self._rules.cause("decision_limit_s") if real_time else ())
        else:
            self.state, self.due = PoolState.SPENT, None

    def postpone(self, ms: int) -> None:
        self._state_ends += ms
        if self._drifts_at is not None:
            self._drifts_at += ms
        if self.due is not None:
            self.due += ms

    def _flip(self, cause: tuple[str, ...] = ()) -> None:
        self.opened_ms = self._context.now
        facts = self._deal_facts()
        cause += self._rules.cause("own_middles")
        if self._rules.turn_up_s:
            self._context.emit("face-down", facts, EVERYONE, cause)
            self._context.emit("middle", {**facts, "cards": self.cards[:]}, NOBODY)
            self._turn_one_up()
        else:
            self.face_up = SET_SIZE
            self._context.emit("middle", {**facts, "cards": self.cards[:]}, EVERYONE, cause)
            self._enter(PoolState.OPEN, self._clear_after_ms)

    def _turn_one_up(self) -> None:
        self._show(self.face_up, "turn_up_s")
        self.face_up += 1
        if self.face_up < SET_SIZE:
            self._enter(PoolState.TURNING_UP, self._rules.turn_up_s * 1000)
        else:
            self._enter(PoolState.OPEN, self._clear_after_ms)

    def _drift(self) -> None:
        slot = self._oldest_first[0]
        gone = self.cards[slot]
        self.cleared.append(gone)
        [self.cards[slot]] = self._draw(1)
        self._renew(slot)
        name = self._rules.deck.name
        text = f"The world replaced the {name(gone)} with the {name(self.cards[slot])}."
        self._show(slot, "drift_s", text)
        self._schedule()

    def _show(self, slot: int, because: str, text: str = "") -> None:
        shown = {"seat": self._dealer, "slot": slot, "card": self.cards[slot], "text": text}
        self._context.emit(
            "turn-up", {**shown, "stock": self._supply}, EVERYONE, self._rules.cause(because)
        )

    def _renew(self, slot: int) -> None:
        self._oldest_first.remove(slot)
        self._oldest_first.append(slot)
        self.passed.clear()

    def _enter(self, state: PoolState, ms: int) -> None:
        self.state, self._state_ends = state, self._context.now + ms
        self._schedule()

    def _schedule(self) -> None:
        drifting = self._rules.drift_s and self.state is PoolState.OPEN and self._supply
        self._drifts_at = self._context.now + self._rules.drift_s * 1000 if drifting else None
        self.due = min(self._state_ends, self._drifts_at or self._state_ends)

    def _draw(self, count: int) -> list[Card]:
        cards = self.stock[:count]
        del self.stock[:count]
        self._supply -= count
        return cards

    def _deal_facts(self) -> dict[str, Any]:
        return {
            "seat": self._dealer,
            "number": self.dealt,
            "stock": self._supply,
            "deck": self.holder,
        }
