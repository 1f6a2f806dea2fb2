"""A rule block is data: the options that it sets, what it needs, its settings and its sentence."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Self

from builder.blocks.compiled import Fix, Step
from builder.blocks.looks import Look
from builder.blocks.setting import Setting
from builder.blocks.wording import Words
from builder.engine.words import sentences

Options = Mapping[str, Any]
Text = str | Callable[[Any], str]
"""A string is a template over the attributes of the table's `Words` and of its rules.
A function takes those `Words`."""
VERDICT, MULTIPLIERS, STAKES = "verdict", "multipliers", "stakes"
"""The stages of scoring that are no phase."""


class Feature(Enum):
    """What a table may have, and a shared block may use."""

    HANDS = auto()
    """Hands of cards, dealt before play."""
    TURNS = auto()
    ROUNDS = auto()
    """A match is usually several rounds, whose scores add up."""
    VARIANTS = auto()
    """Rounds can be played under different variants, such as contracts."""
    PERKS = auto()
    EVENT_CARDS = auto()
    TASK = auto()
    """A task that the whole table does or fails in each round."""
    PERSONAL_GOALS = auto()


@dataclass(frozen=True)
class Need:
    """Without it a block is idle."""

    is_met: Callable[[Any], object]
    """Takes the rules."""
    why: str
    fix: Fix


@dataclass(frozen=True)
class Rule:
    block: str
    step: Step
    says: Text
    """Its paragraph in the rulebook."""
    uses: tuple[Feature, ...] = ()
    """A shared block has a rule at every table that has all of these."""
    sets: Options = field(default_factory=dict)
    """Two blocks that give one option different values clash."""
    settings: tuple[Setting, ...] = ()
    """Each gives its value to the option of the same name."""
    answers: Mapping[str, Mapping[str, Options]] = field(default_factory=dict)
    """By question, then answer: what it sets instead, or which setting's default it moves."""
    beside: Mapping[str, Options] = field(default_factory=dict)
    """What it sets instead when another block is on the canvas."""
    needs: tuple[Need, ...] = ()
    default_for: tuple[str, ...] = ()
    """It plays by default when no block sets any of these options."""
    also_says: Mapping[Step, Text] = field(default_factory=dict)
    """The parts of its rule that a reader will look for under other steps."""
    brief: Text = ""
    """The gist of all that it says, for the canvas and the reference card, where that is long."""
    supplies: Text = ""
    """What a real table needs for it, a line for each thing, besides what the kit prints."""
    title: str = ""
    """Its heading in the rulebook, where the block's name would tell a player nothing."""
    opens_step: bool = False
    """Whether it is read before the table's own sentences."""
    read_before: str = ""
    """For a table's own block: the shared one that it comes just before, in the rulebook."""
    revision: int = 0
    """Raise it with any change after which a log with this block would not be confirmed."""

    def saying_also(self, more: Text) -> Self:
        return replace(self, says=lambda w: sentences(w.say(self.says), w.say(more)))

    def with_setting(self, setting: Setting) -> Self:
        """In place of its setting with the same key."""
        kept = (setting if each.key == setting.key else each for each in self.settings)
        return replace(self, settings=tuple(kept))

    def with_default(self, key: str, default: Any) -> Self:
        setting = next(each for each in self.settings if each.key == key)
        return self.with_setting(replace(setting, default=default))

    def with_answer(self, question: str, answer: str, **sets: Any) -> Self:
        """The answer also has these effects, or has them in place of its usual ones."""
        effects = {**self.answers[question], answer: {**self.answers[question][answer], **sets}}
        return replace(self, answers={**self.answers, question: effects})


@dataclass(frozen=True)
class TableSentence:
    """Words for what a table always does, whatever is on the canvas."""

    step: Step
    says: Text
    """It is left out where this gives an empty string."""
    closes_step: bool = False
    """Whether it is read after the blocks' sentences, not before."""
    title: str = ""
    """Its heading, where the rulebook numbers it."""
    phase: str = ""
    """What gives it its place before play or in scoring: a phase's option, or a stage."""
    brief: Text | None = None
    """Its gist, for the reference card, where it is long. An empty one leaves it off the card."""


@dataclass(frozen=True)
class BundledGame:
    """A game that ships, and what it supplies before any block has its say."""

    name: str
    blocks: str
    """Those on its canvas, with spaces between."""
    options: Options
    """Fixed options, and this game's own defaults for settings."""
    settings: tuple[Setting, ...]
    derive: Callable[[dict[str, Any], Look], Options] = lambda options, look: {}
    """Options that follow from the others, once blocks and settings have had their say.
    `own_deck` is among those: the designer's, or None."""
    presets: Mapping[str, Options] = field(default_factory=dict)
    """By the value of the setting `preset`, further defaults."""
    usual: Options = field(default_factory=dict)
    """For a game of the library, the settings in its file. Each is that setting's default."""
    stands_in: bool = False
    """Whether a file that names no game may be tried on it. A new one would move old files."""


@dataclass(frozen=True)
class TableBlocks:
    """What a table supplies for compiling a design."""

    features: frozenset[Feature]
    rules: tuple[Rule, ...]
    """Its own blocks. One with the id of a shared block takes that block's place here."""
    sentences: tuple[TableSentence, ...]
    games: Mapping[str, BundledGame]
    """Those that need code. Any other game of the library is only a file, on `plain_game`."""
    core_block: str
    """The core mechanic that the table plays."""
    plain_game: BundledGame | None = None
    blank: Options = field(default_factory=dict)
    """The settings of a new design, where those of the table's first game would be in its way."""
    core_block_brings_table: bool = False
    """Whether placing it moves a design here, unless its designer has chosen a game."""
    steps: tuple[Step, ...] = tuple(step for step in Step if step is not Step.CALL)
    words: type[Words] = Words
    disputes: Mapping[str, str] = field(default_factory=dict)
    """For each of its own options, what two blocks that clash over it disagree about."""
    keepers: Mapping[str, Fix] = field(default_factory=dict)
    """By option, a click that keeps it on when the block that set it goes."""
    warnings: Callable[[Any], Iterable[str]] = lambda rules: ()
    """Takes the rules: what is wrong with settings that are each allowed."""
