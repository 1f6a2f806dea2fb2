"""Parts of one viewer's frames, kept until what they were made from changes."""

from collections.abc import Callable
from math import inf
from typing import Any, NamedTuple, TypeVar

from builder.tables.scene import NextChange

T = TypeVar("T")


class _Part(NamedTuple):
    source: object
    since: int
    until: float
    value: Any


class KeptParts:
    """A part goes into many frames, so nothing may change it in place."""

    def __init__(self, next_change: NextChange) -> None:
        self._next_change = next_change
        self._parts: dict[object, _Part] = {}

    def get(self, name: object, source: object, now: int, make: Callable[[], T]) -> T:
        """It is made again for another `source`, or once a time that `make` asked about is due."""
        part, change = self._parts.get(name), self._next_change
        soonest = change.at
        if part is None or part.source != source or not part.since <= now < part.until:
            change.at = inf
            made = make()
            part = self._parts[name] = _Part(source, now, change.at, made)
        change.at = part.until if part.until < soonest else soonest
        value: T = part.value
        return value

    def changes_with_time(self, name: object) -> bool:
        return self._parts[name].until < inf
