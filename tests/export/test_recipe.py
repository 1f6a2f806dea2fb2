"""A report's command plays the same matches, in every shell."""

import re
import shlex
import subprocess
import sys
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
from tests.export.support import design
from tests.house_rules.support import with_rules

CONTRACTS = [
    {"name": 'Ann\'s "50%" & $5 “deal”\\', "tricks": {"-1": -10}},
    {"name": "No `x` ♥", "tricks": {"-1": 5}},
]
PLAN = Plan(games=1, seed=7)
RULED = with_rules(design(word="A"), "Jokers are wild.", "When a player calls, they take a letter.")
DESIGNS = {
    "a feeling": design().with_feeling("in charge"),
    "a word": design(word="OWL"),
    "a word like a number": design(word="123"),
    "a word of signs": design(word="$A%'\"&"),
    "lists": design("king", contracts=CONTRACTS, hand_sizes=[3, 4]),
}


def words_in_sh(line):
    printed = subprocess.run(["sh", "-c", f"printf '%s\\n' {line}"], capture_output=True).stdout
    return printed.decode().splitlines()


def words_in_cmd(line):
    """As Windows documents it: only double quotes group, and a backslash escapes only those."""
    assert not set(line) & set("%!&|<>^")
    words = re.findall(r'(?:"(?:\\"|[^"])*"|\S)+', line)
    return [re.sub(r'\\(")|"', r"\1", word) for word in words]


@pytest.fixture(scope="module")
def results():
    return simulate(design(word="A"), PLAN)


def command_for(chosen, results):
    parts = recipe(chosen, replace(results, compiled=compile_design(chosen)))
    return next(part.line for part in parts if isinstance(part, Command))


@pytest.fixture
def reproduced(results, monkeypatch):
    """Runs a design's command, checks what that asks the lab to play, and gives its GAME."""

    def check(chosen, split=shlex.split):
        words, asked = split(command_for(chosen, results)), []
        monkeypatch.setattr(
            "builder.lab.results.simulate", lambda *given: asked.append(given[:2]) or results
        )
        assert run([*words[1:], "--json"]) == 0
        [(played, plan)] = asked
        assert compile_design(played).rules == compile_design(chosen).rules
        assert (played.feelings, plan) == (chosen.feelings, PLAN)
        return words[2]

    return check


@pytest.mark.parametrize(
    "chosen",
    [
        design(
            "kent", "one-loser drafting fantasy", "everyone-at-once", {"format": "snake"}, players=6
        ),
        design("kemps", "take-turns", "no-turns team-vs-team", word="TRUE"),
        design("king", "team-vs-team", preset="hearts", hand_sizes=[3, 4]),
        design("kemps").played_on("kemps").with_block("trick-taking"),
        design("kemps").played_on("king"),
    ],
)
def test_the_command_plays_the_same_rules_with_no_file(chosen, reproduced):
    assert reproduced(chosen) == chosen.game


@pytest.mark.parametrize(
    ("chosen", "game"),
    [
        (RULED, "kemps"),
        (replace(RULED, deck=USUAL_ROWS[4:]), "game.md"),
        (replace(RULED, house_rules=(HouseRule("Hum."), *RULED.house_rules)), "game.md"),
        (with_rules(design(word="A"), "Pay $5 & leave."), "game.md"),
    ],
)
def test_the_command_names_the_file_only_if_flags_cannot_give_its_rules_and_cards(
    chosen, game, reproduced, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    open_game("kemps").save(chosen, "game.md")
    assert reproduced(chosen) == game


@pytest.mark.parametrize("name", DESIGNS)
@pytest.mark.parametrize(
    "split", [words_in_cmd] if sys.platform == "win32" else [words_in_cmd, words_in_sh]
)
def test_the_command_gives_the_same_design_in_each_shell(name, split, reproduced):
    reproduced(DESIGNS[name], split)


@pytest.mark.parametrize("name", ["a word", "lists"])
def test_a_usual_command_has_no_quote_within_quotes_which_powershell_would_lose(name, results):
    assert '\\"' not in command_for(DESIGNS[name], results)
