"""A bot's choice of cards where house rules make some of them cost or pay."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from builder.bots.judgement import without
from builder.engine.cards import HIDDEN, Card
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.collector import Collector
from builder.tables.swap.bots.prices import Prices
from builder.tables.swap.bots.ranks import WILD, Ranks
from builder.tables.swap.sets import Target

_TOO_DEAR = 0.75
"""In stakes. A set that holds such a card is hardly worth making."""
_STRENGTH_OF_A_STAKE, _STRENGTH_OF_A_ROUND = 40, 1000
_MORE_THAN_A_ROUND = 1.25


class PricedCollector(Collector):
    def __init__(self, view: SwapView, rng: Random, prices: Prices) -> None:
        self._prices, self._named = prices, prices.held | prices.taken
        self._shunned: frozenset[Card] = frozenset()
        self._paid_for: set[Card] = set()
        """It takes a card for pay only once, or it would put it down and take it up for ever."""
        super().__init__(view, rng)
        dear = prices.costly_cards(_TOO_DEAR)
        spoilt = _ranks_spoilt(self.aim.target, self._ranks, dear) if dear else frozenset()
        self._must_pay = spoilt is None
        self._shunned = frozenset() if self._must_pay else dear
        self._spoilt, self._out_of_reach = spoilt or frozenset(), set[str]()
        self.got_another_hand()

    def got_another_hand(self) -> None:
        """It gives up the ranks that need a card which is too dear, or which it may not take."""
        if self.aim.target.kind == "matching" and not (self.aim.goal or self.aim.target.shared):
            banned = self._prices.never_taken.difference(self._view.hand)
            self._lost -= self._out_of_reach
            self._out_of_reach = {*self._spoilt, *(self._ranks.lacking(banned) if banned else ())}
            self._lost |= self._out_of_reach
        super().got_another_hand()

    def hand_changed(self) -> None:
        self._let_go |= self._shunned
        self._holds_named = not self._prices.held.isdisjoint(self._view.hand)
        super().hand_changed()

    def swapped(self, taken: Sequence[Card]) -> None:
        self._paid_for.update(taken)
        super().swapped(taken)

    def best_swap(self, middle: Sequence[Card]) -> Action:
        named = self._named
        if self.has_set or not self._swaps_left:
            return PASS
        if not self._holds_named and named.isdisjoint(middle):
            return super().best_swap(middle)
        best, move = self._least_gain - 0.5, PASS
        for take in middle:
            if take != HIDDEN and (self._holds_named or take in named):
                gain, give = self._weighed(take)
                if gain > best:
                    best, move = gain, Action("swap", (take,), (give,))
        if self._holds_named:
            return move
        plain = super().best_swap([card for card in middle if card not in named])
        return (
            move if move.take and (plain is PASS or best > self._wants[plain.take[0]][0]) else plain
        )

    def _weighed(self, take: Card) -> tuple[float, Card]:
        """The strength that taking it adds, prices included, and the card to give."""
        hand, useful, strength = self._view.hand, self._useful, self.aim.strength
        counts = self._group_of[take] not in self._unwanted and take not in self._let_go
        gives = hand
        if not (self._holds_named or self._must_pay):
            # No price then turns on which card goes.
            if counts:
                gives = [self._card_for(self._wants[take][1])]
            elif take not in self._prices.taken and self._prices.holding([take]) <= 0:
                return 0, take
        was, held, options = strength(useful), self._holding(hand), []
        for give in gives:
            after = [*without(hand, give), take]
            if give == take or (not self.completes_sets and self.aim.target.is_met(after)):
                continue
            pay = self._prices.taking(take, after)
            stakes = self._holding(after) - held + (min(0, pay) if take in self._paid_for else pay)
            kept = without(useful, give) if give in useful else useful
            gain = strength([*kept, take] if counts else kept) - was
            options.append((gain + _as_strength(stakes), give))
        return max(options, key=lambda option: option[0], default=(0, take))

    def _holding(self, hand: Sequence[Card]) -> float:
        """Where every set costs, up to a stake of it is overlooked, or no round would end."""
        price = self._prices.holding(hand)
        if self._must_pay and price < 0 and (best := self.aim.target.best(hand))[1:]:
            price += max(0, min(1, -self._prices.holding(best)))
        return price


def _as_strength(stakes: float) -> float:
    """Only what is worth more than the round comes before a set."""
    is_great = abs(stakes) > _MORE_THAN_A_ROUND
    return stakes * (_STRENGTH_OF_A_ROUND if is_great else _STRENGTH_OF_A_STAKE)


@lru_cache(maxsize=64)
def _ranks_spoilt(target: Target, ranks: Ranks, dear: frozenset[Card]) -> frozenset[str] | None:
    """The ranks that make no set without these cards. None if no set at all can be made."""
    if target.kind == "matching":
        spoilt = frozenset(ranks.lacking(dear))
        return spoilt if ranks.cards_in.keys() - spoilt - {WILD} else None
    cheap = [card for card in ranks.deck.every_copy if card not in dear]
    return frozenset() if target.can_be_made_of(cheap) else None
