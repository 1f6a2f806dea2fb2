"""A deck or an event deck as a spreadsheet: read from a file or from pasted text, and written."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, NamedTuple

from builder.decks.cells import NUMBERS, cell_for, is_remark, value_in
from builder.decks.columns import RowType, columns_in, columns_of, tells_cards_apart
from builder.decks.rows import event_faults_in, faults_in
from builder.document import BadFile, CardRow, EventRow
from builder.document.errors import excerpt
from builder.document.parts import AnyRow
from builder.document.spreadsheet import (
    MOST_ROWS,
    TITLE_ROWS,
    Row,
    Sheet,
    as_csv,
    plain_heading,
    read_csv,
    rows_of,
)
from builder.document.storage import read_bytes
from builder.document.workbook import is_workbook, read_workbook
from builder.engine.faces import MOST_CARDS
from builder.engine.words import listed
from builder.errors import UsageError

_PASTED = "The pasted text"
_MOST_SHOWN = 5
_NEEDED = {CardRow: "“name”, or “suit” and “rank”", EventRow: "“name”, “copies” and “effect”"}


@dataclass(frozen=True)
class Imported(Generic[AnyRow]):
    rows: tuple[AnyRow, ...]
    """Those with faults too, so that they can be mended in the editor."""
    warnings: tuple[str, ...]
    faults: tuple[str, ...]
    """Each names its row as the spreadsheet numbers it."""

    def faultless(self) -> tuple[AnyRow, ...]:
        if self.faults:
            raise _refusal(self.faults)
        return self.rows


class _Table(NamedTuple):
    sheet: Sheet
    header: Row
    columns: Mapping[int, str]


def read_file(path: Path, kind: type[AnyRow]) -> Imported[AnyRow]:
    """From CSV or a workbook. Raises BadFile for what rows cannot hold."""
    return read_data(read_bytes(path, "a spreadsheet"), str(path), kind)


def read_data(data: bytes, name: str, kind: type[AnyRow]) -> Imported[AnyRow]:
    if is_workbook(data):
        sheets = read_workbook(data, name)
    else:
        sheets = [read_csv(data, name, lambda row: len(columns_in(row, kind)))]
    tables = [table for sheet in sheets if (table := _table_in(sheet, kind))]
    if not tables:
        what = "has no row of headings" if any(s.rows for s in sheets) else "is empty"
        raise BadFile(f"{name} {what}. Its first row should have {_NEEDED[kind]}.")
    table = max(tables, key=lambda each: _likelihood(each, kind))
    warnings = list(table.sheet.warnings)
    if others := [each.sheet.title or "Sheet" for each in tables if each is not table]:
        warnings.append(f"Only the sheet “{table.sheet.title}” is read, not {_quoted(others)}.")
    place = f"{name}, sheet “{table.sheet.title}”" if len(sheets) > 1 else name
    return _imported(table, place, kind, warnings)


def read_pasted(text: str, kind: type[AnyRow]) -> Imported[AnyRow] | None:
    """None if it has no headings, and so is only cells: see `pasted_cells`."""
    table = _table_in(Sheet(rows_of(text, "\t", _PASTED), "\t"), kind)
    if table is None or len(table.columns) < 2 or table.header is table.sheet.rows[-1]:
        return None
    return _imported(table, _PASTED, kind, [])


def pasted_cells(text: str) -> list[list[str]]:
    """Row by row, as a spreadsheet copies them. A blank row between others has no cells."""
    rows = {row.number: row.cells for row in rows_of(text, "\t", _PASTED)}
    if max(rows, default=0) > MOST_ROWS:
        raise _too_long(_PASTED)
    return [rows.get(number, []) for number in range(1, max(rows, default=0) + 1)]


def csv_of(rows: Sequence[CardRow | EventRow], kind: RowType) -> bytes:
    columns = columns_of(kind)
    filled = [row for row in rows if row != kind()]
    return as_csv([columns, *([cell_for(getattr(row, c), c) for c in columns] for row in filled)])


def _table_in(sheet: Sheet, kind: RowType) -> _Table | None:
    def fit(table: _Table) -> tuple[int, int]:
        cells = table.header.cells
        own_names = sum(plain_heading(cells[at]) == name for at, name in table.columns.items())
        return len(table.columns), own_names

    tables = (_Table(sheet, r, columns_in(r.cells[:200], kind)) for r in sheet.rows[:TITLE_ROWS])
    return max((each for each in tables if tells_cards_apart(each.columns)), key=fit, default=None)


def _likelihood(table: _Table, kind: RowType) -> tuple[bool, ...]:
    """Of being the sheet that is meant. Among equals, it is the first."""
    title = table.sheet.title.casefold()
    return (
        table.header is not table.sheet.rows[-1],
        ("event" in title) == (kind is EventRow),
        plain_heading(title) in ("deck", "cards"),
        len(table.columns) > 1,
    )


def _imported(
    table: _Table, place: str, kind: type[AnyRow], warnings: list[str]
) -> Imported[AnyRow]:
    if len(table.sheet.rows) > MOST_ROWS:
        raise _too_long(place)
    warnings += _left_out(table, place)
    rows: dict[int, AnyRow] = {}
    unreadable: list[str] = []
    for row in _body(table, warnings):
        try:
            if (read := kind(**_values(row, table))) != kind():
                rows[row.number] = read
        except UsageError as error:
            unreadable.append(f"{place}, row {row.number}: {error}")
    if not (rows or unreadable):
        raise BadFile(f"{place} has no cards under its headings.")
    numbers = list(rows)
    listed_rows: Any = tuple(rows.values())
    found = faults_in(listed_rows, numbers) if kind is CardRow else event_faults_in(listed_rows)
    faults: list[str] = [f"{place}, row {numbers[fault.row]}: {fault.why}" for fault in found]
    if unreadable:
        raise _refusal(unreadable + faults)
    return Imported(listed_rows, tuple(warnings), tuple(faults))


def _left_out(table: _Table, place: str) -> Iterator[str]:
    """A warning of the columns that are not read. Two with one heading are an error."""
    headings = table.header.cells
    known = {plain_heading(headings[at]) for at in table.columns}
    strange = [text.strip() for at, text in enumerate(headings) if at not in table.columns]
    if twice := [text for text in strange[:200] if plain_heading(text) in known]:
        raise BadFile(f"{place} has two columns headed “{excerpt(twice[0])}”. Rename one.")
    if any(strange):
        yield f"These columns are not understood, and are left out: {_quoted(strange)}."
    for row in table.sheet.rows:
        unheaded = (c for at, c in enumerate(row.cells) if not "".join(headings[at : at + 1]))
        if row.number > table.header.number and (cell := next(filter(str.strip, unheaded), "")):
            yield f"Cells under no heading are left out: “{excerpt(cell)}” in row {row.number}."
            return


def _body(table: _Table, warnings: list[str]) -> Iterator[Row]:
    for row in table.sheet.rows:
        if row.number <= table.header.number or row.cells == table.header.cells:
            continue
        words = [
            cell.strip()
            for at, cell in enumerate(row.cells)
            if cell.strip() and (table.columns.get(at) not in NUMBERS or is_remark(cell.strip()))
        ]
        if len(words) == 1 and is_remark(words[0]):
            warnings.append(f"Row {row.number}, “{excerpt(words[0])}”, is not read as a card.")
        else:
            yield row


def _values(row: Row, table: _Table) -> dict[str, Any]:
    delimiter = table.sheet.delimiter
    if delimiter.strip() and any(map(str.strip, row.cells[len(table.header.cells) :])):
        raise UsageError(
            "it has more cells than there are headings. "
            f"Put quotes around any cell that holds “{delimiter}”."
        )
    given = (at for at in table.columns if at < len(row.cells))
    return {table.columns[at]: value_in(row.cells[at], table.columns[at]) for at in given}


def _quoted(texts: Sequence[str]) -> str:
    shown = [f"“{excerpt(text)}”" for text in texts if text]
    return listed(shown if len(shown) <= 10 else [*shown[:9], f"{len(shown) - 9:,} more"])


def _too_long(place: str) -> BadFile:
    return BadFile(f"{place} has over {MOST_ROWS:,} rows. A deck holds up to {MOST_CARDS:,} cards.")


def _refusal(faults: Sequence[str]) -> BadFile:
    more = [f"And {len(faults) - _MOST_SHOWN:,} more."] if len(faults) > _MOST_SHOWN else []
    return BadFile("\n".join([*faults[:_MOST_SHOWN], *more]))
