"""Runs and sets among some cards."""

from functools import lru_cache
from itertools import groupby, permutations

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.words import NUMBER_WORDS
from builder.tables.tricks.kernel import in_runs
from builder.tables.tricks.masks import MOST_SUITS, SUIT_BITS, lowest
from builder.tables.tricks.places import places_of

SET_SIZE = 4
SET_NAMES = {
    "matching": "four of a kind",
    "running": "four ranks in a row, of any suits",
    "diverse": "four ranks in a row, one of each suit",
}


def runs_in(cards: int, deck: Deck) -> list[list[Card]]:
    """Each whole run of three or more in one suit."""
    places = places_of(deck)
    in_a_row = enumerate(places.cards_in(in_runs(cards)))
    runs = groupby(in_a_row, lambda each: places.of[each[1]] - each[0])
    return [[card for _, card in run] for _, run in runs]


@lru_cache(maxsize=8)
def _sets(kind: str, ranks: int) -> list[list[int]]:
    """Each set, highest first, as the cards that could fill each of its places."""
    suits = [1 << SUIT_BITS * suit for suit in range(MOST_SUITS)]
    if kind == "matching":
        return [[suit << rank for suit in suits] for rank in reversed(range(ranks))]
    rows = [range(low, low + SET_SIZE) for low in range(ranks - SET_SIZE, -1, -1)]
    if kind == "running":
        return [[sum(suits) << rank for rank in row] for row in rows]
    return [
        [suit << rank for rank, suit in zip(row, order, strict=True)]
        for row in rows
        for order in permutations(suits)
    ]


def nearest_set(cards: int, kind: str, deck: Deck) -> list[Card]:
    """A set among these cards, or else as much of one as there is."""
    sets, card_at = _sets(kind, len(deck.ranks)), places_of(deck).card_at
    places = max(sets, key=lambda places: sum([cards & each != 0 for each in places]))
    return [card_at[lowest(cards & each)] for each in places if cards & each]


def set_name(cards: list[Card], deck: Deck) -> str:
    low, high = deck.rank_of[cards[0]], deck.rank_of[cards[-1]]
    if low == high:
        return f"{NUMBER_WORDS[len(cards)]} {deck.plural(low)}"
    return f"{deck.singular(low)} to {deck.singular(high)}"
