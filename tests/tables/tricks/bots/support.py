"""What the tests of bots ask of a deal, and of a match."""

from collections import Counter

from builder.tables.tricks.bots.aims import aim_of
from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.bots.memory import Memory


def answers(deal, level="casual", seeds=30, kind=TrickBot):
    """All that bots with so many seeds answer to the question that is waiting."""
    view = deal.match.view(deal.asked.seat)
    return {kind(level, view, seed).choose(deal.asked) for seed in range(seeds)}


def memory_of(deal, seat):
    view = deal.match.view(seat)
    return Memory(view, aim_of(view, seat))


def fired(match):
    return Counter(block for event in match.events for block in event.blocks)
