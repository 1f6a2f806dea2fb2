"""Playtests with people, kept in the game file against the version that was played."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, field, replace
from hashlib import sha256
from typing import Any, NamedTuple

from builder.blocks import Compiled, Connection
from builder.blocks.wild import WILD
from builder.catalog import FEELINGS, GAMES
from builder.decks import deck_of, face_of
from builder.document import CardRow, Design, EventRow
from builder.games import compile_design, connection_of
from builder.house_rules.card_names import cards_meant
from builder.house_rules.phrase import Cards
from builder.lab.version_code import is_only_a_code, version_code

LOWEST_RATING, HIGHEST_RATING = 1, 5
RATING_SCALE = f"{LOWEST_RATING} is not at all, and {HIGHEST_RATING} is very much"
FIELDS = {
    "date": "Date",
    "table": "Table",
    "version": "Version",
    "players": "Players",
    "minutes": "Minutes",
    "rounds": "Rounds",
    "winner": "Winner",
    "misread": "Rules misread",
    "notes": "Notes",
}
"""The form's fields, which are also a spreadsheet's columns. Ratings and answers follow them."""
MOST = {"players": 99, "minutes": 6000, "rounds": 9999}
_NAMES = ("id", "group", "letter")


@dataclass(frozen=True)
class TableRecord:
    """What one table reported. Any of it may have been left blank."""

    players: int | None = None
    minutes: float | None = None
    rounds: int | None = None
    winner: str = ""
    ratings: Mapping[str, Sequence[float]] = field(default_factory=dict)
    """By feeling: one rating from each person who gave one."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """By question block."""
    misread: str = ""
    notes: str = ""
    name: str = ""
    """What its paper form has for Table, which is usually a number."""
    bots: int = 0
    """How many sat beside the `players` of a hosted game."""

    @property
    def is_blank(self) -> bool:
        return self == TableRecord(name=self.name)


class Version(NamedTuple):
    turn: int
    """The last Iterate before it was played."""
    rules: Mapping[str, Any] | None = None
    """What decided the play. The history alone does not say, so it may be unknown."""

    @classmethod
    def of(cls, design: Design) -> "Version":
        table = GAMES[design.game].table
        played = design.played_blocks
        blocks = sorted(b for b in played if connection_of(b, table)[0] is Connection.RULE)
        answers = {
            block: dict(design.answers[block]) for block in blocks if block in design.answers
        }
        rules = {"game": design.game, "blocks": blocks, "answers": answers}
        settings = {k: v for k, v in design.settings.items() if (k, v) != (WILD.key, WILD.default)}
        whole = {**rules, "settings": settings, **_own_parts(design)}
        return cls(design.turn, json.loads(json.dumps(whole)))

    @classmethod
    def known_only_as(cls, code: str) -> "Version":
        return cls(0, {"code": code})

    @property
    def code(self) -> str:
        return version_code(self.rules)

    def plays_as(self, other: "Version") -> bool:
        if is_only_a_code(self.rules) or is_only_a_code(other.rules):
            return self.code == other.code
        return self.rules == other.rules if self.rules else self == other


def _own_parts(design: Design) -> dict[str, Any]:
    """Only those that it has, so that a design with none keeps the version that it always had.

    A card's text and symbol do not decide the play, and its colour only if it is red or black.
    """
    if not (design.deck or design.events or any(rule.plays for rule in design.house_rules)):
        return {}
    compiled, deck = compile_design(design), deck_of(design.deck)
    listed = (wire for wire in compiled.house_rules if wire.source == "list")
    cards = sorted(
        (f.id, f.name, f.suit, f.rank, f.copies, f.value, row.rule.strip())
        for row in design.deck
        if row != CardRow() and (f := face_of(row)).copies
    )
    inked = [sorted(cards_meant(Cards(colour), deck)) for colour in ("red", "black")]
    events = [astuple(row) for row in design.events if row != EventRow()]
    parts = {
        "house_rules": [wire.text for wire in listed if wire.plays],
        "deck": cards and _checksum([cards, deck.ordered_ranks, inked]),
        "events": compiled.rules.own_events and _checksum(events),
    }
    return {name: part for name, part in parts.items() if part}


def _checksum(rows: object) -> str:
    """Every record holds its version, so a deck's rows would swell the file."""
    return sha256(json.dumps(rows).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class PlaytestRecord:
    version: Version
    date: str
    """As 2027-01-31, or blank."""
    tables: tuple[TableRecord, ...]
    on_screen: bool = False
    """Played in the app, and not with real cards."""
    id: str = ""
    """For a hosted game. Its record grows as ratings come in, and its log is named after it."""
    group: str = ""
    """Tells its people from others who had the same table number on that day."""
    letter: str = ""
    """A or B, if its room was playing two versions."""

    @property
    def place(self) -> str:
        if not self.on_screen:
            return "at a real table"
        return "on phones" if self.id else "on the screen"

    def is_of(self, design: Design) -> bool:
        return self.version.plays_as(Version.of(design))

    def named_tables(self) -> list[tuple[str, TableRecord]]:
        """If none has a name, they are numbered in order."""
        if any(table.name for table in self.tables):
            return [(table.name or "?", table) for table in self.tables]
        return [(str(number), table) for number, table in enumerate(self.tables, 1)]

    def to_json(self) -> dict[str, Any]:
        tables = [{key: value for key, value in asdict(t).items() if value} for t in self.tables]
        record = {"date": self.date, "version": self.version._asdict(), "tables": tables}
        named = {key: text for key in _NAMES if (text := getattr(self, key))}
        return dict(json.loads(json.dumps(record)), on_screen=self.on_screen, **named)


def games_by_table(playtests: Iterable[PlaytestRecord]) -> list[list[TableRecord]]:
    """People who played again are still one table."""
    games: dict[object, list[TableRecord]] = {}
    for at, playtest in enumerate(playtests):
        group = playtest.group or (playtest.date, playtest.place)
        for place, table in enumerate(playtest.tables):
            key = (group, table.name.casefold()) if table.name else (at, place)
            games.setdefault(key, []).append(table)
    return list(games.values())


def recorded(design: Design, *playtests: PlaytestRecord) -> Design:
    return replace(design, played=(*design.played, *(each.to_json() for each in playtests)))


def with_hosted(design: Design, playtest: PlaytestRecord) -> Design:
    """It takes the place of any earlier record of the same game."""
    ids = [record.get("id") for record in design.played]
    at = ids.index(playtest.id) if playtest.id in ids else len(ids)
    return replace(
        design, played=(*design.played[:at], playtest.to_json(), *design.played[at + 1 :])
    )


def playtests_of(design: Design) -> list[PlaytestRecord]:
    """One for each stored record. What a hand has made unreadable there is left out here."""
    return [playtest_from(record) for record in design.played]


def playtest_from(record: Mapping[str, Any]) -> PlaytestRecord:
    version = _typed(record, "version", dict)
    return PlaytestRecord(
        Version(_typed(version, "turn", int), _typed(version, "rules", dict) or None),
        _typed(record, "date", str),
        tuple(_table(each) for each in _typed(record, "tables", list) if type(each) is dict),
        _typed(record, "on_screen", bool),
        *(_typed(record, key, str) for key in _NAMES),
    )


def _table(record: Mapping[str, Any]) -> TableRecord:
    numbers: dict[str, Any] = {
        key: record[key] for key, most in MOST.items() if _is_within(record.get(key), 1e-9, most)
    }
    given, answers = _typed(record, "ratings", dict), _typed(record, "answers", dict)
    ratings = {
        feeling: [
            rating
            for rating in _typed(given, feeling, list)
            if _is_within(rating, LOWEST_RATING, HIGHEST_RATING)
        ]
        for feeling in given
        if feeling in FEELINGS
    }
    return TableRecord(
        **numbers,
        **{key: _typed(record, key, str) for key in ("winner", "misread", "notes", "name")},
        bots=_typed(record, "bots", int),
        ratings={feeling: each for feeling, each in ratings.items() if each},
        answers={block: text for block, text in answers.items() if type(text) is str},
    )


def _typed(record: Mapping[str, Any], key: str, kind: type) -> Any:
    return record[key] if type(record.get(key)) is kind else kind()


def _is_within(value: Any, least: float, most: float) -> bool:
    return type(value) in (int, float) and least <= value <= most


def questions_for(compiled: Compiled) -> dict[str, str]:
    """By block, what to ask the people who have just played."""
    wires = compiled.wires.values()
    return {wire.block: wire.text for wire in wires if wire.connection is Connection.QUESTION}


def version_label(playtest: PlaytestRecord, design: Design) -> str:
    turn = playtest.version.turn
    earlier = f"turn {turn}, with other rules" if turn else "an earlier draft"
    return _with_code("these rules" if playtest.is_of(design) else earlier, playtest.version)


def _with_code(label: str, version: Version) -> str:
    """The kit's form carries the same code."""
    return f"{label} (version {version.code})" if version.code else label


def versions_on_offer(
    design: Design, saved: Design, before: Design | None = None
) -> dict[str, Version]:
    """The versions that people may just have played, the likeliest first."""
    versions = {"the design as it is now": Version.of(design)}
    for label, other in (("the file as saved", saved), ("the design before your edit", before)):
        if other and all(Version.of(other).rules != each.rules for each in versions.values()):
            versions[label] = Version.of(other)
    turns = sorted({entry.turn for entry in design.history}, reverse=True)
    earlier = (
        turn for turn in turns if turn != design.turn or design.previous_blocks != design.blocks
    )
    coded = {_with_code(label, version): version for label, version in versions.items()}
    for playtest in reversed(playtests_of(design)):
        if playtest.version.rules and not any(map(playtest.version.plays_as, coded.values())):
            coded[version_label(playtest, design)] = playtest.version
    return coded | {f"turn {turn}": Version(turn) for turn in earlier}
