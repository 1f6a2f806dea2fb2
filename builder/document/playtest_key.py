"""Our own key in the saved state: what a playtest needs beyond boardgameBuilder's keys."""

import json
from collections.abc import Callable, Container, Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, Protocol

from builder.catalog import BLOCKS, GAMES
from builder.document import stored_rows
from builder.document.canvas import Canvas
from builder.document.design import Design
from builder.document.known_games import recognised
from builder.document.own_text import is_from_another_game, own_text
from builder.document.parts import CardRow, EventRow, HouseRule, Likeness, Unknown
from builder.document.sentences import sentences_of
from builder.document.state import Json, placed

VERSION = 1
PLAYTEST_KEY_NOTICE = (
    "This file holds the game that you playtest on, and any settings, house rules, cards, notes "
    "and records. boardgameBuilder drops them when it saves: keep a copy, and you can restore them "
    "from it."
)
FIELDS = (
    "game", "stand_in", "like", "settings", "house_rules", "deck", "events", "pinned", "played",
    "canvas",
)  # fmt: skip
ROWS = ("deck", "events")
_KEYS = ("version", *FIELDS, "my_game")


class SettingCheck(Protocol):
    def __call__(self, key: str, value: Any, game: str | None = None) -> object:
        """Raises UsageError for a value that this game, or else every game, refuses."""


@dataclass(frozen=True)
class Knowledge:
    """What reading a file needs to know about blocks. The layers above this one hand it in."""

    infer_game: Callable[[tuple[str, ...]], tuple[str, bool]]
    """The game that these blocks are played on, and whether it is only a stand-in."""
    plays_none_of_its_core: Callable[[tuple[str, ...], str], bool]
    """Whether these blocks have core mechanics, and none has a rule on that game."""
    find_game: Callable[[Design], Design]
    """A stand-in that names no game, moved to its own game or family if there is one."""
    settings: Container[str]
    check_setting: SettingCheck


def design_fields(key: Json, design: Design, knowledge: Knowledge) -> Json:
    """What a file with this key opens as. Of `design`, only the blocks and the prose are read."""
    game, stand_in = knowledge.infer_game(design.blocks)
    inferred_table = GAMES[game].table
    if (named := key.get("game", "").lower()) in GAMES:
        game, stand_in = named, False
    stand_in = key.get("stand_in", stand_in)
    settings = _known_settings(design, game) if stand_in and named not in GAMES else {}
    if knowledge.plays_none_of_its_core(design.blocks, game) and not _claims(key, design):
        stand_in = True
    found = replace(design, game=game, settings=settings, like=None, former_game="")
    if stand_in and named not in GAMES:
        found = knowledge.find_game(found)
    elif stand_in and "like" in key:
        found = replace(found, like=_likeness(key["like"], design.blocks))
    return {
        "game": found.game,
        "former_game": found.former_game,
        # Any saved setting names its game, so only an unexpected table shows a choice.
        "game_chosen": GAMES[game].table != inferred_table,
        "stand_in": stand_in,
        "like": found.like,
        "settings": {**found.settings, **_stated_settings(key, knowledge)},
        "house_rules": tuple(map(_house_rule, key.get("house_rules", ()))),
        "deck": stored_rows.rows_in(key.get("deck"), CardRow),
        "events": stored_rows.rows_in(key.get("events"), EventRow),
        "pinned": tuple(block for block in key.get("pinned", ()) if block in BLOCKS),
        "played": tuple(key.get("played", ())),
        "canvas": Canvas.from_json(key.get("canvas")),
    }


def _likeness(stored: Json, placed: tuple[str, ...]) -> Likeness:
    idle = (block for block in stored.get("idle", ()) if block in placed)
    implied = (b for b in stored.get("implied", ()) if b in BLOCKS and b not in placed)
    return Likeness(tuple(idle), tuple(dict.fromkeys(implied)))


def _known_settings(design: Design, game: str) -> Json:
    found = recognised(design.name, sentences_of(own_text(design)), design.blocks, game)
    return deepcopy(dict(found[0].settings)) if found else {}


def _claims(key: Json, design: Design) -> bool:
    """Whether the designer said that this is their game.

    Without `my_game`, a false `stand_in` may have been written unasked. But another game's file
    opens as a stand-in, so there only its designer can have made it false.
    """
    return bool(key.get("my_game", "stand_in" in key and is_from_another_game(design)))


def unknowns(key: Json, knowledge: Knowledge) -> Iterator[Unknown]:
    yield from (Unknown("key", f"playtest.{name}") for name in key if name not in _KEYS)
    if "game" in key and key["game"].lower() not in GAMES:
        yield Unknown("game", key["game"])
    for name in key.get("settings", {}):
        if name not in knowledge.settings:
            yield Unknown("setting", name)
    for number, rule in enumerate(key.get("house_rules", ()), 1):
        if not isinstance(rule.get("plays", False), bool):
            yield Unknown("value", f"house rule {number}: plays = {json.dumps(rule['plays'])}")
    yield from stored_rows.unknowns(key.get("deck"), CardRow, "deck")
    yield from stored_rows.unknowns(key.get("events"), EventRow, "events")


def updated(key: Json, new: Design, knowledge: Knowledge) -> Json:
    """The key that makes `new` reopen as itself: empty if it needs none."""
    held = design_fields(key, new, knowledge)
    changed = [field for field in FIELDS if held[field] != getattr(new, field)]
    if not changed:
        return key
    inferred = design_fields({}, new, knowledge)
    holds_more = any(unknowns(key, knowledge)) or key.get("version", VERSION) > VERSION
    holds_more |= bool(Canvas().written_over(key.get("canvas")))
    if not holds_more and all(inferred[field] == getattr(new, field) for field in FIELDS):
        return {}
    rules = dict(zip(held["house_rules"], key.get("house_rules", ()), strict=True))
    stated = _stated_settings(key, knowledge)
    kept = {k: v for k, v in key.get("settings", {}).items() if k not in stated}
    values = {
        "version": key.get("version", VERSION),
        "game": new.game,
        "stand_in": new.stand_in,
        "like": new.like and {"idle": list(new.like.idle), "implied": list(new.like.implied)},
        "settings": {**kept, **new.settings},
        "house_rules": [rules.get(rule) or _written(rule) for rule in new.house_rules],
        "deck": stored_rows.updated(key.get("deck"), new.deck, CardRow),
        "events": stored_rows.updated(key.get("events"), new.events, EventRow),
        "pinned": [*new.pinned, *(each for each in key.get("pinned", ()) if each not in BLOCKS)],
        "played": list(new.played),
        "canvas": new.canvas.written_over(key.get("canvas")) or None,
    }
    if new.like:
        changed.append("like")
    if new.settings != stated:
        changed.append("settings")  # A key that names its game gets none from the prose.
    for field in ("version", *([] if "game" in key else ["game"]), "stand_in", *changed):
        key = placed(key, field, values[field], _KEYS)
    key = {name: each for name, each in key.items() if each != [] or name not in ROWS}
    key = {
        name: each
        for name, each in key.items()
        if each is not None or name not in ("like", "canvas")
    }
    claimed = not new.stand_in and knowledge.plays_none_of_its_core(new.blocks, new.game)
    return placed(key, "my_game", claimed, _KEYS) if claimed or "my_game" in key else key


def _stated_settings(key: Json, knowledge: Knowledge) -> Json:
    stated = key.get("settings", {}).items()
    return {name: each for name, each in stated if name in knowledge.settings and each is not None}


def _house_rule(written: Json) -> HouseRule:
    return HouseRule(written["text"], written.get("step", "play"), written.get("plays") is True)


def _written(rule: HouseRule) -> Json:
    return {"text": rule.text, "step": rule.step} | ({"plays": True} if rule.plays else {})
