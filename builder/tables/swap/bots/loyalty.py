"""A bot's part in a common task: whether it backs a call, and how far a traitor dares to go."""

from enum import Enum, auto
from random import Random

from builder.bots.traitor import blame_lead, can_afford_blame, is_traitor
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.watcher import Watcher

_LIKELY, _POSSIBLE = 0.7, 0.3
_TRUST = 0.8
_PLAYS_ALONG = 0.4
_DARING = 0.03
"""The chance that a traitor risks blame for no good reason, which keeps it hard to read."""


class Stance(Enum):
    LOYAL = auto()
    SLY = auto()
    """A traitor who avoids blame: it spoils ranks early, and never completes its own set."""
    BOLD = auto()
    """One who keeps the last card that another needs, and overlooks a signal."""


def stance_for_round(view: SwapView, rng: Random) -> Stance:
    assert view.seat is not None
    if not (view.rules.traitor and is_traitor(view, view.seat)):
        return Stance.LOYAL
    is_bold = can_afford_blame(view, view.seat) or rng.random() < _DARING
    return Stance.BOLD if is_bold else Stance.SLY


def backs(
    view: SwapView, watcher: Watcher, caller: int, saw_signal: bool, stance: Stance, rng: Random
) -> bool:
    called, middle = view.rules.opposite(caller), view.table.middles[caller]
    if watcher.rules_out_set(called):
        return False
    if saw_signal or (odds := watcher.odds_of_set(called)) >= _LIKELY:
        # A refusal brings blame only if the others refuse too, and then they share it.
        return stance is Stance.LOYAL or (stance is Stance.SLY and rng.random() < _PLAYS_ALONG)
    if middle.last_chance_until is not None:
        return True
    # The caller may have seen what this bot missed, but a set takes time and swaps.
    plausible = view.table.swaps[called] > 1 if view.rules.signals else odds >= _POSSIBLE
    is_trusted = blame_lead(view, caller) <= 0 and rng.random() < _TRUST
    return plausible and middle.dealt > 1 and is_trusted
