"""Views: what a seat knows, built only from the events that it saw."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, ClassVar, NamedTuple, TypeVar, overload

from builder.engine.cards import HIDDEN, Card
from builder.engine.events import SHARED_EVENTS, Event
from builder.engine.facts import SIDES, Fact
from builder.engine.rules import Rules, Side

T = TypeVar("T")
D = TypeVar("D")


class Noted(NamedTuple):
    """A fact as it was seen."""

    value: Any
    label: str
    lasting: bool
    blocks: tuple[str, ...] = ()


class TableBoard(ABC):
    """What everyone can see of a table's own play. It is made anew for each round."""

    @abstractmethod
    def __init__(self, rules: Any) -> None: ...

    @abstractmethod
    def fold(self, event: Event, views: "Views") -> None:
        """`views` is there for an event that moves cards into a hand, or out of one."""


class Sight:
    """The part of the table that may be seen by all, or by one seat."""

    def __init__(self) -> None:
        self.hands: dict[int, list[Card]] = {}
        self.scores: dict[int, int] = {}
        self.facts: dict[tuple[str, int | None], Noted] = {}

    def fold(self, event: Event) -> None:
        data = event.data
        match event.type:
            case "hand":
                self.hands[data["seat"]] = list(data["cards"])
            case "draw":
                self.hands.setdefault(data["seat"], []).extend(data["cards"])
            case "tally":
                self.scores.update(zip(data["seats"], data["scores"], strict=True))
            case "note" if "fact" in data:
                fact = Noted(data["value"], data.get("label", ""), data["lasting"], event.blocks)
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
        self.table = rules.table.view_type.board_type(rules)

    def fold(self, event: Event) -> None:
        data = event.data
        match event.type:
            case "hand" | "draw" | "tally" | "note":
                super().fold(event)
            case "round-start":
                self.round_number, self.dealer = data["number"], data["dealer"]
            case "shock":
                self.rules = self.rules.changed(data["change"])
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
    """One seat's knowledge. It holds no path back to the match, so there is nothing to peek at.

    Each table's subclass names its board, and narrows the types of `rules` and `table`.
    """

    board_type: ClassVar[type[TableBoard]]
    rules: Rules
    table: TableBoard

    def __init__(self, seat: int | None, board: Board) -> None:
        self.seat = seat
        """None for an onlooker."""
        self.board = board
        self.private = Sight()
        self.follow_board()

    def follow_board(self) -> None:
        """Plain attributes, since bots read these two more than anything else."""
        self.rules, self.table = self.board.rules, self.board.table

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

    @overload
    def fact(self, fact: Fact[T], seat: int | None = None) -> T | None: ...
    @overload
    def fact(self, fact: Fact[T], seat: int | None, default: D) -> T | D: ...
    def fact(self, fact: Fact[Any], seat: int | None = None, default: Any = None) -> Any:
        """The value of what was noted about a seat, or with None about the table."""
        noted = self.private.facts.get((fact.name, seat)) or self.board.facts.get((fact.name, seat))
        return default if noted is None else fact.from_json(noted.value)

    def badges(self, seat: int | None) -> list[str]:
        """Short labels for all that is known about a seat, or with None about the table."""
        facts = self.board.facts | self.private.facts
        return [fact.label for (_, about), fact in facts.items() if about == seat and fact.label]

    def side_of(self, seat: int) -> Side:
        """The seats known to be playing with `seat` in this round, itself included."""
        sides = self.fact(SIDES) or self.board.sides
        for side in sides:
            if seat in side:
                return tuple(side)
        raise LookupError(seat)


class Views:
    """Hands each event to those who see it. What all see is folded once, into one `Board`."""

    def __init__(self, rules: Rules, all_seeing: bool = False) -> None:
        self.board = Board(rules)
        self.seats = [rules.table.view_type(seat, self.board) for seat in range(rules.players)]
        self.onlooker = rules.table.view_type(None, self.board)
        self._all_seeing = all_seeing

    def fold(self, event: Event) -> None:
        if event.seen_by is not None and not self._all_seeing:
            for seat in event.seen_by:
                self.seats[seat].private.fold(event)
            return
        kind, board = event.type, self.board
        if kind not in SHARED_EVENTS:
            # A view takes its scores from the totals, and not from the ledger's lines.
            if kind != "score":
                board.table.fold(event, self)
            return
        if kind == "round-start":
            board.clear_for_round()
            for view in self.seats:
                view.private.clear_for_round()
        board.fold(event)
        if kind == "round-start" or kind == "shock":
            for view in (*self.seats, self.onlooker):
                view.follow_board()

    def copies_of_hand(self, seat: int) -> Iterable[list[Card]]:
        """Wherever this hand is known: to everyone, or to its holder."""
        known = self.board.hands.get(seat), self.seats[seat].private.hands.get(seat)
        return [hand for hand in known if hand is not None]


def all_seeing_view(rules: Rules, events: Iterable[Event]) -> View:
    """The table after these events, with every hand and secret shown."""
    views = Views(rules, all_seeing=True)
    for event in events:
        views.fold(event)
    return views.onlooker
