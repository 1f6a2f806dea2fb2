"""What a card is good for in a hand, and what a whole hand is worth."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import fmean, pstdev

from builder.bots.judgement import without
from builder.engine.cards import Card
from builder.engine.rules import cached_on_rules
from builder.tables.piles.melds import Meld
from builder.tables.piles.rules import PilesRules

_WILD = 6.0
_COMPLETE = 8.0
"""As many cards that would complete it as a meld that is already whole is worth."""
_SAMPLE_HANDS = 40
Live = Callable[[Card], float]
"""How many copies of a card may still come."""


def outs(rules: PilesRules, hand: Sequence[Card], card: Card, live: Live | None = None) -> float:
    """Roughly, how many cards would make a meld or a book of this one and another of the hand.
    `hand` is without it. With no `live`, every card that is not in the hand may still come."""
    if card in rules.wild_cards and rules.meld_size:
        return _WILD
    deck, found = rules.deck, 0.0
    rank, suit, height = deck.rank_of[card], deck.suit_of[card], rules.heights.get(card)
    if rules.book_size or rules.melding.sets:
        alike = sum([deck.rank_of[each] == rank for each in hand])
        if alike + 1 >= (rules.meld_size or rules.book_size):
            return _COMPLETE
        if alike:
            others = [each for each in rules.cards_of[rank] if each != card]
            coming = sum(map(live, others)) if live else 2
            found += coming * alike
    if rules.meld_size and rules.melding.runs and height is not None:
        near = {rules.heights.get(each) for each in hand if deck.suit_of[each] == suit}
        wanted = set[int]()
        for low in range(height - 2, height + 1):
            lacking = [h for h in range(low, low + 3) if h != height and h not in near]
            if not lacking:
                return _COMPLETE
            wanted.update(lacking if len(lacking) == 1 else ())
        for each in wanted:
            if (other := rules.card_at.get((suit, each))) is not None:
                found += live(other) if live else 1
    return found


def strength(rules: PilesRules, hand: Sequence[Card]) -> float:
    """How easily it should be got rid of, or laid down, in no unit."""
    found = 0.0
    if rules.lays_down or rules.asks:
        found += sum(outs(rules, without(hand, card), card) for card in hand)
    if rules.matches:
        found += _WILD * sum(card in rules.matching.always_fit for card in hand)
        found += len({rules.deck.suit_of[card] for card in hand})
    if rules.matches == "higher":
        heights = (rules.heights.get(card, 0) for card in hand)
        found += _WILD * sum(heights) / max(1, len(rules.rising_ranks))
    if rules.matches == "rows":
        found -= sum(abs(rules.matching.places.get(card, 0)) for card in hand)
    return found - sum(rules.values[card] for card in hand) / 50


@cached_on_rules
def usual_strength(rules: PilesRules) -> tuple[float, float]:
    """Its mean for each card of a dealt hand, and the deviation of a whole hand's."""
    rng, cards = Random(0), rules.deck.every_copy
    sample = [strength(rules, rng.sample(cards, rules.dealt)) for _ in range(_SAMPLE_HANDS)]
    return fmean(sample) / rules.dealt, max(1, pstdev(sample))


class MeldSearch:
    """How many cards of a hand can be laid down, in the best order. It tries so many orders, and
    after that takes the longest meld first."""

    def __init__(self, rules: PilesRules, tries: int) -> None:
        self._rules, self._tries = rules, tries
        self._known: dict[tuple[Meld, tuple[Meld, ...]], Meld] = {}

    def left_of(self, hand: Sequence[Card], melds: Sequence[Meld]) -> Meld:
        """The fewest cards that it can be left with."""
        key = tuple(sorted(hand)), tuple(sorted(melds))
        if key not in self._known:
            best = key[0]
            for number, (rest, after) in enumerate(self._after_one(*key)):
                self._tries -= 1
                if not best or (number and self._tries < 0):
                    break
                best = min(best, self.left_of(rest, after), key=len)
            self._known[key] = best
        return self._known[key]

    def _after_one(
        self, hand: Meld, melds: Sequence[Meld]
    ) -> Iterator[tuple[list[Card], list[Meld]]]:
        rules = self._rules
        for meld in sorted(rules.melding.in_hand(hand), key=len, reverse=True):
            yield without_all(hand, meld), [*melds, meld]
        for place, meld in enumerate(melds if rules.adds_to_melds else ()):
            for card, longer in rules.melding.additions(meld).items():
                if card in hand:
                    yield without(hand, card), [*melds[:place], longer, *melds[place + 1 :]]


def without_all(hand: Sequence[Card], cards: Sequence[Card]) -> list[Card]:
    rest = list(hand)
    for card in cards:
        rest.remove(card)
    return rest
