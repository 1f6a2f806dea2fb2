"""The target: which four cards make a set, and how near a hand is to one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from builder.engine.cards import Card
from builder.engine.deck import Deck

if TYPE_CHECKING:
    from builder.tables.swap.rules import SwapRules

TARGET_NAMES = {
    "matching": "four of a kind",
    "running": "a run of four",
    "diverse": "a run in four suits",
    "suited": "a run in one suit",
}
SET_SIZE = 4

_Group = tuple[Card, ...]


class SetCards:
    """A deck and its wild cards. Get it from `set_cards`: as a cache's key it goes by identity."""

    def __init__(self, deck: Deck, wild: frozenset[Card]) -> None:
        self.deck, self.wild = deck, wild

    def __reduce__(self) -> tuple[Any, ...]:
        return set_cards, (self.deck, self.wild)

    @cached_property
    def possible(self) -> tuple[str, ...]:
        """The kinds of set that can be made."""
        cards = self.deck.every_copy
        return tuple(kind for kind in TARGET_NAMES if Target(kind, self).can_be_made_of(cards))


@lru_cache(maxsize=64)
def set_cards(deck: Deck, wild: frozenset[Card] = frozenset()) -> SetCards:
    return SetCards(deck, wild)


def targets_in(rules: "SwapRules") -> list[str]:
    """Those that a round can be played for. Wild cards may come and go, so they are not counted."""
    possible = set_cards(rules.deck).possible
    return [kind for kind in TARGET_NAMES if kind in possible or kind == rules.target]


def target_after(rules: "SwapRules", kind: str, rounds: int = 1) -> str:
    """Where the set changes with each round."""
    kinds = targets_in(rules)
    return kinds[(kinds.index(kind) + rounds) % len(kinds)]


def high_ranks(deck: Deck) -> tuple[str, ...]:
    """Enough for a run: of the usual deck, the court cards and the ace."""
    return deck.ordered_ranks[-SET_SIZE:]


class Target(NamedTuple):
    kind: str
    cards: SetCards = set_cards(Deck())
    shared: Card | None = None

    @classmethod
    def of(cls, rules: "SwapRules", kind: str | None, shared: Card | None) -> Self:
        return cls(kind or rules.target, rules.set_cards, shared)

    def groups(self, hand: Iterable[Card]) -> tuple[_Group, ...]:
        """The beginnings of every set that these cards could become, longest first."""
        return _groups(self, tuple(sorted(hand)))

    def best(self, hand: Iterable[Card]) -> _Group:
        """It is empty if no card of the hand can be part of a set."""
        groups = self.groups(hand)
        return groups[0] if groups else ()

    def progress(self, hand: Iterable[Card]) -> int:
        groups = self.groups(hand)
        return min(SET_SIZE, len(groups[0])) if groups else 0

    def is_helped_by(self, hand: Sequence[Card], card: Card) -> bool:
        """Whether some swap for it gives a longer beginning of a set, or one more as long."""
        swapped = ([*hand[:at], card, *hand[at + 1 :]] for at in range(len(hand)))
        return max(map(self._lengths, swapped)) > self._lengths(hand)

    def _lengths(self, hand: Iterable[Card]) -> list[int]:
        return [len(group) for group in self.groups(hand) if group[1:]]

    def is_met(self, hand: Sequence[Card]) -> bool:
        kind, cards, shared = self
        if kind == "matching" and not shared and cards.wild.isdisjoint(hand):
            rank = cards.deck.rank_of
            return rank[hand[0]] == rank[hand[1]] == rank[hand[2]] == rank[hand[3]]
        return self.progress(hand) == SET_SIZE

    def can_be_made_of(self, cards: Sequence[Card]) -> bool:
        """Of any four of these, which may be a whole deck."""
        deck, plain = self.cards.deck, [card for card in cards if not self.is_wild(card)]
        needed = SET_SIZE - (len(cards) - len(plain))
        if self.kind == "diverse":
            plain = list(_few_of_each_rank(deck, plain))
        return needed <= 0 or any(len(group) >= needed for group in _begun(self.kind, deck, plain))

    def is_wild(self, card: Card) -> bool:
        return card in self.cards.wild


@lru_cache(maxsize=1 << 14)
def _groups(target: Target, hand: tuple[Card, ...]) -> tuple[_Group, ...]:
    cards = (*hand, target.shared) if target.shared else hand
    wild = tuple(filter(target.cards.wild.__contains__, cards))
    plain = [card for card in cards if card not in wild] if wild else list(cards)
    groups = [group + wild for group in _begun(target.kind, target.cards.deck, plain)]
    return tuple(sorted(groups, key=len, reverse=True)) or ((wild,) if wild else ())


def _begun(kind: str, deck: Deck, cards: list[Card]) -> Iterator[_Group]:
    """For each set that these cards begin, those that belong to it."""
    rank_of, suit_of = deck.rank_of, deck.suit_of
    if kind == "matching":
        alike: dict[str, list[Card]] = {}
        for card in cards:
            alike.setdefault(rank_of[card], []).append(card)
        yield from map(tuple, alike.values())
        return
    for run in _runs(deck, [card for card in cards if kind == "running" or suit_of[card]]):
        if kind == "diverse":
            yield _unlike(deck, run)
            continue
        by_suit: dict[str, dict[str, Card]] = {}
        for card in run:
            by_suit.setdefault(suit_of[card] * (kind == "suited"), {})[rank_of[card]] = card
        yield from (tuple(by_suit[suit].values()) for suit in sorted(by_suit))


def _runs(deck: Deck, cards: list[Card]) -> Iterator[list[Card]]:
    """For each four ranks in a row, from the lowest, its cards among these, if it has any."""
    runs: dict[int, list[Card]] = {}
    highest = len(deck.ordered_ranks) - SET_SIZE
    for card in cards:
        height = deck.height_of[card]
        for low in range(max(0, height - SET_SIZE + 1), min(height, highest) + 1):
            runs.setdefault(low, []).append(card)
    return (runs[low] for low in sorted(runs))


def _unlike(deck: Deck, cards: list[Card]) -> _Group:
    """The most cards that differ in both rank and suit."""
    if len(cards) <= 1:
        return tuple(cards)
    first, *rest = cards
    rank, suit = deck.rank_of, deck.suit_of
    others = [card for card in rest if rank[card] != rank[first] and suit[card] != suit[first]]
    return max((first, *_unlike(deck, others)), _unlike(deck, rest), key=len)


def _few_of_each_rank(deck: Deck, cards: list[Card]) -> Iterator[Card]:
    """In four suits: a run cannot need a fifth, and trying them all would take too long."""
    seen = Counter[str]()
    for (rank, suit), card in {(deck.rank_of[c], deck.suit_of[c]): c for c in cards}.items():
        if suit and seen[rank] < SET_SIZE:
            seen[rank] += 1
            yield card
