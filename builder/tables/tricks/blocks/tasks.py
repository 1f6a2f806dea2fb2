"""The blocks with a common task, at the tricks table."""

from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import counted
from builder.tables.tricks.rules import TrickRules

HARDER = "one more card must be captured"


def task_in_words(rules: TrickRules) -> str:
    return (
        f"The table's task: {counted(rules.task_size, 'card')} of eight or higher, drawn by "
        "lot, must each be captured by a player who is drawn by lot for it."
    )


def _with_task(block: str, cards: int = 2) -> Rule:
    return SHARED[block].with_setting(number("task_size", "Cards to capture", cards, 1, 6))


RULES = (
    _with_task("shared-objective"),
    _with_task("cooperative-survival"),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won", 1),
    _with_task("fully-cooperative"),
    _with_task("semi-cooperative", 1).with_default("failures_allowed", 7),
    _with_task("traitor"),
)
