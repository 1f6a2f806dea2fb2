"""What everyone at the swap table can see of the round."""

from dataclasses import dataclass, field

from builder.engine.cards import HIDDEN, Card
from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.swap.actions import exchange
from builder.tables.swap.facts import SHARED_CARD, TARGET
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import Target


@dataclass(slots=True)
class Middle:
    cards: list[Card] = field(default_factory=list)
    since: list[int] = field(default_factory=list)
    """When each card came into sight."""
    stock: int = 0
    """Cards that may still be dealt to it."""
    dealt: int = 0
    """How many middles there have been."""
    cleared: list[Card] = field(default_factory=list)
    """The cards that were seen to go to the discard pile."""
    passed: set[int] = field(default_factory=set)
    flips_at: int | None = None
    last_chance_until: int | None = None

    def put(self, slot: int, card: Card, ms: int) -> None:
        self.cards[slot], self.since[slot] = card, ms
        self.passed.clear()


class SwapBoard(TableBoard):
    def __init__(self, rules: SwapRules) -> None:
        shared, players = Middle(), rules.players
        self.middles = [Middle() if rules.own_middles else shared for _ in range(players)]
        """Per seat, the middle that it takes from."""
        self.deck_holder: int | None = None
        self.turn: int | None = None
        self.turn_ends: int | None = None
        self.gestures: dict[int, tuple[str, int]] = {}
        """Each seat's latest gesture, and when it was made."""
        self.swaps = [0] * players
        self.last_swap_ms: list[int | None] = [None] * players

    def fold(self, event: Event, views: Views) -> None:
        data, ms = event.data, event.ms
        match event.type:
            case "gesture":
                self.gestures[data["seat"]] = (data["gesture"], ms)
            case "pass":
                self.middles[data["seat"]].passed.add(data["seat"])
            case "swap":
                self._swap(event)
                for hand in views.copies_of_hand(data["seat"]):
                    exchange(hand, data["give"], data["take"])
            case "middle" | "face-down":
                self._deal(event)
            case "turn-up":
                middle = self.middles[data["seat"]]
                if data["stock"] < middle.stock:
                    middle.cleared.append(middle.cards[data["slot"]])
                middle.put(data["slot"], data["card"], ms)
                middle.stock = data["stock"]
            case "turn":
                self.turn, self.turn_ends = data["seat"], data["until"]
            case "last-chance":
                self.middles[data["seat"]].last_chance_until = data["until"]

    def _swap(self, event: Event) -> None:
        seat = event.data["seat"]
        for slot, card in zip(event.data["slots"], event.data["give"], strict=True):
            self.middles[seat].put(slot, card, event.ms)
        self.swaps[seat] += 1
        self.last_swap_ms[seat] = event.ms

    def _deal(self, event: Event) -> None:
        data = event.data
        middle = self.middles[data["seat"]]
        if data["number"] != middle.dealt:
            middle.cleared += middle.cards
        middle.cards = list(data.get("cards", [HIDDEN] * 4))
        middle.since = [event.ms] * 4
        middle.passed.clear()
        middle.flips_at = data.get("until")
        middle.stock, middle.dealt, self.deck_holder = data["stock"], data["number"], data["deck"]


class SwapView(View):
    board_type = SwapBoard
    rules: SwapRules
    table: SwapBoard

    @property
    def target(self) -> Target:
        """The set to collect in this round."""
        return Target.of(self.rules, self.fact(TARGET), self.fact(SHARED_CARD))
