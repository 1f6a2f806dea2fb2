"""Which version was a class's A, and which its B.

No record says so, but each has its table's number, and a room gives B to the even tables.
"""

from collections import defaultdict
from collections.abc import Iterable

from builder.lab.playtests import PlaytestRecord
from builder.lab.version_code import version_code


def class_letters(playtests: Iterable[PlaytestRecord]) -> dict[str, dict[str, str]]:
    """By date, then by version code. A day that could be read in another way is left out."""
    at_odd, at_even = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
    for hosted in (each for each in playtests if each.id and each.version.rules):
        for table in (each for each in hosted.tables if each.name.isdecimal()):
            codes = at_odd if int(table.name[-1]) % 2 else at_even
            codes[hosted.date].add(version_code(hosted.version.rules))
    return {
        date: dict.fromkeys(at_even[date], "B") | dict.fromkeys(odd, "A")
        for date, odd in at_odd.items()
        if len(odd) == 1 and at_even[date] - odd
    }
