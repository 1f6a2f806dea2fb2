"""The ledger: every change to a score, with its reason and the blocks behind it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from builder.engine.words import who


class Entry(NamedTuple):
    """One line. What a side scores is entered once for each of its seats."""

    seat: int
    amount: int
    why: str
    blocks: tuple[str, ...]


class Ledger:
    """One round's. It is settled in one order: the result, multipliers, stakes, additions."""

    __slots__ = ("additions", "multipliers", "point_entries", "points", "stakes")

    def __init__(self, players: int) -> None:
        self.points = [0] * players
        """Per seat, what `point_entries` add up to."""
        self.point_entries: list[Entry] = []
        self.multipliers: list[Entry] = []
        """Each amount is how many times the result counts."""
        self.stakes: list[Entry] = []
        """Won or paid on top of the result."""
        self.additions: list[Entry] = []
        """What house rules bring, in the units of the score."""

    def add_points(self, entry: Entry) -> None:
        if entry.amount:
            self.points[entry.seat] += entry.amount
            self.point_entries.append(entry)

    def share_within(self, side_of: Callable[[int], Sequence[int]]) -> None:
        """Turn each seat's own points into its side's. Each line says whose they were."""
        own, self.point_entries = self.point_entries, []
        self.points = [0] * len(self.points)
        for entry in own:
            side = side_of(entry.seat)
            why = f"{who(entry.seat)}: {entry.why}" if side[1:] else entry.why
            for member in side:
                self.add_points(entry._replace(seat=member, why=why))

    def settled(self, result: list[Entry], worth: Callable[[int], int]) -> list[Entry]:
        """Every line of the round in the units of the score. `worth` prices a number of stakes."""
        if not (self.multipliers or self.stakes or self.additions):
            return result
        entries, totals = result[:], [0] * len(self.points)
        for entry in result:
            totals[entry.seat] += entry.amount
        for entry in self.multipliers:
            entries.append(entry._replace(amount=totals[entry.seat] * (entry.amount - 1)))
            totals[entry.seat] *= entry.amount
        stakes = (entry._replace(amount=worth(entry.amount)) for entry in self.stakes)
        return [*entries, *stakes, *self.additions]
