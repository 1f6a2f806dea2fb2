"""Shared blocks that differ at the tricks table, in a number or a need."""

from dataclasses import replace

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need, Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number

_A_LONG_WAY = 400
_SEVERAL_CONTRACTS = Need(
    lambda rules: rules.changing_terms,
    "It needs several contracts to choose from.",
    Fix("Add “change the rules”", add=("change-the-rules",)),
)


def _with_task(block: str, cards: int = 2) -> Rule:
    return SHARED[block].with_setting(number("task_size", "Cards to capture", cards, 1, 6))


RULES = (
    *(
        replace(SHARED[block], needs=(_SEVERAL_CONTRACTS, *SHARED[block].needs))
        for block in ("try-a-rule", "powerful-make-the-rules")
    ),
    SHARED["most-points"].with_answer("endgame", "target", target_score=_A_LONG_WAY),
    SHARED["fewest-points"].with_default("target_score", _A_LONG_WAY),
    _with_task("shared-objective"),
    _with_task("cooperative-survival"),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won", 1),
    _with_task("fully-cooperative"),
    _with_task("semi-cooperative", 1).with_default("failures_allowed", 7),
    _with_task("traitor"),
)
