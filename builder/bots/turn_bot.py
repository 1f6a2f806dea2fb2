"""The base class of a turn table's bot, and what house rules are worth at such a table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property

from builder.bots.bot import Bot
from builder.bots.weighing import Weigher
from builder.engine.decisions import Answer, Decision
from builder.engine.turn_order import TurnOrder, order_in
from builder.engine.turns import USES
from builder.house_rules.played import in_force


class TurnWeigher(Weigher):
    @property
    def order(self) -> TurnOrder:
        return order_in(self.view.fact, self.view.rules)

    def seats_from(self, first: int) -> list[int]:
        """In the order of play, which a rule may have reversed."""
        first, *others = super().seats_from(first)
        return [first, *others[:: self.order.step]]


class TurnBot(Bot, ABC):
    """It uses any "Once a…" rule that gains, and otherwise makes its `best_move`."""

    @cached_property
    def weigher(self) -> TurnWeigher:
        return TurnWeigher(self.view, self.worth)

    @abstractmethod
    def best_move(self, decision: Decision, moves: Sequence[Answer]) -> Answer: ...

    def choose(self, decision: Decision) -> Answer:
        if self.level == "random" or decision.kind != self.view.rules.table.move_kind:
            return super().choose(decision)
        if not (uses := decision.about.get(USES)):
            return self.best_move(decision, decision.options)
        moves = [move for move in decision.options if move not in uses]
        return self._best_use(uses) or self.best_move(decision, moves)

    def _best_use(self, uses: Sequence[str]) -> str:
        """The id of the rule that gains most, if any gains at all."""
        rules = (rule for rule in in_force(self.view.rules, "once") if rule.id in uses)
        worth, best = max((round(self.weigher.using(rule), 6), rule.id) for rule in rules)
        return best if worth > 0 else ""
