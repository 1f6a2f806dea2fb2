"""The dice table's blocks, settings and words, and its game: Pig."""

from dataclasses import replace

from builder.blocks.compiled import Step
from builder.blocks.declaration import BundledGame, Feature, Rule, TableBlocks, TableSentence
from builder.blocks.rules import SHARED, own_events_only
from builder.blocks.setting import choice, number
from builder.blocks.wording import Words
from builder.document import EventRow
from builder.engine.words import counted, sentences
from builder.tables.dice.rules import DiceRules
from builder.tables.dice.table import MOST_DICE, MOST_FACES

_TARGET = number("target_score", "Points to win", 100, 10, 1000, "points")
_FACES = (6, 4, 8, 10, MOST_FACES)

_BUST_FACE = number(
    "bust_face", "The face that busts", 1, 1, MOST_FACES, help="At most the die's highest face."
)
_EVENTS_TO_START_FROM = (
    EventRow("Lucky fours", 1, "When a player rolls 4, they take another turn."),
    EventRow("Second chance", 1, "When a player rolls 1, they take another turn."),
    EventRow("Calm", 1, ""),
)


class DiceWords(Words):
    rules: DiceRules

    @property
    def the_dice(self) -> str:
        return "the die" if self.rules.dice == 1 else "the dice"

    @property
    def dice_needed(self) -> str:
        rules = self.rules
        kind = "" if rules.faces == 6 else f"{rules.faces}-sided "
        return f"one {kind}die" if rules.dice == 1 else f"{rules.dice} {kind}dice"


def _turn(w: DiceWords) -> str:
    rules = w.rules
    shows, adds = ("it shows", "what it shows") if rules.dice == 1 else ("any shows", "their sum")
    total = "your team's total" if rules.sides == "teams" else "your total"
    return (
        f"On your turn, roll {w.the_dice}. If {shows} a {rules.bust_face}, you go bust: you lose "
        f"the points of this turn, and it ends. Otherwise add {adds} to the points of this turn, "
        f"and choose: roll again, or bank. To bank, add those points to {total} and end your turn."
    )


def _who_starts(w: DiceWords) -> str:
    if w.rules.players == 1:
        return f"Take {w.dice_needed}."
    later = "In each later game, the next player to the left starts."
    return sentences(
        f"Take {w.dice_needed}, and choose who starts.", "" if w.goal.length == 1 else later
    )


def _most_points(w: DiceWords) -> str:
    turns = counted(w.rules.turns_each, "turn")
    if w.rules.players == 1:
        return f"Play {turns}, and see how high a total you can reach."
    return f"After {turns} each, the highest total wins; equal totals share the win."


def _game_after_game(block: str) -> Rule:
    """A goal that counts games won and lost. Each of them is a race to the target."""
    rule = SHARED[block]
    a_game = (
        "The first {side} to bank {target_score} points wins the game, and all others lose it. "
        "Each game starts from nothing."
    )
    also_says = {**rule.also_says, Step.PLAY: a_game}
    return replace(rule, settings=(*rule.settings, _TARGET), also_says=also_says)


_RULES = (
    Rule(
        "push-your-luck",
        Step.PLAY,
        _turn,
        also_says={Step.SCORE: "Write down each new total. Banked points are never lost."},
        sets={"table": "dice"},
        settings=(_BUST_FACE,),
        default_for=("table",),
        brief="Roll to add points, or bank them. A {bust_face} loses the turn's points.",
        opens_step=True,
    ),
    Rule(
        "race-to-finish",
        Step.END,
        "{goal.ending} Points count only once they are banked.",
        sets={"goal": "first-to"},
        settings=(_TARGET,),
        answers={"length": {"short": {"target_score": 50}, "long": {"target_score": 200}}},
        default_for=("goal",),
    ),
    Rule(
        "most-points",
        Step.END,
        _most_points,
        sets={"goal": "most"},
        settings=(number("turns_each", "Turns each", 10, 1, 50),),
    ),
    own_events_only(_EVENTS_TO_START_FROM),
    *map(_game_after_game, ("one-loser", "last-standing", "best-of-several-games")),
)
_PIG = BundledGame(
    "Pig",
    "push-your-luck race-to-finish direct-confrontation take-turns",
    {"word": "PIG"},
    (
        number("players", "Players", 2, 1, 6),
        number("dice", "Dice thrown together", 1, 1, MOST_DICE),
        choice("faces", "Faces on a die", {faces: str(faces) for faces in _FACES}),
        number("stake", "A stake", 10, 1, 100, "points"),
        number("max_turns", "Give up after", 1000, 10, 5000, "turns", "Such a game is unfinished."),
    ),
    lambda options, look: {"bust_face": min(options["bust_face"], options["faces"])},
)

BLOCKS = TableBlocks(
    features=frozenset({Feature.TURNS}),
    rules=_RULES,
    sentences=(TableSentence(Step.SET_UP, _who_starts),),
    games={"pig": _PIG},
    core_block="push-your-luck",
    steps=(Step.SET_UP, Step.PLAY, Step.SCORE, Step.END),
    words=DiceWords,
)
