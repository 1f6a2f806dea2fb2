"""The blocks that have a rule of their own at the tricks table."""

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Need, Rule
from builder.blocks.rules.goals import USUAL_ROUNDS
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.setting import choice, number
from builder.engine.cards import SUIT_NAMES
from builder.engine.words import counted, listed
from builder.tables.tricks.blocks import sentences
from builder.tables.tricks.blocks.settings import CONTRACTS, SCHEDULE
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.deal_rules import BURIED_CARDS, tricks_in, trump_rule
from builder.tables.tricks.rewards import SET_NAMES, deals_between_counts
from builder.tables.tricks.words import trump_sentence

_POINTS_COUNT = (
    RIVALS,
    Need(
        lambda rules: rules.personal_goals not in ("secret", "chosen"),
        "It pays points, and here only personal goals score.",
        Fix("Play for most points", add=("most-points",)),
    ),
)
_A_NAMED_TRUMP = Need(
    lambda rules: (
        rules.auction or any(trump_rule(rules, c) in ("optional", "named") for c in rules.contracts)
    ),
    "It needs a trump that a player names.",
    Fix("Let the dealer name a trump", add=("trump-suit",), settings={"trump": "named"}),
)
_NO_OTHER_SIDES = Need(
    lambda rules: rules.sides == "alone",
    "It makes sides of its own, and here the sides are already known.",
    Fix("Let everyone play alone", add=("direct-confrontation", "most-points")),
)
_TWOS = Need(
    lambda rules: "2S" in rules.deck.cards,
    "It needs twos, and six players play without them.",
    Fix("Play with four", settings={"players": 4}),
)


def _trump(w: TrickWords) -> str:
    how = w.look.dress(trump_sentence(w.rules.trump or "turned"))
    return f"Every deal has a trump, whatever its contract says. {how}"


def _keep(w: TrickWords) -> str:
    kept = "the rest" if w.rules.hand_sizes else tricks_in(w.rules, 1)
    return (
        f"Bury {BURIED_CARDS} of your cards face down, and play with {kept}. "
        "You may not bury a penalty card while you hold any other."
    )


def _secret_partners(w: TrickWords) -> str:
    return (
        f"The holders of the {w.card('QC')} and the {w.card('QS')} are partners for the deal, "
        "against the rest, and nobody may say so. One who holds both plays alone. "
        "Each player scores the average of their side, to the nearest point."
    )


def _predictions(w: TrickWords) -> str:
    rules = w.rules
    return (
        "From the dealer's left, each player predicts how many tricks they will take. Exactly "
        f"that many scores {rules.exact_points}, and {rules.exact_trick_points} a trick; any other "
        "number scores nothing. This replaces the points of a deal that rewards tricks, "
        "and is a bonus in the others."
    )


def _courts(w: TrickWords) -> str:
    points = (f"{w.rank(rank)} {w.rules.court_points * n}" for n, rank in enumerate("JQKA", 1))
    return f"In every deal, captured cards also score: {listed(points)}."


def _sets(w: TrickWords) -> str:
    return (
        f"A {w.side} whose captured cards include {SET_NAMES[w.rules.set_kind]} scores "
        f"{counted(w.rules.set_stakes * w.rules.stake, 'point')}, once a deal."
    )


def _regions(w: TrickWords) -> str:
    deals = deals_between_counts(w.rules)
    when = "After each deal" if deals == 1 else f"Keep a count over {deals} deals. After them"
    return (
        f"Each suit is a region. {when}, the {w.side} that has captured most cards of a suit "
        f"scores {counted(w.rules.region_stakes * w.rules.stake * deals, 'point')} for it. "
        "A tie scores nothing."
    )


RULES = (
    Rule(
        "change-the-rules",
        Step.DEAL,
        sentences.schedule,
        sets={"changing_terms": True},
        settings=(SCHEDULE, CONTRACTS),
    ),
    Rule(
        "trump-suit",
        Step.BEFORE_PLAY,
        _trump,
        settings=(
            choice(
                "trump",
                "Trumps are",
                {"turned": "Turned up", "named": "Named by the dealer"}
                | {suit: f"Always {name}" for suit, name in SUIT_NAMES.items()},
            ),
        ),
    ),
    Rule(
        "pie-rule",
        Step.BEFORE_PLAY,
        "Once a player has named the trump, the player on their left may exchange hands with "
        "them, unseen.",
        sets={"pie_rule": True},
        needs=(_A_NAMED_TRUMP,),
    ),
    Rule(
        "hand-management",
        Step.BEFORE_PLAY,
        _keep,
        settings=(number("cards_kept", "Cards kept", 7, 1, 15),),
        answers={
            "hand-size": {
                size: {"cards_kept": cards}
                for size, cards in (("tight", 4), ("medium", 7), ("wide", 11))
            }
        },
    ),
    Rule(
        "hidden-identity",
        Step.BEFORE_PLAY,
        _secret_partners,
        sets={"secret_partners": True},
        needs=(_NO_OTHER_SIDES, *_POINTS_COUNT),
    ),
    Rule(
        "declaring-combinations",
        Step.BEFORE_PLAY,
        lambda w: (
            "All at once, each player may show one combination, and keep it in hand. A run of "
            f"three or more in one suit is worth {w.count('combination_points', 'point')} a card, "
            "and four of a kind twice that; of equal ones, the higher card is better. "
            "The best that is shown wins its worth, and any other loses its own."
        ),
        settings=(number("combination_points", "Each card shown", 10, 1, 100, "points"),),
        needs=_POINTS_COUNT,
    ),
    Rule(
        "calling-a-contract",
        Step.BEFORE_PLAY,
        _predictions,
        sets={"predictions": True},
        settings=(
            number("exact_points", "An exact prediction", 10, 1, 1000, "points"),
            number("exact_trick_points", "And for each of its tricks", 1, 0, 100, "points"),
        ),
        needs=_POINTS_COUNT,
    ),
    Rule(
        "trick-taking",
        Step.PLAY,
        sentences.tricks,
        sets={"table": "tricks"},
        default_for=("table",),
    ),
    Rule(
        "everyone-at-once",
        Step.PLAY,
        "Once a card has been led, all the others choose theirs at the same time, face down. "
        "Then they are turned up, clockwise.",
        sets={"follow_together": True},
        read_before="timed-turns",
    ),
    Rule(
        "wild-cards",
        Step.PLAY,
        "Twos are wild: you may play one at any time, and the first in a trick wins it.",
        sets={"wild_twos": True},
        needs=(_TWOS,),
    ),
    Rule(
        "forced-capture",
        Step.PLAY,
        "If any card that you may play would beat the trick so far, you must play such a card.",
        sets={"must_beat": True},
    ),
    Rule(
        "scoring-cards",
        Step.SCORE,
        _courts,
        settings=(number("court_points", "The lowest court card", 5, 1, 100, "points"),),
        needs=_POINTS_COUNT,
    ),
    Rule(
        "set-collection",
        Step.SCORE,
        _sets,
        settings=(number("set_stakes", "A set pays", 2, 1, 20, "stakes"),),
        answers={"set-type": {kind: {"set_kind": kind} for kind in ("running", "diverse")}},
        needs=_POINTS_COUNT,
    ),
    Rule(
        "pattern-building",
        Step.SCORE,
        lambda w: (
            f"Each {w.side} lays out the cards captured. "
            "Every one that lies in a run of three or more in one suit scores "
            f"{w.count('run_points', 'point')}."
        ),
        settings=(number("run_points", "Each card in a run", 5, 1, 100, "points"),),
        needs=_POINTS_COUNT,
    ),
    Rule(
        "area-control",
        Step.SCORE,
        _regions,
        settings=(
            number("region_stakes", "A region pays, for each deal", 1, 1, 10, "stakes"),
            number("region_deals", "Count after every", 1, 0, 20, "deals", "0 is the whole match."),
        ),
        answers={"scoring": {"snapshots": {"region_deals": 2}, "endgame": {"region_deals": 0}}},
        needs=_POINTS_COUNT,
    ),
    Rule(
        "one-knows-cannot-say",
        Step.BEFORE_PLAY,
        "Each player shows their own side one card. Nothing else may be said about a hand.",
        sets={"show_a_card": True},
        needs=(PARTNERS,),
    ),
    Rule(
        "play-to-lose",
        Step.END,
        "{goal.ending}",
        sets={"goal": "lowest"},
        settings=(USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "doubling-the-stakes",
        Step.BEFORE_PLAY,
        "In turn, each {side} may double one rival, who may redouble. After the deal the two also "
        "settle the difference between their scores for it, twice over if it was redoubled.",
        sets={"doubling": True},
        needs=(RIVALS,),
        read_before="shared-pot",
    ),
)
