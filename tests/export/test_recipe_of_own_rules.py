"""A report's command for a design with house rules or a deck."""

import shlex
from dataclasses import replace

import pytest

from builder.cli import run
from builder.decks import USUAL_ROWS
from builder.document import HouseRule
from builder.export.page import Command
from builder.export.report.recipe import recipe
from builder.games import compile_design
from builder.games.open_game import open_game
from builder.lab.results import simulate
from builder.lab.study import Plan
from tests.house_rules.support import with_rules

KEMPS = open_game("kemps").design.with_setting("word", "A")
RULED = with_rules(KEMPS, "Jokers are wild.", "When a player calls, they take a letter.")


@pytest.fixture(scope="module")
def results():
    return simulate(KEMPS, Plan(games=1))


@pytest.mark.parametrize(
    ("design", "game"),
    [
        (RULED, "kemps"),
        (replace(RULED, deck=USUAL_ROWS[4:]), "game.md"),
        (replace(RULED, house_rules=(HouseRule("Hum."), *RULED.house_rules)), "game.md"),
        (with_rules(KEMPS, "Pay $5 & leave."), "game.md"),
    ],
)
def test_it_gives_the_same_rules_and_names_the_file_only_if_it_must(
    design, game, results, monkeypatch, tmp_path
):
    compiled, asked = compile_design(design), []
    parts = recipe(design, replace(results, compiled=compiled))
    words = shlex.split(next(part.line for part in parts if isinstance(part, Command)))
    monkeypatch.chdir(tmp_path)
    open_game("kemps").save(design, "game.md")
    monkeypatch.setattr("builder.lab.results.simulate", lambda d, *_: asked.append(d) or results)
    assert (words[2], run([*words[1:], "--json"])) == (game, 0)
    assert compile_design(asked[0]).rules == compiled.rules
