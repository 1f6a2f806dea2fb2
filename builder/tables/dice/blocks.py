"""The dice table's blocks, and its first game: Pig."""

from dataclasses import replace

from builder.blocks.compiled import Fix, Step
from builder.blocks.declaration import Feature, Need, Rule, TableBlocks, TableSentence
from builder.blocks.rules import SEVERAL_GAMES, game_after_game, own_events_only
from builder.blocks.setting import number
from builder.document import EventRow
from builder.tables.dice.boxes import HIGHEST_NUMBER
from builder.tables.dice.rules import MOST_THROWS
from builder.tables.dice.settings import BOXES, PLAIN_GAME, warnings_on
from builder.tables.dice.words import DiceWords

_TARGET = number("target_score", "Points to win", 100, 10, 1000, "points")
_GAMES_TARGET = _TARGET.only_if(lambda rules: not rules.boxes)
_BUST_FACE = number(
    "bust_face",
    "The face that busts",
    1,
    0,
    HIGHEST_NUMBER,
    help="Or the nearest that the die has.",
)
_EVENTS_TO_START_FROM = (
    EventRow("Lucky fours", 1, "When a player rolls 4, they take another turn."),
    EventRow("Second chance", 1, "When a player rolls 1, they take another turn."),
    EventRow("Calm", 1, ""),
)
_SEVERAL_DICE = Need(
    lambda rules: rules.dice > 1,
    "It needs more than one die.",
    Fix("Play with five dice", settings={"dice": 5}),
)
_PLAYS_HERE = {"table": "dice"}

_RULES = (
    Rule(
        "drafting",
        Step.PLAY,
        "{drafting}",
        sets={"pool": 1},
        settings=(
            number("pool_shares", "A pool lasts", 3, 2, 9, "turns", "Up to 18 dice in all."),
        ),
        brief="Take your first dice from a shared pool.",
        opens_step=True,
    ),
    Rule(
        "keep-and-reroll",
        Step.PLAY,
        lambda w: f"{w.a_turn} {w.keeping}".strip(),
        sets={**_PLAYS_HERE, "keeps": True},
        settings=(number("throws_each", "Rolls a turn", 3, 2, MOST_THROWS),),
        needs=(_SEVERAL_DICE,),
        brief="Roll up to {throws_each} times, and keep any dice in between.",
        opens_step=True,
    ),
    Rule(
        "push-your-luck",
        Step.PLAY,
        "{pushing}",
        sets={**_PLAYS_HERE, "pushes": True},
        settings=(_BUST_FACE,),
        default_for=("table",),
        brief="{pushing_in_brief}",
        opens_step=True,
    ),
    Rule(
        "set-collection",
        Step.SCORE,
        "{the_card}",
        sets={**_PLAYS_HERE, "has_card": True},
        settings=(BOXES,),
        needs=(_SEVERAL_DICE,),
        brief="Fill one empty box of your card each turn.",
        title="The score card",
    ),
    Rule(
        "race-to-finish",
        Step.END,
        "{racing}",
        sets={"goal": "first-to"},
        settings=(_TARGET,),
        answers={"length": {"short": {"target_score": 50}, "long": {"target_score": 200}}},
        default_for=("goal", "has_card"),
    ),
    Rule(
        "finish-on-exact-number",
        Step.END,
        "{hitting_the_target}",
        sets={"goal": "first-to", "exact": True},
        settings=(_TARGET,),
        brief="Hit {target_score} exactly. Any more counts back.",
    ),
    Rule(
        "most-points",
        Step.END,
        "{most_points}",
        sets={"goal": "most"},
        settings=(number("turns_each", "Turns each", 10, 1, 50).only_if(lambda r: not r.boxes),),
        default_for=("goal",),
    ),
    own_events_only(_EVENTS_TO_START_FROM),
    *(game_after_game(block, "{one_game}", _GAMES_TARGET) for block in SEVERAL_GAMES),
)
_PIG = replace(
    PLAIN_GAME,
    name="Pig",
    blocks="push-your-luck race-to-finish direct-confrontation take-turns",
    options={"word": "PIG"},
)

BLOCKS = TableBlocks(
    features=frozenset({Feature.TURNS}),
    rules=_RULES,
    sentences=(
        TableSentence(Step.SET_UP, "{the_start}"),
        TableSentence(Step.PLAY, lambda w: "" if w.rules.keeps or w.rules.pushes else w.a_turn),
        TableSentence(Step.SCORE, "{banking}", brief=lambda w: "Bank the sum." * w.rules.keeps),
    ),
    games={"pig": _PIG},
    plain_game=PLAIN_GAME,
    core_block="push-your-luck",
    steps=(Step.SET_UP, Step.PLAY, Step.SCORE, Step.END),
    words=DiceWords,
    warnings=warnings_on,
)
