"""A bot at the tricks table."""

from collections.abc import Sequence

from builder.bots.bot import Bot
from builder.engine.cards import HEIGHT, Card


class TrickBot(Bot):
    def worth(self, hand: Sequence[Card]) -> float:
        return sum(HEIGHT[card[0]] - 6 for card in hand) / 12
