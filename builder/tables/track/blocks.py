"""The track's blocks: ways to move, what squares do, and how a race is won."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule, TableBlocks, TableSentence
from builder.blocks.rules import SEVERAL_GAMES, game_after_game, own_events_only, victory
from builder.blocks.setting import choice, number, switch
from builder.document import EventRow
from builder.engine.words import counted, sentences
from builder.tables.track.rules import COLOURS, MOST_CARDS
from builder.tables.track.settings import JUMPS, MARKS, PLAIN_GAME, marked, warnings_on
from builder.tables.track.words import TrackWords
from builder.tables.turns.blocks import ONE_GAME, teams_sharing_pieces

_DICE = Need(
    lambda rules: not rules.highest_card,
    "It needs dice, and here cards take their place.",
    Fix("Remove “hand management”", remove=("hand-management",)),
)
_PAIRS = Need(
    lambda rules: rules.pieces > 1 and rules.sharing,
    "It needs two pieces of one colour that may share a square.",
    Fix("Play with two pieces, and share squares", settings={"pieces": 2, "sharing": True}),
)
_SOMETHING_TO_STOP = Need(
    lambda rules: rules.hits or rules.pairs_block,
    "It needs hits to be safe from, or pairs that block the way.",
    Fix("Add “landing sends back”", add=("landing-sends-back",)),
)
_A_MEANING = Need(
    lambda rules: rules.jumps or any(getattr(rules, key) for key in MARKS),
    "No square has a meaning yet. Click one on the board, or start from an example.",
    Fix("Add a ladder and a snake", settings={"jumps": {"2": 5, "4": 1}}),
)
_EVENTS_TO_START_FROM = (
    EventRow("Tailwind", 1, "When a player rolls 1, they move 3 forward."),
    EventRow("Mud", 1, "When a player ends a turn, whoever is ahead moves 1 back."),
    EventRow("Calm", 1, ""),
)
_EXACT = switch("exact_finish", "Home needs the exact throw")


def _hits(w: TrackWords) -> str:
    every = "every rival piece" if w.rules.sharing else "the rival piece"
    return (
        f"Where your piece ends its move{', after any jump' * bool(w.rules.jumps)}, send {every} "
        "on that square back to its start. Nothing is sent back from home."
    )


def _pairs(w: TrackWords) -> str:
    rules = w.rules
    if rules.pairs_block:
        return (
            "Two or more pieces of one colour on a square, short of home, block it. No rival may "
            "land there, or pass it."
        )
    return "Two or more pieces of one colour on a square cannot be sent back."


def _again(w: TrackWords) -> str:
    rules = w.rules
    return sentences(
        f"After a {w.throw} of {rules.again_on}, take another turn, even if you could not move.",
        "Take another too when you send a piece back." * (rules.again_after_hit and rules.hits),
        "One turn never earns more than one."
        * bool(rules.again_squares or (rules.again_after_hit and rules.hits)),
    )


def _pushing(w: TrackWords) -> str:
    rules = w.rules
    return sentences(
        "Before you move, you may throw on as often as you dare, and add each throw to the move. "
        f"If a further throw is {w.a_bust}, you lose the whole move, and your turn is over. You "
        "must stop once the move is as long as your route.",
        "For a rule about a certain throw, the last one counts."
        * bool(rules.enters_on or rules.again_on),
    )


def _cards(w: TrackWords) -> str:
    return (
        f"There are no dice. Each player has cards numbered 1 to {w.rules.highest_card}, which lie "
        "face up. A card that you play is put aside, and you take them all back once you have "
        "played the last. You must play a card that moves a piece, if you hold one."
    )


def _head_start(w: TrackWords) -> str:
    rules = w.rules
    piece = "Their piece" if rules.pieces == 1 else "One of their pieces"
    return (
        f"Seat {rules.head_start_seat} is the weaker player's. {piece} starts "
        f"{counted(rules.head_start, 'square')} along its route, and at most one short of home."
    )


_RULES = (
    Rule(
        "roll-and-move",
        Step.PLAY,
        "{a_turn}",
        sets={"table": "track"},
        default_for=("table",),
        brief="{a_turn_in_brief}",
        title="A turn",
        opens_step=True,
    ),
    Rule(
        "hand-management",
        Step.PLAY,
        _cards,
        settings=(number("highest_card", "The highest card", 6, 3, MOST_CARDS),),
        brief="Move by cards from 1 to {highest_card}. Play them all to get them back.",
        title="Cards",
    ),
    Rule(
        "push-your-luck",
        Step.PLAY,
        _pushing,
        settings=(number("bust_throw", "A further throw busts up to", 2, 1, 80),),
        needs=(_DICE,),
        brief="Throw on to move further, but a throw of {a_bust} loses the move.",
        opens_step=True,
    ),
    Rule(
        "chance-with-mitigation",
        Step.PLAY,
        lambda w: (
            f"Each player starts a game with {w.count('rerolls', 'reroll token')}. Before you "
            "move, you may spend one to throw afresh, and then another."
            f"{' You may not once you have thrown on.' * bool(w.rules.bust_throw)}"
        ),
        settings=(number("rerolls", "Rerolls each", 3, 1, 9),),
        needs=(_DICE,),
        brief="Spend a token to throw afresh.",
        title="Rerolls",
    ),
    Rule(
        "special-squares",
        Step.PLAY,
        "{special_squares}",
        sets={"has_special_squares": True},
        settings=(JUMPS, *(marked(key, label) for key, label in MARKS.items())),
        needs=(_A_MEANING,),
        brief="{special_squares_in_brief}",
    ),
    Rule(
        "landing-sends-back",
        Step.PLAY,
        _hits,
        sets={"hits": True},
        brief="Land on a rival to send it back to the start.",
    ),
    Rule(
        "safe-shape",
        Step.PLAY,
        _pairs,
        sets={"pairs_safe": True},
        settings=(switch("pairs_block", "They also block the way", True),),
        needs=(_PAIRS, _SOMETHING_TO_STOP),
        brief=lambda w: f"Two together are safe{', and block the way' * w.rules.pairs_block}.",
    ),
    Rule(
        "extra-turn",
        Step.PLAY,
        _again,
        settings=(
            number("again_on", "After a throw of", 6, 1, 80),
            switch("again_after_hit", "And after a hit").only_if(lambda rules: rules.hits),
        ),
        brief=lambda w: (
            f"A {w.rules.again_on}{' or a hit' * (w.rules.again_after_hit and w.rules.hits)} earns "
            "another turn."
        ),
    ),
    Rule(
        "handicap",
        Step.SET_UP,
        _head_start,
        settings=(
            number("head_start_seat", "The weaker player's seat", 2, 1, len(COLOURS)),
            number("head_start", "A head start of", 3, 1, 100, "squares"),
        ),
        brief=lambda w: f"Seat {w.rules.head_start_seat} starts {w.rules.head_start} ahead.",
    ),
    own_events_only(_EVENTS_TO_START_FROM),
    replace(victory("race-to-finish", **ONE_GAME), default_for=("goal",)),
    replace(
        victory("finish-on-exact-number", **ONE_GAME),
        settings=(
            choice("overshoot", "Too high a throw", {"lost": "Is lost", "bounce": "Bounces"}),
        ),
        brief=lambda w: f"{w.aim} Home needs the exact {w.throw}.",
    ),
    replace(victory("most-points", goal="most"), settings=(_EXACT,)),
    *(game_after_game(block, "{winning}", _EXACT) for block in SEVERAL_GAMES),
    teams_sharing_pieces(
        "Form teams of two. Partners sit opposite, move the same pieces, and win or lose together."
    ),
)

BLOCKS = TableBlocks(
    features=frozenset({Feature.TURNS}),
    rules=_RULES,
    sentences=(
        TableSentence(Step.SET_UP, "{the_board}", brief=""),
        TableSentence(Step.SET_UP, "{the_colours}"),
    ),
    games={},
    plain_game=PLAIN_GAME,
    blank={"squares": 30, "jumps": {}},
    core_block="roll-and-move",
    steps=(Step.SET_UP, Step.PLAY, Step.SCORE, Step.END),
    words=TrackWords,
    warnings=warnings_on,
)
