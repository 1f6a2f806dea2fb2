"""What a table supplies to the lab: its own counts, metrics, findings and habits.

Length, fairness, drama and skill are measured alike at every table, so all of this is optional.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from builder.engine.boards import Cell, Plan
from builder.engine.decisions import Decision
from builder.engine.events import Event

PERCENT = "%"
FIRST_OPTION, LAST_OPTION = "the first option", "the last option"


class PlayedRound:
    """One round of a match, as the lab has read it."""

    __slots__ = (
        "end", "events", "exposed", "gambles", "moves", "ms", "options", "reveal", "secret", "turns"
    )  # fmt: skip
    end: dict[str, Any]
    reveal: dict[str, Any]
    """These two are the data of its `round-end` and its `reveal`."""
    ms: int

    def __init__(self) -> None:
        self.events: list[Event] = []
        """Those of the types in `TableMeasures.events`."""
        self.moves = self.options = 0
        """The decisions made, and their legal answers in all. Each `choice` is already counted."""
        self.secret = self.exposed = False
        """Whether it had a secret; and whether anyone was caught out, or fooled."""
        self.turns: list[tuple[int, list[int]]] = []
        """At a turn table: for each turn, whose it was and every seat's standing after it."""
        self.gambles: set[tuple[int, int]] = set()
        """The turn and the seat of each. Turns count from 0, and a round without turns is one."""


class Counts(Protocol):
    def count(self, name: str, top: int, bottom: int = 1) -> None:
        """This match's part of a metric, which is the sum of tops over the sum of bottoms."""

    def show(self, name: str, strength: int, round_: int = 1) -> None:
        """Offer this match as the one that a finding about that metric opens."""


class TableMetric(NamedTuple):
    label: str
    unit: str
    """PERCENT makes it a share, and any other a mean."""
    definition: str
    finding: str = ""
    """A sentence, with `{}` for the figure."""
    problem_above: float = float("inf")
    """The finding is a problem where the whole interval lies above this."""


class MetricByVariant(NamedTuple):
    """A mean for each variant that is played, such as a contract."""

    label: str
    unit: str
    definition: str
    variants: Callable[[Any], Iterable[str]]
    """For the rules, the ids of the variants in the order of their figures."""
    finding: str
    """A sentence, with `{most}` and `{least}` for variants, `{high}` and `{low}` for figures."""
    chart_title: str
    chart_caption: str


class MetricChart(NamedTuple):
    """A bar for each of some metrics that have one unit."""

    title: str
    caption: str
    metrics: tuple[str, ...]


class BoardMap(NamedTuple):
    """A share for each cell, or each kind of card, counted under the name that `on_cell` gives."""

    title: str
    caption: str
    of_all_matches: bool = True
    """Or else of those in which that cell was counted."""
    names_best: bool = False
    """Whether its caption names the cell whose share is surest to be high."""


def on_cell(name: str, cell: Cell) -> str:
    return f"{name} at {cell}"


@dataclass(frozen=True)
class Habit:
    """The one way in which an exploit bot differs from `casual`. Workers are sent it, so its
    functions must have names."""

    name: str
    answers: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """By kind of decision, the answer that it gives whenever it may."""
    reflex: Callable[[Any, Decision, Any], Any] | None = None
    """In real time: given the bot, the decision and what `casual` would do, what it does."""
    is_possible: Callable[[Any], bool] | None = None
    """Takes the rules. Without it, a habit is tried if one of its decisions was ever asked."""


@dataclass(frozen=True, kw_only=True)
class TableMeasures:
    events: frozenset[str] = frozenset()
    """The types of its own events that `count` reads."""
    count: Callable[[Any, Sequence[PlayedRound], Counts], None] | None = None
    """Takes the rules and one match. It may add to the rounds' moves and mark their secrets."""
    not_moves: frozenset[str] = frozenset()
    """The kinds of decision that do not count as a move."""
    gambles: Mapping[str, Callable[[Any], bool]] = field(default_factory=dict)
    """By kind of decision, whether an answer is a gamble."""
    secret_facts: frozenset[str] = frozenset()
    """The names of the facts that show a round to have had a secret."""

    metrics: Mapping[str, TableMetric] = field(default_factory=dict)
    """A name means one thing at all tables."""
    by_variant: Mapping[str, MetricByVariant] = field(default_factory=dict)
    """Each is counted as its name here, an underscore, and the variant's id."""
    headlines: tuple[str, ...] = ()
    """The metrics that deserve a place under the canvas."""
    charts: Mapping[str, MetricChart] = field(default_factory=dict)
    maps: Mapping[str, BoardMap] = field(default_factory=dict)
    plan: Callable[[Any], Plan] | None = None
    """Takes the rules, and gives the board that the `maps` are drawn on."""
    kinds: Callable[[Any], Sequence[str]] | None = None
    """With no board: takes the rules, and names what the `maps` have a bar for, such as cards."""
    habits: tuple[Habit, ...] = ()

    optional_moves: Mapping[str, Callable[[Any], bool]] = field(default_factory=dict)
    """By option of the rules, whether a move is one that it allows, and that a bot can forgo."""
    declining: Mapping[str, Any] = field(default_factory=dict)
    """By kind of decision, the answer that leaves a rule unused, where that is not "no"."""
    prizes: tuple[str, ...] = ()
    """The options that only add to the score, so that a bot can play as if they were not set."""

    play_starts: frozenset[str] = frozenset({"turn"})
    """A finding's replay opens at its round's first event of one of these types."""
    telling: Mapping[str, int] = field(default_factory=dict)
    """By type of event, from 0 to 3, how well it shows a block at work. Any other counts 1."""


MEASURES = TableMeasures()
"""For a table that has none of its own."""
