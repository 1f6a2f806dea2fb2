"""Blocks that shape play at the swap table: the target, the middle and the calls."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.setting import number
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.sets import TARGET_NAMES

_SETS = {
    "matching": "four cards of one rank",
    "running": "four ranks in a row, such as 5-6-7-8, in any suits",
    "diverse": "four ranks in a row, each card of a different suit",
    "suited": "four ranks in a row, all of the same suit",
}


def _target(w: SwapWords) -> str:
    rules = w.rules
    about_runs = "Aces are high, and a hand that is dealt a complete run is dealt again."
    if rules.changing_terms or rules.terms_chooser:
        kinds = "".join(f"\n- {TARGET_NAMES[kind].capitalize()}: {_SETS[kind]}." for kind in _SETS)
        return f"Everyone tries to collect the round's set. {about_runs}{kinds}"
    text = f"Everyone tries to collect {w.a_set}: {_SETS[rules.target]}."
    return text if rules.target == "matching" else f"{text} {about_runs}"


def _cycle(w: SwapWords) -> str:
    kinds = list(TARGET_NAMES)
    first = kinds.index(w.rules.target)
    order = ", then ".join(TARGET_NAMES[kind] for kind in kinds[first:] + kinds[:first])
    if w.rules.terms_chooser:
        return "The set to collect changes from round to round."
    return f"The set to collect changes each round: {order}, and round again."


RULES = (
    Rule(
        "change-the-rules",
        Step.DEAL,
        _cycle,
        sets={"changing_terms": True},
        opens_step=True,
        read_before="try-a-rule",
    ),
    Rule(
        "set-collection",
        Step.PLAY,
        _target,
        sets={"table": "swap"},
        answers={"set-type": {kind: {"target": kind} for kind in ("running", "diverse")}},
        default_for=("table",),
        opens_step=True,
    ),
    Rule(
        "pattern-building",
        Step.PLAY,
        "The order and suit of cards matter: only a run in one suit is a set.",
        sets={"target": "suited"},
    ),
    Rule(
        "wild-cards",
        Step.PLAY,
        "Twos are wild: each stands for any card.",
        sets={"wild_twos": True},
    ),
    Rule(
        "shared-cards",
        Step.DEAL,
        "Turn the stock's bottom card face up. It counts as part of every hand.",
        sets={"shared_card": True},
    ),
    Rule(
        "hand-management",
        Step.PLAY,
        lambda w: f"Each player may make only {w.count('swap_budget', 'swap')} in a round.",
        settings=(number("swap_budget", "Swaps a round", 4, 1, 20),),
        answers={
            "hand-size": {
                size: {"swap_budget": swaps}
                for size, swaps in (("tight", 3), ("medium", 4), ("wide", 6))
            }
        },
    ),
    Rule(
        "taking-the-pile",
        Step.PLAY,
        "Once a round, when you could swap, you may stop play, look through the cleared cards "
        "and swap for up to two of them.",
        sets={"rummage": True},
    ),
    Rule(
        "map-revealed-as-you-go",
        Step.PLAY,
        lambda w: (
            "Each middle is dealt face down, and its cards are turned up one at a time, "
            f"{w.count('turn_up_s', 'second')} apart."
        ),
        settings=(number("turn_up_s", "Between cards", 2, 1, 10, "s"),),
    ),
    Rule(
        "world-takes-a-turn",
        Step.PLAY,
        lambda w: (
            f"Every {w.count('drift_s', 'second')} that a middle lasts, the stock's top card "
            "replaces the card that has lain there longest."
        ),
        settings=(number("drift_s", "Between changes", 6, 2, 20, "s"),),
    ),
    Rule(
        "one-knows-cannot-say",
        Step.CALL,
        "Only a partner can call your set, so you must signal it. "
        "Fidget as much as you like, but a signal may say nothing else.",
        also_says={
            Step.DEAL: "Before each round, each side agrees in private one or more gestures that "
            "mean “I have a set”, and any decoys that mean nothing."
        },
        sets={"caller": "partner", "signals": True},
        opens_step=True,
        needs=(PARTNERS,),
    ),
    Rule(
        "playing-in-silence",
        Step.CALL,
        "Only a partner can call your set, and there are no gestures.",
        sets={"caller": "partner", "signals": False},
        needs=(PARTNERS,),
    ),
    Rule(
        "bluffing",
        Step.CALL,
        "Call “{partner_call_name}” to claim {a_set}, whether you hold it or not. Each rival "
        "{side} concedes the round, or challenges. A challenge makes the round count twice for "
        "both: you win it if your claim was true, and they do if it was a bluff.",
        sets={"caller": "claim"},
        needs=(RIVALS,),
    ),
    Rule(
        "stop-on-a-signal",
        Step.CALL,
        "When you hold {a_set}, slap it down and win the round. Everyone else must slap the "
        "table too, and the {side} that is last to react loses the round.",
        sets={"caller": "slap"},
        needs=(RIVALS,),
    ),
    Rule(
        "scoring-cards",
        Step.SCORE,
        "A round that is decided by a set of court cards or aces counts twice.",
        sets={"court_sets_double": True},
        needs=(RIVALS,),
    ),
    Rule(
        "calling-a-contract",
        Step.BEFORE_PLAY,
        lambda w: (
            f"Each {w.side} may promise to win within {w.count('promise_middles', 'middle')}. "
            "A kept promise makes the round count twice; a broken one costs a stake."
        ),
        settings=(number("promise_middles", "Middles allowed", 3, 1, 9),),
        needs=(RIVALS,),
    ),
    Rule(
        "indirect-via-board",
        Step.SET_UP,
        "Everyone plays for themselves, and there are no stop calls: "
        "you compete only for the middle.",
        sets={"sides": "alone", "stop_calls": False},
        read_before="fully-cooperative",
    ),
    Rule(
        "solo-in-parallel",
        Step.SET_UP,
        "Everyone plays for themselves, with a deck and a middle of their own. "
        "There are no stop calls.",
        sets={"sides": "alone", "own_middles": True, "stop_calls": False},
        read_before="fully-cooperative",
    ),
    Rule(
        "doubling-the-stakes",
        Step.BEFORE_PLAY,
        "Having seen its cards, one {side} may double the round. Each other accepts, "
        "or concedes a stake and makes no call.",
        sets={"doubling": True},
        needs=(RIVALS,),
        read_before="shared-pot",
    ),
)
