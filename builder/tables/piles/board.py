"""What everyone at the piles table can see, and all that they could remember of each hand."""

from bisect import insort
from collections.abc import Iterable
from typing import Any, NamedTuple

from builder.engine.cards import Card
from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.piles.melds import Meld
from builder.tables.piles.rules import PilesRules


class Lack(NamedTuple):
    """A player seemed to hold none of these cards."""

    cards: frozenset[Card]
    turn: int
    drawn: int
    """How many it had drawn unseen by then."""


class Hints:
    """What one hand has given away, each thing with the turn in which it did."""

    def __init__(self) -> None:
        self.taken: list[tuple[Card, int]] = []
        """Face up, and not yet seen to leave."""
        self.asked_for: dict[str, int] = {}
        self.lacks: list[Lack] = []
        self.drawn = 0
        self.gone: list[Card] = []


class PilesBoard(TableBoard):
    def __init__(self, rules: PilesRules) -> None:
        self._rules = rules
        self.pile: list[Card] = []
        self.suit = ""
        """The one that was named for the top card."""
        self.rows: dict[str, list[Card]] = {}
        self.melds: list[Meld] = []
        self.books: list[list[Meld]] = [[] for _ in range(rules.players)]
        self.laid: list[list[Card]] = [[] for _ in range(rules.players)]
        self.started = [0] * rules.players
        """By seat, the melds and books that it has laid down."""
        self.aside: list[Card] = []
        """Those that were set aside face up."""
        self.doubted: int | None = None
        """Whose face-down card may still be challenged."""
        self.owed = 0
        """The cards that the next player must draw, or pass on."""
        self.reshuffled = self.turns = 0
        self.hints = [Hints() for _ in range(rules.players)]

    @property
    def top(self) -> Card:
        return self.pile[-1] if self.pile else ""

    def fitting(self, rules: PilesRules) -> frozenset[Card]:
        """Under the round's rules, which an event may have changed."""
        if rules.matches == "rows":
            return rules.matching.in_rows(self.rows)
        return rules.matching.on_pile(self.top, self.suit)

    def progress(self, seat: int, cards_held: int) -> int:
        """Higher is better. A match of one round has no score to go by until it is over."""
        return self.started[seat] if self._rules.scoring == "books" else -cards_held

    def fold(self, event: Event, views: Views) -> None:
        data, kind = event.data, event.type
        match kind:
            case "turn":
                self.turns += 1
            case "upcard":
                self.pile.append(data["card"])
                views.board.stock -= 1
            case "drew" | "pass":
                self._draw(views, data["seat"], data.get("count", 0), data.get("stuck", False))
            case "play":
                self._play(views, data["seat"], data["card"])
            case "suit":
                self.suit = data["suit"]
            case "meld" | "add" | "book":
                self._lay(views, kind, data)
            case "ask":
                self._ask(data["seat"], data["other"], data["rank"])
            case "bluff" | "believe" | "challenge":
                self._doubt(views, kind, data)
            case "owed":
                self.owed = data["count"]
            case _:
                self._move_cards(views, kind, data)

    def _move_cards(self, views: Views, kind: str, data: dict[str, Any]) -> None:
        match kind:
            case "pick-up":
                del self.pile[-len(data["cards"]) :]
                self.suit = ""
                self._gain(views, data["seat"], data["cards"])
            case "give":
                self._lose(views, data["seat"], data["cards"])
                self._gain(views, data["to"], data["cards"])
            case "discard":
                self._lose(views, data["seat"], data["cards"])
                self.aside += data["cards"]
            case "reshuffle":
                self.pile, self.aside = self.pile[-1:], []
                self.reshuffled, views.board.stock = self.reshuffled + 1, data["stock"]
            case "hands-moved":
                before = self.hints[:]
                for giver, taker in data["moves"]:
                    self.hints[taker] = before[giver]

    def _draw(self, views: Views, seat: int, count: int, is_stuck: bool) -> None:
        hints, rules = self.hints[seat], views.board.rules
        if is_stuck:
            assert isinstance(rules, PilesRules)
            hints.lacks.append(Lack(self.fitting(rules), self.turns, hints.drawn))
        hints.drawn += count
        views.board.sizes[seat] += count
        views.board.stock -= count

    def _play(self, views: Views, seat: int, card: Card) -> None:
        rules = views.board.rules
        assert isinstance(rules, PilesRules)
        self._lose(views, seat, (card,))
        if rules.matches != "rows":
            self.pile.append(card)
            self.suit = ""
        elif card in (places := rules.matching.places):
            insort(self.rows.setdefault(rules.deck.suit_of[card], []), card, key=places.__getitem__)
        else:
            self.aside.append(card)

    def _lay(self, views: Views, kind: str, data: dict[str, Any]) -> None:
        seat, cards = data["seat"], data["cards"]
        self._lose(views, seat, cards)
        self.laid[seat] += cards
        if kind == "add":
            self.melds[data["place"]] = tuple(data["meld"])
        else:
            (self.melds if kind == "meld" else self.books[seat]).append(tuple(cards))
            self.started[seat] += 1

    def _ask(self, seat: int, other: int, rank: str) -> None:
        self.hints[seat].asked_for[rank] = self.turns
        hints = self.hints[other]
        hints.lacks.append(Lack(self._rules.cards_of[rank], self.turns, hints.drawn))

    def _doubt(self, views: Views, kind: str, data: dict[str, Any]) -> None:
        self.doubted = data["seat"] if kind == "bluff" else None
        if kind == "bluff":
            views.board.sizes[data["seat"]] -= 1
            # Any card that it was seen to take may be the one.
            self.hints[data["seat"]].taken.clear()
        elif kind == "challenge" and data["fitted"]:
            self.aside.append(data["card"])
        elif kind == "challenge":
            self._gain(views, data["other"], (data["card"],))

    def _gain(self, views: Views, seat: int, cards: Iterable[Card]) -> None:
        for card in cards:
            views.board.sizes[seat] += 1
            self.hints[seat].taken.append((card, self.turns))
            for hand in views.copies_of_hand(seat):
                hand.append(card)

    def _lose(self, views: Views, seat: int, cards: Iterable[Card]) -> None:
        hints = self.hints[seat]
        for card in cards:
            views.board.sizes[seat] -= 1
            hints.gone.append(card)
            hints.asked_for.pop(self._rules.deck.rank_of[card], None)
            if known := next((each for each in hints.taken if each[0] == card), None):
                hints.taken.remove(known)
            for hand in views.copies_of_hand(seat):
                hand.remove(card)


class PilesView(View):
    board_type = PilesBoard
    rules: PilesRules
    table: PilesBoard
