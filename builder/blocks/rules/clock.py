"""Blocks that say whose move it is, and how long it may take."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule
from builder.blocks.setting import number
from builder.blocks.wording import Words
from builder.engine.phases.openings import SHORTEST_LIMIT_MS, shortened_limit_ms
from builder.engine.words import listed, sentences

_LIMITS_LISTED = 5
_A_LIMIT = Need(
    lambda rules: rules.decision_limit_s,
    "It needs a time limit to shorten.",
    Fix("Add “timed turns”", add=("timed-turns",)),
)


def _turns(w: Words) -> str:
    if w.rules.players == 1:
        return "Take turn after turn."
    return w.taking_turns


def _timer(w: Words) -> str:
    if w.rules.by_lot:
        return ""
    return (
        f"Use a timer from the start: you have {w.count('decision_limit_s', 'second')} whenever "
        "you are asked to choose. Those who choose at the same time share it, and unused time is "
        "not saved."
    )


def _timed(w: Words) -> str:
    return (
        f"If your {w.count('decision_limit_s', 'second')} for a choice run out, it is made by lot, "
        f"and stands. There is no other penalty. {_drawing_lots(w)}"
    )


def _accelerated(w: Words) -> str:
    numbers = range(1, (w.goal.length or w.rules.max_rounds) + 1)
    limits = list(dict.fromkeys(shortened_limit_ms(w.rules, number) for number in numbers))
    first = listed(f"{limit / 1000:g}" for limit in limits[:_LIMITS_LISTED])
    return (
        f"That limit is for the first {w.round}. It shrinks by {w.rules.speed_up_percent}% in "
        f"each later one, but not below {SHORTEST_LIMIT_MS // 1000} seconds. To the nearest tenth, "
        f"the limits begin {first} seconds."
    )


def _drawing_lots(w: Words) -> str:
    cards = ", or shuffle the cards that are allowed and take one blind" * bool(w.rules.deck.cards)
    return f"To choose by lot, number the choices that are allowed and draw a number{cards}."


def _by_lot(w: Words) -> str:
    return sentences(w.by_lot, "" if w.rules.decision_limit_s else _drawing_lots(w))


RULES = (
    Rule(
        "take-turns",
        Step.PLAY,
        _turns,
        uses=(Feature.TURNS,),
        sets={"clock": "turns"},
        default_for=("clock",),
    ),
    Rule(
        "timed-turns",
        Step.PLAY,
        _timed,
        settings=(number("decision_limit_s", "Time to decide", 8, 2, 120, "s"),),
        also_says={Step.SET_UP: _timer},
        brief="{decision_limit_s} seconds for each choice, or it is made by lot.",
    ),
    Rule(
        "accelerated",
        Step.PLAY,
        _accelerated,
        uses=(Feature.ROUNDS,),
        settings=(number("speed_up_percent", "Shrinks by", 10, 1, 50, "%"),),
        needs=(_A_LIMIT,),
        brief="The time limit shrinks by {speed_up_percent}% every {round}.",
    ),
    Rule(
        "chance-alone-decides",
        Step.PLAY,
        _by_lot,
        sets={"by_lot": True},
        brief="Every choice is made by lot.",
        supplies="numbered slips in a cup, to draw lots",
    ),
)
