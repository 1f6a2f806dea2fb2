import subprocess
import sys
from dataclasses import replace

import pytest

from builder.blocks import Standing
from builder.document import HouseRule
from builder.games import compile_design, place_block
from builder.games.declared import RULES
from tests.export.support import Seen, design, quick_rulebook, stand_in


@pytest.mark.parametrize("game", ["kemps", "kent", "king"])
def test_a_rulebook_has_its_chapters_in_order(game):
    book = quick_rulebook(design(game))
    chapters = ("## What you need", "## Set-up", "## Playing a", "## Scoring", "## The end")
    places = [book.index(chapter) for chapter in chapters]
    assert places == sorted(places)


@pytest.mark.parametrize(("game", "table"), [("kemps", "swap"), ("king", "tricks")])
def test_every_rule_that_changes_the_game_changes_the_rulebook_and_is_told_in_full(game, table):
    start = design(game)
    rules, book, changes = compile_design(start).rules, quick_rulebook(start), 0
    for block in RULES[table]:
        changed = place_block(start, block)
        compiled = compile_design(changed)
        if compiled.wires[block].standing is not Standing.ACTIVE:
            continue
        text = quick_rulebook(changed)
        if replace(compiled.rules, sources={}) != replace(rules, sources={}):
            changes += 1
            assert text != book, block
        read = Seen.in_markdown(text).text
        for line in (line for s in compiled.sentences for line in s.text.splitlines()):
            assert line.removeprefix("- ") in read, block
    assert changes > 40


def test_a_changed_setting_changes_the_rulebook():
    book = quick_rulebook(design(word="OUCH", players=6))
    assert "O-U-C-H" in book
    assert "K-E-M-P-S" not in book
    assert "6 players, in 3 teams" in book
    assert "12 letter tokens" in book


def test_letters_become_prizes_in_a_race():
    assert "avoid spelling K-E-M-P-S" in quick_rulebook(design())
    assert "be the first to spell K-E-M-P-S" in quick_rulebook(design(add="race-to-finish"))


def test_a_bundled_introduction_goes_once_the_rules_have_left_it_behind():
    opening = design().intro[:40]
    assert opening in quick_rulebook(design())
    assert opening not in quick_rulebook(design(add="hidden-hands"))


def test_a_theme_lends_its_words_and_a_key_to_an_ordinary_deck():
    book = quick_rulebook(design("king", add="fantasy"))
    assert "dragon of flames" in book
    assert "hearts are flames" in book
    assert "the king is the dragon" in book


def test_a_house_rule_is_marked_as_not_simulated_in_its_own_step():
    book = quick_rulebook(replace(design(), house_rules=(HouseRule("Hum a tune.", "end"),)))
    assert "**House rule (not simulated):** Hum a tune." in book.partition("## The end")[2]


def test_perks_are_explained_only_where_there_are_any():
    assert "the perks" not in quick_rulebook(design())
    assert "**Peek:** Look at one other" in quick_rulebook(design(add="catch-up-help"))


def test_a_stand_in_keeps_its_own_prose_and_says_that_it_was_not_simulated():
    book = quick_rulebook(stand_in())
    assert "1. **Move.** Roll, and hop that many stones." in book
    assert "only tried on King, as a stand-in" in book
    assert "trick" not in book


def test_the_quick_rulebook_loads_no_heavy_library():
    script = """
import sys
from builder.games import compile_design
from builder.games.open_game import open_game
from builder.export import as_rich_text, prose_drift, rulebook, with_rewritten_prose
design = with_rewritten_prose(open_game("king").design)
compiled = compile_design(design)
as_rich_text(rulebook(design, compiled)), prose_drift(design, compiled)
print(*sorted({"PySide6", "numba", "numpy"} & sys.modules.keys()))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == ""


def test_the_opening_of_a_game_with_a_traitor_does_not_say_that_all_are_friends():
    opening = quick_rulebook(design(add="traitor")).partition("## What you need")[0]
    assert "one of whom is a traitor" in opening
    assert "unless you are the traitor" in opening


@pytest.mark.parametrize(("sentences", "printed"), [(3, True), (60, False)])
def test_an_introduction_as_long_as_a_rulebook_is_left_out(sentences, printed):
    book = quick_rulebook(design().with_intro("Dragons hoard gold. " * sentences))
    assert ("Dragons hoard gold." in book) == printed


def test_the_teaching_sections_follow_the_rules_and_the_files_own_rules_are_left_out():
    chosen = design(add="race-to-finish").with_section("For the teacher", "Allow an hour.")
    book = quick_rulebook(chosen.with_section("Scoring", "Old news."))
    ending = book.partition("## The end")[2]
    for heading in ("What it shows a designer", "After playing, talk about", "For the teacher"):
        assert f"## {heading}\n\n{chosen.section(heading)}" in ending
    assert "Old news" not in book
    assert "loses the match" not in book


def test_a_bundled_tagline_goes_once_it_is_untrue_and_a_designers_opening_stays():
    hearts = design("king", preset="hearts")
    assert "six deals" not in quick_rulebook(hearts)
    own = quick_rulebook(hearts.with_title("King — our way").with_intro("We love it."))
    assert "our way" in own
    assert "We love it." in own
