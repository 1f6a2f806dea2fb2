"""Shared blocks that differ at the swap table, in a number, an option or a sentence."""

from dataclasses import replace

from builder.blocks.rules import SHARED
from builder.blocks.rules.goals import UNPAID, WORD
from builder.blocks.setting import switch
from builder.tables.swap.blocks.questions import DEDUCTION
from builder.tables.swap.blocks.words import SwapWords

_A_LONG_WAY = 4
_WRONG_CALLS = (
    switch("wrong_partner_call_costs", "A wrong partner call costs a letter"),
    switch("wrong_stop_call_costs", "A wrong stop call costs a letter", True),
)


def _no_stopping(w: SwapWords) -> str:
    return "" if w.together else "A face-up hand cannot be stop-called."


RULES = (
    DEDUCTION,
    SHARED["passing-cards"].with_default("cards_passed", 1),
    replace(SHARED["bidding"], sets={"auction": "purse"}),
    SHARED["full-information"].saying_also(_no_stopping),
    SHARED["dummy-hand"].saying_also(_no_stopping),
    SHARED["most-points"].with_answer("endgame", "target", target_score=_A_LONG_WAY),
    SHARED["fewest-points"].with_default("target_score", _A_LONG_WAY),
    replace(SHARED["race-to-finish"], settings=(WORD, *_WRONG_CALLS, UNPAID)),
)
