"""One cell of a deck: read as people type it, and written so that it reads back the same."""

import re
from dataclasses import replace
from typing import Any

from builder.document.errors import excerpt
from builder.document.parts import AnyRow, as_prose
from builder.document.spreadsheet import looks_like_a_formula, tidy
from builder.document.workbook import NOT_CALCULATED
from builder.errors import UsageError

NUMBERS = {"copies": 1, "value": 0}
"""What a blank means in each column of numbers."""

_WHOLE_NUMBER = re.compile(
    r"[x×]? ?([-+]?) ?(\d{1,9})(?:[.,](?:0{0,2}|0{4,}))? ?(?:[x×]|pts?|points?)?"
)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)|Err:\d{3}")
_NOT_GIVEN = re.compile(r"[-–—]|NA|NaN|(?i:n/a|none|null)")
_MAY_BE_LEFT_OUT = ("suit", "rank", "colour", "rule", "effect")
_TOTAL = re.compile(r"(?i)(?:(?:grand|sub) ?)?(?:totals?|sum)(?: cards)?:?")
_COMMENT = re.compile(r"(?:#|//) .*|```\w*", re.DOTALL)


def with_cell(row: AnyRow, column: str, text: str) -> AnyRow:
    """Raises UsageError for text that the column cannot hold."""
    value: Any = value_in(text, column)
    return replace(row, **{column: value})


def value_in(text: str, column: str) -> str | int:
    text = as_prose(text).strip()
    if text == NOT_CALCULATED:
        raise UsageError(
            f"the formula under {column} was saved without its result. "
            "Open the workbook in a spreadsheet, and save it again."
        )
    if _ERROR.fullmatch(text):
        raise UsageError(f"the cell under {column} holds a spreadsheet’s error, {text}.")
    if column in NUMBERS:
        return _number(text, column)
    if text.startswith("'") and _would_be_misread(text.lstrip("'"), column):
        return text[1:]
    return _meant(text, column)


def cell_for(value: str | int, column: str) -> str | int:
    """An apostrophe marks text that is to be taken as it stands, as it does in a spreadsheet."""
    if isinstance(value, int):
        return value
    text = as_prose(value).strip()
    return f"'{text}" if _would_be_misread(text.lstrip("'"), column) else text


def is_remark(text: str) -> bool:
    """Whether it could begin a row of totals, or be a comment."""
    return bool(_TOTAL.fullmatch(text) or _COMMENT.fullmatch(text))


def _would_be_misread(text: str, column: str) -> bool:
    is_special = text == NOT_CALCULATED or _ERROR.fullmatch(text) or is_remark(text)
    return bool(is_special) or looks_like_a_formula(text) or _meant(text, column) != text


def _meant(text: str, column: str) -> str:
    text = re.sub(r'^="([^"]*)"$', r"\1", text).strip()
    if column in _MAY_BE_LEFT_OUT and _NOT_GIVEN.fullmatch(text):
        return ""
    whole = re.fullmatch(r"'?(-?\d+)(?:[.,]00?)?", text) if column == "rank" else None
    return whole[1] if whole else text


def _number(text: str, column: str) -> int:
    if not (tidied := re.sub(r"^[−–]", "-", tidy(text))):
        return NUMBERS[column]
    if whole := _WHOLE_NUMBER.fullmatch(re.sub(r"(?<=\d) (?=\d{3}$)", "", tidied)):
        return int(whole[1] + whole[2])
    if re.fullmatch(r"-?\d(\.\d+)?e\+?0?[0-8]", tidied) and float(tidied).is_integer():
        return int(float(tidied))
    if _THOUSANDS.fullmatch(tidied):
        raise UsageError(
            f"“{text}” under {column} could be thousands or decimals. Write only its digits."
        )
    raise UsageError(f"{column} must be a whole number, not “{excerpt(text)}”.")
