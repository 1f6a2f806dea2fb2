"""Sets and runs: which ones a hand can lay down, and what can be added to one."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Literal

from builder.engine.cards import Card
from builder.engine.deck import Deck

MeldKinds = Literal["both", "sets", "runs"]
Meld = tuple[Card, ...]
"""A run rises, and its wild card lies in the place of the one that it stands for."""
_MOST_TO_MIX = 6
"""Of more cards of one rank, not every mixture is offered as a set: there would be too many."""


class Melding:
    """A meld holds at most one wild card."""

    def __init__(
        self,
        least: int,
        kinds: MeldKinds,
        deck: Deck,
        heights: Mapping[Card, int],
        wild: frozenset[Card],
    ) -> None:
        self._least, self._deck, self._heights, self._wild = least, deck, heights, wild
        self.sets, self.runs = kinds != "runs", kinds != "sets"
        self._ranks = max(heights.values(), default=-1) + 1
        self._additions: dict[Meld, Mapping[Card, Meld]] = {}

    def in_hand(self, hand: Sequence[Card]) -> list[Meld]:
        """No two hold the same cards."""
        wild = sorted(self._wild.intersection(hand))
        plain = sorted([card for card in hand if card not in self._wild])
        found = [*self._sets(plain, wild)] if self.sets else []
        found += self._runs(plain, wild) if self.runs else ()
        return list({tuple(sorted(meld)): meld for meld in found}.values())

    def additions(self, meld: Meld) -> Mapping[Card, Meld]:
        """By each card that can be added, what the meld becomes."""
        if meld not in self._additions:
            self._additions[meld] = dict(self._extended(meld))
        return self._additions[meld]

    def is_set(self, meld: Meld) -> bool:
        return len({self._deck.rank_of[card] for card in meld if card not in self._wild}) == 1

    def _sets(self, plain: Sequence[Card], wild: Sequence[Card]) -> Iterator[Meld]:
        by_rank, rank_of = defaultdict[str, list[Card]](list), self._deck.rank_of
        for card in plain:
            by_rank[rank_of[card]].append(card)
        for cards in by_rank.values():
            for size in range(self._least - bool(wild), len(cards) + 1):
                is_few = len(cards) <= _MOST_TO_MIX
                for chosen in combinations(cards, size) if is_few else [tuple(cards[:size])]:
                    yield from [chosen] * (size >= self._least)
                    yield from ((*chosen, card) for card in wild)

    def _runs(self, plain: Sequence[Card], wild: Sequence[Card]) -> Iterator[Meld]:
        by_suit, suit_of = defaultdict[str, dict[int, Card]](dict), self._deck.suit_of
        for card in plain:
            if card in self._heights:
                by_suit[suit_of[card]][self._heights[card]] = card
        for held in by_suit.values():
            if len(held) + bool(wild) < self._least:
                continue
            # Rising, so that a wild card which could be at either end comes out as the higher.
            for low in sorted({*held, *(height - 1 for height in held if height and wild)}):
                yield from self._runs_from(low, held, wild)

    def _runs_from(
        self, low: int, held: Mapping[int, Card], wild: Sequence[Card]
    ) -> Iterator[Meld]:
        growing: list[Meld] = [()]
        for height in range(low, self._ranks):
            natural = [(*run, held[height]) for run in growing] if height in held else []
            without_wild = (run for run in growing if self._wild.isdisjoint(run))
            if not (growing := natural + [(*run, card) for run in without_wild for card in wild]):
                return
            yield from growing if height - low + 1 >= self._least else ()

    def _extended(self, meld: Meld) -> Iterator[tuple[Card, Meld]]:
        deck = self._deck
        place, known = next(each for each in enumerate(meld) if each[1] not in self._wild)
        wild = sorted(self._wild) if self._wild.isdisjoint(meld) else []
        plain = [card for card in deck.cards if card not in self._wild]
        if self.is_set(meld):
            for card in (*deck.of_kind(deck.rank_of[known], plain), *wild):
                yield card, (*meld, card)
            return
        below = self._heights[known] - place - 1
        in_suit = [card for card in plain if deck.suit_of[card] == deck.suit_of[known]]
        for height in (below, below + len(meld) + 1):
            natural = [card for card in in_suit if self._heights.get(card) == height]
            for card in (*natural, *wild) if 0 <= height < self._ranks else ():
                yield card, (card, *meld) if height == below else (*meld, card)
