"""Events: the only output of a match. Each says who sees it and which blocks caused it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

Audience = tuple[int, ...] | None
EVERYONE: Audience = None
NOBODY: Audience = ()

_SEAT = re.compile(r"\{(\d{1,2})\}")


@dataclass(slots=True)
class Event:
    type: str
    ms: int
    data: dict[str, Any]
    seen_by: Audience = EVERYONE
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


def who(*seats: int) -> str:
    """Marks seats in a text, for `with_names` to fill. Such texts use the past tense, which
    reads the same for "You" as for anyone else."""
    marks = [f"{{{seat}}}" for seat in seats]
    return " and ".join(filter(None, (", ".join(marks[:-1]), *marks[-1:])))


def with_names(text: str, names: Sequence[str]) -> str:
    return _SEAT.sub(lambda m: names[int(m[1])] if int(m[1]) < len(names) else m[0], text)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
