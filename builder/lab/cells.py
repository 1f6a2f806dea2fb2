"""Reading spreadsheet cells: numbers, ratings and dates, as people type them."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeVar

from builder.document.spreadsheet import tidy
from builder.errors import BuilderError
from builder.lab.playtests import HIGHEST_RATING, LOWEST_RATING

_NUMBER = r"\d{1,9}(?:[.,]\d+)?(?:e[-+]\d\d?)?"
_HOURS_AND_MINUTES = re.compile(
    rf"(?:({_NUMBER}) ?h(?:ours?|rs?)? ?)?(?:({_NUMBER}) ?(?:m|mins?|minutes?)?)?\.?"
)
_CLOCK = re.compile(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?")
_TIME_OF_DAY = re.compile(r"[ t]\d{1,2}:\d\d.*")
_DATE = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\.?")
_NAMED_MONTHS = ("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y")
_SPREADSHEET_DAY_ZERO = date(1899, 12, 30)
_YEARS = range(1900, 2200)
_FEWEST_MINUTES = 0.1
"""A spreadsheet keeps a time as a part of a day, so 12 minutes may arrive as 0.008."""

Answers = Mapping[str, str]
"""What the writer has said about ambiguous cells: a choice for each question."""
T = TypeVar("T")


class CellError(BuilderError):
    """Its message goes on from the value: “12x” is not a number."""


class Doubt(NamedTuple):
    question: str
    choices: tuple[str, ...]


class AmbiguousError(CellError):
    """Only its writer knows which reading is meant."""

    def __init__(self, message: str, doubt: Doubt) -> None:
        super().__init__(message)
        self.doubt = doubt


def placed(fault: CellError, place: str, end: str = "") -> CellError:
    """The same fault, saying where it is."""
    fault.args = (f"{place} {fault}{end}",)
    return fault


def settled(question: str, readings: Mapping[str, T], answers: Answers, message: str) -> T:
    """The reading that was chosen, or the only one that there is."""
    first, *others = readings.values()
    if all(other == first for other in others):
        return first
    if answers.get(question) in readings:
        return readings[answers[question]]
    raise AmbiguousError(message, Doubt(question, tuple(readings)))


def table_name(text: str) -> str:
    """“2”, “02”, “#2” and “Table 2” are all “2”."""
    if not (tidied := tidy(text)):
        return ""
    if number := re.fullmatch(r"(?:table)? ?(?:no\.?|#)? ?0*(\d+)(?:[.,]0*)?", tidied):
        return number[1]
    return re.sub(r"(?i)^table (?=\S)", "", " ".join(text.split()))


def whole_number(text: str, most: int) -> int | None:
    if not (text := tidy(text)):
        return None
    match = re.fullmatch(r"\+?(\d{1,9})(?:[.,]0{1,2})?", text)
    if not match or not 1 <= int(match[1]) <= most:
        raise CellError(f"is not a whole number from 1 to {most}")
    return int(match[1])


def minutes(text: str, most: int, answers: Answers) -> float | None:
    if not (text := tidy(text)):
        return None
    value = 0.0
    if clock := _CLOCK.fullmatch(text):
        value = _clock_minutes(clock, answers)
    elif spelt := _HOURS_AND_MINUTES.fullmatch(text.lstrip("~+")):
        value = _decimal(spelt[1] or "0") * 60 + _decimal(spelt[2] or "0")
    if not _FEWEST_MINUTES <= value <= most:
        raise CellError(f"is not a number of minutes up to {most}, such as 25 or 1 h 10")
    return round(value, 2)


def _clock_minutes(clock: re.Match[str], answers: Answers) -> float:
    """A spreadsheet saves a typed 12:30 as 12:30:00, whichever was meant."""
    first, second, third = (int(part or 0) for part in clock.groups())
    if clock[3] and (third or not first):
        return first * 60 + second + third / 60
    long, short = first * 60 + second, first + second / 60
    return settled(
        "How are its times written?",
        {"Minutes and seconds": short, "Hours and minutes": long},
        answers,
        f"could be {round(short, 2):g} minutes or {long}. A plain number is never in doubt",
    )


def _decimal(text: str) -> float:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", text):
        raise CellError("could be thousands or decimals: write it without the comma")
    return float(text.replace(",", "."))


def ratings(text: str, answers: Answers, decimal_comma: bool = False) -> list[float]:
    """One from each person, such as “4 5 3”. With `decimal_comma`, “3,5” may be a number."""
    text = re.sub(rf"(?<![\d/])(\d) ?/ ?{HIGHEST_RATING}(?![\d/])", r"\1", tidy(text))
    text = re.sub(r"(?<![\d,])(\d),0+(?![\d,])", r"\1", text)
    forms = {"Separate ratings": text}
    if decimal_comma:
        forms["Decimals"] = re.sub(r"(?<![\d,.])(\d),(\d+)(?![\d,.])", r"\1.\2", text)
    readings = {label: found for label, form in forms.items() if (found := _ratings_in(form))}
    if not readings:
        if not text.strip(",; "):
            return []
        raise CellError(f"is not ratings from {LOWEST_RATING} to {HIGHEST_RATING}, such as 4 5 3")
    either = " or ".join(f"“{' '.join(map(str, found))}”" for found in readings.values())
    message = f"could mean {either[:80]}"
    return settled("What do commas in its ratings mean?", readings, answers, message)


def _ratings_in(text: str) -> list[float]:
    """Empty unless every word is a rating."""
    words = re.findall(r"[^\s,;]+", text)
    found = [float(word) if re.fullmatch(r"\d(\.\d+)?", word) else 0 for word in words]
    if not all(LOWEST_RATING <= rating <= HIGHEST_RATING for rating in found):
        return []
    return [int(rating) if rating == int(rating) else rating for rating in found]


class Dates:
    """A column of dates. Those of one form share an order, so 31/01/2027 settles 01/02/2027."""

    def __init__(self, texts: Iterable[str], answers: Answers) -> None:
        self._answers = answers
        self._orders: dict[str, set[str]] = {}
        self._examples: dict[str, str] = {}
        for text in map(_without_time, texts):
            if readings := _date_readings(text):
                form = _form_of(text)
                self._orders.setdefault(form, set(readings)).intersection_update(readings)
                self._examples.setdefault(form, text)

    def iso(self, text: str) -> str:
        """One of the column's dates as 2027-01-31, or blank."""
        if not (text := _without_time(text)):
            return ""
        if not (readings := _date_readings(text)):
            raise CellError("is not a date such as 2027-01-31")
        form = _form_of(text)
        readings = {order: day for order, day in readings.items() if order in self._orders[form]}
        if not readings:
            raise CellError(
                "and other dates here are in different orders: write them as 2027-01-31"
            )
        either = " or ".join(f"{day.day} {day:%B %Y}" for day in dict.fromkeys(readings.values()))
        question = f"What comes first in dates like {self._examples[form]}?"
        message = f"could be {either}"
        return settled(question, readings, self._answers, message).isoformat()


def _without_time(text: str) -> str:
    return _TIME_OF_DAY.sub("", tidy(text))


def _form_of(text: str) -> str:
    match = _DATE.fullmatch(text)
    return f"{len(match[1]) > 2}{match[2]}{len(match[4]) > 2}" if match else ""


def _date_readings(text: str) -> dict[str, date]:
    """Each date that it could be, by the order of its parts."""
    if not (match := _DATE.fullmatch(text)):
        day = _plain_date(text)
        return {"": day} if day and day.year in _YEARS else {}
    first, mark, second, last = match.groups()
    orders = {
        "Day first": (last, second, first),
        "Month first": (last, first, second),
        "Year first": (first, second, last),
    }
    if mark == ".":
        del orders["Month first"]  # No country writes that with dots.
    readings = {}
    for order, (year, month, day_of_month) in orders.items():
        full_year = int(year) + 2000 if len(year) == 2 else int(year)
        if full_year in _YEARS and len(day_of_month) <= 2:
            with suppress(ValueError):
                readings[order] = date(full_year, int(month), int(day_of_month))
    return readings


def _plain_date(text: str) -> date | None:
    """A date that has one reading: a spreadsheet's day number, 20270131, or with a named month."""
    if re.fullmatch(r"[3-7]\d{4}([.,]\d+)?", text):
        return _SPREADSHEET_DAY_ZERO + timedelta(int(text[:5]))
    words = re.sub(r"^[a-z]+day\b|(?<=\d)(st|nd|rd|th)\b|[-,./]", " ", text).split()
    for form in ("%Y%m%d",) if re.fullmatch(r"\d{8}", text) else _NAMED_MONTHS:
        with suppress(ValueError):
            return datetime.strptime(" ".join(words), form).date()
    return None
