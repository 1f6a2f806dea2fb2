"""Questions about cards that any hand evaluator can answer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import fmean

from builder.engine.cards import DECK, Card
from builder.engine.deck import Deck

Worth = Callable[[Sequence[Card]], float]
_SAMPLES = 6


def without(hand: Sequence[Card], card: Card) -> list[Card]:
    rest = list(hand)
    rest.remove(card)
    return rest


def least_useful(worth: Worth, hand: Sequence[Card], among: Iterable[Card]) -> Card:
    return max(among, key=lambda card: worth(without(hand, card)))


def gain_from(worth: Worth, hand: Sequence[Card], card: Card) -> float:
    """What a card adds, once the least useful one has made room for it."""
    return max(worth([*without(hand, out), card]) for out in hand) - worth(hand)


def added_by(worth: Worth, hand: Sequence[Card], cards: Iterable[Card]) -> dict[Card, float]:
    """What each would add, with no card making room for it."""
    was = worth(hand)
    return {card: worth([*hand, card]) - was for card in cards}


def by_kind(deck: Deck, cards: Iterable[Card]) -> defaultdict[str, list[Card]]:
    """Each card under its rank, and under its suit. One pass, since a deck may have many ranks."""
    found = defaultdict[str, list[Card]](list)
    for card in cards:
        found[deck.rank_of[card]].append(card)
        found[deck.suit_of[card]].append(card)
    return found


def discards(
    worth: Worth,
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
        card = least_useful(worth, kept, left)
        rest = without(kept, card)
        if len(out) >= least:
            draws = rng.sample(unseen, min(_SAMPLES, len(unseen)))
            hoped = fmean(worth([*rest, drawn]) for drawn in draws)
            if hoped < worth(kept):
                break
        kept = rest
        left.remove(card)
        out.append(card)
    return tuple(out)
