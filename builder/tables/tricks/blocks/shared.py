"""Shared blocks that differ at the tricks table, in a number or a need."""

from dataclasses import replace

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need
from builder.blocks.rules import SHARED
from builder.tables.tricks.blocks.words import TrickWords

_TARGET_SCORE = 400
_SEVERAL_CONTRACTS = Need(
    lambda rules: rules.changing_terms,
    "It needs several contracts to choose from.",
    Fix("Add “change the rules”", add=("change-the-rules",)),
)


def _turns(w: TrickWords) -> str:
    if w.rules.follow_together:
        return "Nobody may lead out of turn, or stay out of a trick."
    turns = w.say(SHARED["take-turns"].says)
    return turns.replace("clockwise", "anticlockwise") if w.rules.anticlockwise else turns


RULES = (
    replace(SHARED["take-turns"], says=_turns),
    *(
        replace(SHARED[block], needs=(_SEVERAL_CONTRACTS, *SHARED[block].needs))
        for block in ("try-a-rule", "powerful-make-the-rules")
    ),
    SHARED["most-points"].with_answer("endgame", "target", target_score=_TARGET_SCORE),
    SHARED["fewest-points"].with_default("target_score", _TARGET_SCORE),
)
