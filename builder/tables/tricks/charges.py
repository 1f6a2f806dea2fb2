"""What a deal's tricks and cards score, as lines that a player can check one by one."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from builder.engine.cards import (
    DECK,
    RANK_NAMES,
    SUIT_NAMES,
    card_name,
    is_of,
    rank_plural,
)
from builder.engine.words import counted, listed, signed
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.kernel import CAPTURED, PAST_CARDS, TRICKS, State
from builder.tables.tricks.masks import mask_of


class Charge(NamedTuple):
    """A price that each of some cards carries."""

    cards: int
    points: int
    one: str
    many: str
    """Empty where there is only one such card."""


class Charges(NamedTuple):
    per_trick: int = 0
    by_card: tuple[Charge, ...] = ()
    by_trick: tuple[tuple[int, int, str], ...] = ()
    """A trick's place, its further points, and their line."""

    def lines(self, state: State, seat: int) -> Iterator[tuple[int, str]]:
        captured = state[CAPTURED + seat]
        if self.per_trick and captured:
            yield _line(state[TRICKS + seat], self.per_trick, "trick", "tricks")
        for cards, points, one, many in self.by_card:
            if taken := captured & cards:
                yield _line(taken.bit_count(), points, one, many)
        for place, points, why in self.by_trick:
            if captured & state[PAST_CARDS + place]:
                yield points, why


@lru_cache(maxsize=256)
def charges_of(contract: Contract, tricks: int) -> Charges:
    """Ranks at one price share a line."""
    ranks: dict[int, list[str]] = {}
    by_card = []
    for key, points in contract.cards.items():
        if key in RANK_NAMES:
            ranks.setdefault(points, []).append(key)
        elif key in SUIT_NAMES:
            by_card.append(Charge(_mask(key), points, SUIT_NAMES[key][:-1], SUIT_NAMES[key]))
        else:
            by_card.append(Charge(_mask(key), points, f"The {card_name(key)}", ""))
    by_card += (_for_ranks(keys, points) for points, keys in ranks.items())
    further = (contract.trick_points(n + 1, tricks) - contract.per_trick for n in range(tricks))
    by_trick = tuple(
        (place, points, f"Trick {place + 1} of {tricks} at {signed(points)}")
        for place, points in enumerate(further)
        if points
    )
    return Charges(contract.per_trick, tuple(by_card), by_trick)


@cache
def court_charges(for_a_jack: int) -> Charges:
    courts = (_for_ranks([rank], for_a_jack * times) for times, rank in enumerate("JQKA", 1))
    return Charges(by_card=tuple(courts))


def _mask(*keys: str) -> int:
    return mask_of(card for card in DECK if any(is_of(card, key) for key in keys))


def _for_ranks(ranks: list[str], points: int) -> Charge:
    one = listed((RANK_NAMES[rank] for rank in ranks), "or")
    return Charge(_mask(*ranks), points, one, listed(map(rank_plural, ranks), "or"))


@lru_cache(maxsize=4096)
def _line(number: int, points: int, one: str, many: str) -> tuple[int, str]:
    return number * points, f"{counted(number, one, many) if many else one} at {signed(points)}"
