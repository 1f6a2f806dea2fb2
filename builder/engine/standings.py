"""The running score, in whatever the goal counts: points, letters, lives or rounds won."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.rules import Rules, Side


class Scale(NamedTuple):
    unit: str
    favour: int
    """+1 where more is better, −1 where less is."""
    per_win: int = 0
    per_loss: int = 0

    @property
    def counts_rounds(self) -> bool:
        return self.unit != "point"


_POINTS = Scale("point", +1)
_TASKS = Scale("task", +1, per_win=1)
_SCALES = {
    "fewest": Scale("point", -1),
    "lowest": Scale("point", -1),
    "race": Scale("letter", +1, per_win=1),
    "loser": Scale("letter", -1, per_loss=1),
    "lives": Scale("life", +1, per_loss=-1),
    "best-of": Scale("win", +1, per_win=1),
    "survival": Scale("life", +1, per_loss=-1),
    "tasks": _TASKS,
    "streak": _TASKS,
    "doomed": _TASKS,
}


def scale_of(rules: Rules) -> Scale:
    return _TASKS if rules.against_the_clock else _SCALES.get(rules.goal, _POINTS)


class Standings:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.scale = scale_of(rules)
        self.sides = rules.standing_sides()
        self.scores = [rules.lives if self.scale.unit == "life" else 0] * rules.players
        self.out: set[int] = set()
        self.just_out: set[int] = set()
        self.tasks_done = 0
        self.tasks_failed = 0

    def side_of(self, seat: int) -> Side:
        return self.sides[seat % len(self.sides)]

    def in_favour(self, stakes: int) -> int:
        """The change in a score that so many stakes bring."""
        return self.scale.favour * stakes * (1 if self.scale.counts_rounds else self.rules.stake)

    def ranked(self) -> list[list[Side]]:
        """The sides still in, best first, with those that are level together."""
        levels: dict[int, list[Side]] = {}
        for side in self.sides:
            if side[0] not in self.out:
                levels.setdefault(self.scale.favour * self.scores[side[0]], []).append(side)
        return [levels[level] for level in sorted(levels, reverse=True)]

    def start_behind(self, stakes: Sequence[int]) -> None:
        """Set each seat back by so many stakes, but never so far that the match is decided."""
        if self.scale.unit == "point":
            self.add([self.in_favour(-each) for each in stakes])
            return
        room = {"letter": len(self.rules.word), "life": self.rules.lives}.get(self.scale.unit, 3)
        behind = [min(each, room - 1) for each in stakes]
        # Nobody can start below none, so in a race the others start ahead.
        lift = max(behind) if self.scale.per_win else 0
        self.add([self.in_favour(lift - each) for each in behind])

    def add(self, changes: Sequence[int]) -> None:
        totals = [score + change for score, change in zip(self.scores, changes, strict=True)]
        if self.scale.counts_rounds:
            totals = self._kept_in_range(totals)
        self.scores = totals
        if self.rules.goal == "lives":
            self.just_out = {seat for seat, lives in enumerate(totals) if not lives} - self.out
            self.out |= self.just_out

    def _kept_in_range(self, totals: list[int]) -> list[int]:
        unpaid = [max(0, -total) for total in totals]
        totals = [0 if seat in self.out else max(0, total) for seat, total in enumerate(totals)]
        if self.scale.unit != "letter":
            return totals
        if self.rules.unpaid_goes_to_rivals:
            owed = sum(unpaid[side[0]] for side in self.sides)
            totals = [total + owed - own for total, own in zip(totals, unpaid, strict=True)]
        return [min(total, len(self.rules.word)) for total in totals]
