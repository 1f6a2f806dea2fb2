"""Blocks that say what a seat sees."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import BOTH, TRICKS, Rule
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.wording import Words


def _no_stopping(w: Words) -> str:
    return " A face-up hand cannot be stop-called." * (w.on_swap and not w.together)


RULES = (
    Rule(
        "hidden-hands",
        BOTH,
        Step.DEAL,
        "Each player sees only their own cards.",
        sets={"face_up": "none"},
        default_for=("face_up", "signals"),
    ),
    Rule(
        "full-information",
        BOTH,
        Step.DEAL,
        lambda w: f"All hands lie face up.{_no_stopping(w)}",
        sets={"face_up": "all"},
    ),
    Rule(
        "dummy-hand",
        BOTH,
        Step.DEAL,
        lambda w: f"The hand opposite the dealer lies face up.{_no_stopping(w)}",
        sets={"face_up": "dummy"},
    ),
    Rule(
        "one-knows-cannot-say",
        TRICKS,
        Step.BEFORE_PLAY,
        "Each player shows their own side one card. Nothing else may be said about a hand.",
        sets={"show_a_card": True},
        needs=(PARTNERS,),
    ),
    Rule(
        "deduction",
        BOTH,
        Step.BEFORE_PLAY,
        "In turn, each player asks one other whether they hold a certain rank. "
        "The answer is true, and everyone hears it.",
        sets={"questions": True},
    ),
    Rule(
        "secret-scores",
        BOTH,
        Step.SCORE,
        "Each {side} keeps its own total, in secret, until the end.",
        sets={"secret_scores": True},
        needs=(RIVALS,),
    ),
)
