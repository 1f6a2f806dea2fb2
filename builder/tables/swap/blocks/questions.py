"""The words for deduction at the swap table."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.rules import SHARED
from builder.blocks.rules.sight import TRUE_ANSWERS, who_is_questioned
from builder.tables.swap.blocks.needs import CHOICES
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.questions import middles_to_questions


def _nth(w: SwapWords) -> str:
    return {2: "second", 3: "third"}[middles_to_questions(w.rules)]


def _questions(w: SwapWords) -> str:
    whose = " of the dealer's" if w.rules.own_middles else ""
    return (
        f"As every {_nth(w)} middle{whose} in a round is dealt, play and its timers stop for "
        f"questions: nobody may swap or call until all have asked. {who_is_questioned(w)} Name a "
        f"rank, and they say how many of it they now hold. {TRUE_ANSWERS}"
    )


DEDUCTION = replace(
    SHARED["deduction"],
    step=Step.PLAY,
    says=_questions,
    needs=(*SHARED["deduction"].needs, CHOICES),
    brief=lambda w: f"Every {_nth(w)} middle, each asks one player how many of a rank they hold.",
)
