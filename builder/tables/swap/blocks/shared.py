"""Shared blocks that differ at the swap table, in a number, an option or a sentence."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule, Text
from builder.blocks.rules import SHARED
from builder.blocks.rules.goals import UNPAID, WORD
from builder.blocks.setting import number, switch
from builder.engine.words import sentences
from builder.tables.swap.blocks.words import SwapWords

_A_LONG_WAY = 4
_TASK_SIZE = number("task_size", "Middles in the short stock", 5, 1, 12)
_WRONG_CALLS = (
    switch("wrong_partner_call_costs", "A wrong partner call costs a letter"),
    switch("wrong_stop_call_costs", "A wrong stop call costs a letter", True),
)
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


def _saying_also(rule: Rule, more: Text) -> Rule:
    return replace(rule, says=lambda w: sentences(w.say(rule.says), w.say(more)))


def _no_stopping(w: SwapWords) -> str:
    return "" if w.together else "A face-up hand cannot be stop-called."


def _timed_middles(w: SwapWords) -> str:
    if w.rules.clock != "real-time":
        return ""
    return f"Each middle is cleared after {w.count('decision_limit_s', 'second')}."


RULES = (
    SHARED["passing-cards"].with_default("cards_passed", 1),
    replace(SHARED["bidding"], sets={"auction": "purse"}),
    _saying_also(SHARED["full-information"], _no_stopping),
    _saying_also(SHARED["dummy-hand"], _no_stopping),
    replace(
        SHARED["take-turns"],
        says="Take turns, clockwise from the dealer's left: one swap or a pass each. "
        "Calls may come at any time.",
        default_for=(),
    ),
    _saying_also(SHARED["timed-turns"], _timed_middles),
    SHARED["most-points"].with_answer("endgame", "target", target_score=_A_LONG_WAY),
    SHARED["fewest-points"].with_default("target_score", _A_LONG_WAY),
    replace(SHARED["race-to-finish"], settings=(WORD, *_WRONG_CALLS, UNPAID)),
    _with_task("shared-objective"),
    _with_task("cooperative-survival").with_answer("failure", "timer", time_limit_min=9),
    _with_task("keep-the-game-going"),
    _with_task("cannot-be-won").with_default("task_size", 8),
    _with_task("semi-cooperative"),
    _saying_also(
        _with_seconded_calls("fully-cooperative", signals=False), "There are no gestures."
    ),
    _with_seconded_calls("traitor"),
)
