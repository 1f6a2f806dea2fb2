"""Events: the only output of a match. Each says who sees it and which blocks caused it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

Audience = tuple[int, ...] | None
"""The seats that see an event."""
EVERYONE: Audience = None
NOBODY: Audience = ()


@dataclass(slots=True)
class Event:
    type: str
    ms: int
    data: dict[str, Any]
    seen_by: Audience
    blocks: tuple[str, ...] = ()

    def reaches(self, seat: int | None) -> bool:
        return self.seen_by is None or seat in self.seen_by

    def to_json(self) -> dict[str, Any]:
        line = {"type": self.type, "ms": self.ms, **self.data}
        if self.blocks:
            line["blocks"] = list(self.blocks)
        if self.seen_by is not None:
            line["seen_by"] = list(self.seen_by)
        return line

    @classmethod
    def from_json(cls, line: Mapping[str, Any]) -> Self:
        data = dict(line)
        seen_by = data.pop("seen_by", None)
        return cls(
            type=data.pop("type"),
            ms=data.pop("ms", 0),
            blocks=tuple(data.pop("blocks", ())),
            seen_by=None if seen_by is None else tuple(seen_by),
            data=data,
        )


EventKeys = Mapping[str, tuple[str, ...]]
"""For each type of event, the keys that a replay compares. Any other key may change freely."""

SHARED_EVENTS: EventKeys = {
    "chance": ("what", "outcome"),
    "choice": ("seat", "kind", "answer"),
    "dealt": ("sizes", "stock"),
    "draw": ("seat", "cards"),
    "hand": ("seat", "cards"),
    "hands": ("hands",),
    "match-end": ("winners", "losers", "scores", "unfinished", "rounds"),
    "note": ("fact", "seat", "value"),
    "reveal": (),
    "round": ("dealer", "hands", "stock"),
    "round-end": ("reason", "scores", "changes", "won", "lost", "terms"),
    "round-start": ("number", "dealer"),
    "shock": ("card", "change"),
    "tally": ("seats", "scores"),
}
