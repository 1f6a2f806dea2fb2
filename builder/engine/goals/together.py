"""The goals of a table that plays as one side."""

from typing import TYPE_CHECKING

from builder.engine.goals.goal import (
    LIVES,
    PENALTY_LETTERS,
    POINTS,
    PRIZE_LETTERS,
    TASKS,
    WINS,
    Goal,
    Result,
)
from builder.engine.words import counted

if TYPE_CHECKING:
    from builder.engine.standings import Standings


class CommonTasks(Goal):
    """The table plays as one, and must do its task so often before it has failed too often."""

    scale = TASKS
    at_time_limit = "the table wins if it has done most of its tasks"

    @property
    def needed(self) -> int:
        rules = self.rules
        by_score = -(-rules.target_score // rules.stake)
        return min(self.rounds, rules.tasks_needed or by_score or self.rounds // 2 + 1)

    @property
    def fatal(self) -> int:
        """The number of failures at which the table has lost."""
        return self.rounds - self.needed + 1

    @property
    def length(self) -> int | None:
        return self.rounds

    def result(self, standings: "Standings", played: int, out_of_time: bool) -> Result | None:
        if standings.tasks_failed >= self.fatal:
            won = False
        elif self._is_over(standings, played):
            won = True
        elif out_of_time:
            won = self._wins_on_time(standings)
        else:
            return None
        return self.won_by(range(self.rules.players) if won else ())

    def _is_over(self, standings: "Standings", played: int) -> bool:
        return standings.tasks_done >= self.needed

    def _wins_on_time(self, standings: "Standings") -> bool:
        return standings.tasks_done > standings.tasks_failed

    @property
    def purpose(self) -> str:
        unless = ", unless you are the traitor, who wants it to fail" if self.rules.traitor else ""
        return f"to do the table's task, together{unless}"

    @property
    def reminder(self) -> str:
        """Said of the table, since the reader may be its traitor."""
        return f"The table needs {counted(self.needed, 'task')}, and loses on failing {self.fatal}."

    @property
    def ending(self) -> str:
        return (
            f"The table wins once it has done its task {counted(self.needed, 'time')}, "
            f"and loses once it has failed {counted(self.fatal, 'time')}."
        )


class TasksForWins(CommonTasks):
    scale = WINS


class TasksForPoints(CommonTasks):
    scale = POINTS

    @property
    def scoring(self) -> str:
        return f"Each task that is done scores {counted(self.rules.stake, 'point')}."

    @property
    def ending(self) -> str:
        reach, rounds = self.rounds * self.rules.stake, counted(self.rounds, self._round)
        if self.rules.target_score <= reach:
            return super().ending
        return f"The target is cut to {reach}, the most that {rounds} can score. {super().ending}"


class _TasksForLetters(CommonTasks):
    length = None

    @property
    def needed(self) -> int:
        return len(self.rules.word)

    fatal = needed


class TasksEarnLetters(_TasksForLetters):
    scale = PRIZE_LETTERS

    @property
    def scoring(self) -> str:
        return f"Each task that is done earns a letter of {self._spelt}."


class FailuresBringLetters(_TasksForLetters):
    scale = PENALTY_LETTERS

    @property
    def scoring(self) -> str:
        return f"Each failed task brings a letter of {self._spelt}."


class Survival(CommonTasks):
    scale = LIVES
    reminder = "The table must keep a life to the end."

    @property
    def needed(self) -> int:
        return max(1, self.rounds - self.rules.lives + 1)

    @property
    def fatal(self) -> int:
        return self.rules.lives

    def _is_over(self, standings: "Standings", played: int) -> bool:
        return played >= self.rounds

    @property
    def scoring(self) -> str:
        lives = self.scale.amount(self.rules.lives)
        return f"The table has {lives}, and loses one in each {self._round} whose task it fails."

    @property
    def ending(self) -> str:
        return (
            f"The table wins if it lasts {counted(self.rounds, self._round)}, "
            "and loses as soon as it has no life left."
        )


class _OpenEndedTasks(CommonTasks):
    length = None
    at_time_limit = "the table loses"

    @property
    def _never(self) -> int:
        return self.rules.max_rounds + 1

    def _wins_on_time(self, standings: "Standings") -> bool:
        return False


class AgainstTheClock(_OpenEndedTasks):
    @property
    def needed(self) -> int:
        return max(1, self.rounds - self.rules.lives + 1)

    @property
    def fatal(self) -> int:
        return self._never

    @property
    def reminder(self) -> str:
        return f"The table needs {counted(self.needed, 'task')} in time."

    @property
    def ending(self) -> str:
        times = counted(self.needed, "time")
        return f"The table wins if it does its task {times} within the time limit."


class Doomed(_OpenEndedTasks):
    fatal, reminder = 1, "One failed task ends it."
    ending = "The table loses at its first failure, and it will fail: see how long it lasts."

    @property
    def needed(self) -> int:
        return self._never


class Streak(Doomed):
    has_winners, at_time_limit = False, ""
    ending = "Play until the first failed task. The number done in a row is the table's result."

    def result(self, standings: "Standings", played: int, out_of_time: bool) -> Result | None:
        return Result() if standings.tasks_failed or out_of_time else None
