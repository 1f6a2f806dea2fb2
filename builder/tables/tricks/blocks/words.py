"""The tricks table's own phrases, for the sentences of the shared blocks."""

from builder.blocks.wording import Words
from builder.engine.words import listed
from builder.tables.tricks.blocks import tasks
from builder.tables.tricks.rules import TrickRules

_GOAL_MENU = (
    "exactly your fair share of the tricks, rounded down (2 stakes)",
    "no tricks (4)",
    "one more than twice that share (4)",
    "a high card that you do not hold, drawn by lot (3)",
)


class TrickWords(Words):
    rules: TrickRules

    spare_hand = "Four cards, never penalty cards,"
    redrawn_from = "from everyone's discards, shuffled"
    mend_by_redraw = (
        f"{Words.mend_by_redraw}. With no stock, or a penalty card, trade them for cards drawn "
        "blind from another hand chosen by lot"
    )
    auction_prize = "the naming of trumps, whatever the contract says of them"
    auction_outcome = (
        "The winner names a trump suit, or none if the contract has none or lets the dealer name "
        "none. If everyone passes, nobody pays, and trumps are as they would be with no auction."
    )
    secret_goal = "capture a certain card, or take an exact number of tricks"
    open_goal = "capture a certain card, for two stakes"
    goal_menu = f"take: {listed(_GOAL_MENU, 'or')}"
    harder_task = tasks.HARDER

    @property
    def task(self) -> str:
        return tasks.task_in_words(self.rules)
