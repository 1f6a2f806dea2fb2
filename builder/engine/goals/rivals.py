"""The goals of rival sides."""

from typing import TYPE_CHECKING

from builder.engine.goals.goal import (
    LIVES,
    PENALTIES,
    PENALTY_LETTERS,
    PRIZE_LETTERS,
    WINS,
    Goal,
    Result,
)
from builder.engine.words import counted

if TYPE_CHECKING:
    from builder.engine.standings import Standings


class FirstToTarget(Goal):
    """A race in one round, which the table ends as soon as a side has the target score."""

    @property
    def length(self) -> int:
        return 1

    @property
    def purpose(self) -> str:
        if self.rules.players == 1:
            return f"to score {self.rules.target_score} in as few turns as you can"
        return f"to be the first to score {self.rules.target_score}"

    @property
    def reminder(self) -> str:
        return f"The first to {self.rules.target_score} wins."

    @property
    def ending(self) -> str:
        target = counted(self.rules.target_score, "point")
        if self.rules.players == 1:
            return f"Play until you have {target}. The fewer turns it takes, the better."
        return f"The first {self._side} to have {target} wins at once: nobody gets a last turn."


class FewestPoints(Goal):
    scale, point_value = PENALTIES, -1
    purpose = "to finish with the fewest points"

    @property
    def ending(self) -> str:
        return f"{self._duration} The lowest total wins, even below 0; equal totals share the win."


class LowestScore(Goal):
    scale = PENALTIES
    purpose = "to finish with the lowest score"

    @property
    def ending(self) -> str:
        return (
            f"{self._duration} Points are scored as usual, but the lowest total wins, so penalties "
            "help you and rewards hurt. Equal totals share the win."
        )


class _Spelling(Goal):
    length = None

    def result(self, standings: "Standings", played: int, out_of_time: bool) -> Result | None:
        word, seats = self.rules.word, range(self.rules.players)
        spelt = [letters >= len(word) for letters in standings.scores]
        if any(spelt):
            return self.won_by(seat for seat in seats if spelt[seat] == (self.scale.favour > 0))
        return super().result(standings, played, out_of_time) if out_of_time else None


class SpellToWin(_Spelling):
    scale = PRIZE_LETTERS

    @property
    def purpose(self) -> str:
        return f"to be the first to spell {self._spelt}"

    @property
    def reminder(self) -> str:
        return f"Spell {self._spelt} first to win."

    @property
    def scoring(self) -> str:
        return f"Winning a {self._round} earns a letter."

    @property
    def ending(self) -> str:
        return (
            f"The first {self._side} to spell {self._spelt} wins. Look only once a {self._round} "
            "is fully scored: all who have the whole word then share the win."
        )


class SpellToLose(_Spelling):
    scale = PENALTY_LETTERS

    @property
    def purpose(self) -> str:
        return f"to avoid spelling {self._spelt}"

    @property
    def reminder(self) -> str:
        return f"Spell {self._spelt} and you lose."

    @property
    def scoring(self) -> str:
        return f"Whoever loses a {self._round} takes a letter."

    @property
    def ending(self) -> str:
        return (
            f"Whoever spells {self._spelt} loses, and all others win. Look only once a "
            f"{self._round} is fully scored: all who have the whole word then lose together, even "
            "if that leaves no winner."
        )


class LastWithALife(Goal):
    scale, eliminates, length = LIVES, True, None
    reminder = "The last with a life wins."

    def result(self, standings: "Standings", played: int, out_of_time: bool) -> Result | None:
        if len(standings.out) == self.rules.players:
            return self.won_by(standings.just_out)
        return super().result(standings, played, out_of_time)

    def _is_over(self, standings: "Standings", played: int) -> bool:
        return sum(map(len, standings.ranked())) == 1

    @property
    def purpose(self) -> str:
        return f"to be the last {self._side} with a life left"

    @property
    def scoring(self) -> str:
        return (
            f"Losing a {self._round} costs a life. "
            f"Whoever has none once a {self._round} is fully scored is out for good."
        )

    @property
    def ending(self) -> str:
        return (
            f"The last {self._side} with a life left wins. If all who are left lose their last "
            f"lives in the same {self._round}, they share the win."
        )


class BestOf(Goal):
    scale = WINS

    @property
    def length(self) -> int:
        return self.rounds

    @property
    def scoring(self) -> str:
        if self.rounds == 1:
            return ""
        return f"Whoever wins a {self._round} marks one win. Only wins are kept."

    @property
    def _wins_needed(self) -> int:
        return self.rounds // 2 + 1

    def _is_over(self, standings: "Standings", played: int) -> bool:
        return played >= self.rounds or max(standings.scores) >= self._wins_needed

    @property
    def purpose(self) -> str:
        return f"to win the most {self._round}s" if self.rounds > 1 else f"to win the {self._round}"

    @property
    def reminder(self) -> str:
        if self.rounds == 1:
            return f"One {self._round} decides."
        return f"First to win {counted(self._wins_needed, self._round)}."

    @property
    def ending(self) -> str:
        if self.rounds == 1:
            return f"Whoever wins the {self._round} takes the match."
        return (
            f"Play until a {self._side} has {counted(self._wins_needed, 'win')}, or for "
            f"{self.rounds} {self._round}s at most, counting those that nobody won. Whoever then "
            "has the most wins takes the match; those who are level share it."
        )


class NoWinner(Goal):
    has_winners = False
    purpose, reminder, at_time_limit = "simply to play", "Nobody wins or loses.", ""

    @property
    def length(self) -> int:
        return self.rounds

    def result(self, standings: "Standings", played: int, out_of_time: bool) -> Result | None:
        return Result() if played >= self.rounds or out_of_time else None

    @property
    def ending(self) -> str:
        return f"{self._duration} Keep the score as a record, but nobody wins or loses the match."
