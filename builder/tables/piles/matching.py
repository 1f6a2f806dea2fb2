"""Which cards may be played: on the top of the pile, or at the ends of the rows."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from builder.engine.cards import Card
from builder.engine.deck import Deck

Matches = Literal["", "suit-or-rank", "suit", "rank", "higher", "next", "rows"]
Rows = Mapping[str, Sequence[Card]]
"""By suit, rising."""


class Matching:
    def __init__(
        self, way: Matches, deck: Deck, heights: Mapping[Card, int], wild: frozenset[Card]
    ) -> None:
        self._way, self._deck, self._heights, self._wild = way, deck, heights, wild
        self._after: dict[tuple[Card, str], frozenset[Card]] = {}
        self.names_suits = way in ("suit-or-rank", "suit") and len(deck.suits) > 1
        """Whether whoever plays a wild card names the suit that must follow."""

    @cached_property
    def unsorted(self) -> frozenset[Card]:
        """The cards that lack what is matched. Such a card fits anywhere, and any card fits on it.
        Where all cards lack it, each matches only its own copies."""
        lacking = frozenset(card for card in self._deck.cards if not self._is_sorted(card))
        return lacking if len(lacking) < len(self._deck.cards) else frozenset()

    @cached_property
    def always_fit(self) -> frozenset[Card]:
        return self.unsorted | self._wild

    def on_pile(self, top: Card, suit: str = "") -> frozenset[Card]:
        """`top` is empty for an empty pile, and `suit` is the one that was named for it."""
        if (top, suit) not in self._after:
            fitting = (card for card in self._deck.cards if self._follows(card, top, suit))
            self._after[top, suit] = self.always_fit.union(fitting)
        return self._after[top, suit]

    @cached_property
    def places(self) -> Mapping[Card, int]:
        """In its suit's row, counted from the card that opens it. A row skips missing ranks."""
        found = {}
        for suit in (*self._deck.suits, ""):
            own = (card for card in self._heights if self._deck.suit_of[card] == suit)
            cards = [card for card in own if card not in self._wild]
            heights = sorted({self._heights[card] for card in cards})
            whole = sorted(set(self._heights.values()))
            middle = min(heights, key=lambda h: abs(h - whole[(len(whole) - 1) // 2]), default=0)
            for card in cards:
                found[card] = heights.index(self._heights[card]) - heights.index(middle)
        return found

    def in_rows(self, rows: Rows) -> frozenset[Card]:
        """A second copy of a card goes on the first."""
        places, suit_of = self.places, self._deck.suit_of
        ends = {suit: (places[row[0]] - 1, places[row[-1]] + 1) for suit, row in rows.items()}
        fitting = (
            card
            for card, place in places.items()
            for low, high in [ends.get(suit_of[card], (0, 0))]
            if low <= place <= high
        )
        return frozenset(self._deck.cards).difference(places).union(fitting)

    def _is_sorted(self, card: Card) -> bool:
        has_suit, has_rank = bool(self._deck.suit_of[card]), card in self._heights
        by_way = {"suit-or-rank": has_suit or has_rank, "suit": has_suit, "rank": True}
        return by_way.get(self._way, has_rank)

    def _follows(self, card: Card, top: Card, named: str) -> bool:
        deck, heights = self._deck, self._heights
        if named:
            return deck.suit_of[card] == named
        if not top or top in self.always_fit or not self._way:
            return True
        same_suit = deck.suit_of[card] == deck.suit_of[top] != ""
        same_rank = deck.rank_of[card] == deck.rank_of[top]
        if self._way in ("higher", "next") and card in heights and top in heights:
            rise, ranks = heights[card] - heights[top], max(heights.values()) + 1
            return rise >= 0 if self._way == "higher" else rise % ranks in (1, ranks - 1)
        if self._way == "suit" and deck.suits:
            return same_suit
        return same_rank or (same_suit and self._way == "suit-or-rank")
