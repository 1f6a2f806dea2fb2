"""The blocks that have a rule of their own at the tricks table."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Need, Rule
from builder.blocks.rules.goals import USUAL_ROUNDS
from builder.blocks.rules.needs import PARTNERS, RIVALS
from builder.blocks.setting import choice, number
from builder.blocks.wild import SOME_ARE_WILD, WILD
from builder.tables.tricks.blocks import contracts, paragraphs, sentences, trumps
from builder.tables.tricks.blocks.settings import CONTRACTS, SCHEDULE
from builder.tables.tricks.blocks.words import TrickWords
from builder.tables.tricks.deal_rules import is_named, trump_rule
from builder.tables.tricks.patterns import SET_SIZE
from builder.tables.tricks.places import BLACK_QUEENS, USUAL_DECK
from builder.tables.tricks.rewards import deals_between_counts, region_pays
from builder.tables.tricks.words import set_prices

_POINTS_COUNT = (
    RIVALS,
    Need(
        lambda rules: rules.personal_goals not in ("secret", "chosen"),
        "It pays points, and here only personal goals score.",
        Fix("Play for most points", add=("most-points",)),
    ),
)
_A_NAMED_TRUMP = Need(
    lambda rules: rules.auction or any(is_named(trump_rule(rules, c)) for c in rules.contracts),
    "It needs a trump that a player names.",
    Fix("Let the dealer name a trump", add=("trump-suit",), settings={"trump": "named"}),
)
_NO_OTHER_SIDES = Need(
    lambda rules: rules.sides == "alone",
    "It makes sides of its own, and here the sides are already known.",
    Fix("Let everyone play alone", add=("direct-confrontation", "most-points")),
)
_TWOS = Need(
    lambda rules: rules.wild_cards or rules.deck.faces or not rules.wild_twos,
    "It needs twos, and six players play without them.",
    Fix("Play with four", settings={"players": 4}),
)
# A joker has no suit or rank, so none can be added here.
_WILD = replace(WILD, help="Such as “twos”, or “sevens and the queen of spades”.")
_SOME_ARE_WILD = replace(SOME_ARE_WILD, fix=Fix("Make sevens wild", settings={WILD.key: "sevens"}))
_THE_TRUMP_SUIT = Need(
    lambda rules: rules.trump not in USUAL_DECK.suits or rules.trump in rules.places.meant,
    "The deck lacks the suit that it makes trumps.",
    Fix("Turn a card up for trumps", settings={"trump": "turned"}),
)
_BOTH_QUEENS = Need(
    lambda rules: set(BLACK_QUEENS).issubset(rules.deck.cards),
    "It needs the queens of clubs and spades, and the deck lacks one.",
    Fix.removing("hidden-identity"),
)
_ROOM_FOR_A_SET = Need(
    lambda rules: min(len(rules.deck.suits), len(rules.deck.ranks)) >= SET_SIZE,
    "A set needs a deck of four suits, and of four ranks or more.",
    Fix.removing("set-collection"),
)
_POINTS_WANTED = Need(
    lambda rules: rules.point_sign > 0,
    "It rewards being exact, and here nobody wants points.",
    Fix("Play for most points", add=("most-points",)),
)


_EXACT = (
    number("exact_points", "An exact prediction", 50, 1, 1000, "points"),
    number("exact_trick_points", "And for each of its tricks", 25, 0, 100, "points"),
)
_AT_LEAST = (
    number("bid_points", "Each trick bid, won or lost", 10, 1, 100, "points"),
    number("overtrick_points", "Each overtrick", 1, 0, 100, "points"),
    number("nil_points", "Nil, won or lost", 100, 0, 1000, "points", "0 has no nil.").with_zero_as(
        "no nil"
    ),
    number("bag_limit", "Bags that bring a penalty", 10, 0, 20, help="0 has no bags.").with_zero_as(
        "no bags"
    ),
    number("bag_points", "That penalty", 100, 1, 1000, "points"),
)
_NO_DRAWING = Need(
    lambda rules: not rules.drawing,
    "Its sides are fixed as play begins, and here a queen may be drawn later.",
    Fix("Draw no cards", settings={"drawing": ""}),
)
_THREE_PLAYERS = Need(
    lambda rules: rules.players > 2,
    "It needs three players or more.",
    Fix("Play with four", settings={"players": 4}),
)


def _regions_sheet(w: TrickWords) -> str:
    kept = deals_between_counts(w.rules) > 1
    return "paper, to count the cards of each suit from deal to deal" if kept else ""


RULES = (
    Rule(
        "change-the-rules",
        Step.DEAL,
        contracts.schedule,
        brief=contracts.schedule_in_brief,
        sets={"changing_terms": True},
        settings=(SCHEDULE, CONTRACTS),
        opens_step=True,
    ),
    Rule(
        "trump-suit",
        Step.BEFORE_PLAY,
        trumps.before_play,
        also_says={Step.DEAL: trumps.at_the_deal},
        title="Trumps",
        brief=trumps.in_brief,
        settings=(
            choice(
                "trump",
                "Trumps are",
                {"turned": "Turned up", "named": "Named by the dealer"}
                | {suit: f"Always {USUAL_DECK.plural(suit)}" for suit in USUAL_DECK.suits},
                "In a deck with other suits, those stand for these four, in order.",
            ),
        ),
        needs=(_THE_TRUMP_SUIT,),
    ),
    Rule(
        "pie-rule",
        Step.BEFORE_PLAY,
        paragraphs.pie,
        title="Exchanging hands",
        brief="The player left of whoever names trumps may exchange hands with them.",
        sets={"pie_rule": True},
        needs=(_A_NAMED_TRUMP,),
        revision=1,
    ),
    Rule(
        "hand-management",
        Step.BEFORE_PLAY,
        paragraphs.bury,
        title="Burying",
        brief=paragraphs.bury_in_brief,
        sets={"buried_return": True},
        settings=(number("cards_kept", "Cards kept", 7, 1, 15),),
        answers={
            "hand-size": {
                size: {"cards_kept": cards}
                for size, cards in (("tight", 4), ("medium", 7), ("wide", 11))
            }
        },
        revision=1,
    ),
    Rule(
        "declaring-combinations",
        Step.BEFORE_PLAY,
        paragraphs.combinations,
        title="Combinations",
        brief="Show a run or four of a kind: the best scores, others pay.",
        settings=(number("combination_points", "Each card shown", 10, 1, 100, "points"),),
        needs=_POINTS_COUNT,
        revision=1,
    ),
    Rule(
        "calling-a-contract",
        Step.BEFORE_PLAY,
        paragraphs.predict,
        also_says={Step.SCORE: paragraphs.predictions_paid},
        title="Predictions",
        brief=paragraphs.predict_in_brief,
        sets={"predictions": True},
        settings=(
            choice(
                "bids",
                "A player promises",
                {"exact": "Exactly so many", "at-least": "At least so many"},
            ),
            *(each.only_if(lambda rules: not rules.sides_bid) for each in _EXACT),
            *(each.only_if(lambda rules: rules.sides_bid) for each in _AT_LEAST),
        ),
        needs=(*_POINTS_COUNT, _POINTS_WANTED),
    ),
    Rule(
        "trick-taking",
        Step.PLAY,
        sentences.tricks,
        brief=sentences.tricks_in_brief,
        sets={"table": "tricks"},
        default_for=("table",),
    ),
    Rule(
        "everyone-at-once",
        Step.PLAY,
        paragraphs.together,
        brief="After the lead, all play face down at once.",
        sets={"follow_together": True},
        read_before="timed-turns",
        revision=1,
    ),
    Rule(
        "wild-cards",
        Step.PLAY,
        paragraphs.wild_cards,
        brief=paragraphs.wild_cards_in_brief,
        sets={"wild_twos": True},
        settings=(_WILD,),
        needs=(_TWOS, _SOME_ARE_WILD),
    ),
    Rule(
        "forced-capture",
        Step.PLAY,
        paragraphs.must_beat,
        brief="If you can beat the trick, you must.",
        sets={"must_beat": True},
    ),
    Rule(
        "scoring-cards",
        Step.SCORE,
        paragraphs.courts,
        title="High cards",
        brief=lambda w: f"Captured: {paragraphs.courts_priced(w)}.",
        settings=(number("court_points", "The lowest court card", 5, 1, 100, "points"),),
        needs=_POINTS_COUNT,
        revision=1,
    ),
    Rule(
        "set-collection",
        Step.SCORE,
        paragraphs.sets,
        title="Sets",
        brief=lambda w: f"Capture {set_prices(w.rules)}.",
        settings=(number("set_stakes", "A set pays", 2, 1, 20, "stakes"),),
        answers={"set-type": {kind: {"set_kind": kind} for kind in ("running", "diverse")}},
        needs=(*_POINTS_COUNT, _ROOM_FOR_A_SET),
        revision=1,
    ),
    Rule(
        "pattern-building",
        Step.SCORE,
        paragraphs.runs,
        title="Runs",
        brief=lambda w: (
            f"Captured runs of 3 or more in one suit: {w.rules.price(w.rules.run_points)} a card."
        ),
        settings=(number("run_points", "Each card in a run", 5, 1, 100, "points"),),
        needs=_POINTS_COUNT,
    ),
    Rule(
        "area-control",
        Step.SCORE,
        paragraphs.regions,
        title="Most of a suit",
        brief=lambda w: f"Most cards captured of a suit: {w.rules.price(region_pays(w.rules))}.",
        supplies=_regions_sheet,
        settings=(
            number("region_stakes", "A region pays, for each deal", 1, 1, 10, "stakes"),
            number(
                "region_deals", "Count after every", 1, 0, 20, "deals", "0 is the whole match."
            ).with_zero_as("match"),
        ),
        answers={"scoring": {"snapshots": {"region_deals": 2}, "endgame": {"region_deals": 0}}},
        needs=_POINTS_COUNT,
    ),
    Rule(
        "hidden-identity",
        Step.BEFORE_PLAY,
        paragraphs.secret_partners,
        also_says={Step.SCORE: paragraphs.secret_sides_paid},
        title="Secret partners",
        brief=lambda w: w.look.dress(
            "The black queens are secret partners. Sides average; the worse pays the better."
        ),
        sets={"secret_partners": True},
        settings=(number("side_stakes", "Each loser pays each winner", 1, 0, 10, "stakes"),),
        needs=(_NO_OTHER_SIDES, *_POINTS_COUNT, _BOTH_QUEENS, _NO_DRAWING, _THREE_PLAYERS),
        revision=1,
    ),
    Rule(
        "one-knows-cannot-say",
        Step.BEFORE_PLAY,
        paragraphs.signal,
        title="Showing a card",
        brief="Show your side your highest, lowest or only card of a suit.",
        sets={"suit_signals": True},
        needs=(PARTNERS,),
        revision=1,
    ),
    Rule(
        "play-to-lose",
        Step.END,
        paragraphs.play_to_lose,
        brief="{goal.ending}",
        sets={"goal": "lowest"},
        settings=(USUAL_ROUNDS,),
        needs=(RIVALS,),
    ),
    Rule(
        "doubling-the-stakes",
        Step.BEFORE_PLAY,
        paragraphs.double,
        also_says={Step.SCORE: paragraphs.doubles_settled},
        title="Doubling a rival",
        brief="Double a rival, who may redouble: whoever does worse pays the difference.",
        sets={"doubling": True},
        needs=(RIVALS,),
        read_before="shared-pot",
        revision=1,
    ),
)
