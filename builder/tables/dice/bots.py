"""The dice table's bots: the shared search, over its evaluator."""

from builder.bots import TableBots
from builder.bots.search import SearchBot

BOTS = TableBots(SearchBot)
