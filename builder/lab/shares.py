"""Each side's share of the wins: by seat, and by place in the order of play."""

from collections.abc import Mapping
from typing import NamedTuple

from builder.lab import estimates
from builder.lab.estimates import Estimate
from builder.lab.observer import has_dealer
from builder.lab.study import Study


class Share(NamedTuple):
    label: str
    wins: Estimate


def wins_by_seat(study: Study) -> list[Share]:
    """Seats are counted from 1, as a designer counts."""
    sides = study.rules.standing_sides()
    kind = "Seat" if len(sides) == study.rules.players else "Team"
    return _shares(study.total.winners, [f"{kind} {n}" for n in range(1, len(sides) + 1)])


def wins_in_order(study: Study) -> list[Share]:
    count = len(study.rules.standing_sides())
    first = "First dealer" if has_dealer(study.rules) else "First player"
    labels = [first, *(f"{n} to the left" for n in range(1, count))]
    return _shares(study.total.winners_in_order, labels)


def _shares(winners: Mapping[tuple[int, ...], int], labels: list[str]) -> list[Share]:
    total = sum(winners.values())
    wins = (sum(n for seats, n in winners.items() if side in seats) for side in range(len(labels)))
    return [
        Share(name, estimates.wilson(won / total, total))
        for name, won in zip(labels, wins, strict=True)
    ]
