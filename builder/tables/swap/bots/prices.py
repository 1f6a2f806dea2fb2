"""What house rules make of the cards that a bot holds and takes, and of its calls, in stakes."""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from math import inf
from statistics import fmean
from typing import NamedTuple

from builder.bots.weighing import Case, Weigher
from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.rules import Rules, cached_on_rules
from builder.house_rules.played import PlayedRule, in_force
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.foresight import RIGHT_CALL, VERDICTS, WRONG_CALL, looks_at_hands
from builder.tables.swap.bots.weigher import SwapWeigher
from builder.tables.swap.sets import SET_SIZE, SetCards

_FIRINGS = {"calls-rightly": 0.75, "calls-wrongly": 0.25, "turn-starts": 8, "turn-ends": 8}
"""How often a moment comes in a round, where once is not a fair guess."""
_AT_THE_END = ("", "round-ends", *VERDICTS)
_OF_A_CALL = (*RIGHT_CALL, *WRONG_CALL, *VERDICTS)
_CHANGEABLE = (
    "ahead", "behind", "at-least", "at-most", "exactly", "in-round", "in-last-round", "each-thing",
    "take-pot", "draw-event", "swap-hands", "pass-hand",
)  # fmt: skip


class Call(NamedTuple):
    """What it brings if it is right, and if it is wrong. The round itself is one stake."""

    right: float = 1.0
    wrong: float = -1.0


class _Concern:
    """The rules that bear on one question, and the deck sorted by which of them name each card."""

    def __init__(self, rules: Sequence[PlayedRule], deck: Deck, has_race: bool) -> None:
        self.rules = rules
        parts = [(rule, part) for rule in rules for part in rule.sentence.parts]
        self.is_steady = not any(
            part.word in _CHANGEABLE or (part.counter and has_race) for _, part in parts
        )
        """Whether its answers hold whatever the score, the counters and the round."""
        named = {rule.cards(part.cards) for rule, part in parts if part.cards}
        has_values = any(part.word == "values" for _, part in parts)
        sorts: dict[tuple[int, ...], list[Card]] = {}
        for card in deck.cards if named or has_values else deck.cards[:1]:
            marks = (has_values and deck.face[card].value, *(card in cards for cards in named))
            sorts.setdefault(marks, []).append(card)
        self.sorts = [cards for marks, cards in sorts.items() if any(marks)]
        self.first_alike = {card: cards[0] for cards in self.sorts for card in cards}
        self.named = frozenset(self.first_alike)
        self._plain = [cards[0] for marks, cards in sorts.items() if not any(marks)]

    def sorted_out(self, hand: Sequence[Card]) -> list[Card]:
        """The same for all hands that these rules cannot tell apart."""
        return sorted([self.first_alike[card] for card in hand if card in self.named])

    def filled(self, hand: list[Card]) -> list[Card]:
        return hand + self._plain * (SET_SIZE - len(hand))


class _Concerns(NamedTuple):
    hands: _Concern
    takes: _Concern
    calls: _Concern
    never_taken: frozenset[Card]
    usable: dict[str, PlayedRule]


@lru_cache(maxsize=32)
def _concerns(rules: tuple[PlayedRule, ...], cards: SetCards) -> _Concerns:
    has_race = any(rule.sentence.word == "first-to" for rule in rules)
    on_hands = [rule for rule in rules if looks_at_hands(rule.sentence)]
    on_takes = [rule for rule in rules if rule.sentence.moment_word == "takes"]
    on_calls = [rule for rule in rules if rule.sentence.moment_word in _OF_A_CALL]
    bans = [rule for rule in rules if rule.sentence.word == "ban" and not rule.sentence.condition]
    return _Concerns(
        _Concern(on_hands, cards.deck, has_race),
        _Concern(on_takes, cards.deck, has_race),
        _Concern(on_calls, cards.deck, has_race),
        frozenset[Card]().union(*(rule.cards(rule.sentence.cards) for rule in bans)),
        {rule.id: rule for rule in rules if rule.sentence.word == "once"},
    )


@cached_on_rules
def _steady_prices(rules: Rules, seating: Hashable) -> dict[Hashable, float]:
    """Filled as they are worked out, and kept for every match of a batch."""
    return {}


class Prices:
    """It takes every other hand to be unknown, so that what it works out can be kept."""

    def __init__(self, view: SwapView) -> None:
        self._view, self._weigher = view, _Unseeing(view, lambda hand: 0)
        self._for_now: dict[Hashable, float] = {}
        self.start_round()

    def start_round(self) -> None:
        view, rules, seat = self._view, self._view.rules, self._weigher.seat
        found = _concerns(tuple(in_force(rules)), rules.set_cards)
        self._hands, self._takes, self._calls, self.never_taken, self.usable = found
        self.held, self.taken = self._hands.named, self._takes.named
        """The cards that it may matter to hold, and to take."""
        seating = (view.side_of(seat), *self._weigher.seats_from(seat))
        self._for_good = _steady_prices(rules, (seating, *view.board.sizes))
        self.counters_changed()

    def counters_changed(self) -> None:
        self._for_now.clear()

    def holding(self, hand: Sequence[Card]) -> float:
        """Against a hand of cards that no rule names."""
        return 0.0 if self.held.isdisjoint(hand) else self._kept(self._hands, self._holding, hand)

    def costly_cards(self, least: float) -> frozenset[Card]:
        """Those that cost at least so much to hold."""
        sorts = self._hands.sorts
        return frozenset().union(*(each for each in sorts if self.holding(each[:1]) <= -least))

    def taking(self, card: Card, hand: Sequence[Card]) -> float:
        """`hand` is as it would be afterwards."""
        if card not in self.taken:
            return 0.0
        return self._kept(self._takes, self._taking, hand, self._takes.first_alike[card])

    def call(self) -> Call:
        """With cards that no rule names."""
        if not self._calls.rules:
            return Call()
        right, wrong = (self._kept(self._calls, self._calling, (), way) for way in (True, False))
        return Call(right, wrong)

    def right_call(self, weigher: Weigher) -> float:
        """With the hand that it holds, and whatever this weigher knows of the others."""
        view, named = self._view, self._calls.named
        others = view.rules.seats_from(weigher.seat)[1:] if named else ()
        if self._calls.is_steady and all(named.isdisjoint(weigher.known_in(s)) for s in others):
            return self._kept(self._calls, self._calling, view.hand, True)
        return _worth_of_call(weigher, view.hand, is_right=True)

    def _kept(
        self, concern: _Concern, work: Callable[..., float], hand: Sequence[Card], *more: Hashable
    ) -> float:
        known, named = (
            self._for_good if concern.is_steady else self._for_now,
            concern.sorted_out(hand),
        )
        key = (work.__name__, *more, *named)
        if key not in known:
            known[key] = work(concern.filled(named), *more)
        return known[key]

    def _holding(self, hand: Sequence[Card]) -> float:
        return self._with(hand) - self._kept(self._hands, self._with, ())

    def _with(self, hand: Sequence[Card]) -> float:
        weigher, total = self._weigher, 0.0
        seats = weigher.seats_from(weigher.seat)
        for rule in self._hands.rules:
            if (moment := rule.sentence.moment_word) in _AT_THE_END:
                total += weigher.at_round_end(rule, hand)
            else:
                each = [weigher.net(weigher.fired(rule, they, hand)) for they in seats]
                total += _FIRINGS.get(moment, 1) * fmean(each)
        return total

    def _taking(self, hand: Sequence[Card], card: Card) -> float:
        return self._weigher.at("takes", card=card, hand=hand)

    def _calling(self, hand: Sequence[Card], is_right: bool) -> float:
        return _worth_of_call(self._weigher, hand, is_right)


class _Unseeing(Weigher):
    rough_worths = SwapWeigher.rough_worths

    def known_in(self, seat: int) -> Sequence[Card]:
        return ()

    def can_lose(self, case: Case, seat: int, counter: str) -> float:
        return inf


def _worth_of_call(weigher: Weigher, hand: Sequence[Card], is_right: bool) -> float:
    view = weigher.view
    total = (1 if is_right else -1) + weigher.at(*RIGHT_CALL if is_right else WRONG_CALL, hand=hand)
    own = view.side_of(weigher.seat)
    losers = [seat for seat in weigher.seats_from(own[0]) if (seat in own) != is_right]
    return total + weigher.after_verdict(own if is_right else (), losers, hand)
