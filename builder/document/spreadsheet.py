"""A spreadsheet's rows of text, read from CSV as people save it, and written as CSV."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from builder.document.encoding import decode
from builder.document.errors import BadFile

TITLE_ROWS = 30
"""The headings are looked for among this many rows."""
MOST_ROWS = 5000
"""Reading stops after these, which is more than any of our sheets may have."""

_DELIMITERS = (",", ";", "\t", "|")
_NAMES_ITS_DELIMITER = re.compile(r'(?i)"?sep=([^\w\n"])"?[,;\t ]*\n')
_FORMULA = re.compile(r"[\t\r]|\s*[-=+@]")
_BLANKS = frozenset({"", "-", "–", "—", "?", "na", "n/a", "#n/a", "null", "none", "nan"})


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it."""
    line: int
    """Where it begins in a text file, in which a cell may have several lines."""
    cells: list[str]


class Sheet(NamedTuple):
    rows: list[Row]
    """Without the blank ones."""
    delimiter: str = ""
    title: str = ""
    """Of a workbook's sheet."""
    warnings: tuple[str, ...] = ()


def tidy(text: str) -> str:
    """In lower case, with plain digits and spaces, and empty if it means “not given”."""
    text = " ".join(unicodedata.normalize("NFKC", text).split()).lower().lstrip("'")
    text = re.sub(r'^="(.*)"$', r"\1", text)
    return "" if text in _BLANKS else text


def plain_heading(heading: str) -> str:
    """Its words, without any in brackets."""
    return " ".join(re.findall(r"[^\W_]+", re.sub(r"[(\[].*?[)\]]", "", tidy(heading[:200]))))


def read_csv(data: bytes, name: str, headings_in: Callable[[Sequence[str]], int]) -> Sheet:
    """Its delimiter is the one with which `headings_in` counts the most in some row. A first
    row that is all headings settles it, whatever the cells beneath may hold."""
    try:
        source = decode(data, name)
    except BadFile:
        raise BadFile(f"{name} is not text. In your spreadsheet, save it as CSV.") from None
    text = source.text.encode(errors="replace").decode().removesuffix("\x1a").lstrip("\ufeff")
    warnings = list(source.doubts)
    if (stray := source.first_stray_byte) is not None:
        warnings.append(f"Line {source.line(stray)} has a byte that is no letter, read as “?”.")
    lines = [line[0][:5000] for line in islice(re.finditer(r".*", text), 4 * TITLE_ROWS)]

    def known(delimiter: str) -> tuple[bool, int, int]:
        rows = [line.split(delimiter, 200) for line in lines]
        opens_with_headings = headings_in(rows[0]) == len(rows[0]) > 1
        return opens_with_headings, *max((headings_in(row), len(row)) for row in rows)

    named = _NAMES_ITS_DELIMITER.match(text)
    delimiter = named[1] if named else max(_DELIMITERS, key=known)
    rows = rows_of(text[named.end() :] if named else text, delimiter, name, 2 if named else 1)
    return Sheet(rows, delimiter, warnings=tuple(warnings))


def rows_of(text: str, delimiter: str, name: str, first_line: int = 1) -> list[Row]:
    """Those that are not blank."""
    try:
        return list(islice(_rows(text, delimiter, name, first_line), MOST_ROWS + 1))
    except BadFile:
        if delimiter != "\t":
            raise
    # Spreadsheets copy a cell that begins with a quote just as it stands.
    return list(islice(_rows(text, delimiter, name, first_line, quoted=False), MOST_ROWS + 1))


def _rows(
    text: str, delimiter: str, name: str, first_line: int, quoted: bool = True
) -> Iterator[Row]:
    reader = csv.reader(
        io.StringIO(text, newline=None),
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=delimiter != " ",
        strict=True,
    )
    line = first_line
    try:
        for number, cells in enumerate(reader, 1):
            if any(map(str.strip, cells)):
                yield Row(number, line, cells)
            line = reader.line_num + first_line
    except csv.Error as error:
        cause = "a quote is out of place"
        if "field limit" in str(error):
            cause = f"a cell runs on for over {csv.field_size_limit():,} characters. Shorten it"
        raise BadFile(f"{name}, line {line}: {cause}.") from None


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    # Excel needs the byte order mark for anything but ASCII, and scripts trip over it.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig", "replace")


def looks_like_a_formula(text: str) -> bool:
    return bool(_FORMULA.match(text))


def _cell(value: object) -> object:
    """Text stays text: a spreadsheet would run what starts like a formula."""
    if isinstance(value, str) and looks_like_a_formula(value):
        return f"'{value}"
    return round(value, 6) if isinstance(value, float) else value
