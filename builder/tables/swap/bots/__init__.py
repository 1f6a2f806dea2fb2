"""Bots for the swap table."""

from builder.bots import Bot, TableBots
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.bot import SwapBot
from builder.tables.swap.bots.idle_actions import IdleActions
from builder.tables.swap.bots.random_bot import RandomSwapBot


def _make(level: str, view: SwapView, seed: int) -> Bot:
    return (RandomSwapBot if level == "random" else SwapBot)(level, view, seed)


BOTS = TableBots(_make, idle_actions=IdleActions)
