"""The tricks table's own phrases, for the sentences of the shared blocks."""

from builder.blocks.wording import Words
from builder.tables.tricks.blocks import tasks
from builder.tables.tricks.rules import TrickRules


class TrickWords(Words):
    rules: TrickRules

    auction_prize = "the naming of trumps, whatever the contract says of them"
    auction_outcome = "If everyone passes, nobody pays."
    harder_task = tasks.HARDER

    @property
    def task(self) -> str:
        return tasks.task_in_words(self.rules)
