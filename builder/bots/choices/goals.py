"""Answers about personal goals."""

from builder.bots.choices.chooser import Choices, Chooser
from builder.engine.decisions import Decision


def _goal(bot: Chooser, decision: Decision) -> str:
    goals = decision.about["goals"]
    return str(max(goals, key=lambda key: bot.goal_odds(goals[key]) * goals[key].stakes))


CHOICES: Choices = {
    "goal": _goal,
}
