"""A bot at the tricks table."""

from collections.abc import Sequence

from builder.bots.bot import Bot
from builder.bots.choices import CHOICES
from builder.engine.cards import HEIGHT, Card
from builder.engine.decisions import Answer, Decision


class TrickBot(Bot):
    def worth(self, hand: Sequence[Card]) -> float:
        return sum(HEIGHT[card[0]] - 6 for card in hand) / 12

    def choose(self, decision: Decision) -> Answer:
        if decision.kind in CHOICES:
            return super().choose(decision)
        return self.choose_at_random(decision)
