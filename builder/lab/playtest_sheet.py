"""Playtests read from a form or a spreadsheet, whose fields and columns are the same."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from builder.blocks import Compiled
from builder.catalog import BLOCKS, FEELINGS
from builder.document import Design
from builder.document.encoding import decode
from builder.errors import BuilderError
from builder.lab import cells
from builder.lab.playtests import FIELDS, MOST, Playtest, Table, Version, questions_for
from builder.lab.sheets import as_csv

_DELIMITERS = (",", ";", "\t", "|")
_TITLE_ROWS = 30
_MOST_ROWS = 2000
_SUMMARIES = frozenset({"total", "totals", "grand total", "sum", "average", "mean"})
_SAME_FOR_A_TABLE = ("players", "minutes", "rounds")

Column = tuple[str, str]
"""A kind (field, feeling or block) and an id."""


def _plain(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"[(\[].*?[)\]]", "", cells.tidy(heading))))


_COLUMNS: dict[str, Column] = {
    **{
        _plain(name): ("block", each.id)
        for each in BLOCKS.values()
        for name in (each.id, each.name)
    },
    **{_plain(each.name): ("feeling", each.id) for each in FEELINGS.values()},
    **{_plain(name): ("field", key) for key, label in FIELDS.items() for name in (key, label)},
}


class Imported(NamedTuple):
    playtests: list[Playtest]
    """One for each date."""
    warnings: list[str]


def blank_sheet(design: Design, compiled: Compiled) -> bytes:
    feelings = (FEELINGS[each].name for each in design.feelings or FEELINGS)
    questions = (BLOCKS[block].name for block in questions_for(compiled))
    return as_csv([[*FIELDS.values(), *feelings, *questions]])


def table_from(texts: Mapping[Column, str], decimal_comma: bool = False) -> Table:
    fields: dict[str, Any] = {"ratings": {}, "answers": {}}
    for (kind, key), text in texts.items():
        try:
            if kind == "feeling" and (given := cells.ratings(text, decimal_comma)):
                fields["ratings"][key] = given
            elif kind == "block" and text.strip():
                fields["answers"][key] = text.strip()
            elif kind == "field" and key in MOST:
                read = cells.minutes if key == "minutes" else cells.whole_number
                fields[key] = read(text, MOST[key])
            elif kind == "field" and key not in ("date", "table"):
                fields[key] = text.strip()
        except cells.CellError as fault:
            label = FIELDS[key] if kind == "field" else FEELINGS[key].name
            raise cells.CellError(f"{label}: “{text.strip()[:40]}” {fault}.") from None
    return Table(**fields)


def read_sheet(data: bytes, name: str, version: Version, day_first: bool | None = None) -> Imported:
    """A row is a table. Rows with the same date and table are its people, and are merged."""
    text, delimiter = _text_of(data, name)
    warnings: list[str] = []
    rows = list(_rows_under_the_header(text, delimiter, name, warnings))
    if not 0 < len(rows) <= _MOST_ROWS:
        raise BuilderError(f"{name} needs from 1 to {_MOST_ROWS:,} rows under its headings.")
    dates = [row.get(("field", "date"), "") for _, row in rows]
    orders = set(map(cells.day_comes_first, dates)) - {None}
    day_first = orders.pop() if len(orders) == 1 else day_first
    days: dict[str, dict[object, Table]] = {}
    day = ""
    for (line, row), written in zip(rows, dates, strict=True):
        try:
            day = _day(written, day_first) or day
            if (table := table_from(row, delimiter != ",")) == Table():
                warnings.append(f"Line {line} reports nothing, and is left out.")
                continue
            tables = days.setdefault(day, {})
            key = cells.tidy(row.get(("field", "table"), "")) or line
            tables[key] = _merged(tables[key], table) if key in tables else table
        except cells.CellError as fault:
            raise type(fault)(f"{name}, line {line}. {fault}") from None
    return Imported([Playtest(version, day, (*t.values(),)) for day, t in days.items()], warnings)


def _day(text: str, day_first: bool | None) -> str:
    try:
        return cells.iso_date(text, day_first)
    except cells.CellError as fault:
        raise type(fault)(f"Date: “{text.strip()[:40]}” {fault}.") from None


def _text_of(data: bytes, name: str) -> tuple[str, str]:
    try:
        source = decode(data, name)
    except BuilderError:
        raise BuilderError(f"{name} is not text. In your spreadsheet, save it as CSV.") from None
    text = source.text.encode(errors="replace").decode().removesuffix("\x1a")

    def known(delimiter: str) -> int:
        lines = text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS]
        return max(len(_columns_in(line[:5000].split(delimiter))) for line in lines)

    return text, max(_DELIMITERS, key=known)


def _columns_in(row: Sequence[str]) -> dict[int, Column]:
    return {at: _COLUMNS[_plain(cell)] for at, cell in enumerate(row) if _plain(cell) in _COLUMNS}


def _rows_under_the_header(
    text: str, delimiter: str, name: str, warnings: list[str]
) -> Iterator[tuple[int, dict[Column, str]]]:
    rows = _rows_of(text, delimiter, name)
    first = max(
        range(min(len(rows), _TITLE_ROWS)), key=lambda at: len(_columns_in(rows[at][1])), default=0
    )
    header = rows[first][1] if rows else []
    columns = _columns_in(header)
    if len(columns) < 2:
        raise BuilderError(f"{name} has no row of headings such as {', '.join(FIELDS.values())}.")
    if twice := [header[at] for at, c in columns.items() if [*columns.values()].count(c) > 1]:
        raise BuilderError(f"{name} has two columns headed “{twice[0].strip()}”.")
    if strange := [
        c.strip()[:40] for at, c in enumerate(header) if c.strip() and at not in columns
    ]:
        warnings.append(
            f"These columns were not understood, and are left out: {', '.join(strange)}."
        )
    for line, row in rows[first + 1 :]:
        filled = [cell for cell in row if cell.strip()]
        if _plain(filled[0]) in _SUMMARIES or filled[0].startswith("#") > (len(filled) > 1):
            warnings.append(f"Line {line} is not a table's report, and is left out.")
        elif any(cell.strip() for cell in row[len(header) :]):
            raise BuilderError(f"{name}, line {line} has more cells than there are headings.")
        elif row != header:
            yield line, {column: row[at] for at, column in columns.items() if at < len(row)}


def _rows_of(text: str, delimiter: str, name: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        return [(reader.line_num, row) for row in reader if any(map(str.strip, row))]
    except csv.Error:
        raise BuilderError(f"{name}, line {reader.line_num}: a quote is out of place.") from None


def _merged(table: Table, more: Table) -> Table:
    def joined(first: str, second: str) -> str:
        return "\n".join(dict.fromkeys(filter(None, (*first.split("\n"), second))))

    fields: dict[str, Any] = {}
    for key in _SAME_FOR_A_TABLE:
        known, given = getattr(table, key), getattr(more, key)
        if known and given and known != given:
            raise cells.CellError(
                f"{FIELDS[key]}: this table has {known:g} on an earlier line. If it played "
                "twice, give the second match another table number."
            )
        fields[key] = known or given
    for key in ("winner", "misread", "notes"):
        fields[key] = joined(getattr(table, key), getattr(more, key))
    ratings = {f: [*table.ratings.get(f, ()), *given] for f, given in more.ratings.items()}
    answers = {b: joined(table.answers.get(b, ""), text) for b, text in more.answers.items()}
    return replace(
        table, **fields, ratings={**table.ratings, **ratings}, answers={**table.answers, **answers}
    )
