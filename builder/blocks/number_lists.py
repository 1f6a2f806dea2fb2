"""Settings that list numbers, such as the faces of a die."""

import re
from functools import partial
from typing import Any

from builder.blocks.setting import Setting
from builder.errors import UsageError

_HIGHEST_FACE = 20
_RUN = re.compile(r"(\d{1,4})(?:\s*(?:-|–|to)\s*(\d{1,4}))?")


def numbers_in(key: str, low: int, high: int, value: Any) -> tuple[int, ...]:
    """From a list, or from text such as "1-4, 9"."""
    found = [value] if type(value) is int else value
    if isinstance(value, str) and not _RUN.sub("", value).strip(", "):
        ends = ((int(first), int(last or first)) for first, last in _RUN.findall(value))
        found = [n for a, b in ends for n in (range(a, b + 1) if a < b else range(a, b - 1, -1))]
    if not (isinstance(found, list) and all(type(n) is int and low <= n <= high for n in found)):
        raise UsageError(
            f"The setting '{key}' must list whole numbers from {low} to {high}, as in "
            f"“{low}, 3-5”, not {value!r:.60}."
        )
    return tuple(found)


def die_faces(label: str, default: list[int], most: int) -> Setting:
    """It may be empty if its default is."""
    about = "Any numbers, with repeats if you like. A coin is 0, 1."
    parse = partial(_faces, most, not default)
    return Setting("die_faces", label, "numbers", default, about, parse=parse)


def _faces(most: int, may_be_empty: bool, value: Any) -> tuple[int, ...]:
    faces = numbers_in("die_faces", 0, _HIGHEST_FACE, value)
    if (faces or not may_be_empty) and not (2 <= len(faces) <= most and any(faces)):
        raise UsageError(
            f"The setting 'die_faces' must list 2 to {most} faces, and not all 0. A coin is “0, 1”."
        )
    return faces
