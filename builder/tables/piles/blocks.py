"""The piles table's blocks: ways to get cards and to be rid of them."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule, TableBlocks, TableSentence
from builder.blocks.rules import SHARED, victory
from builder.blocks.setting import choice, number, switch
from builder.blocks.wild import SOME_ARE_WILD, WILD
from builder.catalog import BLOCKS as CATALOGUE
from builder.engine.words import counted
from builder.tables.piles.rules import MOST_DEALT, PilesRules
from builder.tables.piles.settings import PLAIN_GAME, warnings_on
from builder.tables.piles.words import PilesWords
from builder.tables.turns.blocks import ONE_GAME

_FEATURES = frozenset(
    {Feature.HANDS, Feature.TURNS, Feature.ROUNDS, Feature.PERKS, Feature.EVENT_CARDS}
)
_THE_TABLE = {"table": "piles"}
"""Set by each block that makes a game by itself, so that matching does not stand in beside it."""
_MATCH_ON_THE_PILE = Fix(
    "Match cards on a pile", add=("matching-open-ends",), settings={"matches": "suit-or-rank"}
)


def _has_a_book(rules: PilesRules) -> bool:
    ranks = [rules.deck.rank_of[card] for card in rules.deck.every_copy]
    return max(map(ranks.count, set(ranks))) >= rules.book_size


_A_PILE = Need(
    lambda rules: rules.has_pile and (rules.draws_first or rules.matches),
    "It needs a pile, and a moment at which a player would draw.",
    Fix(
        "Draw and discard each turn",
        settings={"draws_first": True, "discards": True, "matches": None},
    ),
)
_A_PILE_TO_MATCH = Need(
    lambda rules: rules.has_pile and rules.matches,
    "It needs a pile whose top card must be matched.",
    _MATCH_ON_THE_PILE,
)
_HIDDEN_HANDS = Need(
    lambda rules: rules.face_up != "all",
    "It needs hidden hands, and here all lie face up.",
    Fix("Use “hidden hands”", add=("hidden-hands",), remove=("full-information",)),
)
_A_USE_FOR_WILD_CARDS = Need(
    lambda rules: rules.matches or rules.meld_size,
    "Wild cards are for matching or for melding, and this game has neither.",
    Fix("Add “melding”", add=("melding",)),
)
_ASKING = Need(
    lambda rules: rules.asks,
    "Here it lets a player ask again, and nobody asks for cards.",
    Fix("Add “ask for cards”", add=("ask-for-cards",)),
)
_A_BOOK = Need(
    _has_a_book,
    "The deck has too few cards of any one rank for a book.",
    Fix("Shuffle two decks, for books of two", settings={"decks": 2, "book_size": 2}),
)
_POINTS_OR_ROUNDS = Need(
    lambda rules: not rules.first_out_wins,
    "It needs a score that is kept from round to round, and here the first player out wins.",
    Fix("Play several rounds, for points", add=("most-points",), settings={"rounds": None}),
)


def _taking_the_pile(w: PilesWords) -> str:
    if w.rules.draws_first:
        return "If you take the whole pile, every card of it goes into your hand."
    return "Whoever takes the pile puts it all in their hand. The next player starts a new one."


def _bluffing(w: PilesWords) -> str:
    cards = w.count("bluff_penalty", "card")
    return (
        "In place of playing face up, you may play any card face down beside the pile, and claim "
        "that it matches. The next player begins their turn by letting it pass or challenging it. "
        f"If it is challenged and does not match, you take it back and draw {cards}. If it does, "
        f"the challenger draws {cards}. A card that you do not take back is set aside, so the top "
        "card stays the same. You are not out until your last card has passed this test."
    )


def _hand_limit(w: PilesWords) -> str:
    return (
        f"If you end your turn with more than {w.count('hand_limit', 'card')}, choose which to "
        "keep, and set the rest aside, face up."
    )


_RULES = (
    Rule(
        "ask-for-cards",
        Step.PLAY,
        "{asking}",
        sets={"asks": True},
        brief="Ask for a rank that you hold. On a miss, draw.",
        title="Asking for cards",
    ),
    Rule(
        "extra-turn",
        Step.PLAY,
        "If you get the rank that you asked for, ask again. It counts if you draw it, too: show "
        "the card.",
        sets={"asks_again": True},
        needs=(_ASKING,),
        brief="Get what you asked for, and ask again.",
        title="Asking again",
    ),
    Rule(
        "melding",
        Step.PLAY,
        "{melds}",
        sets=_THE_TABLE,
        settings=(
            choice(
                "meld_kinds", "Melds", {"both": "Sets and runs", "sets": "Sets", "runs": "Runs"}
            ),
            number("meld_size", "Cards in a meld, at least", 3, 3, 5),
            switch("adds_to_melds", "Cards may be added to melds", True),
        ),
        brief="{melds_in_brief}",
        title="Melds",
    ),
    Rule(
        "matching-open-ends",
        Step.PLAY,
        "{matching}",
        sets=_THE_TABLE,
        settings=(
            choice(
                "matches",
                "A card must",
                {
                    "suit-or-rank": "Match the suit or the rank",
                    "suit": "Match the suit",
                    "rank": "Match the rank",
                    "higher": "Be as high, or higher",
                    "next": "Be one rank up or down",
                    "rows": "Extend its suit's row",
                },
            ),
            choice(
                "stuck",
                "Whoever cannot play",
                {
                    "draw": "Draws one",
                    "draw-play": "Draws one, and may play",
                    "until": "Draws until they can",
                    "pass": "Passes",
                },
            ).only_if(lambda rules: rules.stuck != "pile"),
            switch("may_hold_back", "A player who can play need not"),
            switch(
                "stacks_draws",
                "Draws may be passed on",
                help="For a house rule under which a card makes the next player draw.",
            ),
        ),
        default_for=("table",),
        brief="{matching_in_brief}",
        title="Playing a card",
    ),
    Rule(
        "taking-the-pile",
        Step.PLAY,
        _taking_the_pile,
        sets={"takes_pile": True},
        needs=(_A_PILE,),
        brief=lambda w: (
            "You may take the whole pile in place of drawing."
            if w.rules.draws_first
            else "Whoever cannot play takes the whole pile."
        ),
    ),
    Rule(
        "wild-cards",
        Step.PLAY,
        "{what_is_wild} {how_wild}",
        sets={"wild_twos": True},
        settings=(WILD,),
        needs=(_A_USE_FOR_WILD_CARDS, SOME_ARE_WILD),
        brief=lambda w: (
            w.what_is_wild + " Play one, and name a suit." * w.rules.matching.names_suits
        ),
    ),
    Rule(
        "bluffing",
        Step.PLAY,
        _bluffing,
        settings=(number("bluff_penalty", "Whoever is wrong draws", 2, 1, 9, "cards"),),
        needs=(_A_PILE_TO_MATCH, _HIDDEN_HANDS),
        brief=lambda w: (
            "Play any card face down. If challenged, whoever is wrong draws "
            f"{counted(w.rules.bluff_penalty, 'card')}."
        ),
    ),
    Rule(
        "set-collection",
        Step.PLAY,
        "{books}",
        sets=_THE_TABLE,
        settings=(number("book_size", "Cards in a book", 4, 2, 6),),
        needs=(_A_BOOK,),
        brief="{book_size} of a rank are a book, and are laid down at once.",
        title="Books",
    ),
    Rule(
        "hand-management",
        Step.PLAY,
        _hand_limit,
        settings=(number("hand_limit", "Keep at most", 5, 1, MOST_DEALT, "cards"),),
        answers={
            "hand-size": {
                size: {"hand_limit": limit}
                for size, limit in (("tight", 3), ("medium", 5), ("wide", 8))
            }
        },
        brief="End your turn with at most {hand_limit} cards.",
        title="The hand limit",
    ),
    replace(
        victory("race-to-finish", first_out_wins=True, **ONE_GAME),
        default_for=("goal",),
    ),
    replace(SHARED["most-points"], default_for=()),
)
_PAID_IN_POINTS = ("spare-hand", "bidding", "negotiation")
_WITH_A_SCORE = tuple(
    replace(rule, needs=(_POINTS_OR_ROUNDS, *rule.needs))
    for block, rule in SHARED.items()
    if (Feature.ROUNDS in rule.uses or block in _PAID_IN_POINTS)
    and _FEATURES.issuperset(rule.uses)
    and CATALOGUE[block].group != "victory-condition"
)


def _going_out(step: Step, where_it_wins: bool) -> TableSentence:
    """It follows whichever sentence says what having no cards does."""
    return TableSentence(
        step,
        lambda w: w.going_out * (w.rules.first_out_wins == where_it_wins),
        closes_step=True,
        brief="",
    )


BLOCKS = TableBlocks(
    features=_FEATURES,
    rules=(*_RULES, *_WITH_A_SCORE),
    sentences=(
        TableSentence(Step.SET_UP, "Sit in a circle, with room for cards in the middle.", brief=""),
        TableSentence(Step.SET_UP, "Choose the first dealer by lot.", brief=""),
        TableSentence(Step.DEAL, "{the_deal}", brief="Deal {dealt} each."),
        TableSentence(Step.PLAY, "{a_turn}", title="A turn", brief="{a_turn_in_brief}"),
        TableSentence(
            Step.PLAY,
            lambda w: w.how_wild * bool(w.rules.wild and "wild-cards" not in w.rules.wild_cause),
            closes_step=True,
            brief="",
        ),
        TableSentence(Step.PLAY, "{the_stock}", closes_step=True, brief=""),
        TableSentence(Step.PLAY, "{the_end_of_play}", closes_step=True),
        _going_out(Step.PLAY, where_it_wins=False),
        TableSentence(
            Step.SCORE, "{round_points}", title="Points", brief="{round_points_in_brief}"
        ),
        _going_out(Step.END, where_it_wins=True),
    ),
    games={},
    plain_game=PLAIN_GAME,
    core_block="matching-open-ends",
    words=PilesWords,
    warnings=warnings_on,
)
