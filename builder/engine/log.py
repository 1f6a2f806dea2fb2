"""The match log: JSON Lines, one event a line, matches following one another."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from builder.engine.events import Event
from builder.engine.log_upgrade import upgrade
from builder.engine.match import Match
from builder.engine.rules import Rules
from builder.engine.rules_json import rules_from_json, rules_schema, to_json
from builder.engine.table import Table
from builder.errors import BuilderError
from builder.paths import RESOURCES

VERSION = 2
LONGEST_LINE = 4_000_000
"""In bytes: enough for a header with the largest deck."""

LogLine = dict[str, Any]
Tables = Mapping[str, type[Table]]
"""The tables whose logs can be read, by id."""


class LogError(BuilderError):
    """A log that cannot be read, or that breaks the rules."""

    def __init__(self, line: int, cause: str, name: str = "") -> None:
        super().__init__(f"{name}{', line' if name else 'Line'} {line}: {cause}")
        self.line, self.cause = line, cause


@dataclass(frozen=True)
class Record:
    """One logged match, in the present version of the format."""

    rules: Rules
    header: LogLine
    lines: list[LogLine]
    """Its events, after the header."""
    numbers: list[int]
    """The number in the file of each line, the header's first."""

    @property
    def events(self) -> list[Event]:
        """For lines of our own making. For a file, take the events of `replay.checked`."""
        return [Event.from_json(line) for line in self.lines]


def lines_of(match: Match, **extras: Any) -> list[LogLine]:
    """The log of a match so far. `extras` join the header: a title, a look, who sat where."""
    header = {
        "type": "match",
        "version": VERSION,
        "seed": match.seed,
        "index": match.index,
        "players": match.rules.players,
        "sides": [list(side) for side in match.standings.sides],
        **({} if match.result else {"in_progress": True}),
        **extras,
        "rules": {**to_json(match.rules), **_released_keys(match.rules.table)},
    }
    return [header, *(event.to_json() for event in match.events)]


@cache
def _released_keys(table: type[Table]) -> Mapping[str, Any]:
    """Options that this table never reads, but that scripts have been able to find in its logs."""
    by_table = json.loads((RESOURCES / "released-rule-keys.json").read_text(encoding="utf-8"))
    return dict(by_table.get(table.id, {}))


def as_text(lines: Iterable[LogLine]) -> str:
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


def read_log(path: Path, tables: Tables) -> Iterator[Record]:
    """The matches of a file, one at a time, so that a long log needs little memory."""
    try:
        with path.open("rb") as file:
            yield from _records(_parsed(iter(lambda: file.readline(LONGEST_LINE), b"")), tables)
    except LogError as error:
        raise LogError(error.line, error.cause, str(path)) from None
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else (error.strerror or str(error)).lower()
        raise BuilderError(f"{path} cannot be read: {cause}.") from None


def record_of(lines: Iterable[LogLine], tables: Tables) -> Record:
    """The first match among lines that are already parsed."""
    return next(_records(enumerate(lines, 1), tables))


def _parsed(raw_lines: Iterable[bytes]) -> Iterator[tuple[int, LogLine]]:
    for number, raw in enumerate(raw_lines, 1):
        if len(raw) >= LONGEST_LINE:
            raise LogError(number, "it is far too long to be an event.")
        if not raw.strip():
            continue
        try:
            line = json.loads(raw.decode("utf-8-sig"))
        except UnicodeDecodeError:
            raise LogError(number, "it is not UTF-8 text, so this is not a match log.") from None
        except (ValueError, RecursionError):
            raise LogError(number, "it is not JSON. A match log has one event a line.") from None
        if not isinstance(line, dict) or not isinstance(line.get("type"), str):
            raise LogError(number, "it is not an event: it has no 'type'.")
        yield number, line


def _records(lines: Iterable[tuple[int, LogLine]], tables: Tables) -> Iterator[Record]:
    record = None
    for number, line in lines:
        if line["type"] == "match":
            if record:
                yield _upgraded(record)
            record = Record(_rules_in(line, number, tables), line, [], [number])
        elif record:
            _check_common_keys(line, number)
            record.lines.append(line)
            record.numbers.append(number)
    if record is None:
        raise LogError(1, "there is no 'match' event, so this is not a match log.")
    yield _upgraded(record)


def _upgraded(record: Record) -> Record:
    if record.header["version"] == VERSION:
        return record
    header = {**record.header, "version": VERSION}
    return Record(record.rules, header, upgrade(record.lines), record.numbers)


def _check_common_keys(line: LogLine, number: int) -> None:
    """These reach the window as they stand, since no rule depends on them."""
    for key, kind in (("blocks", str), ("seen_by", int)):
        items = line.get(key, [])
        if not isinstance(items, list) or any(type(item) is not kind for item in items):
            what = "block ids" if kind is str else "seats"
            raise LogError(number, f"its '{key}' is not a list of {what}.")
    for key in ("text", "label", "why"):
        if not isinstance(line.get(key, ""), str):
            raise LogError(number, f"its '{key}' is not text.")


def _rules_in(header: LogLine, number: int, tables: Tables) -> Rules:
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise LogError(number, "the match has no valid 'version'.")
    if version > VERSION:
        raise LogError(number, f"a newer Playtest Builder wrote this log (version {version}).")
    if any(type(header.get(key)) is not int for key in ("seed", "index")):
        raise LogError(number, "the match needs whole numbers for 'seed' and 'index'.")
    data = header.get("rules")
    # Version 1 had a default for every option, the first table among them.
    name = data.get("table", next(iter(tables))) if isinstance(data, dict) else None
    if not isinstance(name, str) or name not in tables:
        raise LogError(number, f"its rules name none of the tables: {', '.join(tables)}.")
    try:
        rules = _checked_rules(json.dumps(data), tables[name])
    except (ValueError, RecursionError, BuilderError) as error:
        raise LogError(number, f"its rules are not valid: {error}") from None
    sides = [list(side) for side in rules.standing_sides()]
    if (header.get("players"), header.get("sides")) != (rules.players, sides):
        raise LogError(number, "its 'players' and 'sides' are not those of its rules.")
    return rules


@lru_cache(maxsize=4)
def _checked_rules(text: str, table: type[Table]) -> Rules:
    """Cached, since every match of a batch repeats the same rules."""
    import jsonschema

    data = json.loads(text)
    try:
        jsonschema.Draft202012Validator(rules_schema(table)).validate(data)
    except jsonschema.ValidationError as error:
        raise ValueError(f"{error.json_path}: {error.message[:200]}.") from None
    rules = rules_from_json(table, data)
    if "deck" not in data:
        return replace(rules, deck=table.usual_deck(vars(rules)))
    if strangers := [card for card in rules.deck.cards if card not in rules.deck.face]:
        raise ValueError(f"its deck does not say what the card {strangers[0][:60]!r} is.")
    if rules.deck.faces and (fault := table.deck_fault(rules)):
        raise ValueError(fault)
    return rules
