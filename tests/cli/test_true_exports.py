"""An export says nothing untrue of the design, and drops none of a designer's words unsaid."""

import csv
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from builder.cli import run
from builder.export import sample_matches
from builder.games.open_game import open_game
from builder.paths import EXAMPLES
from tests.cli.support import DIFFERS, design_in, own_game, retype, text_of
from tests.export.support import pages_of

KEMPS = EXAMPLES / "kemps.md"
KEY = "Key to the cards"
NOTE = "The rules have changed from the original game's"
TALK = "After playing, talk about"


@pytest.fixture(autouse=True)
def few_samples(qapp, fixed_playing_time, monkeypatch):
    monkeypatch.setattr(sample_matches, "MOST_MATCHES", 1)


def stand_in():
    file = open_game("king")
    own = replace(file.design, title="Duck", facts=(), intro="", sections=(), stand_in=True)
    file.save(own.with_fact("Players", "4").with_section("How to play", "Duck tricks."), "mine.md")


def rulebook(export, flags=""):
    """Its text above the list of what is left out, and the warnings."""
    warnings = export(f"export mine.md {flags} --as rulebook -o book.md")["warnings"]
    book = text_of("book.md")
    assert ("leaves out" in book) == any("leaves out" in warning for warning in warnings)
    return book.partition("The rulebook is written from")[0], " ".join(warnings)


@pytest.mark.parametrize("flag", ["", "--keep-prose"])
def test_a_themes_words_come_with_a_key_while_they_last(json_of, flag):
    json_of(f"export king --add fantasy {flag} -o out.md")
    key = design_in("out.md").fact(KEY)
    assert "hearts are flames" in key and "the queen is the witch" in key
    json_of(f"export out.md --remove fantasy {flag} -o back.md")
    assert design_in("back.md").fact(KEY) is None


def test_an_introduction_of_ours_goes_when_a_theme_renames_its_cards(json_of):
    json_of("export king --add fantasy -o out.md")
    assert "queens" not in design_in("out.md").intro


def test_the_key_leaves_out_a_suit_that_keeps_its_name(json_of):
    file = open_game("king")
    own = replace(file.design, title="Dodge the hearts", facts=(), intro="", sections=())
    file.save(own, "mine.md")
    json_of("export mine.md --add abstract --set players=5 -o out.md")
    assert design_in("out.md").fact(KEY) == (
        "With an ordinary deck, clubs are squares, diamonds are triangles and spades are hexagons."
    )


@pytest.mark.parametrize("flags", ["", "--set players=6"])
@pytest.mark.parametrize("rewritten", [False, True])
def test_a_rulebook_prints_what_a_designer_added_and_only_that(json_of, rewritten, flags):
    json_of(f"export kemps {'--add wild-cards' if rewritten else ''} -o first.md")
    retype("first.md", "\n2. **", " No kicking under the table.\n2. **")
    retype("mine.md", "\n\n## How to play", "\n- A bell for the teacher\n\n## How to play")
    book, warnings = rulebook(json_of, flags)
    own = book.partition("## In the designer's own words")[2].partition("\n## ")[0]
    assert "Not simulated" in own and own.strip().endswith("** No kicking under the table.")
    assert own.count("\n- ") == 1
    assert "(not simulated):\n\n- A bell for the teacher\n\n" in book
    assert not warnings


def test_additions_to_boardgame_builders_kemps_are_printed_in_the_kit(json_of, shared):
    retype(shared / "games" / "kemps.md", "No words.", "No words, and no kicking.")
    json_of("export mine.md --as kit -o kit.pdf")
    text = " ".join(pages_of(Path("kit.pdf").read_bytes()))
    assert "No words, and no kicking." in text and "False signals" not in text


def test_an_addition_about_a_rule_that_has_gone_is_left_out_and_quoted(json_of):
    retype(KEMPS, "loses the match.", "loses the match, and washes up.")
    assert "washes up" in rulebook(json_of)[0]
    book, warnings = rulebook(json_of, "--add race-to-finish")
    assert "washes up" not in book and "washes up" in warnings


def test_a_whole_how_to_play_of_ones_own_is_printed_until_the_rules_change(json_of):
    own_game()
    assert "Nab cards, and shout." in rulebook(json_of)[0]
    book, warnings = rulebook(json_of, "--add race-to-finish")
    assert "Nab cards" not in book and "How to play" in warnings


def test_every_other_part_that_a_rulebook_leaves_out_is_named(json_of):
    file = open_game("kemps")
    own = file.design.with_intro("Long. " * 200).with_fact("Time", "one lesson")
    file.save(own.with_section("Scoring", "Ours is odd."), "mine.md")
    assert "Time; the opening text; Scoring." in rulebook(json_of)[1]


def test_a_changed_stand_in_lists_its_changes_beside_its_own_prose(json_of):
    stand_in()
    json_of("export mine.md --set players=5 --add passing-cards -o out.md")
    exported = design_in("out.md")
    assert exported.section("How to play") == "Duck tricks."
    assert exported.fact("Changed settings") == "Players = 5 (on King, as a stand-in)"
    for words in (
        "as a stand-in",
        "**Players:** 5",
        "“passing cards”",
        "You must pass, and any card may go",
    ):
        assert words in exported.section(DIFFERS)
    assert json_of("export out.md -o again.md")["prose_changes"] == []
    json_of("export out.md --set players=null --remove passing-cards -o back.md")
    assert design_in("back.md") == design_in("mine.md")


def test_a_changed_stand_ins_kit_is_for_the_version_on_its_form(json_of):
    stand_in()
    made = json_of(
        "export mine.md --set players=5 --add passing-cards --as kit --people 20 -o k.pdf"
    )
    front, *pages = pages_of(Path("k.pdf").read_bytes())
    assert "4 tables of 5" in front and "5 players" in front
    assert "You must pass, and any card may go" in pages[0]
    assert any(DIFFERS in warning for warning in made["warnings"])


@pytest.mark.parametrize("command", ["simulate", "compare", "sweep --vary stake=20,25"])
def test_a_stand_ins_figures_are_labelled_in_a_last_column_and_in_the_json(json_of, command):
    stand_in()
    sheets = []
    for game, is_stand_in in (("king", False), ("mine.md", True)):
        assert json_of(f"{command} {game} --games 2 --csv out.csv")["stand_in"] is is_stand_in
        sheets.append(list(csv.reader(text_of("out.csv").splitlines())))
    plain, labelled = sheets
    assert [row[:-1] for row in labelled] == plain
    assert labelled[0][-1] == "stand_in"
    assert all("King as a stand-in" in row[-1] for row in labelled[1:])


def test_teaching_is_kept_and_says_when_the_rules_have_changed(json_of):
    json_of("export kemps --remove team-vs-team -o mine.md")
    for heading in ("What it shows a designer", TALK):
        was, now = (design_in(each).section(heading) for each in (KEMPS, "mine.md"))
        assert now.startswith(was) and NOTE in now
    assert rulebook(json_of)[0].count(NOTE) == 2
    json_of("export mine.md --add team-vs-team -o back.md")
    assert NOTE not in text_of("back.md")
    shutil.copy(KEMPS, "mine.md")
    assert NOTE not in rulebook(json_of)[0]
    assert rulebook(json_of, "--remove team-vs-team")[0].count(NOTE) == 2


def test_a_rewrite_renews_our_part_of_what_you_need_and_keeps_the_designers(json_of):
    retype(KEMPS, "- a 52-card deck", "- a 52-card deck\n- a bell")
    json_of("export mine.md --add last-standing --set players=6 -o one.md")
    needs = design_in("one.md").section("What you need")
    assert "9 life tokens" in needs and "letters" not in needs and needs.endswith("\n- a bell")
    json_of("export one.md --add one-loser -o two.md")
    needs = design_in("two.md").section("What you need")
    assert "life" not in needs and needs.endswith("\n- a bell")


def test_a_list_that_is_all_the_designers_gains_what_this_version_needs(json_of):
    file = open_game("kemps")
    file.save(file.design.with_section("What you need", "- cards and paper"), "mine.md")
    json_of("export mine.md --add last-standing -o one.md")
    assert "6 life tokens" in design_in("one.md").section(DIFFERS)
    assert json_of("export one.md -o same.md")["prose_changes"] == []
    json_of("export one.md --add one-loser -o back.md")
    assert design_in("back.md").section(DIFFERS) is None


def test_the_players_row_that_plain_text_suggested_goes_when_it_is_untrue(json_of):
    steps = design_in(KEMPS).section("How to play").replace("*", "")
    Path("rules.txt").write_text(f"Kemps is for four players in two teams.\n{steps}")
    json_of("export rules.txt -o same.md")
    assert design_in("same.md").fact("Players") == "4 players"
    json_of("export rules.txt --set players=6 -o out.md")
    assert design_in("out.md").fact("Players") is None
    assert "**Players:** 6" in design_in("out.md").section(DIFFERS)


def test_a_single_contract_is_told_as_a_rule(json_of):
    json_of("export king --keep-prose --set preset=hearts -o out.md")
    assert "The contract does not change" in design_in("out.md").section(DIFFERS)


def test_edit_says_when_a_later_export_would_miss_the_change(capsys):
    own_game()
    for game, said in (("mine.md", True), ("kemps", False)):
        assert run(["edit", game, "--add", "wild-cards", "-o", "out.md"]) == 0
        assert ("a later export cannot tell" in capsys.readouterr().err) is said
