"""A bot's choice of cards where house rules make some of them cost or pay."""

from collections.abc import Sequence
from functools import lru_cache
from operator import itemgetter
from random import Random
from typing import NamedTuple

from builder.bots.judgement import without
from builder.engine.cards import HIDDEN, Card
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.collector import Collector
from builder.tables.swap.bots.prices import Prices
from builder.tables.swap.bots.ranks import Ranks
from builder.tables.swap.sets import Target

_TOO_DEAR = 0.75
"""In stakes. A set that holds such a card is hardly worth making."""
_STRENGTH_OF_A_STAKE, _STRENGTH_OF_A_ROUND = 40, 1000
_MORE_THAN_A_ROUND = 1.25


class _Plan(NamedTuple):
    """What to do about the cards that are too dear."""

    shunned: frozenset[Card]
    spoilt: Sequence[str]
    """The ranks of which there is no set without them."""
    group_of: dict[Card, str]
    must_pay: bool = False
    """Whether no set at all can be made without them."""


class PricedCollector(Collector):
    def __init__(self, view: SwapView, rng: Random, prices: Prices) -> None:
        super().__init__(view, rng)
        self._prices = prices
        self._paid_for: set[Card] = set()
        """It takes a card for pay only once, or it would put it down and take it up for ever."""
        self._out_of_reach: set[str] = set()
        dear = prices.costly_cards(_TOO_DEAR)
        self._plan = _plan(self.aim.target._replace(shared=None), self._ranks, dear)
        self._group_of = self._plan.group_of
        self._to_weigh = prices.held - self._plan.shunned | prices.taken
        if self._plan.shunned or prices.never_taken:
            self.got_another_hand()

    def got_another_hand(self) -> None:
        """It gives up the ranks that need a card which is too dear, or which it may not take."""
        if self.aim.target.kind == "matching" and not (self.aim.goal or self.aim.target.shared):
            banned = self._prices.never_taken.difference(self._view.hand)
            lacking = self._ranks.lacking(banned) if banned else ()
            self._lost -= self._out_of_reach
            self._out_of_reach = {*self._plan.spoilt, *lacking}
            self._lost |= self._out_of_reach
        super().got_another_hand()

    def swapped(self, taken: Sequence[Card]) -> None:
        self._paid_for.update(taken)
        super().swapped(taken)

    def best_swap(self, middle: Sequence[Card]) -> Action:
        holds_priced, to_weigh = not self._prices.held.isdisjoint(self._hand), self._to_weigh
        is_plain = not holds_priced and to_weigh.isdisjoint(middle)
        if is_plain or self.has_set or not self._swaps_left:
            return super().best_swap(middle)
        best, move = self._least_gain - 0.5, PASS
        if not holds_priced:
            move = super().best_swap([card for card in middle if card not in to_weigh])
            best = max(best, self._wants[move.take[0]][0]) if move.take else best
        for take in middle:
            if take in to_weigh or (holds_priced and take != HIDDEN):
                gain, give = self._weighed(take, holds_priced)
                if gain > best:
                    best, move = gain, Action("swap", (take,), (give,))
        return move

    def _weighed(self, take: Card, holds_priced: bool) -> tuple[float, Card]:
        """The strength that taking it adds, prices included, and the card to give."""
        hand, useful = self._hand, self._useful
        counts = self._group_of[take] not in self._unwanted and take not in self._let_go
        if counts and self.completes_sets and not (holds_priced or self._plan.must_pay):
            # No price turns on which card goes.
            gain, wanted = self._wants[take]
            give = self._card_for(wanted)
            return gain + self._price_of(take, give), give
        was, options = self.aim.strength(useful), []
        for give in [card for card in hand if card in self._plan.shunned] or hand:
            if self.completes_sets or not self.aim.target.is_met([*without(hand, give), take]):
                kept = without(useful, give) if give in useful else useful
                gain = self.aim.strength([*kept, take] if counts else kept) - was
                options.append((gain + self._price_of(take, give), give))
        return max(options, key=itemgetter(0), default=(0, take))

    def _price_of(self, take: Card, give: Card) -> float:
        """In strength. Only what is worth more than the round comes before a set."""
        after = [*without(self._hand, give), take]
        pay = self._prices.taking(take, after)
        stakes = pay if pay < 0 or take not in self._paid_for else 0
        if take in self._prices.held or give in self._prices.held or self._plan.must_pay:
            stakes += self._holding(after) - self._holding(self._hand)
        is_great = abs(stakes) > _MORE_THAN_A_ROUND
        return stakes * (_STRENGTH_OF_A_ROUND if is_great else _STRENGTH_OF_A_STAKE)

    def _holding(self, hand: Sequence[Card]) -> float:
        """Where every set costs, up to a stake of it is overlooked, or no round would end."""
        price = self._prices.holding(hand)
        if self._plan.must_pay and price < 0 and (best := self.aim.target.best(hand))[1:]:
            price += max(0, min(1, -self._prices.holding(best)))
        return price


@lru_cache(maxsize=64)
def _plan(target: Target, ranks: Ranks, dear: frozenset[Card]) -> _Plan:
    if not target.can_be_made_of([card for card in ranks.deck.every_copy if card not in dear]):
        return _Plan(frozenset(), (), ranks.group_of, must_pay=True)
    # A card that is shunned is as useless to it as one that it cannot see.
    return _Plan(dear, ranks.lacking(dear), ranks.group_of | dict.fromkeys(dear, HIDDEN))
