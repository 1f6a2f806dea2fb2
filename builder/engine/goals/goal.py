"""The base class of a goal, and the scales that a score can be counted on."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from builder.engine.rules import Rules
from builder.engine.words import counted, sentences

if TYPE_CHECKING:
    from builder.engine.standings import Standings


class Result(NamedTuple):
    winners: frozenset[int] = frozenset()
    losers: frozenset[int] = frozenset()
    unfinished: bool = False


class Scale(NamedTuple):
    unit: str
    favour: int
    """+1 where more is better, −1 where less is."""
    per_win: int = 0
    per_loss: int = 0

    @property
    def counts_rounds(self) -> bool:
        return self.unit != "point"

    def amount(self, number: int) -> str:
        size = counted(abs(number), self.unit, "lives" if self.unit == "life" else "")
        return f"−{size}" if number < 0 else size


POINTS, PENALTIES = Scale("point", +1), Scale("point", -1)
PRIZE_LETTERS, PENALTY_LETTERS = Scale("letter", +1, per_win=1), Scale("letter", -1, per_loss=1)
LIVES, WINS = Scale("life", +1, per_loss=-1), Scale("win", +1, per_win=1)
TASKS = Scale("task", +1, per_win=1)


class Goal:
    """Most points, after so many rounds or at a target score. The others say how they differ."""

    scale = POINTS
    point_value = 1
    """What a point that is won in a round adds to the score."""
    eliminates = False
    """Whether a side whose score falls to 0 is out."""
    has_winners = True

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.rounds = rules.rounds or rules.table.usual_rounds(rules)
        self._round, self._side = rules.table.round_noun, rules.side_noun
        self._spelt = "-".join(rules.word)

    @property
    def starting_score(self) -> int:
        return self.rules.lives if self.scale.unit == "life" else 0

    @property
    def length(self) -> int | None:
        """The most rounds that a match has, or None if it is open-ended."""
        return None if self.rules.target_score else self.rounds

    @property
    def is_one_win(self) -> bool:
        """Whether the score says nothing but who won the match's only round."""
        return self.scale is WINS and self.length == 1 and self.rules.sides != "together"

    def result(self, standings: "Standings", played: int, out_of_time: bool) -> Result | None:
        """None while the match goes on."""
        if not (out_of_time or self._is_over(standings, played)):
            return None
        return self.won_by(seat for side in standings.ranked()[0] for seat in side)

    def won_by(self, seats: Iterable[int]) -> Result:
        winners = frozenset(seats)
        return Result(winners, frozenset(range(self.rules.players)) - winners)

    def _is_over(self, standings: "Standings", played: int) -> bool:
        if self.length is not None:
            return played >= self.length
        # In either direction, so that a game of penalties or of rewards alone still ends.
        return max(map(abs, standings.scores)) >= self.rules.target_score

    @property
    def purpose(self) -> str:
        """What follows "Your aim is"."""
        return "to finish with the most points"

    @property
    def reminder(self) -> str:
        """Short enough for a corner of the table."""
        target, best = self.rules.target_score, "highest" if self.scale.favour > 0 else "lowest"
        return sentences(f"Play to ±{target}." if target else "", f"The {best} total wins.")

    @property
    def scoring(self) -> str:
        """For the rulebook: what a round adds to the score, unless it is simply its points."""
        return ""

    @property
    def ending(self) -> str:
        """For the rulebook: how the match ends, and who has won it."""
        return f"{self._duration} The highest total wins; equal totals share the win."

    @property
    def at_time_limit(self) -> str:
        """For the rulebook: a clause that says who wins when time is up."""
        return f"the {self._side} with the best total wins, and equal totals share the win"

    @property
    def _duration(self) -> str:
        if self.length is not None:
            return f"Play {counted(self.length, self._round)}."
        target = self.rules.target_score
        return (
            f"Play until, with a {self._round} fully scored, any total is {target} or more, or "
            f"−{target} or less."
        )
