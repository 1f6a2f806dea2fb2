"""The mark that ends generated prose: which rules it was written for, and its checksums.

It is a link with no words, such as `[](#on=kemps&add=wild-cards&check=3f9a2c)`. So a Markdown
viewer shows nothing, and boardgameBuilder's importer takes it as part of the last step.
"""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from urllib.parse import parse_qsl, urlencode

from builder.catalog import BLOCKS, GAMES, GROUPS
from builder.decks import csv_of
from builder.decks.sheets import read_data
from builder.document import BadFile, CardRow, Design, EventRow, HouseRule
from builder.document.design import in_group_order
from builder.document.parts import AnyRow
from builder.document.storage import LARGEST_FILE, bundled_path
from builder.games.open_game import open_game

MARK = re.compile(r" ?\[\]\(#(on=[^\s()]*+)\)")


@dataclass(frozen=True)
class Mark:
    written_for: Design | None
    """None where those rules are not known."""
    checksums: tuple[str, ...] = ()

    def __str__(self) -> str:
        fields = _fields(self.written_for) if self.written_for else [("on", "")]
        if self.checksums:
            fields.append(("check", ".".join(self.checksums)))
        return f"[](#{urlencode(fields, errors='replace')})"


def unmarked(text: str) -> str:
    return MARK.sub("", text).strip()


def mark_in(text: str | None) -> Mark | None:
    found = MARK.search(text or "")
    if not found:
        return None
    fields = parse_qsl(found[1])
    return Mark(_design(fields), tuple(dict(fields).get("check", "").split(".")))


@cache
def bundled_with_prose(game: str) -> Design:
    return open_game(bundled_path(game)).design


@cache
def bundled_design(game: str) -> Design:
    """Its rules without its prose. Its settings are its defaults."""
    file = bundled_with_prose(game)
    return replace(_blocks_of(game), house_rules=file.house_rules, deck=file.deck)


def _blocks_of(game: str) -> Design:
    return Design(blocks=in_group_order(sorted(GAMES[game].blocks)), game=game)


def _fields(design: Design) -> list[tuple[str, str]]:
    start = _blocks_of(design.game)
    added = [block for block in design.blocks if block not in start.blocks]
    replaced = {BLOCKS[block].group for block in added if not GROUPS[BLOCKS[block].group].multi}
    gone = (block for block in start.blocks if block not in design.blocks)
    return [
        ("on", design.game),
        *(("add", block) for block in added),
        *(("remove", block) for block in gone if BLOCKS[block].group not in replaced),
        *(
            (f"answer.{block}.{question}", option)
            for block, given in design.answers.items()
            for question, option in given.items()
        ),
        *((f"set.{key}", json.dumps(value)) for key, value in design.settings.items()),
        *((f"{'rule' if r.plays else 'house'}.{r.step}", r.text) for r in design.house_rules),
        *([("deck", _packed(csv_of(design.deck, CardRow)))] if design.deck else []),
        *([("events", _packed(csv_of(design.events, EventRow)))] if design.events else []),
    ]


def _design(fields: list[tuple[str, str]]) -> Design | None:
    """A field that a hand has spoilt is left out."""
    game = dict(fields).get("on", "")
    if game not in GAMES:
        return None
    design = _blocks_of(game)
    for name, value in fields:
        match name.split(".", 2):
            case ["add"] if value in BLOCKS:
                design = design.with_block(value)
            case ["remove"] if value in BLOCKS:
                design = design.without_block(value)
            case ["answer", block, question]:
                given = {**design.answers.get(block, {}), question: value}
                design = replace(design, answers={**design.answers, block: given})
            case ["set", key]:
                with suppress(ValueError, RecursionError):
                    design = design.with_setting(key, json.loads(value))
            case ["house" | "rule" as sort, step]:
                rule = HouseRule(value, step, plays=sort == "rule")
                design = replace(design, house_rules=(*design.house_rules, rule))
            case ["deck"]:
                design = replace(design, deck=_unpacked(value, CardRow))
            case ["events"]:
                design = replace(design, events=_unpacked(value, EventRow))
    return design


def _packed(sheet: bytes) -> str:
    """Compressed, since a deck's rows would be a very long link."""
    return urlsafe_b64encode(zlib.compress(sheet)).decode().rstrip("=")


@lru_cache(maxsize=8)
def _unpacked(text: str, kind: type[AnyRow]) -> tuple[AnyRow, ...]:
    try:
        sheet = zlib.decompressobj().decompress(urlsafe_b64decode(f"{text}=="), LARGEST_FILE)
        return read_data(sheet, "The mark", kind).rows
    except (ValueError, zlib.error, BadFile):
        return ()
