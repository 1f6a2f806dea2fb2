"""Playtests read from a form or a spreadsheet, whose fields and columns are the same."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from builder.blocks import Compiled
from builder.catalog import BLOCKS, FEELINGS
from builder.document import Design
from builder.document.spreadsheet import TITLE_ROWS, Sheet, as_csv, plain_heading, read_csv, tidy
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
from builder.lab.sheet_versions import SheetVersions

_MOST_ROWS = 2000
_SUMMARIES = frozenset({"total", "totals", "grand total", "sum", "average", "mean"})
_SAME_FOR_A_TABLE = ("players", "minutes", "rounds")
_SCALE = re.compile(r"(\d+) ?(?:[-–]|to) ?(\d+)|(?:out of|/) ?(\d+)")

Column = tuple[str, str]
"""A kind (field, feeling or block) and an id."""
_DATE, _TABLE, _VERSION = ("field", "date"), ("field", "table"), ("field", "version")


_COLUMNS: dict[str, Column] = {
    **{
        plain_heading(name): ("block", each.id)
        for each in BLOCKS.values()
        for name in (each.id, each.name)
    },
    **{plain_heading(each.name): ("feeling", each.id) for each in FEELINGS.values()},
    **{
        plain_heading(name): ("field", key)
        for key, label in FIELDS.items()
        for name in (key, label)
    },
}


class Imported(NamedTuple):
    playtests: list[PlaytestRecord]
    """One for each date and version."""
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
            elif kind == "field" and key not in ("date", "version"):
                fields[key] = text.strip()
        except cells.CellError as fault:
            label = FIELDS[key] if kind == "field" else FEELINGS[key].name
            raise _in_cell(fault, label, text) from None
    return TableRecord(**fields)


def read_sheet(
    data: bytes, name: str, versions: Mapping[str, Version], answers: cells.Answers | None = None
) -> Imported:
    """A row is a table. Rows with the same date and table are its people, and are merged.

    `versions` are those on offer, by their labels.
    After an AmbiguousError, call again with its question among the `answers`.
    """
    answers = answers or {}
    sheet = read_csv(data, name, lambda row: len(_columns_in(row)))
    warnings = list(sheet.warnings)
    rows = list(_rows_under_the_header(sheet, name, answers, warnings))
    if not 0 < len(rows) <= _MOST_ROWS:
        raise BuilderError(f"{name} needs from 1 to {_MOST_ROWS:,} rows under its headings.")
    dates = cells.Dates((row.get(_DATE, "") for _, row in rows), answers)
    played = SheetVersions((row.get(_VERSION, "") for _, row in rows), versions, answers)
    found: dict[tuple[str, str], tuple[Version, dict[object, TableRecord]]] = {}
    day = ""
    for line, row in rows:
        try:
            day = _day(row.get(_DATE, ""), dates) or day
            if (table := table_from(row, answers, sheet.delimiter != ",")).is_blank:
                warnings.append(f"Line {line} reports nothing, and is left out.")
                continue
            key = tidy(table.name) or line
            version = played.at((day, key), row.get(_VERSION, ""))
            _, tables = found.setdefault((day, version.code), (version, {}))
            tables[key] = _merged(tables[key], table) if key in tables else table
        except cells.CellError as fault:
            raise cells.placed(fault, f"{name}, line {line}.") from None
    playtests = [PlaytestRecord(v, day, (*t.values(),)) for (day, _), (v, t) in found.items()]
    return Imported(playtests, warnings)


def _day(text: str, dates: cells.Dates) -> str:
    try:
        return dates.iso(text)
    except cells.CellError as fault:
        raise _in_cell(fault, FIELDS["date"], text) from None


def _in_cell(fault: cells.CellError, label: str, text: str) -> cells.CellError:
    return cells.placed(fault, f"{label}: “{text.strip()[:40]}”", ".")


def _columns_in(row: Sequence[str]) -> dict[int, Column]:
    return {
        at: _COLUMNS[plain_heading(cell)]
        for at, cell in enumerate(row)
        if plain_heading(cell) in _COLUMNS
    }


def _rows_under_the_header(
    sheet: Sheet, name: str, answers: cells.Answers, warnings: list[str]
) -> Iterator[tuple[int, dict[Column, str]]]:
    rows = [(row.line, row.cells) for row in sheet.rows]
    first = max(
        range(min(len(rows), TITLE_ROWS)), key=lambda at: len(_columns_in(rows[at][1])), default=0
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
                f"Put quotes around any cell that holds “{sheet.delimiter}”."
            )
        elif row != header:
            yield line, {column: row[at] for at, column in columns.items() if at < len(row)}


def _names_another_scale(heading: str) -> bool:
    scale = _SCALE.search(tidy(heading))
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
        if (
            plain_heading(row[at]) in _SUMMARIES
            and kind == "field"
            and key in ("date", "table", *MOST)
        ):
            return False
    return plain_heading(first) not in _SUMMARIES or cells.settled(
        f"Is line {line} a table’s report?",
        {"A table’s report": True, "A row of totals": False},
        answers,
        f"{name}, line {line} begins with “{first.strip()[:40]}”. A row of totals is left out.",
    )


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
