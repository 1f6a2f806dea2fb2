"""What a seat knows, built only from the events that it saw."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from builder.engine.cards import HIDDEN, Card
from builder.engine.events import Event
from builder.engine.rules import Rules, Side
from builder.engine.swap.board import SwapBoard
from builder.engine.tricks.board import TrickBoard

_BOARD_EVENTS = frozenset(
    {"hand", "tally", "note", "round-start", "shock", "dealt", "reveal", "round-end", "match-end"}
)
"""The events that mean the same on both tables. Any other goes to the table's own board."""


class Fact(NamedTuple):
    value: Any
    label: str
    lasting: bool
    """Whether it outlives the round."""


class Sight:
    """The part of the table that may be seen by all, or by one seat."""

    def __init__(self) -> None:
        self.hands: dict[int, list[Card]] = {}
        self.scores: dict[int, int] = {}
        self.facts: dict[tuple[str, int | None], Fact] = {}

    def fold(self, event: Event) -> None:
        data = event.data
        match event.type:
            case "hand":
                self.hands[data["seat"]] = list(data["cards"])
            case "tally":
                self.scores.update(zip(data["seats"], data["scores"], strict=True))
            case "note" if "fact" in data:
                fact = Fact(data["value"], data.get("label", ""), data["lasting"])
                self.facts[data["fact"], data["seat"]] = fact

    def clear_for_round(self) -> None:
        self.hands = {}
        if self.facts:
            self.facts = {key: fact for key, fact in self.facts.items() if fact.lasting}


class Board(Sight):
    """What everyone has seen."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self._match_rules = rules
        self.sides = rules.standing_sides()
        self.round_number = 0
        self.dealer: int | None = None
        self.history: list[dict[str, Any]] = []
        """The `round-end` of each round so far, unless scores are secret."""
        self.result: dict[str, Any] | None = None
        """The `match-end`, once there is one."""
        self.clear_for_round()

    def clear_for_round(self) -> None:
        super().clear_for_round()
        self.rules = rules = self._match_rules
        """The rules of this round, which an event card may have changed."""
        self.sizes = [0] * rules.players
        self.stock = 0
        self.reveal: dict[str, Any] | None = None
        self.table: SwapBoard | TrickBoard = (
            SwapBoard(rules.players, rules.own_middles)
            if rules.table == "swap"
            else TrickBoard(rules.players)
        )

    def fold(self, event: Event) -> None:
        data = event.data
        match event.type:
            case "hand" | "tally" | "note":
                super().fold(event)
            case "round-start":
                self.round_number, self.dealer = data["number"], data["dealer"]
            case "shock":
                self.rules = replace(self.rules, **data["change"])
            case "dealt":
                self.sizes, self.stock = list(data["sizes"]), data["stock"]
            case "reveal":
                self.reveal = data
                self.hands.update(enumerate(map(list, data.get("hands", ()))))
            case "round-end":
                self.history.append(data)
                self.scores.update(enumerate(data["scores"]))
            case "match-end":
                self.result = data
                self.scores.update(enumerate(data["scores"]))


class View:
    """One seat's knowledge. It holds no path back to the match, so there is nothing to peek at."""

    def __init__(self, seat: int | None, board: Board) -> None:
        self.seat = seat
        """None for an onlooker."""
        self.board = board
        self.private = Sight()

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def swap(self) -> SwapBoard:
        assert isinstance(self.board.table, SwapBoard)
        return self.board.table

    @property
    def tricks(self) -> TrickBoard:
        assert isinstance(self.board.table, TrickBoard)
        return self.board.table

    @property
    def hand(self) -> list[Card]:
        return [] if self.seat is None else self.hand_of(self.seat)

    def hand_of(self, seat: int) -> list[Card]:
        """The cards in a hand, HIDDEN where they cannot be seen."""
        seen = self.board.hands.get(seat) or self.private.hands.get(seat)
        return seen or [HIDDEN] * self.board.sizes[seat]

    def score_of(self, seat: int) -> int | None:
        """None while it is secret."""
        return self.board.scores.get(seat, self.private.scores.get(seat))

    def fact(self, name: str, seat: int | None = None, default: Any = None) -> Any:
        """The value of what was noted about a seat, or with None about the table."""
        fact = self.private.facts.get((name, seat)) or self.board.facts.get((name, seat))
        return default if fact is None else fact.value

    def badges(self, seat: int | None) -> list[str]:
        """Short labels for all that is known about a seat, or with None about the table."""
        facts = self.board.facts | self.private.facts
        return [fact.label for (_, about), fact in facts.items() if about == seat and fact.label]

    def side_of(self, seat: int) -> Side:
        """The seats known to be playing with `seat` in this round, itself included."""
        sides = self.fact("sides") or self.board.sides
        for side in sides:
            if seat in side:
                return tuple(side)
        raise LookupError(seat)


class Views:
    """Hands each event to those who see it. What all see is folded once, into one `Board`."""

    def __init__(self, rules: Rules, all_seeing: bool = False) -> None:
        self.board = Board(rules)
        self.seats = [View(seat, self.board) for seat in range(rules.players)]
        self.onlooker = View(None, self.board)
        self._all_seeing = all_seeing

    def fold(self, event: Event) -> None:
        if event.seen_by is not None and not self._all_seeing:
            for seat in event.seen_by:
                self.seats[seat].private.fold(event)
            return
        kind, data, board = event.type, event.data, self.board
        if kind in _BOARD_EVENTS:
            if kind == "round-start":
                for sight in (board, *(view.private for view in self.seats)):
                    sight.clear_for_round()
            board.fold(event)
            return
        if kind == "swap":
            for hand in self._copies_of_hand(data["seat"]):
                exchange(hand, data["give"], data["take"])
        elif kind == "play":
            board.sizes[data["seat"]] -= 1
            for hand in self._copies_of_hand(data["seat"]):
                hand.remove(data["card"])
        board.table.fold(event)

    def _copies_of_hand(self, seat: int) -> Iterable[list[Card]]:
        return filter(None, (self.board.hands.get(seat), self.seats[seat].private.hands.get(seat)))


def exchange(hand: list[Card], out: Sequence[Card], incoming: Sequence[Card]) -> list[int]:
    """Put each incoming card in the place of one that goes out, and return those places."""
    if len(out) == 1:
        place = hand.index(out[0])
        hand[place] = incoming[0]
        return [place]
    places: list[int] = []
    for card in out:
        place = hand.index(card)
        while place in places:
            place = hand.index(card, place + 1)
        places.append(place)
    for place, card in zip(places, incoming, strict=True):
        hand[place] = card
    return places


def all_seeing_view(rules: Rules, events: Iterable[Event]) -> View:
    """The table after these events, with every hand and secret shown."""
    views = Views(rules, all_seeing=True)
    for event in events:
        views.fold(event)
    return views.onlooker
