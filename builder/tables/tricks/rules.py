"""The rules of the tricks table."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from builder.engine.goals.goal import POINTS
from builder.engine.rules import Rules
from builder.engine.words import signed
from builder.tables.tricks.contract import POSITIVE, Contract
from builder.tables.tricks.places import BLACK_QUEENS, Places, places_of


@dataclass(frozen=True, kw_only=True)
class TrickRules(Rules):
    """The options of every table, and then its own."""

    contracts: tuple[Contract, ...] = (POSITIVE,)
    contracts_left_out: tuple[str, ...] = ()
    """The names of those that score only cards which the deck lacks."""
    schedule: Literal["in-order", "dealer"] = "in-order"
    hand_sizes: tuple[int, ...] = ()
    """Cards each, deal by deal and round again. With none, the whole pack is dealt."""
    stop_early: bool = False
    anticlockwise: bool = False
    drawing: Literal["", "follow", "free"] = ""
    """Whether all draw after each trick, and whether they must follow suit while they do."""
    rank_order: tuple[str, ...] = ()
    """As the designer asked for it. The deck has the order that is played."""

    trump: Literal["", "turned", "named", "C", "D", "H", "S"] = ""
    """Overrules every contract's own."""
    pie_rule: bool = False
    cards_kept: int = 0
    buried_return: bool = False
    """Whether buried cards come back to their owner in the next deal."""
    secret_partners: bool = False
    side_stakes: int = 0
    """What each player of the worse secret side pays each of the better."""
    suit_signals: bool = False
    must_beat: bool = False
    follow_together: bool = False

    predictions: bool = False
    exact_points: int = 10
    exact_trick_points: int = 1
    bids: Literal["exact", "at-least"] = "exact"
    bid_points: int = 10
    """For each trick of a side's bid: won if it is made, and lost if not."""
    overtrick_points: int = 1
    nil_points: int = 100
    bag_limit: int = 10
    bag_points: int = 100
    """Lost whenever a side's overtricks come to `bag_limit`."""
    combination_points: int = 0
    court_points: int = 0
    """For a jack. A queen is worth twice that, a king three times and an ace four."""
    set_stakes: int = 0
    set_kind: Literal["matching", "running", "diverse"] = "matching"
    run_points: int = 0
    region_stakes: int = 0
    region_deals: int = 1
    """How many deals each count of the regions covers. 0 is the whole match."""

    @property
    def has_secret_sides(self) -> bool:
        return self.secret_partners

    @property
    def step(self) -> int:
        return -1 if self.anticlockwise else 1

    @property
    def sides_bid(self) -> bool:
        """Whether a side's predictions add up to the least that it must take."""
        return self.predictions and self.bids == "at-least"

    @cached_property
    def has_tricks_over(self) -> bool:
        return any(contract.tricks_over for contract in self.contracts)

    @property
    def contract_scores(self) -> bool:
        """Not where a task or personal goals have taken the place of its points."""
        return self.sides != "together" and not self.only_goals_score

    @property
    def has_team_prizes(self) -> bool:
        """Whether partners score anything for their tricks or captured cards together."""
        prizes = self.set_stakes or self.run_points or self.region_stakes
        prizes = prizes or self.sides_bid or self.has_tricks_over
        return bool(prizes) and self.sides == "teams" and self.contract_scores

    @property
    def set_worth(self) -> int:
        """In points."""
        return self.set_stakes * self.stake

    @property
    def takes_back_buried(self) -> bool:
        """A draft would hand them to someone else."""
        return self.buried_return and not self.draft

    @cached_property
    def places(self) -> Places:
        return places_of(self.deck)

    @cached_property
    def black_queens(self) -> int:
        """As a mask. They make the secret sides."""
        return self.places.mask_of(card for card in BLACK_QUEENS if card in self.places.of)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in super().__getstate__().items() if key != "places"}

    def first_leader(self, dealer: int) -> int:
        return self.left_of(dealer, self.step)

    def as_scored(self, points: int) -> int:
        """Contracts hold a penalty as fewer than none, but for the fewest points it counts up."""
        return -points if self.goal == "fewest" else points

    def price(self, points: int) -> str:
        """As players are told it, with its sign."""
        return signed(self.as_scored(points))

    def amount(self, points: int) -> str:
        """The same, as "50 points"."""
        return POINTS.amount(self.as_scored(points))

    def contract_with(self, id_: str | None) -> Contract:
        for contract in self.contracts:
            if contract.id == id_:
                return contract
        raise LookupError(f"there is no contract {id_!r}")
