"""Bullet rows that follow from a design, brought up to date without rewording the others.

boardgameBuilder has its own words for a row, so what an edit does not touch is kept as written.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from builder.document.encoding import Splice, spliced
from builder.document.escaping import escaped
from builder.document.parts import as_line, folded

_BULLET = re.compile(r"^[ \t]*+[-*+•–][^\S\n]++(?P<words>.*+)", re.M)
_WRAPPED = re.compile(r"(?:\n[ \t]++(?![-*+•–]\s)\S.*+)*+")


class Item(NamedTuple):
    value: str
    lead: str = ""


@dataclass(frozen=True)
class ProseRow:
    """`- name`, or `- name: item; item`."""

    name: str
    items: Mapping[str, Item] = field(default_factory=dict)
    separator: str = "; "


Rows = Mapping[str, ProseRow]


def as_text(rows: Rows) -> str:
    return "\n".join(_line(row, {}) for row in rows.values())


def updated(text: str, old: Rows, new: Rows) -> str:
    """`text`, which tells the old rows, changed to tell the new. Anything else in it stays."""
    text += "\n" if text else ""
    places = _places(text, {**new, **old})
    splices = []
    for key, (start, end) in places.items():
        if key not in new:
            splices.append(Splice(start, end, ""))
        elif new[key] != old.get(key):
            kept = _kept_items(text[start:end], old[key], new[key]) if key in old else {}
            splices.append(Splice(start, end, _line(new[key], kept) + "\n"))
    at = max((end for _, end in places.values()), default=len(text))
    added = []
    for key in reversed(list(new)):
        if key in places:
            at = places[key][0]
        elif new[key] != old.get(key):
            added.append(Splice(at, at, _line(new[key], {}) + "\n"))
    return spliced(text, [*reversed(added), *splices]).strip("\n")


def _line(row: ProseRow, kept: Mapping[str, str]) -> str:
    items = (kept.get(key) or _text(item.lead + item.value) for key, item in row.items.items())
    return f"- {row.name}: {row.separator.join(items)}" if row.items else f"- {row.name}"


def _text(typed: str) -> str:
    return escaped(as_line(typed))


def _places(text: str, rows: Rows) -> dict[str, tuple[int, int]]:
    """Where each row is, with its line end. A row is known by its name."""
    places: dict[str, tuple[int, int]] = {}
    at = 0
    while bullet := _BULLET.search(text, at):
        name, at = folded(bullet["words"].partition(":")[0]), bullet.end()
        key = next((k for k in rows if k not in places and folded(rows[k].name) == name), None)
        if key is not None:
            at = _end_of(text, bullet, rows[key])
            places[key] = (bullet.start(), at)
    return places


def _end_of(text: str, bullet: re.Match[str], row: ProseRow) -> int:
    end = bullet.end()
    # boardgameBuilder copies a note of several lines as it is.
    for item in row.items.values():
        first, _, rest = item.value.partition("\n")
        if rest and bullet["words"].endswith(first) and text.startswith(rest, end + 1):
            end = text.index("\n", end + 1 + len(rest))
    wrapped = _WRAPPED.match(text, end)
    return (wrapped.end() if wrapped else end) + 1


def _kept_items(written: str, old: ProseRow, new: ProseRow) -> dict[str, str]:
    """The written words of each item that is the same, and the lead-in of each that is not."""
    # Only an item with a lead-in is free text, which may hold the separator. It comes last.
    most = len(old.items) - 1 if any(item.lead for item in old.items.values()) else -1
    pieces = written.partition(":")[2].strip().split(old.separator, most)
    if len(pieces) != len(old.items):
        return {}
    kept = {}
    for (key, item), piece in zip(old.items.items(), pieces, strict=True):
        if new.items.get(key) == item:
            kept[key] = piece
        elif key in new.items and item.lead and piece.endswith(f" {item.value}"):
            kept[key] = piece.removesuffix(item.value) + _text(new.items[key].value)
    return kept
