"""The words for deduction at the swap table."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.rules import SHARED
from builder.blocks.rules.sight import TRUE_ANSWERS, who_is_questioned
from builder.tables.swap.blocks.needs import CHOICES
from builder.tables.swap.blocks.words import SwapWords


def _questions(w: SwapWords) -> str:
    middle = "the dealer's third middle" if w.rules.own_middles else "the third middle"
    return (
        f"When {middle} of a round is dealt, and every third after it, play and its timers stop "
        f"for questions: nobody may swap or call until all have asked. {who_is_questioned(w)} Name "
        f"a rank, and they say how many of it they now hold. {TRUE_ANSWERS}"
    )


DEDUCTION = replace(
    SHARED["deduction"],
    step=Step.PLAY,
    says=_questions,
    needs=(*SHARED["deduction"].needs, CHOICES),
    brief="Every third middle, each asks one player how many of a rank they hold.",
)
