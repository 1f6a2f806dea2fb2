"""The piles table's bots. They work with odds and do not search: most of the game is hidden."""

from builder.bots import TableBots
from builder.tables.piles.bots.bot import PilesBot

BOTS = TableBots(PilesBot)
