"""People's figures for a design as it now plays, summed up from its playtests."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from builder.catalog import FEELINGS
from builder.document import Design
from builder.engine.words import counted
from builder.lab.metrics import Figures, metric
from builder.lab.playtests import (
    HIGHEST_RATING,
    LOWEST_RATING,
    Version,
    games_by_table,
    playtests_of,
)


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
    phone_rounds: Said | None
    ratings: Mapping[str, Said]
    of_other_versions: int
    """Playtests that are left out, since the rules have changed."""
    sizes: tuple[int, ...] = ()
    """How many sat at each table that said so, with any bots."""


NOBODY = People(0, 0, None, None, None, None, {}, 0)
PHONES_APART = (
    "Lengths on phones, with or without bots, are shown apart: nobody there shuffles or scores."
)


def people_on(design: Design) -> People:
    playtests = playtests_of(design)
    version = Version.of(design) if playtests else Version(0)
    current = [each for each in playtests if each.version.plays_as(version)]
    tables = games_by_table(current)
    real = games_by_table(each for each in current if not each.on_screen)
    phones = games_by_table(each for each in current if each.on_screen and each.id)
    ratings = {
        f: _said([rating] for game in chain(*tables) for rating in game.ratings.get(f, ()))
        for f in FEELINGS
    }
    return People(
        tables=len(tables),
        players=sum(max(game.players or 0 for game in games) for games in tables),
        minutes=_said([game.minutes for game in games] for games in real),
        rounds=_said([game.rounds for game in games] for games in real),
        phone_minutes=_said([game.minutes for game in games] for games in phones),
        phone_rounds=_said([game.rounds for game in games] for games in phones),
        ratings={feeling: said for feeling, said in ratings.items() if said},
        of_other_versions=len(playtests) - len(current),
        sizes=tuple(game.players + game.bots for game in chain(*real) if game.players),
    )


def _said(reports: Iterable[Sequence[float | None]]) -> Said | None:
    """Each report is one person's or one table's, which may have played several games."""
    filled = [each for each in reports if any(each)]
    given = [answer for answer in chain(*filled) if answer]
    return Said(fmean(given), min(given), max(given), len(filled)) if given else None


def lengths_beside_bots(people: People, bots: Figures | None) -> Iterator[tuple[str, str, str]]:
    """A label, the people's figure and the bots', for the lab and the report alike."""
    for name, said in (("minutes", people.minutes), ("rounds", people.rounds)):
        about = metric(name)
        theirs = said.as_amount(about.unit) if said else "none from a real table"
        yield about.label, theirs, about.described(bots[name]) if bots else "…"
    if people.phone_minutes:
        yield "Length on phones", people.phone_minutes.as_amount("min"), "–"
    if people.phone_rounds:
        yield "Rounds on phones", people.phone_rounds.as_amount(), "–"
