"""The rules of the piles table."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from builder.engine.cards import Card
from builder.engine.faces import number_in
from builder.engine.rules_json import bounded
from builder.engine.turns import TurnRules
from builder.engine.words import plural_of
from builder.tables.piles.matching import Matches, Matching
from builder.tables.piles.melds import Melding, MeldKinds

MOST_DEALT, SPARE_CARDS = 20, 4
COURT_VALUE = 10
Stuck = Literal["draw", "draw-play", "until", "pass", "pile"]
Scoring = Literal["out", "left", "laid", "books"]


@dataclass(frozen=True, kw_only=True)
class PilesRules(TurnRules):
    hand_size: int = bounded(5, 0, MOST_DEALT)
    """0 deals the whole deck."""
    aces_low: bool = True
    draws_first: bool = False
    take_top: bool = False
    takes_pile: bool = False
    discards: bool = False
    """Whether a turn ends with any one card. Under `matches`, it must match."""
    refill: int = bounded(0, 0, MOST_DEALT)
    reshuffles: int = bounded(0, 0, 9)
    hand_limit: int = bounded(0, 0, MOST_DEALT)

    matches: Matches = ""
    stuck: Stuck = "draw"
    may_hold_back: bool = False
    stacks_draws: bool = False
    bluff_penalty: int = bounded(0, 0, 9)

    meld_size: int = bounded(0, 0, 5)
    meld_kinds: MeldKinds = "both"
    adds_to_melds: bool = True
    book_size: int = bounded(0, 0, 6)
    asks: bool = False
    asks_again: bool = False

    first_out_wins: bool = False
    """Then no points are counted."""
    plays_on: bool = False
    """After a player has run out of cards."""
    scoring: Scoring = "out"
    card_values: Literal["faces", "one"] = "faces"
    wild_value: int = 25

    @property
    def dealt(self) -> int:
        """The fewest cards that anyone is dealt. A small deck leaves one for the stock."""
        cards = len(self.deck.every_copy) - SPARE_CARDS * self.spare_hand
        if not self.hand_size:
            return cards // self.players
        return min(self.hand_size, (cards - 1) // self.players)

    @property
    def plays_a_card(self) -> bool:
        return bool(self.matches or self.discards)

    @property
    def has_pile(self) -> bool:
        return self.plays_a_card and self.matches != "rows"

    @property
    def turns_up(self) -> bool:
        """Whether the pile begins with a card of the stock."""
        return self.has_pile and bool(self.matches or self.take_top or self.takes_pile)

    @property
    def lays_down(self) -> bool:
        return bool(self.meld_size or self.book_size)

    @cached_property
    def rising_ranks(self) -> tuple[str, ...]:
        ranks = self.deck.ordered_ranks
        return ("A", *ranks[:-1]) if self.aces_low and ranks[-1:] == ("A",) else ranks

    @cached_property
    def heights(self) -> Mapping[Card, int]:
        """Of the cards that have a rank."""
        places = {rank: place for place, rank in enumerate(self.rising_ranks)}
        ranks = ((card, self.deck.rank_of[card]) for card in self.deck.cards)
        return {card: places[rank] for card, rank in ranks if rank in places}

    @cached_property
    def cards_of(self) -> Mapping[str, frozenset[Card]]:
        """By rank."""
        return {rank: frozenset(self.deck.of_kind(rank)) for rank in self.deck.ranks}

    def one_of(self, rank: str) -> str:
        """Such as "seven"; or the card's own name, where it is the only one of its rank."""
        [first, *others] = self.deck.of_kind(rank)
        is_named = self.deck.face[first].name and not others
        return self.deck.name(first) if is_named else self.deck.singular(rank)

    def several_of(self, rank: str) -> str:
        one = self.one_of(rank)
        return self.deck.plural(rank) if one == self.deck.singular(rank) else plural_of(one)

    @cached_property
    def card_at(self) -> Mapping[tuple[str, int], Card]:
        """By suit and height."""
        return {(self.deck.suit_of[card], height): card for card, height in self.heights.items()}

    @cached_property
    def matching(self) -> Matching:
        return Matching(self.matches, self.deck, self.heights, self.wild_cards)

    @cached_property
    def melding(self) -> Melding:
        return Melding(self.meld_size, self.meld_kinds, self.deck, self.heights, self.wild_cards)

    @cached_property
    def has_printed_values(self) -> bool:
        return any(face.value for face in self.deck.faces)

    @cached_property
    def values(self) -> Mapping[Card, int]:
        return {card: self._value_of(card) for card in self.deck.cards}

    def _value_of(self, card: Card) -> int:
        rank = self.deck.rank_of[card]
        if self.card_values == "one":
            return 1
        if self.has_printed_values:
            return self.deck.face[card].value
        if card in self.wild_cards:
            return self.wild_value
        if rank == "A" and self.aces_low:
            return 1
        return COURT_VALUE if (number := number_in(rank)) is None else int(number)
