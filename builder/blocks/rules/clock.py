"""Blocks that say whose move it is, and how long it may take."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule
from builder.blocks.setting import number
from builder.blocks.wording import Words

_A_LIMIT = Need(
    lambda rules: rules.decision_limit_s,
    "It needs a time limit to shorten.",
    Fix("Add “timed turns”", add=("timed-turns",)),
)


def _timed(w: Words) -> str:
    seconds = w.count("decision_limit_s", "second")
    return f"Each decision must be made within {seconds}, or it is made by lot."


RULES = (
    Rule(
        "take-turns",
        Step.PLAY,
        lambda w: "Play passes clockwise." if w.rules.players > 1 else "Take turn after turn.",
        uses=(Feature.TURNS,),
        sets={"clock": "turns"},
        default_for=("clock",),
    ),
    Rule(
        "timed-turns",
        Step.PLAY,
        _timed,
        settings=(number("decision_limit_s", "Time to decide", 8, 2, 120, "s"),),
    ),
    Rule(
        "accelerated",
        Step.PLAY,
        "That time limit shrinks by {speed_up_percent}% every {round}, down to 3 seconds.",
        uses=(Feature.ROUNDS,),
        settings=(number("speed_up_percent", "Shrinks by", 10, 1, 50, "%"),),
        needs=(_A_LIMIT,),
    ),
    Rule("chance-alone-decides", Step.PLAY, "{by_lot}", sets={"by_lot": True}),
)
