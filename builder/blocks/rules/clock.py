"""Blocks that say whose move it is, and how long it may take."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import BOTH, SWAP, TRICKS, Need, Rule
from builder.blocks.rules.needs import REAL_TIME
from builder.blocks.setting import number
from builder.blocks.wording import Words

_TURNS = Need(
    lambda rules: rules.clock == "turns",
    "It needs turns to take.",
    Fix("Take turns", add=("take-turns",), remove=("no-turns",)),
)
_A_LIMIT = Need(
    lambda rules: rules.decision_limit_s,
    "It needs a time limit to shorten.",
    Fix("Add “timed turns”", add=("timed-turns",)),
)


def _at_once(w: Words) -> str:
    if w.rules.countdown:
        return "Each middle is dealt face down, and flipped on “3, 2, 1, Go”."
    return (
        "Everyone chooses a swap or a pass in secret, and all are made together. "
        "A card that is chosen twice stays where it is. Calls may come at any time."
    )


def _timed(w: Words) -> str:
    seconds = w.count("decision_limit_s", "second")
    middle = f" Each middle is cleared after {seconds}." * (w.rules.clock == "real-time")
    return f"Each decision must be made within {seconds}, or it is made by lot.{middle}"


def _by_lot(w: Words) -> str:
    if not w.on_swap:
        return "Every choice is made by lot, among those that the rules allow."
    return (
        "Every choice is made by lot, and each player moves once on each middle. There are no "
        "calls: the first set, or the hand nearest to one when the stock runs out, wins the round."
    )


RULES = (
    Rule(
        "no-turns",
        SWAP,
        Step.PLAY,
        "There are no turns: swap whenever you like, and the quicker hand gets the card.",
        sets={"clock": "real-time"},
        default_for=("clock",),
    ),
    Rule(
        "take-turns",
        SWAP,
        Step.PLAY,
        "Take turns, clockwise from the dealer's left: one swap or a pass each. "
        "Calls may come at any time.",
        sets={"clock": "turns"},
    ),
    Rule(
        "take-turns",
        TRICKS,
        Step.PLAY,
        "Play passes clockwise.",
        sets={"clock": "turns"},
        default_for=("clock",),
    ),
    Rule(
        "everyone-at-once",
        SWAP,
        Step.PLAY,
        _at_once,
        sets={"clock": "together"},
        beside={"no-turns": {"countdown": True}, "take-turns": {"countdown": True}},
    ),
    Rule(
        "timed-turns",
        BOTH,
        Step.PLAY,
        _timed,
        settings=(number("decision_limit_s", "Time to decide", 8, 2, 120, "s"),),
    ),
    Rule(
        "accelerated",
        BOTH,
        Step.PLAY,
        "That time limit shrinks by {speed_up_percent}% every {round}, down to 3 seconds.",
        settings=(number("speed_up_percent", "Shrinks by", 10, 1, 50, "%"),),
        needs=(_A_LIMIT,),
    ),
    Rule(
        "sedated",
        SWAP,
        Step.PLAY,
        lambda w: f"After each swap you must wait {w.count('rest_s', 'second')} to swap again.",
        settings=(number("rest_s", "Wait after a swap", 4, 1, 20, "s"),),
        needs=(REAL_TIME,),
    ),
    Rule(
        "extra-turn",
        SWAP,
        Step.PLAY,
        "If your swap brings you nearer to a set, show a card that it matches, and go again.",
        sets={"extra_turn": True},
        needs=(_TURNS,),
    ),
    Rule("chance-alone-decides", BOTH, Step.PLAY, _by_lot, sets={"by_lot": True}),
)
