"""Bots for the tricks table."""

from builder.bots import TableBots
from builder.tables.tricks.bots.batch import load, speed_up, warm_up
from builder.tables.tricks.bots.bot import TrickBot

BOTS = TableBots(TrickBot, speed_up=speed_up, load=load, warm_up=warm_up)
