"""Shared blocks that differ at the swap table, in a number, an option or a sentence."""

from dataclasses import replace

from builder.blocks.declaration import Rule
from builder.blocks.rules import SHARED
from builder.blocks.rules.goals import UNPAID, WORD
from builder.blocks.setting import switch
from builder.tables.swap.blocks.needs import needing_of_the_deck, needing_targets
from builder.tables.swap.blocks.questions import DEDUCTION
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.personal_goals import GOAL_CARDS

_TARGET_SCORE = 4
_WRONG_CALLS = (
    switch("wrong_partner_call_costs", "A wrong partner call costs a letter"),
    switch("wrong_stop_call_costs", "A wrong stop call costs a letter", True),
)


def _no_stopping(w: SwapWords) -> str:
    return "" if w.together else "A face-up hand cannot be stop-called."


def _with_goal_cards(block: str) -> Rule:
    why = "Its goals ask for several cards of one rank, and this deck has too few."
    return needing_of_the_deck(SHARED[block], lambda rules: GOAL_CARDS.in_round(rules, 1), why)


RULES = (
    needing_targets(SHARED["try-a-rule"]),
    needing_targets(SHARED["powerful-make-the-rules"]),
    *map(_with_goal_cards, ("hidden-personal-goal", "set-your-own-goal", "conflicting-goals")),
    DEDUCTION,
    SHARED["passing-cards"].with_default("cards_passed", 1),
    replace(SHARED["bidding"], sets={"auction": "purse"}),
    SHARED["full-information"].saying_also(_no_stopping),
    SHARED["dummy-hand"].saying_also(_no_stopping),
    SHARED["most-points"].with_answer("endgame", "target", target_score=_TARGET_SCORE),
    SHARED["fewest-points"].with_default("target_score", _TARGET_SCORE),
    replace(SHARED["race-to-finish"], settings=(WORD, *_WRONG_CALLS, UNPAID)),
)
