"""The command that gives a report's figures again, on any computer and with no file."""

import json
import shlex
from collections.abc import Iterator

import builder
from builder.blocks import Compiled, Connection
from builder.catalog import GAMES
from builder.document import Design
from builder.export.page import Command, Heading, Paragraph, Part
from builder.lab.results import Results


def recipe(design: Design, results: Results) -> Iterator[Part]:
    plan = results.plan
    batch = ("--games", str(plan.games), "--seed", str(plan.seed), "--bots", ",".join(plan.bots))
    words = ("builder", "simulate", *_as_flags(design, results.compiled), *batch)
    yield Heading("To reproduce it")
    yield Paragraph(
        f"The seed was {plan.seed}. In Playtest Builder {builder.__version__}, this command "
        "plays the same matches and prints the same figures. It needs no game file."
    )
    yield Command(shlex.join((*words, *["--full"] * plan.full)))


def _as_flags(design: Design, compiled: Compiled) -> Iterator[str]:
    """The design as changes to the bundled game that it is played on."""
    game = GAMES[design.game]
    blocks = [b for b in design.blocks if compiled.wires[b].connection is not Connection.QUESTION]
    yield game.id
    if "trick-taking" in design.blocks and game.table != "tricks":
        yield from ("--on", game.id)
    for flag, values in (
        ("--remove", sorted(game.blocks - set(design.blocks))),
        ("--add", [block for block in blocks if block not in game.blocks]),
        ("--feel", design.feelings),
        ("--answer", _answers(design, compiled)),
        ("--set", _settings(design, compiled)),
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
            yield f"{key}={json.dumps(value, ensure_ascii=False, separators=(',', ':'))}"
