"""Small pieces of English: lists, counts, signs, and the marks that stand for seats."""

import re
from collections.abc import Iterable, Sequence

_SEAT = re.compile(r"\{(\d{1,2})\}")


def who(*seats: int) -> str:
    """Marks seats in a text, for `with_names` to fill. Such texts use the past tense, which
    reads the same for "You" as for anyone else."""
    return listed(f"{{{seat}}}" for seat in seats) if seats else ""


def with_names(text: str, names: Sequence[str]) -> str:
    return _SEAT.sub(lambda m: names[int(m[1])] if int(m[1]) < len(names) else m[0], text)


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def sentences(*texts: str) -> str:
    """One after another, leaving out those that are empty."""
    return " ".join(filter(None, texts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
