"""Blocks that say what a seat sees."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Feature, Rule

RULES = (
    Rule(
        "hidden-hands",
        Step.DEAL,
        "Each player sees only their own cards.",
        uses=(Feature.HANDS,),
        sets={"face_up": "none"},
        default_for=("face_up", "signals"),
    ),
    Rule(
        "full-information",
        Step.DEAL,
        "All hands lie face up.",
        uses=(Feature.HANDS,),
        sets={"face_up": "all"},
    ),
    Rule(
        "dummy-hand",
        Step.DEAL,
        "The hand opposite the dealer lies face up.",
        uses=(Feature.HANDS,),
        sets={"face_up": "dummy"},
    ),
    Rule(
        "deduction",
        Step.BEFORE_PLAY,
        "In turn, each player asks one other whether they hold a certain rank. "
        "The answer is true, and everyone hears it.",
        uses=(Feature.HANDS,),
        sets={"questions": True},
    ),
)
