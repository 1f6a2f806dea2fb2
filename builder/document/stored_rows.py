"""The rows of a deck or of an event deck in the saved state. What cannot be read is kept."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from builder.document.parts import AnyRow, Unknown
from builder.document.state import Json


def rows_in(stored: Any, kind: type[AnyRow]) -> tuple[AnyRow, ...]:
    return tuple(_row(entry, kind) for entry in _entries(stored) if isinstance(entry, dict))


def unknowns(stored: Any, kind: type[AnyRow], name: str) -> Iterator[Unknown]:
    usual = vars(kind())
    for number, entry in enumerate(_entries(stored), 1):
        if not isinstance(entry, dict):
            yield Unknown("value", f"{name}, row {number}: {json.dumps(entry)}")
            continue
        for column, value in entry.items():
            if column not in usual:
                yield Unknown("column", f"{name}.{column}")
            elif _cell(value, usual[column]) is None:
                yield Unknown("value", f"{name}, row {number}: {column} = {json.dumps(value)}")


def updated(stored: Any, rows: Sequence[AnyRow], kind: type[AnyRow]) -> list[Any]:
    """A row stays as it was written, wherever it moves. An edited one keeps its other cells."""
    old = [entry for entry in _entries(stored) if isinstance(entry, dict)]
    places: defaultdict[AnyRow, list[int]] = defaultdict(list)
    for at, entry in enumerate(old):
        places[_row(entry, kind)].append(at)
    matched = [places[row].pop(0) if places[row] else None for row in rows]
    left = {at: old[at] for unmatched in places.values() for at in unmatched}
    written: list[Json] = [
        _edited(left.get(at, {}), row) if was is None else old[was]
        for at, (row, was) in enumerate(zip(rows, matched, strict=True))
    ]
    return [*written, *(entry for entry in _entries(stored) if not isinstance(entry, dict))]


def _entries(stored: Any) -> list[Any]:
    return stored if isinstance(stored, list) else [] if stored is None else [stored]


def _row(entry: Json, kind: type[AnyRow]) -> AnyRow:
    cells = {name: _cell(entry.get(name), usual) for name, usual in vars(kind()).items()}
    return kind(**{name: cell for name, cell in cells.items() if cell is not None})


def _cell(value: Any, usual: str | int) -> Any:
    """None if it cannot be read. A number may stand for its digits, and the reverse."""
    if value is None:
        return usual
    if type(value) is float and value.is_integer():
        value = int(value)
    if type(value) in (str, int):
        with suppress(ValueError):
            return type(usual)(value)
    return None


def _edited(entry: Json, row: AnyRow) -> Json:
    """Cells that are as usual are not written."""
    was, usual = vars(_row(entry, type(row))), vars(type(row)())
    changed = {name: cell for name, cell in vars(row).items() if cell != was[name]}
    cleared = {name for name, cell in changed.items() if cell == usual[name]}
    return {name: cell for name, cell in (entry | changed).items() if name not in cleared}
