"""People's ratings of two versions. Those at one table share a game, so tables are counted."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from builder.catalog import FEELINGS
from builder.engine.words import counted
from builder.lab.estimates import Estimate, difference, significant
from builder.lab.playtests import PlaytestRecord, games_by_table

TABLES_COUNT = "The 95% intervals count tables, not heads."
_ROUNDING = 1 / 12
"""The variance of rounding to a whole rating, so that a few tables that agree prove little."""


class RatingGap(NamedTuple):
    feeling: str
    a: Sequence[float]
    b: Sequence[float]
    """Each table's mean rating."""
    difference: Estimate | None
    """B less A. It needs two tables of each."""
    clear: bool
    """Whether it stands, with so many feelings looked at."""

    @property
    def cells(self) -> tuple[str, str, str, str]:
        gap = "needs two tables of each"
        if self.difference:
            gap = "{:+.1f} ({:+.1f} to {:+.1f})".format(*self.difference).replace("-", "−")
            gap += ", clear" if self.clear else ", could be chance"
        return FEELINGS[self.feeling].name.capitalize(), _shown(self.a), _shown(self.b), gap


def compare_ratings(a: Sequence[PlaytestRecord], b: Sequence[PlaytestRecord]) -> list[RatingGap]:
    means = {feeling: (_by_table(a, feeling), _by_table(b, feeling)) for feeling in FEELINGS}
    tested = {
        f: difference(*both, _ROUNDING) for f, both in means.items() if min(map(len, both)) > 1
    }
    clear = significant({feeling: luck for feeling, (_, luck) in tested.items()})
    return [
        RatingGap(
            feeling, *both, tested[feeling][0] if feeling in tested else None, feeling in clear
        )
        for feeling, both in means.items()
        if any(both)
    ]


def _by_table(playtests: Iterable[PlaytestRecord], feeling: str) -> list[float]:
    ratings = (
        [rating for game in games for rating in game.ratings.get(feeling, ())]
        for games in games_by_table(playtests)
    )
    return [fmean(each) for each in ratings if each]


def _shown(means: Sequence[float]) -> str:
    return f"{fmean(means):.1f} ({counted(len(means), 'table')})" if means else "–"
