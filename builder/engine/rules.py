"""The rules of one game: every option that the engine reads, and the blocks that set each."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, wraps
from typing import TYPE_CHECKING, Any, Literal, Self, TypeVar, TypeVarTuple

from builder.engine.cards import Card
from builder.engine.deck import Deck

if TYPE_CHECKING:
    from builder.engine.table import Table

R = TypeVar("R", bound="Rules")
T = TypeVar("T")
Args = TypeVarTuple("Args")
Side = tuple[int, ...]
GoalKind = Literal[
    "most", "first-to", "fewest", "lowest", "race", "loser", "lives", "best-of",
    "tasks", "survival", "streak", "doomed", "none",
]  # fmt: skip

WAYS_TO_A_PERK = (
    "powers", "perk_for_winning", "perk_for_last", "perk_for_leader", "perks_on_offer",
    "one_use_perks", "perk_price",
)  # fmt: skip


@dataclass(frozen=True)
class OwnRule:
    """A house rule that plays. The engine only carries it: `builder.house_rules` reads it."""

    id: str
    """It is credited as a block is."""
    text: str
    card: Card = ""
    """The card that it is written on, if any."""
    event: str = ""
    """The event card that it is written on. It then holds only once that card is turned."""


@dataclass(frozen=True)
class OwnEvent:
    """A card of the designer's event deck. Its sentence, if it plays one, is an `OwnRule`."""

    id: str
    name: str
    copies: int = 1
    usual: str = ""
    """The id of the table's own event card whose effect it has."""
    wild: tuple[Card, ...] = ()
    """The cards that it makes wild."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options that mean the same at every table. Each table's subclass adds its own."""

    table: "type[Table]"
    deck: Deck = field(default_factory=Deck)
    players: int = 4
    max_rounds: int = 100
    time_limit_min: int = 0
    stake: int = 1
    """The table's unit, in points."""

    goal: GoalKind = "most"
    rounds: int = 0
    """0 leaves the number of rounds to the table."""
    target_score: int = 0
    word: str = "WORD"
    lives: int = 3
    unpaid_goes_to_rivals: bool = False
    personal_goals: Literal["", "secret", "chosen", "open"] = ""

    sides: Literal["alone", "teams", "dealer-alone", "together"] = "alone"
    team_size: int = 2
    common_task: bool = False
    task_size: int = 2
    """How hard the task is, in the table's own measure."""
    tasks_needed: int = 0
    failures_allowed: int = 3
    against_the_clock: bool = False
    traitor: Literal["", "yes", "later", "maybe"] = ""

    face_up: Literal["none", "all", "dummy"] = "none"
    show_a_card: bool = False
    questions: bool = False
    secret_scores: bool = False
    open_results: bool = False
    """Whether, with secret scores, a record is kept of what all saw of each round."""

    clock: Literal["real-time", "turns", "together"] = "turns"
    decision_limit_s: int = 0
    speed_up_percent: int = 0
    by_lot: bool = False

    changing_terms: bool = False
    """Each round is played under another variant, such as a contract."""
    terms_chooser: Literal["", "vote", "leader"] = ""
    shocks: bool = False
    """Whether an event card is turned before each round."""
    own_events: tuple[OwnEvent, ...] = ()
    """The designer's event deck, in place of the table's."""
    event_turned: str = ""
    """In a round's rules: which of those was turned for it."""
    wild_twos: bool = False
    wild: tuple[Card, ...] = ()
    """Other cards that are wild. Play reads `wild_cards`."""
    house_rules: tuple[OwnRule, ...] = ()

    draft: Literal["", "passing", "open", "snake"] = ""
    cards_passed: int = 0
    passing_rests: bool = False
    """Whether the ways of passing include a round with none."""
    cards_redrawn: int = 0
    mend: Literal["", "reroll", "trade", "plan"] = ""
    mends: int = 3
    ask_for_rank: bool = False
    offers: bool = False
    spare_hand: bool = False

    perks_on_offer: int = 0
    perks_are_shared: bool = False
    auction: Literal["", "points", "purse"] = ""
    purse: int = 10
    powers: Literal["", "dealt", "chosen"] = ""
    one_use_perks: bool = False
    perk_price: int = 0
    perk_for_last: bool = False
    perk_for_leader: bool = False
    perk_for_winning: bool = False

    doubling: bool = False
    luck_bonus: int = 0
    must_ride: bool = False
    raises: int = 0
    """Above 0, sides bet on their hands."""
    pot_ante: int = 0
    winner_takes: int = 0
    handicap: int = 0
    handicap_seat: int = 1
    """Counted from 1, as a designer counts."""
    start_spread: int = 0

    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """For each option, the ids of the blocks that set it. The engine only passes them on."""
    revisions: Mapping[str, int] = field(default_factory=dict, hash=False)
    """How often the play of the match, the table and each block has been revised. None means 0."""

    @cached_property
    def wild_cards(self) -> frozenset[Card]:
        """Those of the deck that are wild, for whatever reason."""
        twos = self.deck.of_kind("2") if self.wild_twos else ()
        turned = (event.wild for event in self.own_events if event.id == self.event_turned)
        return frozenset((*twos, *self.wild, *next(turned, ()))).intersection(self.deck.cards)

    @property
    def wild_cause(self) -> tuple[str, ...]:
        """The blocks and house rules that make cards wild."""
        return self.cause("wild_twos", "wild", "event_turned")

    @property
    def has_perks(self) -> bool:
        """Whether a perk can be had other than at an auction."""
        return any(getattr(self, option) for option in WAYS_TO_A_PERK)

    @property
    def has_secret_sides(self) -> bool:
        """Whether a table's own rule pairs players off in secret for a round."""
        return False

    @property
    def step(self) -> int:
        """1 where play begins by going to the left, and −1 to the right."""
        return 1

    @property
    def has_chips(self) -> bool:
        return bool(self.raises or self.pot_ante or self.luck_bonus)

    @property
    def side_noun(self) -> str:
        return {"teams": "team", "together": "side"}.get(self.sides, "player")

    @property
    def point_sign(self) -> int:
        """+1 where a round's points are wanted, and −1 where the aim is to lose."""
        return -1 if self.goal == "lowest" else 1

    @property
    def only_goals_score(self) -> bool:
        """Whether personal goals take the place of the points that play brings."""
        return self.personal_goals in ("secret", "chosen") and self.table.scores_points

    def changed(self, change: Mapping[str, Any], blocks: tuple[str, ...] = ()) -> Self:
        """For a round, with the credit going to any `blocks`. The same change gives the same
        object, so that what was worked out for it is kept."""
        key = repr((change, blocks))
        if key not in self._changed:
            sources = {**self.sources, **dict.fromkeys(change if blocks else (), blocks)}
            self._changed[key] = replace(self, **{"sources": sources, **change})
        rules: Self = self._changed[key]
        return rules

    @cached_property
    def _changed(self) -> dict[str, Any]:
        return {}

    @cached_property
    def _cache(self) -> dict[Hashable, Any]:
        """For `cached_on_rules`."""
        return {}

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_cache"}

    @property
    def credited(self) -> set[str]:
        """Every block and house rule that set an option."""
        return {block for blocks in self.sources.values() for block in blocks}

    def cause(self, *options: str) -> tuple[str, ...]:
        """The blocks to credit for something that these options brought about."""
        if len(options) == 1:
            return self.sources.get(options[0], ())
        return tuple({block: 0 for option in options for block in self.sources.get(option, ())})

    def standing_sides(self) -> tuple[Side, ...]:
        """The seats that share a score for the whole match."""
        return self._standing_sides

    @cached_property
    def _standing_sides(self) -> tuple[Side, ...]:
        size = {"teams": self.team_size, "together": self.players}.get(self.sides, 1)
        count = self.players // size
        return tuple(tuple(range(first, self.players, count)) for first in range(count))

    def standing_side_of(self, seat: int) -> Side:
        sides = self.standing_sides()
        return sides[seat % len(sides)]

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def opposite(self, seat: int) -> int:
        return self.left_of(seat, self.players // 2)

    def seats_from(self, first: int) -> list[int]:
        """Every seat, clockwise."""
        first %= self.players
        return [*range(first, self.players), *range(first)]


def cached_on_rules(function: Callable[[R, *Args], T]) -> Callable[[R, *Args], T]:
    """Keeps each result with the rules. `lru_cache` hashes them on every call, which is too slow
    for what is asked at each deal or move."""

    @wraps(function)
    def cached(rules: R, /, *args: *Args) -> T:
        try:
            found: T = rules._cache[function, args]
        except KeyError:
            found = rules._cache[function, args] = function(rules, *args)
        return found

    return cached
