"""Blocks that shape play at the swap table: the target, the middle and the calls."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import SWAP, Rule
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.setting import number
from builder.blocks.wording import Words


def _target(w: Words) -> str:
    runs = w.rules.target != "matching" or w.rules.changing_terms or w.rules.terms_chooser
    about_runs = " Aces are high, and a hand that is dealt a complete run is dealt again."
    return f"Everyone tries to collect {w.a_set}.{about_runs if runs else ''}"


RULES = (
    Rule(
        "set-collection",
        SWAP,
        Step.PLAY,
        _target,
        sets={"table": "swap"},
        answers={"set-type": {kind: {"target": kind} for kind in ("running", "diverse")}},
        default_for=("table",),
    ),
    Rule(
        "pattern-building",
        SWAP,
        Step.PLAY,
        "A set is four cards in a row, all of one suit.",
        sets={"target": "suited"},
    ),
    Rule(
        "wild-cards",
        SWAP,
        Step.PLAY,
        "Twos are wild: each stands for any card.",
        sets={"wild_twos": True},
    ),
    Rule(
        "shared-cards",
        SWAP,
        Step.DEAL,
        "Turn the stock's bottom card face up. It counts as part of every hand.",
        sets={"shared_card": True},
    ),
    Rule(
        "hand-management",
        SWAP,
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
        SWAP,
        Step.PLAY,
        "Once a round, when you could swap, you may stop play, look through the cleared cards "
        "and swap for up to two of them.",
        sets={"rummage": True},
    ),
    Rule(
        "map-revealed-as-you-go",
        SWAP,
        Step.PLAY,
        lambda w: (
            "Each middle is dealt face down, and its cards are turned up one at a time, "
            f"{w.count('turn_up_s', 'second')} apart."
        ),
        settings=(number("turn_up_s", "Between cards", 2, 1, 10, "s"),),
    ),
    Rule(
        "world-takes-a-turn",
        SWAP,
        Step.PLAY,
        lambda w: (
            f"Every {w.count('drift_s', 'second')} that a middle lasts, the stock's top card "
            "replaces the card that has lain there longest."
        ),
        settings=(number("drift_s", "Between changes", 6, 2, 20, "s"),),
    ),
    Rule(
        "one-knows-cannot-say",
        SWAP,
        Step.CALL,
        "Only a partner can call your set, so you must signal it. Before each round each side "
        "agrees, in private, one or more gestures that mean “I have a set”, and any decoys that "
        "mean nothing. Fidget as much as you like, but a signal may say nothing else.",
        sets={"caller": "partner", "signals": True},
        needs=(PARTNERS,),
    ),
    Rule(
        "playing-in-silence",
        SWAP,
        Step.CALL,
        "Only a partner can call your set, and there are no gestures: "
        "they must read it from your swaps.",
        sets={"caller": "partner", "signals": False},
        needs=(PARTNERS,),
    ),
    Rule(
        "bluffing",
        SWAP,
        Step.CALL,
        "Call “{partner_call_name}” to claim {a_set}, whether you hold it or not. Each rival "
        "{side} concedes the round, or challenges. A challenge makes the round count twice for "
        "both: you win it if your claim was true, and they do if it was a bluff.",
        sets={"caller": "claim"},
        needs=(RIVALS,),
    ),
    Rule(
        "stop-on-a-signal",
        SWAP,
        Step.CALL,
        "When you hold {a_set}, slap it down and win the round. Everyone else must slap the "
        "table too, and the {side} that is last to react loses the round.",
        sets={"caller": "slap"},
        needs=(RIVALS,),
    ),
    Rule(
        "scoring-cards",
        SWAP,
        Step.SCORE,
        "A round that is decided by a set of court cards or aces counts twice.",
        sets={"court_sets_double": True},
        needs=(RIVALS,),
    ),
    Rule(
        "calling-a-contract",
        SWAP,
        Step.BEFORE_PLAY,
        lambda w: (
            f"Each {w.side} may promise to win within {w.count('promise_middles', 'middle')}. "
            "A kept promise makes the round count twice; a broken one costs a stake."
        ),
        settings=(number("promise_middles", "Middles allowed", 3, 1, 9),),
        needs=(RIVALS,),
    ),
)
