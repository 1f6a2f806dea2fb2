"""The target: which four cards make a set, and how near a hand is to one."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from builder.engine.cards import RANKS, SUITS, Card
from builder.tables.swap.rules import SwapRules

TARGET_NAMES = {
    "matching": "four of a kind",
    "running": "a run of four",
    "diverse": "a run in four suits",
    "suited": "a run in one suit",
}
SET_SIZE = 4
HIGH_RANKS = "JQKA"
_WINDOWS = [RANKS[low : low + SET_SIZE] for low in range(len(RANKS) - SET_SIZE + 1)]


def target_after(kind: str, rounds: int = 1) -> str:
    """Where the set changes with each round."""
    kinds = list(TARGET_NAMES)
    return kinds[(kinds.index(kind) + rounds) % len(kinds)]


class Target(NamedTuple):
    kind: str
    wild_twos: bool = False
    shared: Card | None = None

    @classmethod
    def of(cls, rules: SwapRules, kind: str | None, shared: Card | None) -> Self:
        return cls(kind or rules.target, rules.wild_twos, shared)

    def groups(self, hand: Iterable[Card]) -> tuple[tuple[Card, ...], ...]:
        """The beginnings of every set that these cards could become, longest first."""
        return _groups(self, tuple(sorted(hand)))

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
        if self.kind == "matching" and not self.wild_twos and not self.shared:
            return hand[0][0] == hand[1][0] == hand[2][0] == hand[3][0]
        return self.progress(hand) == SET_SIZE

    def is_wild(self, card: Card) -> bool:
        return self.wild_twos and card[0] == "2"


@lru_cache(maxsize=1 << 14)
def _groups(target: Target, hand: tuple[Card, ...]) -> tuple[tuple[Card, ...], ...]:
    cards = (*hand, target.shared) if target.shared else hand
    wild = tuple(filter(target.is_wild, cards))
    plain = [card for card in cards if card not in wild]
    groups = [(*group, *wild) for group in _plain_groups(target.kind, plain) if group]
    return tuple(sorted(groups, key=len, reverse=True)) or ((wild,) if wild else ())


def _plain_groups(kind: str, cards: list[Card]) -> list[tuple[Card, ...]]:
    if kind == "matching":
        ranks = dict.fromkeys(card[0] for card in cards)
        return [tuple(card for card in cards if card[0] == rank) for rank in ranks]
    runs = [[card for card in cards if card[0] in window] for window in _WINDOWS]
    if kind == "diverse":
        return [_unlike(run) for run in runs]
    if kind == "suited":
        runs = [[card for card in run if card[1] == suit] for run in runs if run for suit in SUITS]
    return [tuple({card[0]: card for card in run}.values()) for run in runs]


def _unlike(cards: list[Card]) -> tuple[Card, ...]:
    """The most cards that differ in both rank and suit."""
    if len(cards) <= 1:
        return tuple(cards)
    first, *rest = cards
    with_first = _unlike([card for card in rest if card[0] != first[0] and card[1] != first[1]])
    return max((first, *with_first), _unlike(rest), key=len)
