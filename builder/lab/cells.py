"""Numbers, ratings and dates as people type them and spreadsheets save them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime, timedelta

from builder.errors import BuilderError
from builder.lab.playtests import HIGHEST_RATING, LOWEST_RATING

_BLANKS = frozenset({"", "-", "–", "—", "?", "na", "n/a", "#n/a", "null", "none", "nan"})
_NUMBER = r"\d{1,9}(?:[.,]\d+)?(?:e[-+]\d\d?)?"
_HOURS_AND_MINUTES = re.compile(
    rf"(?:({_NUMBER}) ?h(?:ours?|rs?)? ?)?(?:({_NUMBER}) ?(?:m|mins?|minutes?)?)?\.?"
)
_CLOCK = re.compile(r"(\d{1,3}):(\d\d):(\d\d)")
_TIME_OF_DAY = re.compile(r"[ t]\d{1,2}:\d\d.*")
_DATE = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?")
_NAMED_MONTHS = ("%Y%m%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_MONTHS = 12


class CellError(BuilderError):
    """Its message goes on from the value: “12x” is not a number."""


class AmbiguousDateError(CellError):
    """Only its writer knows whether the day or the month comes first."""


def tidy(text: str) -> str:
    """In lower case, with plain digits and spaces, and empty if it means “not given”."""
    text = " ".join(unicodedata.normalize("NFKC", text).split()).lower().lstrip("'")
    text = re.sub(r'^="(.*)"$', r"\1", text)
    return "" if text in _BLANKS else text


def whole_number(text: str, most: int) -> int | None:
    if not (text := tidy(text)):
        return None
    match = re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2})?", text)
    if not match or not 1 <= int(match[1]) <= most:
        raise CellError(f"is not a whole number from 1 to {most}")
    return int(match[1])


def minutes(text: str, most: int) -> float | None:
    if not (text := tidy(text)):
        return None
    value = 0.0
    if clock := _CLOCK.fullmatch(text):
        value = int(clock[1]) * 60 + int(clock[2]) + int(clock[3]) / 60
    elif spelt := _HOURS_AND_MINUTES.fullmatch(text.lstrip("~+")):
        value = _decimal(spelt[1] or "0") * 60 + _decimal(spelt[2] or "0")
    if not 0 < value <= most:
        raise CellError(f"is not a number of minutes up to {most}, such as 25 or 1 h 10")
    return round(value, 2)


def _decimal(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise CellError("could be thousands or decimals: write it without the comma")
    return float(text.replace(",", "."))


def ratings(text: str, decimal_comma: bool = False) -> list[float]:
    """One from each person, such as “4 5 3”."""
    text = re.sub(rf"(?<![\d/])(\d) ?/ ?{HIGHEST_RATING}(?![\d/])", r"\1", tidy(text))
    text = re.sub(r"(?<![\d,])(\d),0+(?![\d,])", r"\1", text)
    if decimal_comma and re.fullmatch(r"\d,\d+", text):
        text = text.replace(",", ".")
    words = re.findall(r"[^\s,;]+", text)
    found = [float(word) if re.fullmatch(r"\d(\.\d+)?", word) else 0 for word in words]
    if not all(LOWEST_RATING <= rating <= HIGHEST_RATING for rating in found):
        raise CellError(f"is not ratings from {LOWEST_RATING} to {HIGHEST_RATING}, such as 4 5 3")
    return [int(rating) if rating == int(rating) else rating for rating in found]


def day_comes_first(text: str) -> bool | None:
    """None unless this date can be read in only one way."""
    match = _DATE.fullmatch(_TIME_OF_DAY.sub("", tidy(text)))
    if not match or len(match[1]) > 2:
        return None
    if match[2] == "." or int(match[1]) > _MONTHS:
        return True
    return False if int(match[3]) > _MONTHS else None


def iso_date(text: str, day_first: bool | None = None) -> str:
    if not (text := _TIME_OF_DAY.sub("", tidy(text))):
        return ""
    try:
        return _date(text, day_first).isoformat()
    except ValueError:
        raise CellError("is not a date such as 2027-01-31") from None


def _date(text: str, day_first: bool | None) -> date:
    if match := _DATE.fullmatch(text):
        first, second, last = int(match[1]), int(match[3]), int(match[4])
        if len(match[1]) > 2:
            return date(first, second, last)
        if day_first is None and first != second:
            raise AmbiguousDateError("could have the day or the month first")
        day, month = (first, second) if day_first else (second, first)
        return date(last + 2000 * (last < 100), month, day)
    if re.fullmatch(r"[3-7]\d{4}([.,]\d+)?", text):
        return _SPREADSHEET_DAY_ZERO + timedelta(int(text[:5]))
    words = re.sub(r"^[a-z]+day\b|(?<=\d)(st|nd|rd|th)\b|[-,./]", " ", text).split()
    for form in _NAMED_MONTHS:
        with suppress(ValueError):
            return datetime.strptime(" ".join(words), form).date()
    raise ValueError(text)
