"""Players that choose from a seat's view, and the loop that seats them at a match."""

from builder.bots.bot import LEVELS, Bot
from builder.bots.match_runner import MatchRunner
from builder.bots.roster import PERSON, Player, TableBots, levels_per_seat

__all__ = ["LEVELS", "PERSON", "Bot", "MatchRunner", "Player", "TableBots", "levels_per_seat"]
