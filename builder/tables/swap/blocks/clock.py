"""The blocks that say who may swap when."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Need, Rule
from builder.blocks.setting import number
from builder.tables.swap.blocks.words import SwapWords

_TURNS = Need(
    lambda rules: rules.clock == "turns",
    "It needs turns to take.",
    Fix("Take turns", add=("take-turns",), remove=("no-turns",)),
)
_REAL_TIME = Need(
    lambda rules: rules.clock == "real-time",
    "It needs play in real time.",
    Fix("Play with no turns", add=("no-turns",), remove=("take-turns",)),
)


def _at_once(w: SwapWords) -> str:
    if w.rules.countdown:
        return "Each middle is dealt face down, and flipped on “3, 2, 1, Go”."
    return (
        "Everyone chooses a swap or a pass in secret, and all are made together. "
        "A card that is chosen twice stays where it is. Calls may come at any time."
    )


RULES = (
    Rule(
        "no-turns",
        Step.PLAY,
        "There are no turns: swap whenever you like, and the quicker hand gets the card.",
        sets={"clock": "real-time"},
        default_for=("clock",),
    ),
    Rule(
        "everyone-at-once",
        Step.PLAY,
        _at_once,
        sets={"clock": "together"},
        beside={"no-turns": {"countdown": True}, "take-turns": {"countdown": True}},
        read_before="timed-turns",
    ),
    Rule(
        "sedated",
        Step.PLAY,
        lambda w: f"After each swap you must wait {w.count('rest_s', 'second')} to swap again.",
        settings=(number("rest_s", "Wait after a swap", 4, 1, 20, "s"),),
        needs=(_REAL_TIME,),
        read_before="chance-alone-decides",
    ),
    Rule(
        "extra-turn",
        Step.PLAY,
        "If your swap brings you nearer to a set, show a card that it matches, and go again.",
        sets={"extra_turn": True},
        needs=(_TURNS,),
        read_before="chance-alone-decides",
    ),
)
