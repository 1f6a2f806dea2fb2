"""The dice table's bots: the shared search, over its evaluator."""

from functools import cached_property

from builder.bots import TableBots
from builder.bots.search import SearchBot
from builder.tables.dice.board import DiceView
from builder.tables.dice.weighing import DiceWeigher


class DiceBot(SearchBot):
    view: DiceView

    @cached_property
    def weigher(self) -> DiceWeigher:
        return DiceWeigher(self.view)


BOTS = TableBots(DiceBot)
