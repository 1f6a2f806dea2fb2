"""What a table supplies to the inspector for settings that are more than one value.

Such a setting is a list of entries, such as contracts. The table describes each entry's page as
data, and the window draws it.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from builder.blocks import Compiled, Setting
from builder.engine.boards import Diagram, TrackPlan


class EntrySummary(NamedTuple):
    """An entry's line in the list."""

    about: str
    remark: str = ""


class KeyAdder(NamedTuple):
    """A drop-down that gives a mapping of the entry a new key, with this value."""

    field: str
    label: str
    choices: Mapping[str, str]
    value: int


class MemberList(NamedTuple):
    """A tuple of the entry: a button takes out each member, and a drop-down adds another."""

    field: str
    members: Mapping[str, str]
    label: str
    choices: Mapping[str, str]


EntryRow = str | Setting | KeyAdder | MemberList
"""A string is a caption. A setting's key is a field of the entry, or a field and one of its keys,
as in `cards.KH`."""


class ListEditor(ABC):
    """Its entries are frozen dataclasses with an `id` and a `name`, as its setting parses them."""

    setting: Setting
    noun: str
    """What one entry is called."""
    most: int
    longest_name: int
    on_offer: Mapping[str, str]
    """What can be added: by the key that `new` takes, a label."""
    way_back = "Back to the usual ones"
    block_for_several = ""
    """Without it only one entry is played, so it is placed with the second."""

    @abstractmethod
    def new(self, offer: str) -> Any:
        """The empty key gives an entry of the designer's own."""

    @abstractmethod
    def to_json(self, entry: Any) -> Any: ...

    @abstractmethod
    def summary(self, entry: Any, compiled: Compiled) -> EntrySummary: ...

    @abstractmethod
    def rule(self, entry: Any, compiled: Compiled) -> str: ...

    @abstractmethod
    def rows(self, entry: Any, compiled: Compiled) -> Iterable[EntryRow]: ...

    def note(self, entries: Sequence[Any], compiled: Compiled) -> str:
        """Said under the list."""
        return ""


class BoardEditor(NamedTuple):
    """For a setting that says, by cell, what is painted there. Both functions take the rules."""

    unpainted: Callable[[Any], Diagram]
    faces: Callable[[Any], Sequence[str]]
    """Of the stones that can be painted."""
    missing: str
    empty: str
    """The two other paints."""


class SquareEditor(NamedTuple):
    """For a track whose squares are given meanings. The keys are of settings and of options."""

    plan: Callable[[Any], TrackPlan]
    """Takes the rules."""
    block: str
    """It has the settings, and is placed with the first meaning."""
    jumps: str
    marks: Mapping[str, str]
    """By the key of a list of squares, what they mean."""
    rule: str
    """A sentence to start from, with `{}` for the square."""


@dataclass(frozen=True)
class TableEditors:
    board: BoardEditor | None = None
    squares: SquareEditor | None = None
    lists: Mapping[str, ListEditor] = field(default_factory=dict)
    """By the kind of setting."""
    placeholders: Mapping[str, str] = field(default_factory=dict)
    """By the key of a setting that is a list of numbers, what an empty one means."""
    reset_by_preset: tuple[str, ...] = ()
    """The settings whose edits go when another preset is picked."""


EDITORS = TableEditors()
"""For a table that has none of its own."""
