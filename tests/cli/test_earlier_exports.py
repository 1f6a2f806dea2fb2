"""Rules that a release wrote into a file are still known as ours, though our words have changed."""

import shutil
from pathlib import Path

import pytest

from builder.games.declared import RULES
from builder.games.open_game import open_game

FROZEN = Path(__file__).parents[1] / "document/frozen"
NOT_OURS = "In the designer's own words"


def steps_in(path):
    return open_game(path).design.section("How to play")


@pytest.mark.parametrize("name", ["rewritten-king.md", "rewritten-kemps.md"])
def test_an_export_brings_them_up_to_date_and_a_rulebook_leaves_them_out(json_of, name):
    shutil.copy(FROZEN / name, "old.md")
    assert json_of("export old.md -o new.md")["prose"] == "rewritten"
    assert steps_in("new.md") != steps_in("old.md")
    assert json_of("export new.md -o again.md")["prose_changes"] == []
    json_of("export old.md --as rulebook -o book.md")
    assert NOT_OURS not in Path("book.md").read_text(encoding="utf-8")


def test_only_what_a_designer_added_to_them_is_printed_as_theirs(json_of):
    text = (FROZEN / "rewritten-king.md").read_text(encoding="utf-8")
    Path("old.md").write_text(text.replace("\n2. **", " Bow first.\n2. **"), encoding="utf-8")
    assert json_of("export old.md -o new.md")["prose"] == "kept"
    json_of("export old.md --as rulebook -o book.md")
    theirs = (
        Path("book.md").read_text(encoding="utf-8").partition(NOT_OURS)[2].partition("\n## ")[0]
    )
    assert "Bow first." in theirs
    assert "Auction" not in theirs


def test_marked_rules_are_rewritten_once_a_block_is_told_in_other_words(json_of, monkeypatch):
    json_of("export kemps --add shared-pot -o first.md")
    monkeypatch.setitem(vars(RULES["swap"]["shared-pot"]), "says", "New.")
    assert json_of("export first.md -o second.md")["prose"] == "rewritten"
    assert "New." in steps_in("second.md")
