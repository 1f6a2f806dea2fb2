"""The command line that reproduces a report's figures on any computer, with no file if it can."""

import json
import re
from collections.abc import Iterator
from typing import Any

import builder
from builder.blocks import Compiled, Connection
from builder.catalog import GAMES
from builder.document import Design, json_text
from builder.document.errors import Fault
from builder.export.page import Command, Heading, Paragraph, Part
from builder.games import place_block
from builder.games.list_settings import holds_entries
from builder.lab.results import Results

_BARE = re.compile(r"[\w=-]+|game\.md", re.ASCII)
# What sh, cmd.exe or PowerShell would act on, even between double quotes.
_UNSAFE = re.compile(r"""[\x00-\x1f\\"'$`%!&|<>^“”„‟«»″‘’‚]""")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_LONGEST_RULES = 2000
"""Characters in all. cmd.exe takes 8,191, and nobody would copy so many from a page."""
_AT_A_GUESSED_PACE = " Without your playtests, it gives lengths at the guessed pace."
_WITH_THE_FILE = "It needs the game file, so first save this version as game.md."


def recipe(design: Design, results: Results) -> Iterator[Part]:
    plan = results.plan
    batch = ("--games", str(plan.games), "--seed", str(plan.seed), "--bots", ",".join(plan.bots))
    needs_the_file = _needs_its_file(design, results.compiled)
    game = ["game.md"] if needs_the_file else _as_flags(design, results.compiled)
    words = ("builder", "simulate", *game, *batch)
    yield Heading("To reproduce it")
    yield Paragraph(
        f"The seed was {plan.seed}. In Playtest Builder {builder.__version__}, this command "
        "plays the same matches and prints the same figures. "
        + (_WITH_THE_FILE if needs_the_file else "It needs no game file.")
        + _AT_A_GUESSED_PACE * (results.pace.tables > 0 and not needs_the_file)
    )
    yield Command(" ".join(map(_quoted, (*words, "--full") if plan.full else words)))


def _needs_its_file(design: Design, compiled: Compiled) -> bool:
    """Flags cannot give it cards, keep its rules' numbers, or pass every sentence to a shell."""
    rules = compiled.house_rules
    return (
        bool(design.deck or design.events)
        or any(
            w.place != at or not w.sentence or _UNSAFE.search(w.text) for at, w in enumerate(rules)
        )
        or sum(len(wire.text) for wire in rules) > _LONGEST_RULES
    )


def _quoted(word: str) -> str:
    """In double quotes, the only kind that cmd.exe knows."""
    return word if _BARE.fullmatch(word) else '"' + word.replace('"', '\\"') + '"'


def _as_flags(design: Design, compiled: Compiled) -> Iterator[str]:
    """The design as changes to the bundled game that it is played on."""
    game = GAMES[design.game]
    played = design.played_blocks
    blocks = [
        b
        for b in played
        if b in compiled.wires and compiled.wires[b].connection is not Connection.QUESTION
    ]
    yield game.id
    if any(place_block(Design(game=game.id), block).game != game.id for block in design.blocks):
        yield from ("--on", game.id)
    for flag, values in (
        ("--remove", sorted(game.blocks - set(played))),
        ("--add", [block for block in blocks if block not in game.blocks]),
        ("--feel", design.feelings),
        ("--answer", _answers(design, compiled)),
        ("--set", _settings(design, compiled)),
        ("--rule", [wire.text for wire in compiled.house_rules]),
    ):
        for value in values:
            yield from (flag, value)


def _answers(design: Design, compiled: Compiled) -> Iterator[str]:
    for block, given in design.answers.items():
        live = compiled.wires[block].live_questions if block in compiled.wires else ()
        yield from (f"{block}.{asked}={given[asked]}" for asked in live if asked in given)


def _settings(design: Design, compiled: Compiled) -> Iterator[str]:
    for key, value in compiled.settings.items():
        if key in design.settings:
            quote = "'" if holds_entries(key) else '"'
            yield f"{key}={value if _is_plain_text(value) else _as_json(value, quote)}"


def _is_plain_text(value: Any) -> bool:
    """Whether `--set` reads it back without quotes."""
    if not isinstance(value, str) or _UNSAFE.search(value):
        return False
    try:
        json_text.parse(value)
    except Fault:
        return True
    return False


def _as_json(value: Any, quote: str) -> str:
    """With each character that a shell would act on written as its code."""

    def requoted(string: re.Match[str]) -> str:
        text = _UNSAFE.sub(lambda char: f"\\u{ord(char[0]):04x}", json.loads(string[0]))
        return quote + text + quote

    return _STRING.sub(requoted, json.dumps(value, separators=(",", ":")))
