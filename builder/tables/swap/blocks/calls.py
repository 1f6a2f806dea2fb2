"""Blocks that say how a set is called at the swap table, and what a round is played for."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.setting import number
from builder.engine.words import sentences
from builder.tables.swap.blocks.needs import CHOICES, unless_by_lot
from builder.tables.swap.blocks.sets import HIGH_CARDS
from builder.tables.swap.blocks.words import SwapWords
from builder.tables.swap.worth import per_result

_NO_CALLS = "With no calls, there are no signals."


def _agreeing(w: SwapWords) -> str:
    gestures = "a wink, say, or fanning your cards or laying them down"
    if w.together:
        return (
            f"Before the first round, the whole table agrees up to three gestures that mean “I "
            f"have a set”: {gestures}. It may change them between rounds."
        )
    return (
        "Before the first round, each team agrees in private up to three gestures that mean “I "
        f"have a set”: {gestures}. It may add two decoys, which mean nothing, and change any of "
        "them between rounds. Nobody need tell a rival their signal until the match is over."
    )


def _signalling(w: SwapWords) -> str:
    return sentences(
        "Only a partner can call your set, so you must signal it. No words: a signal is a gesture.",
        "Its one meaning is “I have a set”. Any other message about your cards, such as the rank "
        "that you want or how near you are, is cheating.",
        "" if w.together else "Fidget as much as you like, to hide it.",
    )


def _claiming(w: SwapWords) -> str:
    several = len(w.rules.standing_sides()) > 2
    answering = "Your rivals choose to concede or to challenge"
    if several:
        answering = (
            f"Each rival {w.side} shows a thumb, all at once: up to challenge, down to concede"
        )
    return sentences(
        f"At any time, call “{w.rules.partner_call_name}” to claim that you yourself hold "
        f"{w.a_set}, whether you do or not. Play stops. {answering}. Then your hand is shown."
        f"\n- Nobody challenged: {w.you('win')} the round and all rivals lose it, even to a bluff."
        f"\n- A true claim, challenged: {w.you('win')} and all rivals lose, and the round counts "
        f"twice{_for_challengers(w) if several else ''}."
        f"\n- A bluff, challenged: {'each challenger wins' if several else 'your rivals win'} and "
        f"{w.you('lose')}, and the round counts twice.",
        "Those who conceded neither win nor lose." if several else "",
    )


def _for_challengers(w: SwapWords) -> str:
    """Where losing costs nothing, it does not matter for which of the losers it is doubled."""
    return ", except for those who conceded" if per_result(w.rules)[1] else ""


def _slapping(w: SwapWords) -> str:
    side = w.round_side
    loser = f"the {side} of the last rival to slap" if side else "the last to slap"
    if side and (w.rules.sides == "dealer-alone" or len(w.rules.standing_sides()) == 2):
        loser = f"the other {side}"
    unless = (
        f"But if there are others on your {side}, and every rival slaps before any of them does, "
        f"your {side} loses instead, and nobody wins."
    )
    if side == "team":
        mate = "your partner" if w.rules.team_size == 2 else "any of your teammates"
        unless = (
            f"But if every rival slaps before {mate}, your team loses instead, and nobody wins."
        )
    others = w.rules.sides != "dealer-alone" and len(w.rules.standing_sides()) > 2
    return sentences(
        f"As soon as you hold {w.a_set}, you may slap it down on the table; you may not slap "
        "without one. Everyone else must then slap the table too, and a tie goes by lot.",
        f"{w.you('win').capitalize()} the round, and {loser} loses it.",
        unless if side else "",
        "All others neither win nor lose." if others else "",
    )


def _promising(w: SwapWords) -> str:
    rules = w.rules
    shared_win = rules.sides == "dealer-alone" or (
        rules.caller == "claim" and len(rules.standing_sides()) > 2
    )
    return (
        f"In turn from the dealer's left, each {w.side} may make one promise aloud, or none."
        "\n- A win: if you win the round, it counts twice."
        f"\n- A quick win: if you win it within {w.count('promise_middles', 'middle')}, the first "
        "included, it counts three times.\n"
    ) + sentences(
        "Any other result breaks the promise, even a draw or a later win: it multiplies nothing, "
        "and you pay a stake, which goes to nobody.",
        "A win with no play keeps either promise." if rules.doubling else "",
        "Where several win, each winner's result is multiplied by their own promise alone, and "
        "each loser's once, by the highest that was kept." * shared_win,
    )


def _doubling(w: SwapWords) -> str:
    asked = f"In turn from the dealer's left, each {w.side} may double, until one does."
    conceded = "there is no play and no double: the doubler wins the round, and they lose it."
    if len(w.rules.standing_sides()) == 2:
        return (
            f"{asked} If the other {w.side} accepts, the round counts twice. If they concede, "
            + conceded
        )
    return (
        f"{asked} Each rival then accepts or concedes, in the same order. If all concede, "
        f"{conceded} Otherwise the round counts twice, and those who "
        "conceded each pay a stake, to nobody. They still swap, but cannot call, be called on, win "
        "or lose."
    )


RULES = (
    Rule(
        "one-knows-cannot-say",
        Step.CALL,
        unless_by_lot(_signalling, _NO_CALLS),
        also_says={Step.SET_UP: unless_by_lot(_agreeing, "")},
        brief=unless_by_lot(
            "Signal your set to your partner by an agreed gesture. No words.", _NO_CALLS
        ),
        sets={"caller": "partner", "signals": True},
        needs=(PARTNERS,),
    ),
    Rule(
        "playing-in-silence",
        Step.CALL,
        "Only a partner can call your set, and you may not tell them: no words about cards, and no "
        "gestures. You must read each other's swaps. Whoever takes two cards of a set and then "
        "passes on every middle may well hold it, but rivals can see that too.",
        brief="No words or gestures: read your partner's swaps, and call their set.",
        sets={"caller": "partner", "signals": False},
        needs=(PARTNERS, CHOICES),
    ),
    Rule(
        "bluffing",
        Step.CALL,
        _claiming,
        brief="Claim a set, true or not. Rivals concede, or challenge for double.",
        sets={"caller": "claim"},
        needs=(RIVALS, CHOICES),
        revision=1,
    ),
    Rule(
        "stop-on-a-signal",
        Step.CALL,
        _slapping,
        brief="Slap down your set to win. Everyone slaps, and being slow loses.",
        sets={"caller": "slap"},
        needs=(RIVALS, CHOICES),
        revision=1,
    ),
    HIGH_CARDS,
    Rule(
        "calling-a-contract",
        Step.BEFORE_PLAY,
        _promising,
        brief="Promise a win (×2), or one by middle {promise_middles} (×3). Failing costs a stake.",
        title="Promises",
        supplies="a marker for each {side}, to show its promise",
        settings=(number("promise_middles", "Middles for a quick win", 3, 1, 9),),
        needs=(RIVALS,),
        revision=1,
    ),
    Rule(
        "doubling-the-stakes",
        Step.BEFORE_PLAY,
        _doubling,
        brief="From the dealer's left, one {side} may double. Rivals accept or concede.",
        title="The double",
        sets={"doubling": True},
        needs=(RIVALS,),
        read_before="shared-pot",
        revision=1,
    ),
)
