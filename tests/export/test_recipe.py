"""A report's command means the same to every shell."""

import re
import subprocess
import sys
from dataclasses import replace

import pytest

from builder.cli import run
from builder.export.page import Command
from builder.export.report.recipe import recipe
from builder.games import compile_design
from builder.lab.results import simulate
from builder.lab.study import Plan
from tests.export.support import design

CONTRACTS = [
    {"name": 'Ann\'s "50%" & $5 “deal”\\', "tricks": {"-1": -10}},
    {"name": "No `x` ♥", "tricks": {"-1": 5}},
]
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
    return simulate(design(word="A"), Plan(games=1))


def command_for(chosen, results):
    parts = recipe(chosen, replace(results, compiled=compile_design(chosen)))
    return next(part.line for part in parts if isinstance(part, Command))


@pytest.mark.parametrize("name", DESIGNS)
@pytest.mark.parametrize(
    "split", [words_in_cmd] if sys.platform == "win32" else [words_in_cmd, words_in_sh]
)
def test_the_command_gives_the_same_design_in_each_shell(name, split, results, monkeypatch):
    chosen, asked = DESIGNS[name], []
    monkeypatch.setattr(
        "builder.lab.results.simulate", lambda given, *_: asked.append(given) or results
    )
    assert run([*split(command_for(chosen, results))[1:], "--json"]) == 0
    assert compile_design(asked[0]).rules == compile_design(chosen).rules
    assert asked[0].feelings == chosen.feelings


@pytest.mark.parametrize("name", ["a word", "lists"])
def test_a_usual_command_has_no_quote_within_quotes_which_powershell_would_lose(name, results):
    assert '\\"' not in command_for(DESIGNS[name], results)
