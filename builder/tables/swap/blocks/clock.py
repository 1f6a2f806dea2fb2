"""The blocks that say who may swap when."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Need, Rule
from builder.blocks.rules import SHARED
from builder.blocks.setting import number
from builder.engine.words import sentences
from builder.tables.swap.blocks.needs import CHOICES, unless_by_lot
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
_IN_ORDER = "Nobody chooses when to move: the moves by lot are made in order."


def _no_turns(w: SwapWords) -> str:
    rests = ", once you have rested" if w.rules.rest_s else ""
    return (
        f"There are no turns: swap whenever you like{rests}. Of two grabs for a card, or two "
        "calls, the earlier wins, and an exact tie goes by lot."
    )


def _at_once(w: SwapWords) -> str:
    if w.rules.countdown:
        flipped = "begins to be turned up" if w.rules.turn_up_s else "flipped"
        return f"Each middle is dealt face down, and {flipped} on “3, 2, 1, Go”."
    if w.rules.by_lot:
        return _IN_ORDER
    return (
        "Once the whole middle is face up, everyone secretly chooses a pass, or a swap: what to "
        "take and what to give. All are shown, and made together. If a card is chosen twice, it "
        "stays, and those who chose it neither swap nor pass. Then all choose again, until the "
        "middle is cleared. Calls may come at any time."
    )


def _at_once_briefly(w: SwapWords) -> str:
    if w.rules.countdown or w.rules.by_lot:
        return _at_once(w)
    return "All choose a swap or pass in secret. A card chosen twice stays."


def _turns(w: SwapWords) -> str:
    return (
        "Take turns, clockwise from the dealer's left. In your turn make one swap, or pass. A new "
        "middle does not change whose turn it is. Calls may come at any time, from anyone."
    )


def _timed(w: SwapWords) -> str:
    limit = w.count("decision_limit_s", "second")
    others = "Any other choice has the same limit, and is made by lot when it runs out."
    if w.rules.clock == "real-time":
        return f"Each middle may be taken from for at most {limit}. {others}"
    return (
        f"You have {limit} for each move. If you are late, draw lots among the cards of the middle "
        f"and a pass; a card that is drawn is swapped for one of yours, also by lot. {others}"
    )


def _timed_briefly(w: SwapWords) -> str:
    limit = w.count("decision_limit_s", "second")
    if w.rules.clock == "real-time":
        return f"A middle lasts {limit} at most. Late choices go by lot."
    return f"Move within {limit}, or it is done by lot."


def _by_lot(w: SwapWords) -> str:
    ending = (
        "A set that is held after a middle wins the round for its {side}, and all others lose "
        "it. With none when the stock cannot give four cards, the hand with most cards of a set "
        "wins. A tie goes by lot."
    )
    if w.together:
        ending = "The task is done as soon as a set is held, and fails if the stock runs out first."
    return sentences(
        "Every choice is made by lot, and there are no calls. On each middle each player moves "
        "once, clockwise from the dealer's left: draw lots among its four cards and a pass, and "
        "swap a card that is drawn for one of yours, also by lot. Then say how many cards of a "
        "set you hold. When all have moved, deal a new middle.",
        w.say(ending),
    )


RULES = (
    Rule(
        "no-turns",
        Step.PLAY,
        unless_by_lot(_no_turns, _IN_ORDER),
        brief=unless_by_lot("No turns: the quicker hand gets the card.", _IN_ORDER),
        sets={"clock": "real-time"},
        default_for=("clock",),
    ),
    Rule(
        "everyone-at-once",
        Step.PLAY,
        _at_once,
        brief=_at_once_briefly,
        sets={"clock": "together"},
        beside={"no-turns": {"countdown": True}, "take-turns": {"countdown": True}},
        read_before="timed-turns",
    ),
    Rule(
        "sedated",
        Step.PLAY,
        lambda w: (
            f"After each swap you must rest for {w.count('rest_s', 'second')}, counted aloud, "
            "before you swap again. A new middle does not end the rest, so a small gain now may "
            "cost you a better card. While you rest you may still pass, gesture and call."
        ),
        brief=lambda w: f"Rest {w.count('rest_s', 'second')} after each swap. You may still call.",
        settings=(number("rest_s", "Wait after a swap", 4, 1, 20, "s"),),
        needs=(_REAL_TIME, CHOICES),
        read_before="chance-alone-decides",
    ),
    Rule(
        "extra-turn",
        Step.PLAY,
        "A swap matches if it leaves you with more cards of one set than you held of any before "
        "it. If another card in the middle would then help your hand too, you may go again at "
        "once. The price is to show everyone a card of the match, other than the one you took if "
        "you can. One extra turn can earn another.",
        brief="After a match, show it to go again for another useful card.",
        sets={"extra_turn": True},
        needs=(_TURNS, CHOICES),
        read_before="chance-alone-decides",
        revision=1,
    ),
    replace(
        SHARED["take-turns"],
        says=unless_by_lot(_turns, _IN_ORDER),
        brief=unless_by_lot("In turn, clockwise: one swap or a pass. Call at any time.", _IN_ORDER),
        default_for=(),
    ),
    replace(
        SHARED["timed-turns"],
        says=unless_by_lot(_timed, "No time is needed, since nobody has a choice to make."),
        brief=unless_by_lot(_timed_briefly, "No time is needed."),
    ),
    replace(
        SHARED["chance-alone-decides"],
        says=_by_lot,
        brief="Every move is by lot, with no calls. The first set wins.",
        revision=SHARED["chance-alone-decides"].revision + 1,
    ),
)
