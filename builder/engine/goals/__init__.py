"""Goals. Each is one object: what the score counts, when the match ends, and that in words."""

from builder.engine.goals import rivals, together
from builder.engine.goals.goal import Goal, Result, Scale
from builder.engine.rules import Rules

__all__ = ["Goal", "Result", "Scale", "goal_of", "scale_of"]

_GOALS: dict[str, type[Goal]] = {
    "most": Goal,
    "first-to": rivals.FirstToTarget,
    "fewest": rivals.FewestPoints,
    "lowest": rivals.LowestScore,
    "race": rivals.SpellToWin,
    "loser": rivals.SpellToLose,
    "lives": rivals.LastWithALife,
    "best-of": rivals.BestOf,
    "none": rivals.NoWinner,
    "tasks": together.CommonTasks,
    "survival": together.Survival,
    "streak": together.Streak,
    "doomed": together.Doomed,
}
_WITHOUT_RIVALS: dict[str, type[Goal]] = {
    **_GOALS,
    "most": together.TasksForPoints,
    "race": together.TasksEarnLetters,
    "loser": together.FailuresBringLetters,
    "lives": together.Survival,
    "best-of": together.TasksForWins,
}


def goal_of(rules: Rules) -> Goal:
    if rules.against_the_clock:
        return together.AgainstTheClock(rules)
    return (_WITHOUT_RIVALS if rules.sides == "together" else _GOALS)[rules.goal](rules)


def scale_of(rules: Rules) -> Scale:
    return goal_of(rules).scale
