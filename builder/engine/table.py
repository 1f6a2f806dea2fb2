"""The base class of a table: what it supplies to the match loop."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from builder.engine import scoring
from builder.engine.context import MatchContext
from builder.engine.decisions import Answer, Flow
from builder.engine.deck import Deck
from builder.engine.events import SHARED_EVENTS, EventKeys
from builder.engine.ledger import Entry
from builder.engine.moments import HouseRules, Moment, Phases
from builder.engine.phases import SHARED_PHASES
from builder.engine.phases.perks import Perk
from builder.engine.phases.personal_goals import GoalCards
from builder.engine.phases.variants import EventCard, Variant
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.view import View

_BETWEEN_ROUNDS_MS = 20_000
_DEAL_MS_PER_CARD = 400


class Table(ABC):
    """The class says what the table is, and is what `Rules.table` holds. An instance plays one
    match. Where a method takes a round, it is one of the table's `round_type`."""

    id: ClassVar[str]
    revision: ClassVar[int] = 0
    """Raise it with any change after which an earlier log would not be confirmed."""
    seats: ClassVar[range]
    round_noun: ClassVar[str] = "round"
    variant_noun: ClassVar[str] = "variant"
    scores_points: ClassVar[bool] = True
    """Whether play brings points. If not, it only says who won the round."""
    scores_card_values: ClassVar[bool] = False
    """Whether its own scoring counts the values on a designer's cards."""
    move_kind: ClassVar[str] = ""
    """The kind of the decision that asks for a move in play, unless play is in real time."""

    rules_type: ClassVar[type[Rules]]
    round_type: ClassVar[type[Round]] = Round
    view_type: ClassVar[type[View]]
    event_keys: ClassVar[EventKeys] = SHARED_EVENTS
    unchecked_events: ClassVar[frozenset[str]] = frozenset({"score"})
    """The types that a replay shows but does not compare, since they follow from the others."""
    answer_events: ClassVar[frozenset[str]] = frozenset()
    """Besides `choice`, the types of event that record a seat's answer."""
    giving_events: ClassVar[frozenset[str]] = frozenset()
    """Those in which a seat openly parts with its `card`, its `cards`, or those to `give`."""

    moments: ClassVar[tuple[Moment, ...]] = ()
    """Those that come during play."""
    phases: ClassVar[Phases] = SHARED_PHASES
    house_rules: ClassVar[HouseRules | None] = None
    """A `TableHouseRules`. Without one, no house rule plays here."""
    event_cards: ClassVar[tuple[EventCard, ...]] = ()
    goal_cards: ClassVar[GoalCards[Any]]
    """Only at a table with personal goals."""

    def __init__(self, context: MatchContext) -> None:
        self.context = context
        self.rules = context.rules

    @classmethod
    def usual_rounds(cls, rules: Any) -> int:
        """The length of a match whose rules name none."""
        return 1

    @classmethod
    def usual_deck(cls, options: Mapping[str, Any]) -> Deck:
        """The deck that goes with these options of the rules, where they name none."""
        return Deck()

    @classmethod
    def dealt_deck(cls, own: Deck, options: Mapping[str, Any]) -> Deck:
        """A designer's deck as this table deals it, with any cards left out or doubled."""
        return own

    @classmethod
    def deck_fault(cls, rules: Any) -> str:
        """Why these rules cannot be played with their deck, which is a designer's. Else empty."""
        return "This game is played without cards."

    @classmethod
    def perks(cls, rules: Any) -> list[Perk]:
        return []

    @classmethod
    def variants(cls, rules: Any) -> Mapping[str, Variant]:
        """By id, all that a round could be played under."""
        return {}

    @classmethod
    def answer_in(cls, line: Mapping[str, Any]) -> Answer | None:
        """The answer that a line of a log records."""
        match line:
            case {"type": "choice", "answer": list(many)}:
                return tuple(many)
            case {"type": "choice", "answer": str(one) | int(one)}:
                return one
        return None

    @abstractmethod
    def first_dealer(self) -> int: ...

    def next_dealer(self, round_: Any) -> int:
        return self.rules.left_of(round_.dealer, self.rules.step)

    def between_rounds(self, number: int) -> Flow[None] | None:
        """What is settled before round `number`, off the round's clock."""
        return None

    def propose_variant(self, round_: Any) -> None:  # noqa: B027
        """Set `variant` to what is planned, and `variants_on_offer` to all that could be chosen."""

    @abstractmethod
    def deal(self, round_: Any) -> Flow[None] | None:
        """Lay the round out, and emit `round`. With cards: fill `hands`, and show them."""

    def prepare(self, round_: Any) -> Flow[None] | None:
        """The table's own steps once cards have changed hands, such as naming trump."""
        return None

    @abstractmethod
    def play(self, round_: Any) -> Flow[None]:
        """Either `add_points` for each seat, or `decide` who won."""

    def reveal(self, round_: Any) -> dict[str, Any]:
        """What everyone is shown once play is over."""
        return {}

    def result_entries(self, round_: Any) -> list[Entry]:
        return scoring.result_entries(round_)

    def handling_ms(self, round_: Any, cards_dealt: int) -> int:
        """An estimate of what a real table adds to the round: shuffling, dealing and scoring."""
        return _BETWEEN_ROUNDS_MS + _DEAL_MS_PER_CARD * cards_dealt
