"""A deck as a collector sorts it: by rank, with the wild cards apart."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from builder.engine.cards import HIDDEN, Card
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import SET_SIZE, SetCards

WILD = "wild"
_WILD_CARDS_HOPED_FOR = 2


class Ranks:
    def __init__(self, cards: SetCards) -> None:
        deck, wild = cards.deck, cards.wild
        self.cards, self.deck = cards, deck
        self.of = {**deck.rank_of, HIDDEN: HIDDEN}
        """Also of `unnamed` cards."""
        self.of |= {unnamed(rank): rank for rank in deck.ranks}
        self.group_of = self.of | dict.fromkeys(wild, WILD)
        """A card's rank, or WILD."""
        self.cards_in: dict[str, list[Card]] = {}
        """By group."""
        self.first_alike: dict[Card, Card] = {}
        """One card stands for all that differ from it only in suit."""
        self.itself = {card: card for card in deck.cards}
        """In place of `first_alike`, where suits matter."""
        firsts: dict[tuple[str, str], Card] = {}
        for card in sorted(deck.cards, key=wild.__contains__):
            rank, group = self.of[card], self.group_of[card]
            self.cards_in.setdefault(group, []).append(card)
            self.first_alike[card] = firsts.setdefault((rank, group), card)
            self.first_alike.setdefault(unnamed(rank), card)
        self.copies_in = Counter(self.group_of[card] for card in deck.every_copy)
        hoped = min(self.copies_in[WILD], _WILD_CARDS_HOPED_FOR)
        self.to_spare = {
            group: max(0, copies + hoped - SET_SIZE) for group, copies in self.copies_in.items()
        }
        """How many may be cleared before a set of it is no longer worth hoping for."""
        self.too_few = frozenset(self.lacking(()))

    def counted(self, cards: Iterable[Card]) -> dict[str, int]:
        """By group. For so few cards, a `Counter` takes three times as long."""
        counts: dict[str, int] = {}
        for card in cards:
            group = self.group_of[card]
            counts[group] = counts.get(group, 0) + 1
        return counts

    def lacking(self, left_out: Iterable[Card]) -> list[str]:
        """The ranks of which no four can be made without these cards."""
        counts, deck = self.copies_in.copy(), self.deck
        for card in left_out:
            counts[self.group_of[card]] -= deck.face[card].copies * deck.copies
        return [rank for rank in counts if rank != WILD and counts[rank] + counts[WILD] < SET_SIZE]


def unnamed(rank: str) -> Card:
    """Stands for a card of which only the rank is known. No id holds a colon."""
    return f"any:{rank}"


def ranks_in(rules: SwapRules) -> Ranks:
    return _ranks(rules.set_cards)


_ranks = lru_cache(maxsize=32)(Ranks)
