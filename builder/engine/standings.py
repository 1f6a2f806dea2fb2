"""The running score, in whatever the goal counts: points, letters, lives or rounds won."""

from collections.abc import Sequence

from builder.engine.goals import Result, goal_of
from builder.engine.ledger import Entry
from builder.engine.rules import Rules, Side

_WIDEST_START = 3
"""In wins or tasks, how far apart sides may start without the match being decided."""


class Standings:
    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.goal = goal_of(rules)
        self.scale = self.goal.scale
        self.sides = rules.standing_sides()
        self.scores = [0] * rules.players
        self.out: set[int] = set()
        self.just_out: set[int] = set()
        self.tasks_done = 0
        self.tasks_failed = 0
        self.declared: Result | None = None
        """The result, if a house rule has decided the match."""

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

    def result(self, played: int, out_of_time: bool) -> Result | None:
        """None while the match goes on."""
        if self.declared is not None:
            return self.declared
        rules = self.rules
        keeps_own_score = rules.sides != "together" and self.goal.has_winners
        if keeps_own_score and rules.common_task and self.tasks_failed >= rules.failures_allowed:
            return self.goal.won_by(())
        result = self.goal.result(self, played, out_of_time)
        return Result(unfinished=True) if result is None and played >= rules.max_rounds else result

    @property
    def widest_start(self) -> int | None:
        """The furthest that a count may start from the usual one, with the match undecided."""
        if not self.scale.counts_rounds:
            return None
        wins = min(_WIDEST_START, self.goal.rounds // 2 + 1)
        rooms = {"letter": len(self.rules.word), "life": self.rules.lives, "win": wins}
        return rooms.get(self.scale.unit, _WIDEST_START) - 1

    def head_starts(self, stakes_behind: Sequence[int]) -> list[int]:
        """The changes that set each seat back, but never so far that the match is decided."""
        if (widest := self.widest_start) is None:
            return [self.in_favour(-each) for each in stakes_behind]
        behind = [min(each, widest) for each in stakes_behind]
        # Nobody can start below none, so in a race the others start ahead.
        lift = max(behind) if self.scale.per_win else 0
        return [self.in_favour(lift - each) for each in behind]

    def add(self, entries: Sequence[Entry]) -> list[Entry]:
        """The one way that scores change. Returns the entries, and any that a limit adds."""
        totals, entries = self.scores[:], list(entries)
        for entry in entries:
            totals[entry.seat] += entry.amount
        if self.scale.counts_rounds:
            for why, blocks, kept in self._limits(totals):
                moved = enumerate(zip(totals, kept, strict=True))
                entries += (Entry(seat, new - old, why, blocks) for seat, (old, new) in moved)
                totals = kept
        self.scores = totals
        if self.goal.eliminates:
            self.just_out = {seat for seat, lives in enumerate(totals) if not lives} - self.out
            self.out |= self.just_out
        return [entry for entry in entries if entry.amount]

    def _limits(self, totals: list[int]) -> list[tuple[str, tuple[str, ...], list[int]]]:
        """In order, each limit on a count: why, the blocks behind it, and the scores after it."""
        rules, cause = self.rules, self.rules.cause("goal")
        unpaid = [max(0, -total) for total in totals]
        totals = [max(0, total) for total in totals]
        limits = [("Nobody has fewer than none", cause, totals)]
        if self.out:
            totals = [0 if seat in self.out else total for seat, total in enumerate(totals)]
            limits.append(("Already out", cause, totals))
        if self.scale.unit != "letter":
            return limits
        if rules.unpaid_goes_to_rivals:
            owed = sum(unpaid[side[0]] for side in self.sides)
            totals = [total + owed - own for total, own in zip(totals, unpaid, strict=True)]
            limits.append(("A rival could not pay", rules.cause("unpaid_goes_to_rivals"), totals))
        return [*limits, ("The word is complete", cause, [min(t, len(rules.word)) for t in totals])]
