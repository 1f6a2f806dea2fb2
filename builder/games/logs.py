"""Reading match logs of any table, and checking them against today's rules."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from builder.blocks.resolution import revisions_of
from builder.engine import log, replay
from builder.engine.log import LogError, LogLine
from builder.engine.rules import Rules
from builder.games.declared import RULES
from builder.house_rules.faults import faults_in
from builder.house_rules.played import all_rules
from builder.house_rules.reading import UnreadableError
from builder.tables import TABLES

OLDER_RULES = "It was played under older rules, so it can be watched but not taken over."
_TABLES = {table: spec.table for table, spec in TABLES.items()}


def read_log(path: Path) -> Iterator[log.Record]:
    return (_playable(record, str(path)) for record in log.read_log(path, _TABLES))


def record_of(lines: Iterable[LogLine]) -> log.Record:
    return _playable(log.record_of(lines, _TABLES))


def _playable(record: log.Record, name: str = "") -> log.Record:
    """The engine cannot check the house rules in a header."""
    rules = record.rules
    try:
        faults = [f.why for r in all_rules(rules) for f in faults_in(r.sentence, rules, r.language)]
    except UnreadableError as error:
        faults = [str(error)]
    if faults:
        raise LogError(record.numbers[0], f"a house rule cannot be played. {faults[0]}", name)
    return record


def check(record: log.Record) -> replay.Checked:
    """Its events, or a LogError for the first line that cannot be."""
    return replay.checked(record, present_revisions(record.rules))


def present_revisions(rules: Rules) -> dict[str, int]:
    """Of what these rules use, whatever revisions they were logged under."""
    used = rules.credited
    declared = (rule for block, rule in RULES[rules.table.id].items() if block in used)
    return revisions_of(rules.table, declared, rules.has_perks)
