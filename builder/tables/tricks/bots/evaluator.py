"""How good a hand is at the tricks table, under one deal's terms."""

from functools import cached_property, lru_cache
from random import Random
from statistics import fmean, pstdev

from builder.tables.tricks.bots.odds import wins_later
from builder.tables.tricks.deal_rules import Terms
from builder.tables.tricks.kernel import TRICK_PRICE, Law, points
from builder.tables.tricks.masks import CARD_AT, ONE_SUIT, count, lowest

_SAMPLE_HANDS = 60
_SUIT_STARTS = (0, 16, 32, 48)


class Evaluator:
    """Hands are masks, of any size. Values are in points, as the seat wants them."""

    def __init__(self, terms: Terms, sign: int, lure: int) -> None:
        law, prices = self._law, self._prices = terms
        self._sign = sign
        in_play = law.players * law.tricks / count(law.pack)
        on_offer = sum(prices[TRICK_PRICE:]) + in_play * points(law, prices, law.pack)
        # Where tricks bring nothing by themselves, high cards still bring control.
        self._per_trick = sign * on_offer / law.tricks + lure or 1.0
        self._suits = [
            _winners_in_suit(law, start, wanted=self._per_trick > 0) for start in _SUIT_STARTS
        ]

    def value(self, hand: int) -> float:
        value, priced = self._per_trick * self._winners(hand), hand & self._law.priced
        while priced:
            card, priced = lowest(priced), priced & priced - 1
            price = self._sign * self._prices[card]
            # The average trick has allowed for part of this already.
            value += 0.6 * price * chance_of_winning(self._law, card, hand, price > 0)
        return value

    def tricks(self, hand: int) -> float:
        """How many it should take."""
        return self._winners(hand) * self._tricks_per_winner

    def edge(self, hand: int) -> float:
        """Its value above that of an average hand of as many cards."""
        return self.value(hand) - self._usual[0] * count(hand) / self._law.tricks

    @property
    def spread(self) -> float:
        return self._usual[1] or 1.0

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
        rng, pack = Random(0), [1 << card for card in CARD_AT if self._law.pack >> card & 1]
        return [sum(rng.sample(pack, self._law.tricks)) for _ in range(_SAMPLE_HANDS)]

    @cached_property
    def _usual(self) -> tuple[float, float]:
        values = [self.value(hand) for hand in self._samples]
        return fmean(values), pstdev(values)

    @cached_property
    def _tricks_per_winner(self) -> float:
        return self._law.tricks / self._law.players / fmean(map(self._winners, self._samples))


evaluator_for = lru_cache(maxsize=256)(Evaluator)


def chance_of_winning(law: Law, card: int, hand: int, wanted: bool) -> float:
    return wins_later(law, card, hand, law.pack & ~hand, _share_dealt(law), wanted)


def _share_dealt(law: Law) -> float:
    """Of the cards outside one hand."""
    return min(1.0, (law.players - 1) * law.tricks / (count(law.pack) - law.tricks))


class _Winners(dict[int, float]):
    """For each holding, moved down to the lowest suit, the tricks that it should win."""

    def __init__(self, law: Law, wanted: bool) -> None:
        self._law, self._wanted, self._dealt = law, wanted, _share_dealt(law)

    def __missing__(self, held: int) -> float:
        law, others, dealt, wanted = self._law, self._law.pack & ~held, self._dealt, self._wanted
        cards = [card for card in range(held.bit_length()) if held >> card & 1]
        self[held] = sum([wins_later(law, card, held, others, dealt, wanted) for card in cards])
        return self[held]


_shared_winners = lru_cache(maxsize=32)(_Winners)


def _winners_in_suit(law: Law, start: int, wanted: bool) -> _Winners:
    """Suits differ only in whether they are trumps, so a few tables serve every contract."""
    trumps = law.trumps and (ONE_SUIT if law.trumps >> start & 1 else ONE_SUIT << 16)
    bare = Law(law.players, law.tricks, law.pack, trumps, law.wild)
    return _shared_winners(bare, wanted)
