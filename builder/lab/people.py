"""People's figures for a design as it now plays, summed up from its playtests."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from builder.catalog import FEELINGS
from builder.document import Design
from builder.engine.words import counted
from builder.lab.playtests import HIGHEST_RATING, LOWEST_RATING, Version, playtests_of


class Said(NamedTuple):
    """People are too few for an interval, so their figure carries its range and its count."""

    mean: float
    least: float
    most: float
    reports: int

    @property
    def level(self) -> float:
        """A rating, from 0 to 1 as an indicator is."""
        return (self.mean - LOWEST_RATING) / (HIGHEST_RATING - LOWEST_RATING)

    def as_rating(self) -> str:
        return f"{self.mean:.1f} of {HIGHEST_RATING} ({counted(self.reports, 'rating')})"

    def as_amount(self, unit: str = "") -> str:
        spread = f"{self.least:g} to {self.most:g}, " if self.least < self.most else ""
        return (
            f"{round(self.mean, 1):g} {unit}".strip()
            + f" ({spread}{counted(self.reports, 'table')})"
        )


@dataclass(frozen=True)
class People:
    """What people said of a design as it now plays. It is never mixed with the bots' figures."""

    tables: int
    players: int
    minutes: Said | None
    rounds: Said | None
    """Both from real tables only: a match on the screen runs at another pace."""
    phone_minutes: Said | None
    ratings: Mapping[str, Said]
    of_other_versions: int
    """Playtests that are left out, since the rules have changed."""
    sizes: tuple[int, ...] = ()
    """How many sat at each table that said so, with any bots."""


NOBODY = People(0, 0, None, None, None, {}, 0)


def people_on(design: Design) -> People:
    playtests = playtests_of(design)
    rules = Version.of(design).rules if playtests else None
    current = [each for each in playtests if each.version.rules == rules]
    tables = [table for each in current for table in each.tables]
    real = [table for each in current if not each.on_screen for table in each.tables]
    ratings = {f: _said(r for t in tables for r in t.ratings.get(f, ())) for f in FEELINGS}
    return People(
        tables=len(tables),
        players=sum(table.players or 0 for table in tables),
        minutes=_said(table.minutes for table in real),
        rounds=_said(table.rounds for table in real),
        phone_minutes=_said(t.minutes for e in current if e.on_screen and e.id for t in e.tables),
        ratings={feeling: said for feeling, said in ratings.items() if said},
        of_other_versions=len(playtests) - len(current),
        sizes=tuple(table.players + table.bots for table in real if table.players),
    )


def _said(answers: Iterable[float | None]) -> Said | None:
    given = [each for each in answers if each]
    return Said(fmean(given), min(given), max(given), len(given)) if given else None
