"""What house rules are worth to a seat at the tricks table, as the deal stands."""

from builder.bots.weighing import Case, Weigher
from builder.engine.cards import Card
from builder.house_rules.phrase import TRICK, Phrase
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.reading import contract_in


class TrickWeigher(Weigher):
    view: TrickView

    def amount(self, case: Case, seat: int, thing: str) -> float:
        if thing == TRICK:
            return self.view.table.tricks_won[seat]
        return super().amount(case, seat, thing)

    def counted(self, case: Case, seat: int, cards: frozenset[Card]) -> float:
        return len(cards.intersection(self.view.table.captured(seat)))

    def odds_for(self, case: Case, condition: Phrase, seat: int) -> float:
        if condition.word == "in-trick":
            return condition.number == len(self.view.table.winners) + 1
        if condition.word == "under-contract" and (contract := contract_in(self.view)):
            return condition.name == contract.name
        return super().odds_for(case, condition, seat)
