"""Reading match logs of any table, and checking them against today's rules."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from builder.blocks.resolution import revisions_of
from builder.engine import log, replay
from builder.engine.log import LogLine
from builder.engine.rules import Rules
from builder.games.declared import RULES
from builder.tables import TABLES

OLDER_RULES = "It was played under older rules, so it can be watched but not taken over."
_TABLES = {table: spec.table for table, spec in TABLES.items()}


def read_log(path: Path) -> Iterator[log.Record]:
    return log.read_log(path, _TABLES)


def record_of(lines: Iterable[LogLine]) -> log.Record:
    return log.record_of(lines, _TABLES)


def check(record: log.Record) -> replay.Checked:
    """Its events, or a LogError for the first line that cannot be."""
    return replay.checked(record, present_revisions(record.rules))


def present_revisions(rules: Rules) -> dict[str, int]:
    """Of what these rules use, whatever revisions they were logged under."""
    used = {block for blocks in rules.sources.values() for block in blocks}
    declared = (rule for block, rule in RULES[rules.table.id].items() if block in used)
    return revisions_of(rules.table, declared, rules.has_perks)
