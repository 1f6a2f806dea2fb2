"""The blocks with a common task, at the swap table."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import counted
from builder.tables.swap.rules import SwapRules

HARDER = "the stock is one middle shorter"
_TASK_SIZE = number("task_size", "Middles in the short stock", 5, 1, 12)
_SECONDS = (
    "Every call needs a second: another player must back it, and not the one whose set is "
    "called. If nobody does, play goes on, and the caller may not call again that round."
)


def _with_task(block: str) -> Rule:
    return SHARED[block].with_setting(_TASK_SIZE)


def _with_seconded_calls(block: str, **sets: object) -> Rule:
    rule = _with_task(block)
    return replace(
        rule,
        sets={**rule.sets, "seconded_calls": True, "caller": "partner", **sets},
        also_says={**rule.also_says, Step.CALL: _SECONDS},
    )


def task_in_words(rules: SwapRules) -> str:
    return (
        "The table's task is a right call before a short stock runs out: only "
        f"{counted(rules.task_size, 'middle')} can be dealt. A wrong call, or none, fails it."
    )


RULES = (
    _with_task("shared-objective"),
    _with_task("cooperative-survival").with_answer("failure", "timer", time_limit_min=9),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won").with_default("task_size", 8),
    _with_task("semi-cooperative"),
    _with_seconded_calls("fully-cooperative", signals=False).saying_also("There are no gestures."),
    _with_seconded_calls("traitor"),
)
