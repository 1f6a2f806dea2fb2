"""The true state of one round, which phases and tables change and no seat is given."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from builder.engine.cards import Card
from builder.engine.events import EVERYONE
from builder.engine.rules import Rules, Side
from builder.engine.stage import Stage
from builder.engine.standings import Standings


@dataclass(slots=True)
class Round:
    stage: Stage
    standings: Standings
    rules: Rules
    """The match's rules, unless an event card changed them for this round."""
    number: int
    dealer: int
    sides: tuple[Side, ...]
    """Who plays with whom in this round. `standings.sides` says who shares a score."""
    terms_on_offer: dict[str, str] = field(default_factory=dict)
    terms: str | None = None
    """The id of the contract or target. None leaves the choice to the table."""

    hands: list[list[Card]] = field(default_factory=list)
    stocks: list[list[Card]] = field(default_factory=list)
    """Per seat, the stock that it draws from, top first. Usually one list shared by all."""
    spare: list[Card] = field(default_factory=list)
    must_stay_in_play: frozenset[Card] = frozenset()
    """The cards that may not be set aside."""

    points: list[int] = field(default_factory=list)
    captured: list[list[Card]] = field(default_factory=list)
    tricks: list[int] = field(default_factory=list)
    middles: int = 0
    reason: str = "played"
    judged: bool = False
    """Whether `won` and `lost` are settled. If play leaves them open, the points decide."""
    won: frozenset[int] = frozenset()
    lost: frozenset[int] = frozenset()
    fault: tuple[int, str] | None = None
    """The seat that lost the round by its own wrong call, and the kind of that call."""
    weights: list[int] = field(default_factory=list)
    """Per seat, how many times the round counts."""
    stakes: list[int] = field(default_factory=list)
    """Per seat, stakes won or paid on top of the round's own result."""
    withdrawn: set[int] = field(default_factory=set)
    """Seats that play on, but can no longer call, win or lose."""

    def __post_init__(self) -> None:
        players = self.rules.players
        self.points, self.stakes, self.weights = [0] * players, [0] * players, [1] * players
        self.withdrawn = set(self.standings.out)

    @property
    def seats(self) -> list[int]:
        """From the dealer's left."""
        return self.rules.seats_from(self.dealer + 1)

    def others(self, seat: int) -> list[int]:
        return self.rules.seats_from(seat)[1:]

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def sides_in_turn(self) -> list[Side]:
        """The standing sides still in the round, from the dealer's left."""
        seats = (seat for seat in self.seats if seat not in self.withdrawn)
        return list(dict.fromkeys(map(self.standings.side_of, seats)))

    def is_face_up(self, seat: int) -> bool:
        face_up = self.rules.face_up
        return face_up == "all" or (face_up == "dummy" and seat == self.rules.opposite(self.dealer))

    def show_hands(self, seats: Iterable[int] | None = None) -> None:
        """Let seats see the cards that they now hold. Call it whenever cards change hands."""
        sizes = [len(hand) for hand in self.hands]
        self.stage.emit("dealt", {"sizes": sizes, "stock": len(self.stocks[0])})
        cause = self.rules.cause("face_up")
        for seat in range(self.rules.players) if seats is None else seats:
            audience = EVERYONE if self.is_face_up(seat) else (seat,)
            self.stage.emit("hand", {"seat": seat, "cards": self.hands[seat][:]}, cause, audience)

    def hand_over(self, giver: int, taker: int, cards: Iterable[Card]) -> None:
        for card in cards:
            self.hands[giver].remove(card)
            self.hands[taker].append(card)

    def decide(self, won: Iterable[int] = (), lost: Iterable[int] = ()) -> None:
        self.judged = True
        self.won, self.lost = frozenset(won) - self.withdrawn, frozenset(lost) - self.withdrawn

    def multiply(self, factor: int, seats: Iterable[int] | None = None) -> None:
        for seat in range(self.rules.players) if seats is None else seats:
            self.weights[seat] *= factor

    def pay(self, seat: int, stakes: int) -> None:
        """Stakes in favour of a seat's side, whatever the goal counts."""
        for member in self.standings.side_of(seat):
            self.stakes[member] += stakes
