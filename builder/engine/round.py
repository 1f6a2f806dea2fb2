"""The true state of one round, which phases and tables change and no seat is given."""

from collections.abc import Iterable, Sequence

from builder.engine.cards import Card
from builder.engine.context import MatchContext
from builder.engine.decisions import Flow
from builder.engine.events import EVERYONE, NOBODY
from builder.engine.ledger import Entry, Ledger
from builder.engine.moments import Moment, Phases, phases_in_force
from builder.engine.rules import Rules, Side
from builder.engine.standings import Standings


class Round:
    """A table with more to remember subclasses it."""

    def __init__(
        self, context: MatchContext, standings: Standings, number: int, dealer: int
    ) -> None:
        self.context, self.standings = context, standings
        self.number, self.dealer = number, dealer
        self.rules = context.rules
        """The match's rules, unless an event card changed them for this round."""
        self.phases: Phases = context.phases
        self.sides: tuple[Side, ...] = standings.sides
        """Who plays with whom in this round. `standings.sides` says who shares a score."""
        self.variants_on_offer: dict[str, str] = {}
        self.variant: str | None = None
        """The id of what the round is played under, such as a contract."""
        self.actor: int | None = None
        """At a moment during play, the seat that brought it about."""
        self.cards: Sequence[Card] = ()
        """The cards that it is about, such as those that were just taken."""

        self.hands: list[list[Card]] = []
        self.stocks: list[list[Card]] = []
        """Per seat, the stock that it draws from, top first. Usually one list shared by all."""
        self.spare: list[Card] = []
        self.must_stay_in_play: frozenset[Card] = frozenset()
        """The cards that may not be set aside."""

        self.ledger = Ledger(self.rules.players)
        self.reason = "played"
        self.unfinished = False
        """Whether play was given up, and the match with it."""
        self.judged = False
        """Whether `won` and `lost` are settled. If play leaves them open, the points decide."""
        self.won: frozenset[int] = frozenset()
        self.lost: frozenset[int] = frozenset()
        self.cut_short = False
        """Whether a house rule has stopped play. A table's loop ends as soon as it is so."""
        self.verdict: tuple[frozenset[int], frozenset[int]] | None = None
        """Who won and who lost, if a house rule has said so. It overrides play and points."""
        self.withdrawn = set(standings.out)
        """Seats that play on, but can no longer win or lose."""
        self.changes: list[int] = []
        """Per seat, what the round did to the score, once that is settled."""

    @property
    def seats(self) -> list[int]:
        """From the dealer's left."""
        return self.rules.seats_from(self.dealer + 1)

    @property
    def points(self) -> Sequence[int]:
        return self.ledger.points

    def others(self, seat: int) -> list[int]:
        return self.rules.seats_from(seat)[1:]

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def sides_in_turn(self) -> list[Side]:
        """The standing sides still in the round, from the dealer's left."""
        seats = (seat for seat in self.seats if seat not in self.withdrawn)
        return list(dict.fromkeys(map(self.standings.side_of, seats)))

    def reach(
        self, moment: Moment, actor: int | None = None, cards: Sequence[Card] = ()
    ) -> Flow[None] | tuple[()]:
        """Run the phases of this moment: `yield from round_.reach(…)`."""
        return self._run(moment, actor, cards) if moment in self.phases else ()

    def _run(self, moment: Moment, actor: int | None, cards: Sequence[Card]) -> Flow[None]:
        self.actor, self.cards = actor, cards
        for option, run in self.phases[moment]:
            with self.context.crediting(self.rules.cause(option)):
                yield from run(self) or ()

    def change_rules(self, rules: Rules) -> None:
        self.rules, self.phases = rules, phases_in_force(rules)

    def is_face_up(self, seat: int) -> bool:
        face_up = self.rules.face_up
        return face_up == "all" or (face_up == "dummy" and seat == self.rules.opposite(self.dealer))

    def show_hands(self, seats: Iterable[int] | None = None) -> None:
        """Let seats see the cards that they now hold. Call it whenever cards change hands."""
        emit, hands, cause = self.context.emit, self.hands, self.rules.cause("face_up")
        emit("dealt", {"sizes": list(map(len, hands)), "stock": len(self.stocks[0])}, EVERYONE)
        for seat in range(len(hands)) if seats is None else seats:
            audience = EVERYONE if self.is_face_up(seat) else (seat,)
            emit("hand", {"seat": seat, "cards": hands[seat][:]}, audience, cause)

    def log_hands(self) -> None:
        """For scripts that follow the log: every hand, after cards have changed hands."""
        self.context.emit("hands", {"hands": [hand[:] for hand in self.hands]}, NOBODY)

    def decide(self, won: Iterable[int] = (), lost: Iterable[int] = ()) -> None:
        self.judged = True
        self.won, self.lost = frozenset(won) - self.withdrawn, frozenset(lost) - self.withdrawn

    def add_points(self, seat: int, points: int, why: str) -> None:
        self.ledger.add_points(Entry(seat, points, why, self.context.cause))

    def set_points(self, points: Sequence[int], why: str) -> None:
        """Enters the difference, so that the lines still add up."""
        for seat, new in enumerate(points):
            self.add_points(seat, new - self.points[seat], why)

    def multiply(self, factor: int, why: str, seats: Iterable[int] | None = None) -> None:
        for seat in range(self.rules.players) if seats is None else seats:
            self.ledger.multipliers.append(Entry(seat, factor, why, self.context.cause))

    def pay(self, seat: int, stakes: int, why: str) -> None:
        """Stakes in favour of a seat's side, whatever the goal counts."""
        for member in self.standings.side_of(seat):
            self.ledger.stakes.append(Entry(member, stakes, why, self.context.cause))

    def score_now(self, entries: Sequence[Entry]) -> None:
        """Change the scores, and give each line as a `score` event to those who may see it."""
        emit, side_of, secret = self.context.emit, self.standings.side_of, self.rules.secret_scores
        for seat, amount, why, blocks in self.standings.add(entries):
            line = {"seat": seat, "amount": amount, "why": why}
            emit("score", line, side_of(seat) if secret else EVERYONE, blocks)
