"""Players that choose from a seat's view, and the loop that seats them at a match."""

from collections.abc import Sequence

from builder.bots.bot import LEVELS, Bot
from builder.bots.roster import levels_per_seat
from builder.bots.sitting import PERSON, Player, Sitting
from builder.engine.match import Match
from builder.engine.rules import Rules

__all__ = ["LEVELS", "PERSON", "Bot", "Player", "Sitting", "levels_per_seat", "play_match"]


def play_match(rules: Rules, players: Sequence[Player], seed: int = 1, index: int = 0) -> Match:
    """Match `index` of the batch `seed`, played to its end by bots."""
    return Sitting(Match(rules, seed, index), players).finish()
