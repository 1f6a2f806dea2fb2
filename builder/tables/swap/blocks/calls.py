"""Blocks that say how a set is called at the swap table, and what a round is played for."""

from builder.blocks.compiled import Step
from builder.blocks.declaration import Rule
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.setting import number
from builder.engine.words import sentences
from builder.tables.swap.blocks.needs import CHOICES, unless_by_lot
from builder.tables.swap.blocks.words import SwapWords

_NO_CALLS = "With no calls, a signal changes nothing."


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
    return sentences(
        f"At any time, call “{w.rules.partner_call_name}” to claim that you yourself hold "
        f"{w.a_set}, whether you do or not. Play stops. "
        f"{f'Each rival {w.side} chooses in secret' if several else 'Your rivals choose'} to "
        "concede or to challenge, and then your hand is shown."
        "\n- If nobody challenged, you win the round and all rivals lose it, even to a bluff."
        "\n- If a true claim was challenged, you win and all rivals lose, and the round counts "
        "twice for you and for each challenger."
        "\n- If a bluff was challenged, each challenger wins and you lose, and it counts twice for "
        "them and for you.",
        "Those who conceded neither win nor lose." if several else "",
        _price_of_a_wrong_call(w, "A caught bluff", ", before it is doubled"),
    )


def _slapping(w: SwapWords) -> str:
    teams = w.side == "team"
    return sentences(
        f"As soon as you hold {w.a_set}, you may slap it down on the table; you may not slap "
        "without one. Everyone else must then slap the table too. Your "
        f"{'team wins' if teams else 'slap wins you'} the round, and "
        f"{'the team of ' if teams else ''}whoever slaps last loses it; a tie goes by lot.",
        "If that is your own team, it loses and nobody wins." if teams else "",
        "All others neither win nor lose." if len(w.rules.standing_sides()) > 2 else "",
        _price_of_a_wrong_call(w, "Slapping last"),
    )


def _price_of_a_wrong_call(w: SwapWords, deed: str, when: str = "") -> str:
    if w.rules.goal == "race":
        return f"{deed} costs a letter{when}."
    costs_a_point = not w.goal.scale.counts_rounds and w.rules.goal != "fewest"
    return f"{deed} counts as a wrong call{when}." if costs_a_point else ""


def _high_sets(w: SwapWords) -> str:
    high = ", ".join(f"{w.rank(rank)}s" for rank in "JQK")
    wild = " Wild twos may fill it, but four twos are not high." if w.rules.wild_twos else ""
    stops = " So a right stop call on such a set counts twice too." if w.rules.stop_calls else ""
    return (
        f"The high cards are {high} and aces. If the set that decides a round has only high cards, "
        f"the round counts twice, for its winners and its losers.{stops}{wild} A call that finds "
        "no set is never doubled this way."
    )


def _promising(w: SwapWords) -> str:
    return (
        f"From the dealer's left, each {w.side} in turn looks at its cards and may make one "
        "promise aloud, or none."
        "\n- To win the round. If it does, the round counts twice."
        f"\n- To win it within {w.count('promise_middles', 'middle')}, the first included: "
        "that is, before another is dealt. If it does, the round counts three times."
        "\nA kept promise multiplies the round for its winners and its losers. Any other result, "
        "even a draw or a later win, breaks it: the round then counts as usual, and the "
        f"{w.side} pays a stake, which goes to nobody."
    )


def _doubling(w: SwapWords) -> str:
    asked = (
        f"From the dealer's left, each {w.side} in turn looks at its cards and may double, until "
        "one does: a round is doubled only once. If none does, it counts as usual."
    )
    if len(w.rules.standing_sides()) == 2:
        return (
            f"{asked} The other {w.side} then accepts, and the round counts twice for both; or it "
            "concedes, and the doubler wins the round at its usual worth, with no play."
        )
    return (
        f"{asked} Each rival then accepts or concedes, in the same order. If all concede, the "
        "doubler wins the round and they lose it, at its usual worth, with no play. Otherwise it "
        "counts twice, and each that conceded pays a stake, to nobody. It still swaps, but cannot "
        "call, be called on, win or lose."
    )


RULES = (
    Rule(
        "one-knows-cannot-say",
        Step.CALL,
        unless_by_lot(_signalling, _NO_CALLS),
        also_says={Step.DEAL: unless_by_lot(_agreeing, "Any signals are drawn by lot.")},
        brief=unless_by_lot(
            "Signal your set to your partner by an agreed gesture. No words.", _NO_CALLS
        ),
        sets={"caller": "partner", "signals": True},
        opens_step=True,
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
        brief="Slap down your set to win. Everyone slaps, and the last loses.",
        sets={"caller": "slap"},
        needs=(RIVALS, CHOICES),
        revision=1,
    ),
    Rule(
        "scoring-cards",
        Step.SCORE,
        _high_sets,
        brief="A set of court cards or aces makes the round count twice.",
        sets={"court_sets_double": True},
        needs=(RIVALS, CHOICES),
        revision=1,
    ),
    Rule(
        "calling-a-contract",
        Step.BEFORE_PLAY,
        _promising,
        brief="Promise a win (×2), or one by middle {promise_middles} (×3). Failing costs a stake.",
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
        sets={"doubling": True},
        needs=(RIVALS,),
        read_before="shared-pot",
        revision=1,
    ),
)
