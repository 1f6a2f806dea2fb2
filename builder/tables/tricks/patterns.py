"""Runs and sets among some cards."""

from functools import cache
from itertools import groupby, permutations

from builder.engine.cards import HEIGHT, RANK_NAMES, RANKS, SUITS, Card, rank_plural
from builder.tables.tricks.kernel import in_runs
from builder.tables.tricks.masks import BIT, cards_in, lowest, mask_of

SET_SIZE = 4
SET_NAMES = {
    "matching": "four of a kind",
    "running": "four ranks in a row, of any suits",
    "diverse": "four ranks in a row, one of each suit",
}


def runs_in(cards: int) -> list[list[Card]]:
    """Each whole run of three or more in one suit."""
    in_a_row = enumerate(cards_in(in_runs(cards)))
    runs = groupby(in_a_row, lambda each: (each[1][1], HEIGHT[each[1][0]] - each[0]))
    return [[card for _, card in run] for _, run in runs]


@cache
def _sets(kind: str) -> list[list[int]]:
    """Each set, highest first, as the cards that could fill each of its places."""
    if kind == "matching":
        return [[BIT[rank + suit] for suit in SUITS] for rank in reversed(RANKS)]
    rows = [RANKS[low : low + SET_SIZE] for low in range(len(RANKS) - SET_SIZE, -1, -1)]
    if kind == "running":
        return [[mask_of(rank + suit for suit in SUITS) for rank in row] for row in rows]
    return [
        [BIT[rank + suit] for rank, suit in zip(row, suits, strict=True)]
        for row in rows
        for suits in permutations(SUITS)
    ]


def nearest_set(cards: int, kind: str) -> list[Card]:
    """A set among these cards, or else as much of one as there is."""
    places = max(_sets(kind), key=lambda places: sum([cards & each != 0 for each in places]))
    return [cards_in(1 << lowest(cards & each))[0] for each in places if cards & each]


def set_name(cards: list[Card]) -> str:
    low, high = cards[0][0], cards[-1][0]
    if low == high:
        return f"{RANK_NAMES[str(len(cards))]} {rank_plural(low)}"
    return f"{RANK_NAMES[low]} to {RANK_NAMES[high]}"
