"""A bot's part in a common task: whether it backs a call, and how far a traitor dares to go."""

from enum import Enum, auto
from random import Random

from builder.engine.facts import ROLE, TASKS_SO_FAR, TASKS_SPOILED
from builder.engine.goals import goal_of
from builder.engine.goals.together import CommonTasks
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.watcher import Watcher

_LIKELY = 0.3
_TRUST = 0.8
_DARING = 0.3


class Stance(Enum):
    LOYAL = auto()
    SLY = auto()
    """A traitor who only does what brings no blame: it never quite completes its own set."""
    BOLD = auto()
    """One who also keeps cards that others need, and overlooks a signal."""


def stance_for_round(view: SwapView, rng: Random) -> Stance:
    if not view.rules.traitor or view.fact(ROLE, view.seat) != "traitor":
        return Stance.LOYAL
    assert view.seat is not None
    goal, (done, _) = goal_of(view.rules), view.fact(TASKS_SO_FAR, None, (0, 0))
    must_stop_them = isinstance(goal, CommonTasks) and done + 1 >= goal.needed
    has_cover = _blame_lead(view, view.seat) < 0
    return Stance.BOLD if must_stop_them or has_cover or rng.random() < _DARING else Stance.SLY


def backs(
    view: SwapView, watcher: Watcher, caller: int, saw_signal: bool, stance: Stance, rng: Random
) -> bool:
    called, middle = view.rules.opposite(caller), view.table.middles[caller]
    if watcher.rules_out_set(called):
        return False
    likely = saw_signal or watcher.odds_of_set(called) >= _LIKELY
    if likely or middle.last_chance_until is not None:
        return not (likely and stance is Stance.BOLD)
    # The caller may have seen a signal that this bot missed, but a set takes time and swaps.
    plausible = view.rules.signals and middle.dealt > 1 and view.table.swaps[called] > 1
    return plausible and _blame_lead(view, caller) <= 0 and rng.random() < _TRUST


def _blame_lead(view: SwapView, seat: int) -> int:
    """How many more blame chips it has than anyone else."""
    own, *others = (view.fact(TASKS_SPOILED, each, 0) for each in view.rules.seats_from(seat))
    return own - max(others)
