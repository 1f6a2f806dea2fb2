"""The sheets of an Excel workbook, as rows of the text that its cells show."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import redirect_stdout
from datetime import datetime
from itertools import islice
from typing import Any
from zipfile import ZipFile

from builder.document.errors import BadFile
from builder.document.spreadsheet import MOST_ROWS, Row, Sheet
from builder.document.storage import LARGEST_FILE

NOT_CALCULATED = "#NO VALUE!"
"""In place of a formula that was saved without its result."""

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_LAST_ROW = 1_048_576
_MOST_COLUMNS = 100
_MOST_SHEETS = 100
_PICTURES = re.compile(r"xl/(media|embeddings)/.*\.(png|jpe?g|gif|bmp|tiff?|emf|wmf|svg|bin)", re.I)
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_MERGED_DOWN = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):\1(\d{1,7})"')
_SAVE_AGAIN = "In your spreadsheet, save it as .xlsx or CSV."


def is_workbook(data: bytes) -> bool:
    """Or something else that is packed as workbooks are."""
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    """Those that are not hidden."""
    if data.startswith(_OLD_OFFICE):
        raise BadFile(f"{name} is an old workbook (.xls), or has a password. {_SAVE_AGAIN}")
    try:
        _check_contents(data, name)
        # openpyxl warns of the features that it drops, and prints some of its errors.
        with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
            return list(_sheets(data, name))
    except BadFile:
        raise
    except Exception:  # openpyxl lets through whatever its parsers raise.
        raise BadFile(f"{name} is a damaged workbook. {_SAVE_AGAIN}") from None


def _check_contents(data: bytes, name: str) -> None:
    parts = ZipFile(io.BytesIO(data)).infolist()
    if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
        raise BadFile(f"{name} is not an Excel workbook. {_SAVE_AGAIN}")
    if sum(p.file_size for p in parts if not _PICTURES.fullmatch(p.filename)) > LARGEST_FILE:
        raise _too_large(name)


def _too_large(name: str) -> BadFile:
    return BadFile(f"{name} holds too much to read. Save the one sheet that you need as CSV.")


def _sheets(data: bytes, name: str) -> Iterator[Sheet]:
    from openpyxl.reader.excel import ExcelReader

    def opened(values: bool) -> Any:
        reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
        reader.read()
        return reader

    values, formulas, size = opened(True), None, 0
    parts = {sheet.name: link.target for sheet, link in values.parser.find_sheets()}
    for sheet in values.wb.worksheets:
        if sheet.sheet_state != "visible":
            continue
        source = values.archive.read(parts[sheet.title])
        size += len(source)
        if size > LARGEST_FILE or len(parts) > _MOST_SHEETS:
            raise _too_large(name)
        rows = dict(_filled(sheet))
        if _FORMULA.search(source):
            formulas = formulas or opened(False)
            _mark_missing_results(rows, formulas.wb[sheet.title])
        _fill_merged(rows, source)
        shown = (Row(n, n, [cell or "" for cell in cells]) for n, cells in sorted(rows.items()))
        yield Sheet([row for row in shown if any(map(str.strip, row.cells))], title=sheet.title)


def _filled(sheet: Any) -> Iterator[tuple[int, list[str | None]]]:
    """None is a cell with nothing in it, not even a formula's empty result."""
    sheet.reset_dimensions()  # Some programs state them wrongly.
    numbered = enumerate(islice(sheet.iter_rows(), _LAST_ROW), 1)
    rows = ((n, [*map(_shown, cells[:_MOST_COLUMNS])]) for n, cells in numbered if cells)
    return islice(((n, row) for n, row in rows if row.count(None) < len(row)), MOST_ROWS + 1)


def _shown(cell: Any) -> str | None:
    match cell.value:
        case None:
            return "" if cell.data_type == "str" else None
        case _ if cell.data_type == "f":
            return NOT_CALCULATED
        case bool(value):
            return str(value).upper()
        case float(value):
            return f"{value:.15g}"
        case datetime() as value:
            return str(value).removesuffix(" 00:00:00")
        case value:
            return re.sub(r"(_x000D_|\r)\n?", "\n", str(value))


def _mark_missing_results(rows: dict[int, list[str | None]], with_formulas: Any) -> None:
    for number, cells in _filled(with_formulas):
        row = rows.setdefault(number, cells)
        row[:] = (cell if value is None else value for value, cell in zip(row, cells, strict=True))


def _fill_merged(rows: dict[int, list[str | None]], source: bytes) -> None:
    """A cell that is merged down a column, such as a suit's, speaks for each of its rows."""
    from openpyxl.utils import column_index_from_string

    for merged in islice(_MERGED_DOWN.finditer(source), MOST_ROWS):
        at = column_index_from_string(merged[1].decode()) - 1
        first, last = int(merged[2]), int(merged[3])
        if at < len(rows.get(first, ())):
            for number in rows.keys() & range(first + 1, min(last, first + 1000) + 1):
                rows[number] += [None] * (at + 1 - len(rows[number]))
                rows[number][at] = rows[first][at]
