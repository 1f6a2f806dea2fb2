"""A compiled design: its rules, its sentences, and the state of each block."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Literal, Self

from builder.blocks.looks import Look
from builder.blocks.setting import Setting
from builder.catalog import BLOCKS
from builder.document import Design, EventRow
from builder.engine.rules import Rules
from builder.house_rules.menus import Menus
from builder.house_rules.phrase import Phrase

RuleSource = Literal["list", "card", "values", "event"]
"""Where a sentence is written: among the house rules, a card, the values, or an event."""


class Connection(StrEnum):
    RULE = "rule"
    MEASURE = "measure"
    LOOK = "look"
    QUESTION = "question"


class Step(StrEnum):
    """The steps of a game, in order. Each rule is wired to one."""

    SET_UP = "set-up"
    DEAL = "deal"
    BEFORE_PLAY = "before-play"
    PLAY = "play"
    CALL = "call"
    SCORE = "score"
    END = "end"

    @property
    def label(self) -> str:
        return "Before play" if self is Step.BEFORE_PLAY else self.capitalize()


class Standing(StrEnum):
    ACTIVE = "active"
    DEFAULT = "default"
    """Not on the canvas: the table's default, standing in for a missing block."""
    IDLE = "idle"
    """Lacks something that it needs."""
    LEFT_OUT = "left-out"
    """Clashes with an earlier block, so the playtest goes on without it."""


@dataclass(frozen=True)
class Fix:
    """One click that ends a clash, or gives an idle block what it needs."""

    label: str
    add: tuple[str, ...] = ()
    remove: tuple[str, ...] = ()
    game: str | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    events: tuple[EventRow, ...] = ()
    """To add to the event deck."""

    @classmethod
    def removing(cls, block: str) -> Self:
        return cls(f"Remove “{BLOCKS[block].name}”", remove=(block,))

    def applied_to(self, design: Design) -> Design:
        for block in self.remove:
            design = design.without_block(block)
        for block in self.add:
            design = design.with_block(block)
        for key, value in self.settings.items():
            design = design.with_setting(key, value)
        if self.events:
            design = replace(design, events=(*design.events, *self.events))
        return design.played_on(self.game) if self.game else design


@dataclass(frozen=True)
class Clash:
    blocks: tuple[str, ...]
    why: str
    fixes: tuple[Fix, ...]


@dataclass(frozen=True)
class Wire:
    """One block's connection to the game."""

    block: str
    connection: Connection
    standing: Standing
    text: str
    """Its rule here, its claim, its look, or its question."""
    step: Step | None = None
    """Set for a rule only."""
    why: str = ""
    """Why it is idle or left out, or why it is only a question at this table."""
    fixes: tuple[Fix, ...] = ()
    settings: tuple[Setting, ...] = ()
    live_questions: tuple[str, ...] = ()
    """The ids of its questions whose answers change the game."""
    brief: str = ""
    """The gist of a long rule."""


@dataclass(frozen=True)
class HouseWire:
    """One of the designer's sentences that is meant to play, and what became of it."""

    id: str
    name: str
    text: str
    """As it is said back, or as it was written if it cannot be read."""
    step: Step
    source: RuleSource
    place: int
    """In the design's `house_rules`, `deck` or `events`."""
    sentence: Phrase | None = None
    plays: bool = False
    why: str = ""
    """Why it is idle."""
    nearest: str = ""
    """A sentence that would play in its place."""
    to_add: str = ""
    """A further rule with which it would play."""
    notes: tuple[str, ...] = ()
    """For its players."""
    warnings: tuple[str, ...] = ()
    """For its designer."""
    foreseen: bool = False
    """Whether the bots weigh it."""

    @property
    def cautions(self) -> list[str]:
        if self.plays:
            return [f"{self.name}: {warning}" for warning in self.warnings]
        mend = f" Try: {self.nearest}" if self.nearest else ""
        mend += f" Try adding: {self.to_add}" if self.to_add else ""
        return [f"{self.name} is idle. {self.why}{mend}"]


@dataclass(frozen=True)
class Sentence:
    """A piece of the rulebook, and the blocks that it comes from."""

    step: Step
    text: str
    blocks: tuple[str, ...] = ()
    simulated: bool = True
    title: str = field(default="", compare=False)
    gist: str = field(default="", compare=False)
    """What the reference card says in its place, if anything."""


@dataclass(frozen=True)
class Compiled:
    rules: Rules
    game: str
    stand_in: bool
    steps: tuple[Step, ...]
    """The steps that this table has."""
    wires: Mapping[str, Wire]
    """Every block on the canvas and every default, in catalogue order."""
    clashes: tuple[Clash, ...]
    sentences: tuple[Sentence, ...]
    """In reading order, house rules included."""
    table_settings: tuple[Setting, ...]
    """The settings that belong to no block."""
    settings: Mapping[str, Any]
    """The value in force of every setting of the table and of its wires, as JSON."""
    look: Look
    menus: Menus = field(compare=False)
    """For reading, saying and editing a house rule of this design."""
    house_rules: tuple[HouseWire, ...] = ()
    """Plain text is not among them."""
    warnings: tuple[str, ...] = ()
    stand_in_notes: tuple[str, ...] = ()
    """For a stand-in: its preset, and a number of players that is not the file's."""
    supplies: tuple[str, ...] = ()
    """What the blocks ask a real table to gather, besides what the kit prints."""
    deck_fault: str = ""
    """Why the designer's deck is idle. The table's usual one is played in its place."""

    @property
    def declared_settings(self) -> dict[str, Setting]:
        """By key: the table's, then those of its wires."""
        of_blocks = (setting for wire in self.wires.values() for setting in wire.settings)
        return {setting.key: setting for setting in (*self.table_settings, *of_blocks)}

    def name_of(self, credited: str) -> str:
        """Of a block or a house rule, by the id that events are credited to."""
        own = (wire.name for wire in self.house_rules if wire.id == credited)
        return BLOCKS[credited].name if credited in BLOCKS else next(own, credited)

    @property
    def cautions(self) -> list[str]:
        """Everything on the canvas that is not played as it was placed, a sentence each."""
        clashes = [f"{c.why} The playtest goes on without {c.blocks[-1]}." for c in self.clashes]
        idle = (wire for wire in self.wires.values() if wire.standing is Standing.IDLE)
        idling = (f"{wire.block} is idle. {wire.why}" for wire in idle)
        deck = [f"Your deck is idle. {self.deck_fault}"] if self.deck_fault else []
        own = (caution for wire in self.house_rules for caution in wire.cautions)
        return [*deck, *clashes, *idling, *own, *self.warnings, *self.stand_in_notes]
