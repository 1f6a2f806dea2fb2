"""What house rules make of the cards that a bot holds and takes, and of its calls, in stakes."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from builder.bots.weighing import Weigher
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.house_rules.played import PlayedRule, in_force
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.foresight import (
    RIGHT_CALL,
    VERDICTS,
    WRONG_CALL,
    looks_at_hands,
    moment_of,
)
from builder.tables.swap.bots.weigher import SwapWeigher
from builder.tables.swap.sets import SET_SIZE

_FIRINGS = {"calls-rightly": 0.75, "calls-wrongly": 0.25, "turn-starts": 8, "turn-ends": 8}
"""How often a moment comes in a round, where once is not a fair guess."""
_AT_THE_END = ("", "round-ends", *VERDICTS)
_CHANGEABLE = (
    "ahead", "behind", "at-least", "at-most", "exactly", "in-round", "in-last-round", "each-thing",
    "take-pot", "draw-event", "first-to", "swap-hands", "pass-hand",
)  # fmt: skip


class Call(NamedTuple):
    """What it brings if it is right, and if it is wrong. The round itself is one stake."""

    right: float = 1.0
    wrong: float = -1.0


class _Sorted:
    """The rules in force by where they matter, and the cards by which of those rules name them."""

    def __init__(self, rules: tuple[PlayedRule, ...], deck: Deck) -> None:
        self.on_hands = [rule for rule in rules if looks_at_hands(rule.sentence)]
        self.on_takes = [rule for rule in rules if moment_of(rule.sentence) == "takes"]
        moments = {moment_of(rule.sentence) for rule in rules}
        self.on_calls = not moments.isdisjoint((*RIGHT_CALL, *WRONG_CALL, *VERDICTS))
        bans = [r for r in rules if r.sentence.word == "ban" and not r.sentence.condition]
        self.never_taken = frozenset[Card]().union(*(r.cards(r.sentence.cards) for r in bans))
        parts = [(rule, part) for rule in rules for _, part in rule.sentence.walk()]
        self.is_steady = not any(
            part.word in _CHANGEABLE or (part.counter and part.word != "gain") for _, part in parts
        )
        """Whether every price is the same from one round to the next."""
        matter = {*self.on_hands, *self.on_takes}
        named = {rule.cards(part.cards) for rule, part in parts if part.cards and rule in matter}
        has_values = any(part.word == "values" for _, part in parts)
        firsts: dict[tuple[int, ...], Card] = {}
        self.first_alike: dict[Card, Card] = {}
        for card in deck.cards:
            marks = (has_values and deck.face[card].value, *(card in cards for cards in named))
            self.first_alike[card] = firsts.setdefault(marks, card)
        self.plain = next((card for marks, card in firsts.items() if not any(marks)), None)
        """Stands for the cards that no rule names."""
        self.named = frozenset(c for c, first in self.first_alike.items() if first != self.plain)
        self.alike: dict[Card, set[Card]] = {}
        """The named cards, under the first of each sort."""
        for card in self.named:
            self.alike.setdefault(self.first_alike[card], set()).add(card)


_sorted = lru_cache(maxsize=32)(_Sorted)


class Prices:
    """It takes every other hand to be unknown, so that what it works out can be kept."""

    def __init__(self, view: SwapView) -> None:
        self._view, self._weigher = view, _Unseeing(view, lambda hand: 0)
        self._known: dict[Hashable, float] = {}
        self._setting: Hashable = None
        self.refresh()

    def refresh(self) -> None:
        """For when a round has begun, or anything else that rules look at may have changed."""
        view, rules = self._view, tuple(in_force(self._view.rules))
        self._rules = _sorted(rules, view.rules.deck)
        self.named, self.on_calls = self._rules.named, self._rules.on_calls
        self.never_taken = self._rules.never_taken
        setting = rules, view.side_of(self._weigher.seat), view.board.sizes[0]
        if setting != self._setting or not self._rules.is_steady:
            self._known.clear()
        self._setting = setting

    def holding(self, hand: Sequence[Card]) -> float:
        """Against a hand of cards that no rule names."""
        if not self._rules.on_hands or self.named.isdisjoint(hand):
            return 0.0
        return self._kept(self._holding, hand) - self._kept(self._holding, ())

    def costly_cards(self, least: float) -> frozenset[Card]:
        """Those that cost at least so much to hold."""
        sorts = self._rules.alike.items()
        return frozenset().union(*(all_ for one, all_ in sorts if self.holding([one]) <= -least))

    def taking(self, card: Card, hand: Sequence[Card]) -> float:
        """`hand` is as it would be afterwards."""
        if not self._rules.on_takes or card not in self.named:
            return 0.0
        return self._kept(self._taking, hand, self._rules.first_alike[card])

    def call(self) -> Call:
        """With cards that no rule names."""
        if not self._rules.on_calls:
            return Call()
        return Call(self._kept(self._calling, (), True), self._kept(self._calling, (), False))

    def _kept(self, work: Callable[..., float], hand: Sequence[Card], *more: Hashable) -> float:
        rules = self._rules
        named = sorted([rules.first_alike[c] for c in hand if c in self.named and rules.on_hands])
        key = (work.__name__, *more, *named)
        if key not in self._known:
            filling = [rules.plain] * (SET_SIZE - len(named)) if rules.plain else []
            self._known[key] = work([*named, *filling], *more)
        return self._known[key]

    def _holding(self, hand: Sequence[Card]) -> float:
        weigher, total = self._weigher, 0.0
        seats = weigher.seats_from(weigher.seat)
        for rule in self._rules.on_hands:
            if (moment := moment_of(rule.sentence)) in _AT_THE_END:
                total += weigher.at_round_end(rule, hand)
            else:
                each = [weigher.net(weigher.fired(rule, they, hand)) for they in seats]
                total += _FIRINGS.get(moment, 1) * fmean(each)
        return total

    def _taking(self, hand: Sequence[Card], card: Card) -> float:
        return self._weigher.at("takes", card=card, hand=hand)

    def _calling(self, hand: Sequence[Card], is_right: bool) -> float:
        return worth_of_call(self._weigher, hand, is_right)


class _Unseeing(Weigher):
    rough_worths = SwapWeigher.rough_worths

    def known_in(self, seat: int) -> Sequence[Card]:
        return ()


def worth_of_call(weigher: Weigher, hand: Sequence[Card], is_right: bool) -> float:
    view = weigher.view
    total = (1 if is_right else -1) + weigher.at(*RIGHT_CALL if is_right else WRONG_CALL, hand=hand)
    own = view.side_of(weigher.seat)
    losers = [seat for seat in weigher.seats_from(own[0]) if (seat in own) != is_right]
    return total + weigher.after_verdict(own if is_right else (), losers, hand)
