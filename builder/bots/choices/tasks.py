"""Answers about the table's task and its traitor."""

from builder.bots.choices.chooser import Choices, Chooser
from builder.engine.decisions import Decision
from builder.engine.facts import TASKS_SPOILED


def _accuse(bot: Chooser, decision: Decision) -> int:
    """Whoever has most blame. The traitor does the same, so that its vote gives nothing away."""
    seats: tuple[int, ...] = decision.options
    return max(seats, key=lambda seat: (bot.view.fact(TASKS_SPOILED, seat, 0), bot.rng.random()))


CHOICES: Choices = {
    "accuse": _accuse,
}
