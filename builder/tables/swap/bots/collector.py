"""A bot's choice of cards: what it collects, and what it has given up on."""

from collections.abc import Sequence
from random import Random

from builder.engine.cards import HIDDEN, Card
from builder.tables.swap.actions import PASS, Action, exchange
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.evaluator import CollectingAim, wants
from builder.tables.swap.bots.leanings import Leanings
from builder.tables.swap.bots.ranks import WILD, ranks_in
from builder.tables.swap.personal_goals import GOAL
from builder.tables.swap.sets import SET_SIZE, high_ranks

_PATIENCE = 2
"""Middles without progress, after which a bot lets its lesser cards go."""
_WORTH_A_RATIONED_SWAP, _WORTH_A_REST = 3, 2
_FOR_HIGH_CARDS = (0, 0, 1, 6, 0)


def aim_of(view: SwapView) -> CollectingAim:
    high = high_ranks(view.rules.deck) if view.rules.court_sets_double else ()
    goal, extras = view.fact(GOAL, view.seat), tuple((rank, _FOR_HIGH_CARDS) for rank in high)
    if goal is None:
        return CollectingAim(view.target, ranks_in(view.rules), extras=extras)
    # The round is worth one stake, so a goal that pays more comes before the set.
    return CollectingAim(
        view.target, ranks_in(view.rules), goal, 40 if goal.stakes > 1 else 6, extras
    )


class Collector:
    """Made anew for each round."""

    def __init__(self, view: SwapView, rng: Random) -> None:
        rules = view.rules
        self._view, self._rng = view, rng
        self.aim = self._own_aim = aim_of(view)
        self.has_set = False
        self.completes_sets = True
        self._least_gain = (
            _WORTH_A_RATIONED_SWAP if rules.swap_budget else _WORTH_A_REST if rules.rest_s else 1
        )
        self._ranks = self.aim.ranks
        self._group_of = self._ranks.group_of
        self._alike = self._ranks.first_alike if self.aim.ignores_suits else self._ranks.itself
        self._cleared = dict[str, int]()
        self._lost = {HIDDEN}
        if self.aim.target.kind == "matching" and not (self.aim.goal or rules.shared_card):
            self._lost |= self._ranks.too_few
        self._left_to_friends: frozenset[str] = frozenset()
        self._awaited: frozenset[str] = frozenset()
        self._leanings: Leanings | None = None
        self._unwanted = self._lost
        """The ranks that are lost, or left to friends."""
        self._swaps_left, self._most_taken = rules.swap_budget or -1, rules.cards_per_take
        self._let_go: set[Card] = set()
        self._idle = self._best = 0
        self.hand_changed()

    @property
    def progress(self) -> int:
        """The cards of a set that it holds, and still has hopes of."""
        return self._wants.progress

    def hand_changed(self) -> None:
        hand = self._hand = self._view.hand
        self.has_set = self.aim.target.is_met(hand)
        group_of, unwanted = self._group_of, self._unwanted
        self._useful = [c for c in hand if group_of[c] not in unwanted and c not in self._let_go]
        self._wants = wants(self.aim, self._useful)

    def lean(self, leanings: Leanings, afresh: bool) -> None:
        """A rank stays left to a friend until the next middle, or two could pass it to and fro."""
        if leanings == self._leanings and not afresh and not self.aim.goal:
            return
        self._leanings = leanings
        left, goal = leanings.left_to_friends, self.aim.goal
        if goal:
            counting = goal.counting(self._view.hand, self._ranks.deck)
            left -= {goal.what, *(self._group_of[card] for card in counting)}
        self._left_to_friends = left if afresh else left | self._left_to_friends
        self._awaited = (leanings.awaited & left) - self._lost
        self._unwanted = self._lost | self._left_to_friends
        self.aim = self._own_aim._replace(extras=self._own_aim.extras + leanings.extras)
        for rank, _ in leanings.extras:
            self._let_go.difference_update(self._ranks.cards_in[rank])
        self.hand_changed()

    def got_another_hand(self) -> None:
        self._let_go, self._idle, self._best = set(), 0, 0
        self.hand_changed()

    def swapped(self, taken: Sequence[Card]) -> None:
        self._swaps_left -= 1
        self.hand_changed()
        progress = self._wants.progress
        if progress > self._best:
            self._idle = 0
        self._best = progress

    def saw_cleared(self, cards: Sequence[Card], recall: float) -> None:
        self._idle += 1
        known = len(self._lost)
        if self.aim.target.kind == "matching":
            for card in cards:
                if card != HIDDEN and self._rng.random() < recall:
                    self._lose(self._group_of[card])
        if self._idle >= _PATIENCE and not self.has_set:
            self._break_deadlock()
            self.hand_changed()
        elif len(self._lost) > known:
            self.hand_changed()

    def best_swap(self, middle: Sequence[Card]) -> Action:
        if self.has_set or not self._swaps_left:
            return PASS
        best, take, wanted, unwanted = self._least_gain - 1, None, self._wants, self._unwanted
        group_of, alike, out = self._group_of, self._alike, None
        for card in middle:
            if group_of[card] not in unwanted and card not in self._let_go:
                gain, for_it = wanted[alike[card]]
                if gain > best:
                    best, take, out = gain, card, for_it
        if take is None:
            return self._for_a_friend(middle) if self._awaited else PASS
        if (
            not self.completes_sets
            and self.aim.target.progress([*self._view.hand, take]) == SET_SIZE
        ):
            return PASS
        give, most = self._card_for(out), self._most_taken
        return (
            self._with_second(middle, take, give) if most > 1 else Action("swap", (take,), (give,))
        )

    def _for_a_friend(self, middle: Sequence[Card]) -> Action:
        """Put down a card that a friend is waiting for, unless swaps are too dear for that."""
        group_of, awaited = self._group_of, self._awaited
        give = next((card for card in self._view.hand if group_of[card] in awaited), None)
        take = next((card for card in middle if group_of[card] not in {*awaited, HIDDEN}), None)
        return Action("swap", (take,), (give,)) if give and take and self._least_gain == 1 else PASS

    def _with_second(self, middle: Sequence[Card], take: Card, give: Card) -> Action:
        hand, rest = list(self._view.hand), list(middle)
        exchange(hand, (give,), (take,))
        rest.remove(take)
        useful = [card for card in hand if card in self._useful or card == take]
        later = wants(self.aim, useful)
        for card in rest:
            if self._group_of[card] not in self._unwanted and later[card][0] > 1:
                second = self._card_for(later[card][1], hand, useful)
                if second != take:
                    return Action("swap", (take, card), (give, second))
        return Action("swap", (take,), (give,))

    def _card_for(
        self, wanted: Card | None, hand: Sequence[Card] = (), useful: Sequence[Card] = ()
    ) -> Card:
        """The real card that the evaluator means, which may have named one of another suit."""
        useful = useful or self._useful
        if wanted is None:
            spare = [card for card in hand or self._view.hand if card not in useful]
            if left := self._left_to_friends:
                spare.sort(key=lambda card: self._group_of[card] not in left)
            return spare[0]
        for card in useful:
            if self._alike[card] == wanted:
                return card
        raise LookupError(wanted)

    def _lose(self, rank: str) -> None:
        cleared = self._cleared[rank] = self._cleared.get(rank, 0) + 1
        goal, short = self.aim.goal, cleared - self._ranks.to_spare.get(rank, 0)
        if short <= 0 or rank == WILD:
            return
        if goal is None or not goal.may_use(rank, SET_SIZE - short):
            self._lost.add(rank)

    def _break_deadlock(self) -> None:
        """Someone may be waiting for the very cards that this hand is not using."""
        groups = self.aim.target.groups(self._useful)
        longest = [group for group in groups if len(group) == len(groups[0])]
        if longest:
            kept = self._rng.choice(longest)
            if goal := self.aim.goal:
                kept = (*kept, *goal.counting(self._useful, self._ranks.deck))
            self._let_go = {card for card in self._useful if card not in kept}
            if self.aim.target.kind == "matching":
                # Or it would put one ace down only to pick another up.
                self._let_go = {
                    alike
                    for card in self._let_go
                    for alike in self._ranks.cards_in[self._group_of[card]]
                }
        self._idle = 0
