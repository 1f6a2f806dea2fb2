"""The bots that can be seated, for each table."""

from collections.abc import Sequence

from builder.bots.bot import LEVELS, Bot
from builder.bots.swap.bot import SwapBot
from builder.bots.swap.novice import RandomSwapBot
from builder.bots.tricks.bot import TrickBot
from builder.engine.view import View
from builder.errors import UsageError, unknown


def make_bot(level: str, view: View, seed: int) -> Bot:
    if view.rules.table == "tricks":
        return TrickBot(level, view, seed)
    return (RandomSwapBot if level == "random" else SwapBot)(level, view, seed)


def levels_per_seat(levels: Sequence[str], players: int) -> list[str]:
    """One level serves every seat; otherwise there must be one for each."""
    for level in levels:
        if level not in LEVELS:
            raise unknown("bot level", level, LEVELS)
    if len(levels) not in (1, players):
        raise UsageError(f"Name one bot level, or one for each of the {players} seats.")
    return list(levels) * (players // len(levels))
