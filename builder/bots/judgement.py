"""Questions about cards that any hand evaluator can answer."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from random import Random
from statistics import fmean
from typing import Protocol

from builder.engine.cards import DECK, Card
from builder.engine.deck import Deck

Worth = Callable[[Sequence[Card]], float]
_SAMPLES = 6


class Judge(Protocol):
    """A hand evaluator that can also weigh many like hands at once, which is far quicker."""

    def worth(self, hand: Sequence[Card]) -> float: ...

    def worth_with(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]: ...

    def worth_without(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]: ...


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest


def least_useful(worth: Worth, hand: Sequence[Card], among: Iterable[Card]) -> Card:
    return max(among, key=lambda card: worth(without(hand, card)))


def best_to_lose(judge: Judge, hand: Sequence[Card], among: Sequence[Card]) -> Card:
    worths = judge.worth_without(hand, among)
    return among[worths.index(max(worths))]


def gain_from(worth: Worth, hand: Sequence[Card], card: Card) -> float:
    """What a card adds, once the least useful one has made room for it."""
    return max(worth([*without(hand, out), card]) for out in hand) - worth(hand)


def added_by(judge: Judge, hand: Sequence[Card], cards: Collection[Card]) -> dict[Card, float]:
    """What each would add, with no card making room for it."""
    was, worths = judge.worth(hand), judge.worth_with(hand, cards)
    return {card: worth - was for card, worth in zip(cards, worths, strict=True)}


def by_kind(deck: Deck, cards: Iterable[Card]) -> defaultdict[str, list[Card]]:
    """Each card under its rank, and under its suit. One pass, since a deck may have many ranks."""
    found = defaultdict[str, list[Card]](list)
    rank_of, suit_of = deck.rank_of, deck.suit_of
    for card in cards:
        found[rank_of[card]].append(card)
        found[suit_of[card]].append(card)
    return found


def discards(
    judge: Judge,
    hand: Sequence[Card],
    among: Sequence[Card],
    count: tuple[int, int],
    deck: Deck,
    rng: Random,
) -> tuple[Card, ...]:
    """The cards that must go, then any more that a card at random would probably better."""
    least, most = count
    kept, left, out = list(hand), list(among), list[Card]()
    cards = deck.cards if deck.faces or deck.order else DECK
    unseen = ([card for card in cards if card not in hand] or cards) if most > least else []
    while len(out) < most:
        card = best_to_lose(judge, kept, left)
        rest = without(kept, card)
        if len(out) >= least:
            draws = rng.sample(unseen, min(_SAMPLES, len(unseen)))
            if fmean(judge.worth_with(rest, draws)) < judge.worth(kept):
                break
        kept = rest
        left.remove(card)
        out.append(card)
    return tuple(out)
