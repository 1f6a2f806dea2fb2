"""Rules that a release wrote into a file are still known as ours, though our words have changed."""

import json
import shutil
from pathlib import Path

import pytest

from builder.cli import run
from builder.games.declared import RULES
from builder.games.open_game import open_game

FROZEN = Path(__file__).parents[1] / "document/frozen"
NOT_OURS = "In the designer's own words"


@pytest.fixture
def builder(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def call(command):
        assert run([*command.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return call


def steps_in(path):
    return open_game(path).design.section("How to play")


@pytest.mark.parametrize("name", ["rewritten-king.md", "rewritten-kemps.md"])
def test_an_export_brings_them_up_to_date_and_a_rulebook_leaves_them_out(builder, name):
    shutil.copy(FROZEN / name, "old.md")
    assert builder("export old.md -o new.md")["prose"] == "rewritten"
    assert steps_in("new.md") != steps_in("old.md")
    assert builder("export new.md -o again.md")["prose_changes"] == []
    builder("export old.md --as rulebook -o book.md")
    assert NOT_OURS not in Path("book.md").read_text(encoding="utf-8")


def test_only_what_a_designer_added_to_them_is_printed_as_theirs(builder):
    text = (FROZEN / "rewritten-king.md").read_text(encoding="utf-8")
    Path("old.md").write_text(text.replace("\n2. **", " Bow first.\n2. **"), encoding="utf-8")
    assert builder("export old.md -o new.md")["prose"] == "kept"
    builder("export old.md --as rulebook -o book.md")
    theirs = (
        Path("book.md").read_text(encoding="utf-8").partition(NOT_OURS)[2].partition("\n## ")[0]
    )
    assert "Bow first." in theirs
    assert "Auction" not in theirs


def test_marked_rules_are_rewritten_once_a_block_is_told_in_other_words(builder, monkeypatch):
    builder("export kemps --add shared-pot -o first.md")
    monkeypatch.setitem(vars(RULES["swap"]["shared-pot"]), "says", "New.")
    assert builder("export first.md -o second.md")["prose"] == "rewritten"
    assert "New." in steps_in("second.md")
