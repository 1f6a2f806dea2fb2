"""Bots that play as `casual` does, but for one habit. A sound rule rewards none of them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.bots import Bot
from builder.engine.decisions import NO, NO_SEAT, YES, Answer, Decision
from builder.engine.rules import Rules
from builder.engine.view import View
from builder.lab.tally import Tally
from builder.tables.swap.actions import CALLS, PASS, Action
from builder.tables.swap.bots.bot import SwapBot
from builder.tables.tricks.bots.bot import TrickBot

Reflex = Callable[[SwapBot, Decision, Action | None], Action | None]
"""What a bot does at the swap table, given what `casual` would have done."""

FIRST, HIGHEST = "the first option", "the last option"
_LATE_MIDDLE = 5
_DOUBLES = ("confident", "redouble", "use-double")


@dataclass(frozen=True)
class Habit:
    name: str
    answers: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """By kind of decision, the answer that it gives whenever it may."""
    reflex: Reflex | None = None

    def __call__(self, view: View, seed: int) -> Bot:
        bot = (_SwapHabit if view.rules.table.id == "swap" else _TrickHabit)("casual", view, seed)
        bot.habit = self
        return bot

    def applies(self, rules: Rules, tally: Tally) -> bool:
        if rules.by_lot:
            return False
        if self.reflex:
            stops = self.reflex in (_stop_at_once, _stop_late)
            return rules.table.id == "swap" and (rules.stop_calls or not stops)
        return any(tally.questions[kind] for kind in self.answers)


class _Habitual(Bot):
    habit: Habit

    def choose(self, decision: Decision) -> Answer:
        wanted, options = self.habit.answers.get(decision.kind, ""), decision.options
        answer: Answer = {FIRST: options[0], HIGHEST: options[-1]}.get(wanted, wanted)
        return answer if decision.allows(answer) else super().choose(decision)


class _TrickHabit(_Habitual, TrickBot):
    pass


class _SwapHabit(_Habitual, SwapBot):
    def act(self, decision: Decision, now: int) -> Action | None:
        action = super().act(decision, now)
        return self.habit.reflex(self, decision, action) if self.habit.reflex else action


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


HABITS = (
    Habit("call at once", reflex=_call_at_once),
    Habit("call blind on the fifth middle", reflex=_call_late),
    Habit("stop at once", reflex=_stop_at_once),
    Habit("stop blind on the fifth middle", reflex=_stop_late),
    Habit("never call", reflex=_never_call),
    Habit("never swap", reflex=_never_swap),
    Habit("always double", {**dict.fromkeys(_DOUBLES, YES), "double-rival": FIRST}),
    Habit("never double", {**dict.fromkeys(_DOUBLES, NO), "double-rival": NO_SEAT}),
    Habit("always fold", {"bet": "fold", "accept-double": NO}),
    Habit("never fold", {"bet": "match", "accept-double": YES}),
    Habit("always raise", {"bet": "raise"}),
    Habit("always challenge", {"challenge": YES}),
    Habit("never challenge", {"challenge": NO}),
    Habit("always promise", {"promise": YES}),
    Habit("never promise", {"promise": NO}),
    Habit("always let it ride", {"ride": YES}),
    Habit("always bank", {"ride": NO}),
    Habit("always bid the most", {"bid": HIGHEST}),
    Habit("never bid", {"bid": FIRST}),
    Habit("always predict no tricks", {"predict": FIRST}),
    Habit("never trade", {"offer": NO_SEAT, "accept": NO}),
    Habit("always take the spare hand", {"spare": YES}),
    Habit("always take the easiest goal", {"goal": FIRST}),
    Habit("always take the hardest goal", {"goal": HIGHEST}),
)
