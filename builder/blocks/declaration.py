"""A rule block is data: the options that it sets, what it needs, its settings and its sentence."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from builder.blocks.compiled import Fix, Step
from builder.blocks.setting import Setting
from builder.blocks.wording import Words
from builder.engine.rules import Rules

SWAP, TRICKS = ("swap",), ("tricks",)
BOTH = (*SWAP, *TRICKS)

Options = Mapping[str, Any]
Text = str | Callable[[Words], str]
"""A string is a template over the attributes of `Words` and of `Rules`."""


@dataclass(frozen=True)
class Need:
    """Without it a block is idle."""

    is_met: Callable[[Rules], object]
    why: str
    fix: Fix


@dataclass(frozen=True)
class Rule:
    block: str
    tables: tuple[str, ...]
    step: Step
    says: Text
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
    """It stands in as a ghost when no block sets any of these options."""
    also_says: Mapping[Step, Text] = field(default_factory=dict)
    """The parts of its rule that a reader will look for under other steps."""
    opens_step: bool = False
    """Whether it is read before the table's own sentences."""


@dataclass(frozen=True)
class TableRule:
    """Words for what a table always does, whatever is on the canvas."""

    tables: tuple[str, ...]
    step: Step
    says: Text
    """It is left out where this gives an empty string."""
    closes_step: bool = False
    """Whether it is read after the blocks' sentences, not before."""


@dataclass(frozen=True)
class GameDefaults:
    """What a bundled game supplies before any block has its say."""

    options: Options
    """Fixed options, and this game's own defaults for settings."""
    settings: tuple[Setting, ...]
    derive: Callable[[dict[str, Any]], Options] = lambda _: {}
    """Options that follow from the others, once blocks and settings have had their say."""
    presets: Mapping[str, Options] = field(default_factory=dict)
    """By the value of the setting `preset`, further defaults."""
