"""How much longer people take than the bots' guessed pace, from the times that they recorded."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from builder.document import Design, HouseRule
from builder.engine.words import counted
from builder.errors import BuilderError
from builder.games import compile_design
from builder.lab.playtests import TableRecord, Version, playtests_of
from builder.lab.study import Plan, Study, Watch, play, unwatched
from builder.lab.workers import Workers

_TIMING = Plan(games=60)
_MOST_VERSIONS = 4


class Pace(NamedTuple):
    factor: float = 1
    tables: int = 0
    """Of people, whose times it comes from. With none it is only the guess."""

    @property
    def source(self) -> str:
        if not self.tables:
            return "a guessed pace"
        return f"the pace of your {counted(self.tables, 'timed table')}"


GUESSED = Pace()


def pace_of(design: Design, workers: Workers | None = None, watch: Watch = unwatched) -> Pace:
    """Each table is set against bots at the version that it played, so an edit keeps the pace."""
    timed = list(_timed_versions(design))[-_MOST_VERSIONS:]
    studies = [Study(compile_design(version).rules, _TIMING) for version, _ in timed]
    parts = [part for study in studies for part in study.batch(duels=())]
    play("Timing the versions that people played", parts, workers or Workers(), watch)
    took, guessed, count = 0.0, 0.0, 0
    for study, (_, tables) in zip(studies, timed, strict=True):
        minutes, rounds = (study.figures()[name].value for name in ("minutes", "rounds"))
        for table in (each for each in tables if each.players in (None, study.rules.players)):
            # By its rounds, a table that stopped early or had a long match still shows its pace.
            guessed += minutes * (table.rounds or rounds) / rounds
            took, count = took + (table.minutes or 0), count + 1
    return Pace(took / guessed, count) if guessed else GUESSED


def _timed_versions(design: Design) -> Iterator[tuple[Design, list[TableRecord]]]:
    """Real tables only: a match on a screen has no shuffling or scoring."""
    real = [each for each in playtests_of(design) if not each.on_screen and each.version.rules]
    seen: list[Mapping[str, Any] | None] = []
    for rules in (each.version.rules for each in real):
        tables = [t for e in real if e.version.rules == rules for t in e.tables if t.minutes]
        if rules and rules not in seen and tables and (version := _rebuilt(rules, design)):
            yield version, tables
        seen.append(rules)


def _rebuilt(rules: Mapping[str, Any], design: Design) -> Design | None:
    """None for another game, or a deck that has changed: a record has only its checksum."""
    if Version(0, rules).plays_as(Version.of(design)):
        return design
    try:
        version = Design(
            game=design.game,
            settings=dict(rules["settings"]),
            house_rules=tuple(HouseRule(str(t), plays=True) for t in rules.get("house_rules", ())),
            deck=design.deck if "deck" in rules else (),
            events=design.events if "events" in rules else (),
        )
        for block in rules["blocks"]:
            version = version.with_block(block)
        version = replace(version, answers={b: dict(a) for b, a in rules["answers"].items()})
        return version if Version.of(version).rules == rules else None
    except (BuilderError, AttributeError, LookupError, TypeError, ValueError):
        return None  # Someone has edited the record by hand.
