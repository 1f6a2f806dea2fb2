"""What the lab measures at the swap table: calls, signals and sweeps, and habits to try."""

from collections import defaultdict
from collections.abc import Sequence

from builder.engine.decisions import NO, YES, Decision
from builder.tables.measures import (
    PERCENT,
    Counts,
    Habit,
    MetricChart,
    PlayedRound,
    TableMeasures,
    TableMetric,
)
from builder.tables.swap.actions import CALLS, PASS, RUMMAGE, Action
from builder.tables.swap.bots.bot import SwapBot
from builder.tables.swap.facts import CLAIM_WAS_TRUE
from builder.tables.swap.rules import SwapRules

_BELIEVABLE_MIDDLE, _LATE_MIDDLE = 3, 5
_DECOY_EVERY_MS = 1500
_ENDINGS = ("calls_right", "calls_wrong", "drawn_rounds")


def _count(rules: SwapRules, rounds: Sequence[PlayedRound], counts: Counts) -> None:
    sides, pools = len(rules.standing_sides()), rules.players if rules.own_middles else 1
    seen: dict[str, int] = defaultdict(int)
    sweeps = 0
    for number, each in enumerate(rounds, 1):
        middles = [event.type for event in each.events].count("middle")
        # They come last, one for each side that made its signal.
        signallers = {e.data["seat"] for e in each.events[-sides:] if e.type == "signalled"}
        moves = len(each.events) - middles - len(signallers)
        each.moves += moves
        each.options += each.reveal.get("options", 0)
        each.secret |= bool(signallers)
        call = each.reveal["call"]
        each.exposed |= rules.signals and bool(call) and call["call"] == "stop"
        each.exposed |= rules.caller == "claim" and bool(call) and not call["right"]
        sweeps += max(0, middles - pools)
        for outcome in _outcomes_of(each, signallers, sides):
            seen[outcome] += 1
            counts.show(outcome, 1, number)
    for name in _ENDINGS:
        counts.count(name, seen[name], len(rounds))
    counts.count("signals_read", seen["signals_read"], seen["signalled"])
    counts.count("signals_caught", seen["signals_caught"], seen["signalled"])
    counts.count("sweeps", sweeps, len(rounds) * pools)


def _outcomes_of(played: PlayedRound, signallers: set[int], sides: int) -> list[str]:
    call = played.reveal["call"]
    outcomes = ["signalled"] if signallers else []
    if played.end["reason"] == "drawn":
        outcomes.append("drawn_rounds")
    if call:
        outcomes.append("calls_right" if call["right"] else "calls_wrong")
    if call and call["right"]:
        if call.get("side") in signallers:
            outcomes.append("signals_caught")
        elif call["call"] != "stop" and call["seat"] % sides in signallers:
            outcomes.append("signals_read")
    return outcomes


def _first(decision: Decision, *kinds: str) -> Action | None:
    return next((option for option in decision.options if option.kind in kinds), None)


def _is_late(bot: SwapBot) -> bool:
    return bot.view.table.middles[bot.seat].dealt >= _LATE_MIDDLE


def _call_at_once(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return _first(decision, "partner", "own") or action


def _call_late(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return _call_at_once(bot, decision, action) if _is_late(bot) else action


def _stop_at_once(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return _first(decision, "stop") or action


def _stop_late(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return _stop_at_once(bot, decision, action) if _is_late(bot) else action


def _never_call(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return None if action and action.kind in CALLS else action


def _never_swap(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return PASS if action and action.kind == "swap" else action


def _repeat_a_decoy(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    if not (action and action.kind == "gesture") or bot.collector.has_set:
        return action
    return bot.repeat(_DECOY_EVERY_MS, 0)


def _save_a_decoy(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    is_early = bot.view.table.middles[bot.seat].dealt < _BELIEVABLE_MIDDLE
    if is_early or not (action and action.kind == "gesture") or bot.collector.has_set:
        return action
    return bot.repeat(_DECOY_EVERY_MS, bot.view.board.round_number)


def _has_signals(rules: SwapRules) -> bool:
    return rules.signals and rules.stop_calls


def _fail_on_purpose(bot: SwapBot, decision: Decision, action: Action | None) -> Action | None:
    return _call_at_once(bot, decision, _never_swap(bot, decision, action))


def _has_a_traitor(rules: SwapRules) -> bool:
    return bool(rules.traitor)


def _always(rules: SwapRules) -> bool:
    return True


def _has_stop_calls(rules: SwapRules) -> bool:
    return rules.stop_calls


MEASURES = TableMeasures(
    events=frozenset({"swap", "pass", "middle", "signalled"}),
    count=_count,
    not_moves=frozenset({"act", "keep-signal", "signals", "decoys"}),
    gambles=dict.fromkeys(("confident", "promise"), lambda answer: answer == YES),
    secret_facts=frozenset({CLAIM_WAS_TRUE.name}),
    metrics={
        "calls_right": TableMetric("Right calls", PERCENT, "Rounds ended by a right call."),
        "calls_wrong": TableMetric(
            "Wrong calls",
            PERCENT,
            "Rounds ended by a wrong call.",
            "{} of rounds end on a wrong call.",
            problem_above=0.5,
        ),
        "drawn_rounds": TableMetric(
            "Drawn rounds",
            PERCENT,
            "Rounds in which the stock ran out with no call.",
            "{} of rounds run out of cards with no call.",
            problem_above=0.3,
        ),
        "signals_read": TableMetric(
            "Signals read",
            PERCENT,
            "Of the rounds with a true signal, those ended by that team's right call.",
            "Partners act first on {} of true signals.",
        ),
        "signals_caught": TableMetric(
            "Signals caught",
            PERCENT,
            "Of the rounds with a true signal, those ended by a right stop call on that team.",
            "Rivals catch {} of true signals.",
        ),
        "sweeps": TableMetric("Sweeps", "", "How often in a round the middle is cleared."),
    },
    headlines=("calls_right",),
    charts={"calls": MetricChart("How rounds end", "The share of all rounds.", _ENDINGS)},
    habits=(
        Habit("call at once", reflex=_call_at_once, is_possible=_always),
        Habit("call blind on the fifth middle", reflex=_call_late, is_possible=_always),
        Habit("stop at once", reflex=_stop_at_once, is_possible=_has_stop_calls),
        Habit("stop blind on the fifth middle", reflex=_stop_late, is_possible=_has_stop_calls),
        Habit("repeat one decoy", reflex=_repeat_a_decoy, is_possible=_has_signals),
        Habit(
            "repeat a new decoy late in each round", reflex=_save_a_decoy, is_possible=_has_signals
        ),
        Habit("never call", reflex=_never_call, is_possible=_always),
        Habit("never swap", reflex=_never_swap, is_possible=_always),
        Habit("fail on purpose", reflex=_fail_on_purpose, is_possible=_has_a_traitor),
        Habit("always back a call", {"second": YES}),
        Habit("never back a call", {"second": NO}),
        Habit("always double", {"confident": YES}),
        Habit("never double", {"confident": NO}),
        Habit("always fold", {"accept-double": NO}),
        Habit("never fold", {"accept-double": YES}),
        Habit("always challenge", {"challenge": YES}),
        Habit("never challenge", {"challenge": NO}),
        Habit("always promise", {"promise": YES}),
        Habit("never promise", {"promise": NO}),
    ),
    optional_moves={
        "rummage": lambda action: action == RUMMAGE,
        "stop_calls": lambda action: action.kind == "stop",
        "double_call": lambda action: action.kind == "double",
    },
    declining={"accept-double": YES, "second": YES},
    prizes=("court_sets_double",),
    play_starts=frozenset({"middle", "face-down"}),
    telling={"call": 3, "swap": 2},
)
