"""How good a hand is at the tricks table, under one deal's terms."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from random import Random
from statistics import fmean, pstdev

from builder.tables.tricks.bots.odds import wins_later
from builder.tables.tricks.deal_rules import DealTerms
from builder.tables.tricks.kernel import (
    COUNT_PRICE,
    TRICK_PRICE,
    PlayRules,
    next_tricks_price,
    points,
)
from builder.tables.tricks.masks import ONE_SUIT, count, lowest

_SAMPLE_HANDS = 60
_SUIT_STARTS = (0, 16, 32, 48)


class Evaluator:
    """Hands are masks, of any size. Values are in points, as the seat wants them."""

    def __init__(self, terms: DealTerms, sign: int, trick_bonus: int) -> None:
        play_rules, prices = terms
        self._rules, self._dealt_each = play_rules, _dealt_each(play_rules)
        in_play = play_rules.players * play_rules.tricks / count(play_rules.pack)
        for_cards = in_play * points(play_rules, prices, play_rules.pack)
        on_offer = sum(prices[TRICK_PRICE:COUNT_PRICE]) + for_cards
        on_offer += play_rules.tricks * next_tricks_price(play_rules, prices, 0, play_rules.tricks)
        # Where tricks bring nothing by themselves, high cards still bring control.
        self._per_trick = sign * on_offer / play_rules.tricks + trick_bonus or 1.0
        self._suits = [
            _winners_in_suit(play_rules, start, wanted=self._per_trick > 0)
            for start in _SUIT_STARTS
        ]
        self._priced = [_Priced(terms, sign, start) for start in _SUIT_STARTS]

    def value(self, hand: int) -> float:
        return self._values([hand], 0)[0]

    def tricks(self, hand: int) -> float:
        """How many it should take."""
        return self._winners(hand) * self._tricks_per_winner

    def edge(self, hand: int) -> float:
        """Its value above that of an average hand of as many cards."""
        return self._values([hand], self._usual[0])[0]

    def edges(self, hands: Sequence[int]) -> list[float]:
        return self._values(hands, self._usual[0])

    @property
    def spread(self) -> float:
        return self._usual[1] or 1.0

    def _values(self, hands: Sequence[int], usual: float) -> list[float]:
        clubs, diamonds, hearts, spades = self._suits
        priced_clubs, priced_diamonds, priced_hearts, priced_spades = self._priced
        per_trick, priced, each, values = self._per_trick, self._rules.priced, self._dealt_each, []
        for hand in hands:
            c, d, h, s = hand & ONE_SUIT, hand >> 16 & ONE_SUIT, hand >> 32 & ONE_SUIT, hand >> 48
            value = per_trick * (clubs[c] + diamonds[d] + hearts[h] + spades[s])
            if hand & priced:
                for part in (
                    priced_clubs[c] + priced_diamonds[d] + priced_hearts[h] + priced_spades[s]
                ):
                    value += part
            values.append(value - usual * hand.bit_count() / each)
        return values

    def _winners(self, hand: int) -> float:
        clubs, diamonds, hearts, spades = self._suits
        return (
            clubs[hand & ONE_SUIT]
            + diamonds[hand >> 16 & ONE_SUIT]
            + hearts[hand >> 32 & ONE_SUIT]
            + spades[hand >> 48]
        )

    @cached_property
    def _samples(self) -> list[int]:
        rng, cards = Random(0), self._rules.pack
        pack = [1 << card for card in range(cards.bit_length()) if cards >> card & 1]
        return [sum(rng.sample(pack, _dealt_each(self._rules))) for _ in range(_SAMPLE_HANDS)]

    @cached_property
    def _usual(self) -> tuple[float, float]:
        values = self._values(self._samples, 0)
        return fmean(values), pstdev(values)

    @cached_property
    def _tricks_per_winner(self) -> float:
        return self._rules.tricks / self._rules.players / fmean(map(self._winners, self._samples))


evaluator_for = lru_cache(maxsize=256)(Evaluator)


def chance_of_winning(play_rules: PlayRules, card: int, hand: int, wanted: bool) -> float:
    return wins_later(
        play_rules, card, hand, play_rules.pack & ~hand, _share_dealt(play_rules), wanted
    )


def _share_dealt(play_rules: PlayRules) -> float:
    """Of the cards outside one hand."""
    each = _dealt_each(play_rules)
    return min(1.0, (play_rules.players - 1) * each / (count(play_rules.pack) - each))


def _dealt_each(play_rules: PlayRules) -> int:
    return play_rules.tricks - play_rules.draws


class _Priced(dict[int, tuple[float, ...]]):
    """For each holding in one suit, what each of its priced cards adds to a hand's value."""

    def __init__(self, terms: DealTerms, sign: int, start: int) -> None:
        (self._rules, self._prices), self._sign, self._start = terms, sign, start
        self._dealt = _share_dealt(self._rules)

    def __missing__(self, held: int) -> tuple[float, ...]:
        play_rules, hand, parts = self._rules, held << self._start, []
        priced, others = hand & play_rules.priced, play_rules.pack & ~hand
        while priced:
            card, priced = lowest(priced), priced & priced - 1
            price = self._sign * self._prices[card]
            chance = wins_later(play_rules, card, hand, others, self._dealt, price > 0)
            # The average trick has allowed for part of this already.
            parts.append(0.6 * price * chance)
        self[held] = tuple(parts)
        return self[held]


class _Winners(dict[int, float]):
    """For each holding, moved down to the lowest suit, the tricks that it should win."""

    def __init__(self, play_rules: PlayRules, wanted: bool) -> None:
        self._rules, self._wanted, self._dealt = play_rules, wanted, _share_dealt(play_rules)
        self._chances: dict[tuple[int, int, int, int], float] = {}

    def __missing__(self, held: int) -> float:
        play_rules, left, winners = self._rules, held, 0.0
        plain, strays = held & ~play_rules.wild, held & ~play_rules.pack
        while left:
            card, left = lowest(left), left & left - 1
            # It matters how many cards are held above and below this one, and not which.
            key = (card, plain.bit_count(), (plain >> card).bit_count(), strays)
            if key not in self._chances:
                others = play_rules.pack & ~held
                self._chances[key] = wins_later(
                    play_rules, card, held, others, self._dealt, self._wanted
                )
            winners += self._chances[key]
        self[held] = winners
        return winners


_shared_winners = lru_cache(maxsize=32)(_Winners)


def _winners_in_suit(play_rules: PlayRules, start: int, wanted: bool) -> _Winners:
    """Suits differ only in whether they are trumps, so a few tables serve every contract."""
    trumps = play_rules.trumps and (ONE_SUIT if play_rules.trumps >> start & 1 else ONE_SUIT << 16)
    bare = PlayRules(
        play_rules.players, _dealt_each(play_rules), play_rules.pack, trumps, play_rules.wild
    )
    return _shared_winners(bare, wanted)
