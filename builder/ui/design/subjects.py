"""Subjects: what can be selected besides a block. No block's id can equal one of their keys.

The entry of a list setting has the setting's kind, and its index for a name.
"""

from collections.abc import Container, Iterable
from typing import TypeVar

from builder.blocks.compiled import HouseWire, RuleSource

_Part = TypeVar("_Part")

STEP = "step"
HOUSE_RULE = "house-rule"
FEELING = "feeling"
NOTE, SHELF = "note", "shelf"
OUTLET = "outlet"
"""Where the wires of measures, looks and questions end."""
DECK = "deck:own"
"""A whole key, since there is only one."""
RULE_KINDS: dict[RuleSource, str] = {
    "list": HOUSE_RULE,
    "card": "card-rule",
    "values": "card-values",
    "event": "event-rule",
}
"""By where a sentence is written. Its place there is the name."""


def key(kind: str, name: object) -> str:
    return f"{kind}:{name}"


def of_rule(wire: HouseWire) -> str:
    return key(RULE_KINDS[wire.source], wire.place)


def split(subject: str | None) -> tuple[str, str]:
    """The kind and the name. A block has no kind, and nothing has neither."""
    kind, _, name = (subject or "").rpartition(":")
    return kind, name


def names_of(kind: str, selection: Iterable[str]) -> list[str]:
    return [name for each, name in map(split, selection) if each == kind]


def among(
    kind: str, parts: Iterable[_Part], selection: Container[str], wanted: bool = True
) -> tuple[_Part, ...]:
    """Of parts that go by their index: those that are selected, or else those that are not."""
    return tuple(part for at, part in enumerate(parts) if (key(kind, at) in selection) is wanted)
