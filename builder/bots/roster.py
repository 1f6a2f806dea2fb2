"""Players: people, bot levels, and the bots that a table supplies."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from builder.bots.bot import LEVELS, Bot
from builder.engine.match import Match
from builder.engine.view import View
from builder.errors import UsageError, unknown

PERSON = "person"
Player = str | Callable[..., Bot]
"""PERSON, a bot's level, or a function that makes a bot from a view and a seed."""


@dataclass(frozen=True)
class TableBots:
    make: Callable[[str, Any, int], Bot]
    """Takes a level, the seat's view and a seed."""
    idle_actions: Callable[[str, Any, int], Bot] = Bot
    """Likewise. It sits beside a person, and does what a person does without deciding to."""
    speed_up: Callable[[Match, Sequence[Bot]], None] | None = None
    """For a batch: lets a match that has not begun leave out events, but not end otherwise."""
    load: Callable[[], None] | None = None
    """Before a match with no person in it: loads or compiles whatever makes play quicker."""
    warm_up: Callable[[], None] | None = None
    """Loads or compiles whatever would make the expert's first move slow."""

    def seated(self, player: Player, view: View, seed: int) -> Bot:
        if not isinstance(player, str):
            return player(view, seed)
        return (self.idle_actions if player == PERSON else self.make)(player, view, seed)


def levels_per_seat(levels: Sequence[str], players: int) -> list[str]:
    """One level serves every seat; otherwise there must be one for each."""
    for level in levels:
        if level not in LEVELS:
            raise unknown("bot level", level, LEVELS)
    if len(levels) not in (1, players):
        raise UsageError(f"Name one bot level, or one for each of the {players} seats.")
    return list(levels) * (players // len(levels))
