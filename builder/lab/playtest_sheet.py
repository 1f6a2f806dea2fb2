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
from builder.lab.playtests import (
    FIELDS,
    HIGHEST_RATING,
    LOWEST_RATING,
    MOST,
    PlaytestRecord,
    TableRecord,
    Version,
    questions_for,
)
from builder.lab.sheets import as_csv

_DELIMITERS = (",", ";", "\t", "|")
_TITLE_ROWS = 30
_MOST_ROWS = 2000
_SUMMARIES = frozenset({"total", "totals", "grand total", "sum", "average", "mean"})
_SAME_FOR_A_TABLE = ("players", "minutes", "rounds")
_SCALE = re.compile(r"(\d+) ?(?:[-–]|to) ?(\d+)|(?:out of|/) ?(\d+)")

Column = tuple[str, str]
"""A kind (field, feeling or block) and an id."""
_DATE, _TABLE = ("field", "date"), ("field", "table")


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
    playtests: list[PlaytestRecord]
    """One for each date."""
    warnings: list[str]


def blank_sheet(design: Design, compiled: Compiled) -> bytes:
    feelings = (FEELINGS[each].name for each in design.feelings or FEELINGS)
    questions = (BLOCKS[block].name for block in questions_for(compiled))
    return as_csv([[*FIELDS.values(), *feelings, *questions]])


def table_from(
    texts: Mapping[Column, str], answers: cells.Answers | None = None, decimal_comma: bool = False
) -> TableRecord:
    answers = answers or {}
    fields: dict[str, Any] = {"ratings": {}, "answers": {}}
    for (kind, key), text in texts.items():
        try:
            if kind == "feeling" and (given := cells.ratings(text, answers, decimal_comma)):
                fields["ratings"][key] = given
            elif kind == "block" and text.strip():
                fields["answers"][key] = text.strip()
            elif kind == "field" and key == "minutes":
                fields[key] = cells.minutes(text, MOST[key], answers)
            elif kind == "field" and key in MOST:
                fields[key] = cells.whole_number(text, MOST[key])
            elif (kind, key) == _TABLE:
                fields["name"] = cells.table_name(text)
            elif kind == "field" and key != "date":
                fields[key] = text.strip()
        except cells.CellError as fault:
            label = FIELDS[key] if kind == "field" else FEELINGS[key].name
            raise _in_cell(fault, label, text) from None
    return TableRecord(**fields)


def read_sheet(
    data: bytes, name: str, version: Version, answers: cells.Answers | None = None
) -> Imported:
    """A row is a table. Rows with the same date and table are its people, and are merged.

    After an AmbiguousError, call again with its question among the `answers`.
    """
    answers = answers or {}
    text, delimiter, warnings = _text_of(data, name)
    rows = list(_rows_under_the_header(text, delimiter, name, answers, warnings))
    if not 0 < len(rows) <= _MOST_ROWS:
        raise BuilderError(f"{name} needs from 1 to {_MOST_ROWS:,} rows under its headings.")
    dates = cells.Dates((row.get(_DATE, "") for _, row in rows), answers)
    days: dict[str, dict[object, TableRecord]] = {}
    day = ""
    for line, row in rows:
        try:
            day = _day(row.get(_DATE, ""), dates) or day
            if (table := table_from(row, answers, delimiter != ",")).is_blank:
                warnings.append(f"Line {line} reports nothing, and is left out.")
                continue
            tables = days.setdefault(day, {})
            key = cells.tidy(table.name) or line
            tables[key] = _merged(tables[key], table) if key in tables else table
        except cells.CellError as fault:
            raise cells.placed(fault, f"{name}, line {line}.") from None
    return Imported(
        [PlaytestRecord(version, day, (*t.values(),)) for day, t in days.items()], warnings
    )


def _day(text: str, dates: cells.Dates) -> str:
    try:
        return dates.iso(text)
    except cells.CellError as fault:
        raise _in_cell(fault, FIELDS["date"], text) from None


def _in_cell(fault: cells.CellError, label: str, text: str) -> cells.CellError:
    return cells.placed(fault, f"{label}: “{text.strip()[:40]}”", ".")


def _text_of(data: bytes, name: str) -> tuple[str, str, list[str]]:
    """Its text, its delimiter and any warnings."""
    try:
        source = decode(data, name)
    except BuilderError:
        raise BuilderError(f"{name} is not text. In your spreadsheet, save it as CSV.") from None
    text = source.text.encode(errors="replace").decode().removesuffix("\x1a")
    warnings = list(source.doubts)
    if (stray := source.first_stray_byte) is not None:
        warnings.append(f"Line {source.line(stray)} has a byte that is no letter, read as “?”.")

    def known(delimiter: str) -> int:
        lines = text.split("\n", _TITLE_ROWS)[:_TITLE_ROWS]
        return max(len(_columns_in(line[:5000].split(delimiter))) for line in lines)

    return text, max(_DELIMITERS, key=known), warnings


def _columns_in(row: Sequence[str]) -> dict[int, Column]:
    return {at: _COLUMNS[_plain(cell)] for at, cell in enumerate(row) if _plain(cell) in _COLUMNS}


def _rows_under_the_header(
    text: str, delimiter: str, name: str, answers: cells.Answers, warnings: list[str]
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
    for at, (kind, _) in columns.items():
        if kind == "feeling" and _names_another_scale(header[at]):
            raise BuilderError(
                f"{name} has a column headed “{header[at].strip()[:40]}”, but ratings go from "
                f"{LOWEST_RATING} to {HIGHEST_RATING}. Convert them, and change the heading."
            )
    if strange := [
        c.strip()[:40] for at, c in enumerate(header) if c.strip() and at not in columns
    ]:
        warnings.append(
            f"These columns were not understood, and are left out: {', '.join(strange)}."
        )
    body = rows[first + 1 :]
    # Unless every row ends in spare delimiters, one more means that a cell was cut in two.
    width = max(len(header), min((len(row) for _, row in body), default=0))
    for line, row in body:
        if not _is_a_report(row, columns, name, line, answers):
            warnings.append(f"Line {line} is not a table's report, and is left out.")
        elif len(row) > width or any(cell.strip() for cell in row[len(header) :]):
            raise BuilderError(
                f"{name}, line {line} has more cells than there are headings. "
                f"Put quotes around any cell that holds “{delimiter}”."
            )
        elif row != header:
            yield line, {column: row[at] for at, column in columns.items() if at < len(row)}


def _names_another_scale(heading: str) -> bool:
    scale = _SCALE.search(cells.tidy(heading))
    ends = (str(LOWEST_RATING), str(HIGHEST_RATING))
    return scale is not None and (scale[1] or ends[0], scale[2] or scale[3]) != ends


def _is_a_report(
    row: Sequence[str], columns: Mapping[int, Column], name: str, line: int, answers: cells.Answers
) -> bool:
    """Not a comment, nor a row of totals. Where words are expected, “Average” may be either."""
    filled = [at for at, cell in enumerate(row) if cell.strip()]
    first = row[filled[0]]
    if first.startswith("#") and len(filled) == 1:
        return False
    for at in filled:
        kind, key = columns.get(at, ("", ""))
        if _plain(row[at]) in _SUMMARIES and kind == "field" and key in ("date", "table", *MOST):
            return False
    return _plain(first) not in _SUMMARIES or cells.settled(
        f"Is line {line} a table’s report?",
        {"A table’s report": True, "A row of totals": False},
        answers,
        f"{name}, line {line} begins with “{first.strip()[:40]}”. A row of totals is left out.",
    )


def _rows_of(text: str, delimiter: str, name: str) -> list[tuple[int, list[str]]]:
    """Each with the line on which it begins."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for row in reader:
            if any(map(str.strip, row)):
                rows.append((line, row))
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a quote is out of place"
        if "field limit" in str(error):
            cause = f"a cell runs on for over {csv.field_size_limit():,} characters. Shorten it"
        raise BuilderError(f"{name}, line {line}: {cause}.") from None
    return rows


def _merged(table: TableRecord, more: TableRecord) -> TableRecord:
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
