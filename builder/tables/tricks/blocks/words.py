"""The tricks table's own phrases, for the sentences of the shared blocks."""

from functools import cached_property

from builder.blocks.wording import Words
from builder.tables.tricks.blocks import tasks
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import penalty_cards
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import contracts_within


class TrickWords(Words):
    rules: TrickRules

    auction_prize = "the right to name trumps"
    auction_outcome = "If everyone passes, nobody pays."
    harder_task = tasks.HARDER

    @property
    def way(self) -> str:
        """In which play and the deal go."""
        return "right" if self.rules.anticlockwise else "left"

    @cached_property
    def played_contracts(self) -> tuple[Contract, ...]:
        return contracts_within(self.rules, self.goal.length)

    @property
    def has_penalty_cards(self) -> bool:
        return any(penalty_cards(each, self.rules.deck) for each in self.played_contracts)

    @property
    def task(self) -> str:
        return tasks.task_in_words(self.rules)
