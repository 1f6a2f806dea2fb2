"""An exported design describes the game that it holds, and loses no word of a designer's."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from builder.cli import run
from builder.export.file_prose.change_note import CHANGE_NOTE
from builder.games.open_game import new_game, open_game
from builder.paths import EXAMPLES
from tests.cli.support import DIFFERS, design_in, own_game, retype, text_of
from tests.document.boardgame_builder import upstream_open, wiki_import
from tests.export.support import Seen

pytestmark = pytest.mark.usefixtures("fixed_playing_time")

AT_THE_SWAP_TABLE = (
    "--add wild-cards --feel tense",
    "--add take-turns --remove no-turns",
    "--add most-points",
    "--add fantasy",
    "--add passing-cards",
    "--add traitor",
    "--remove one-knows-cannot-say --add hidden-hands",
    "--set word=OUCH",
)
CHANGES = {
    "kemps": (*AT_THE_SWAP_TABLE, "--add race-to-finish --set players=6", "--set players=8"),
    "kent": (*AT_THE_SWAP_TABLE, "--add one-loser --set players=10", "--remove everyone-at-once"),
    "king": (
        "--set preset=hearts",
        "--set preset=oh-hell",
        "--set players=5",
        "--set rounds=3 --feel tense",
        "--add team-vs-team",
        "--add passing-cards",
        "--add fewest-points",
        "--add fantasy",
        "--add bidding",
        "--remove change-the-rules",
    ),
}


def known_game():
    """A traditional game other than ours, in the form that boardgameBuilder gives it."""
    file = open_game("kemps")
    design = file.design.with_title("Nab — quick hands").with_fact("From", "Nab, a card game")
    steps = "1. **Deal.** Four each.\n2. **Nab.** Shout first."
    file.save(design.with_intro("STAMP\n\nBe quick.").with_section("How to play", steps), "mine.md")
    retype("mine.md", "STAMP", "Made with boardgameBuilder 0.14.4. Choose Open game.")


@pytest.mark.parametrize(
    ("game", "change"), [(game, change) for game in CHANGES for change in CHANGES[game]]
)
def test_the_exported_prose_is_what_builder_rules_says(json_of, game, change):
    assert json_of(f"export {game} {change} -o out.md")["prose"] == "rewritten"
    rules, exported = json_of(f"rules {game} {change}"), design_in("out.md")
    lines = [line.removeprefix("- ") for r in rules["rules"] for line in r["text"].splitlines()]
    steps = re.sub(r"(?m)^\d+\. \*\*[^*]+\*\*", "", exported.section("How to play"))
    assert Seen.in_markdown(steps).text == " ".join(lines)
    assert exported.fact("Players").startswith(f"{rules['players']}, ")
    assert exported.fact("Time") == "about 23 min"
    assert json_of("rules out.md") == rules
    assert not open_game("out.md").warnings
    data = Path("out.md").read_bytes()
    assert upstream_open(data)[0] == wiki_import(data) == set(exported.blocks)
    assert json_of("export out.md -o again.md")["prose_changes"] == []
    assert Path("again.md").read_bytes() == data


@pytest.mark.parametrize("game", CHANGES)
def test_an_unchanged_design_is_exported_as_it_is(json_of, game):
    assert json_of(f"export {game} -o out.md")["prose_changes"] == []
    assert Path("out.md").read_bytes() == (EXAMPLES / f"{game}.md").read_bytes()


def test_other_peoples_files_keep_their_prose_until_the_rules_change(json_of, shared):
    paths = [*shared.glob("games/*"), *shared.glob("format/*/*.md")]
    for path in (path for path in paths if path.name != "SOURCES.md"):
        changes = json_of(f"export {path} -o {path.stem}.md")["prose_changes"]
        assert {change["part"] for change in changes} <= {"Changed settings"}, path


def test_boardgame_builders_kemps_is_rewritten_until_a_designer_edits_it(json_of, shared):
    source = shared / "games" / "kemps.md"
    json_of(f"edit {source} --add race-to-finish --set players=6 -o saved.md")
    json_of("export saved.md -o out.md")
    assert not re.search("4 players|two teams|K-E-M-P-S loses", text_of("out.md"))
    retype("saved.md", "**Deal.**", "**Deal.** Oldest first.")
    json_of("export mine.md -o kept.md")
    assert "Oldest first." in text_of("kept.md")
    assert "K-E-M-P-S wins" in design_in("kept.md").section(DIFFERS)


def test_a_known_game_is_rewritten_and_copied_first_if_the_export_replaces_it(json_of):
    known_game()
    original = text_of("mine.md")
    result = json_of("export mine.md --add race-to-finish -o mine.md")
    assert "K-E-M-P-S wins" in design_in("mine.md").section("How to play")
    assert "mine.md.1.bak" in result["warnings"][0]
    assert text_of("mine.md.1.bak") == original


def test_the_change_is_shown_on_standard_error_and_in_the_json(json_of, capsys):
    changes = json_of("export kemps --set players=6 -o out.md")["prose_changes"]
    assert {"part": "Players", "was": "4, as two pairs", "now": "6, in 3 teams"} in changes
    run(["export", "kemps", "--set", "players=6", "-o", "out.md"])
    shown = capsys.readouterr()
    assert "Players\n  was: 4, as two pairs\n  now: 6, in 3 teams" in shown.err
    assert "--keep-prose" in shown.err
    assert not shown.out


def test_edit_leaves_the_prose_and_a_later_export_rewrites_it_each_time(json_of):
    json_of("edit kemps --add race-to-finish -o saved.md")
    assert "K-E-M-P-S loses" in text_of("saved.md")
    json_of("export saved.md -o first.md")
    json_of("edit first.md --set word=OUCH -o saved.md")
    assert "K-E-M-P-S wins" in text_of("saved.md")
    json_of("export saved.md -o second.md")
    assert "O-U-C-H wins" in text_of("second.md")
    assert "K-E-M-P-S" not in text_of("second.md")


def test_a_rewrite_with_no_mark_is_known_by_its_words(json_of):
    json_of("export kemps --add race-to-finish -o first.md")
    retype("first.md", re.search(r" \[\]\(.*\)", text_of("first.md"))[0], "")
    assert json_of("export mine.md -o out.md")["prose_changes"] == []
    assert json_of("export mine.md --add wild-cards -o out.md")["prose"] == "rewritten"
    json_of("edit mine.md --add one-loser -o saved.md")
    json_of("export saved.md -o kept.md")
    assert "K-E-M-P-S loses" in design_in("kept.md").section(DIFFERS)


@pytest.mark.parametrize("rewritten", [False, True])
def test_our_prose_is_the_designers_once_they_have_changed_a_word(json_of, rewritten):
    json_of(f"export kemps {'--add wild-cards' if rewritten else ''} -o first.md")
    retype("first.md", "\n2. **", " Bow first.\n2. **")
    assert json_of("export mine.md -o same.md")["prose_changes"] == []
    json_of("edit mine.md --add race-to-finish -o saved.md")
    assert json_of("export saved.md -o out.md")["prose"] == "kept"
    exported = design_in("out.md")
    assert exported.section("How to play") == design_in("mine.md").section("How to play")
    assert "K-E-M-P-S wins" in exported.section(DIFFERS)
    assert "wild" not in Seen.in_markdown(exported.section(DIFFERS)).text


def test_a_rewrite_spares_each_other_piece_that_the_designer_wrote(json_of):
    file = open_game("king")
    own = file.design.with_title("King — our way").with_intro("Four of us play it.")
    own = own.with_fact("Time", "an evening").with_fact("Players", "4, from age 10")
    file.save(own.with_section("What you need", "- tea"), "mine.md")
    json_of("export mine.md --set preset=hearts --set players=5 -o out.md")
    exported = design_in("out.md")
    assert (exported.title, exported.intro) == (own.title, f"{own.intro}\n\n{CHANGE_NOTE}")
    assert (exported.fact("Time"), exported.section("What you need")) == ("an evening", "- tea")
    assert exported.fact("Players") == "5, each for themselves (before: 4, from age 10)"


@pytest.mark.parametrize(
    ("line", "untrue", "true"),
    [
        ("king --set preset=hearts", "six deals to dodge", "# King\n"),
        ("king --set preset=hearts", "Ten deals", "Your aim is"),
        ("king --set players=5", "52-card deck", "a deck of 50 cards"),
        ("kemps --set players=6", "two rivals", "only a wink"),
        ("kemps --remove one-knows-cannot-say --add hidden-hands", "wink", "# Kemps\n"),
        ("kent --add one-loser", "takes the match", "three, two, one, grab"),
        ("kemps --add race-to-finish", "loses the match", "Everyone snatches cards"),
    ],
)
def test_the_words_around_the_rules_go_only_when_they_are_untrue(json_of, line, untrue, true):
    json_of(f"export {line} -o out.md")
    assert untrue not in text_of("out.md")
    assert true in text_of("out.md")


def test_what_differs_is_replaced_by_each_export_and_gone_when_nothing_differs(json_of):
    own_game()
    json_of("export mine.md --add wild-cards -o one.md")
    json_of("export one.md --set players=6 --add race-to-finish -o two.md")
    assert text_of("two.md").count(DIFFERS) == 1
    holds, dropped = design_in("two.md").section(DIFFERS), "no longer apply"
    assert all(words in holds for words in ("Twos are wild", "6, in 3 teams", "K-E-M-P-S wins"))
    assert "K-E-M-P-S loses" in holds.partition(dropped)[2]
    assert not open_game("two.md").warnings
    assert json_of("export two.md -o same.md")["prose_changes"] == []
    json_of("export two.md --remove wild-cards --add one-loser --set players=null -o back.md")
    assert text_of("back.md") == text_of("mine.md")


def test_words_that_a_designer_added_to_what_differs_are_kept(json_of):
    own_game()
    json_of("export mine.md --add wild-cards -o one.md")
    retype("one.md", f"## {DIFFERS}\n", f"## {DIFFERS}\n\nWe sit on the floor.\n")
    json_of("export mine.md --remove wild-cards -o out.md")
    assert design_in("out.md").section(DIFFERS) == "We sit on the floor."


@pytest.mark.parametrize(
    "mark", ["on=", "on=kemps&add=nothing&set.players=%5B&set.word=7&answer.a.b=c&set.contracts=1"]
)
def test_a_spoilt_mark_loses_no_words(json_of, mark):
    own_game()
    retype("mine.md", "and shout.", f"and shout. [](#{mark})")
    json_of("export mine.md --add wild-cards -o out.md")
    assert "Nab cards, and shout." in text_of("out.md")
    assert "Twos are wild" in design_in("out.md").section(DIFFERS)


def test_the_flags_choose_for_any_file(json_of):
    kept = json_of("export kemps --add race-to-finish --keep-prose -o kept.md")
    assert "--rewrite-rules" in kept["warnings"][0]
    assert design_in("kept.md").section("How to play") == design_in(EXAMPLES / "kemps.md").section(
        "How to play"
    )
    assert "K-E-M-P-S wins" in design_in("kept.md").section(DIFFERS)
    own_game()
    json_of("export mine.md --add wild-cards -o one.md")
    json_of("export one.md --rewrite-rules -o out.md")
    assert "Twos are wild" in design_in("out.md").section("How to play")
    assert DIFFERS not in text_of("out.md")


def test_feelings_and_changed_settings_are_in_the_readable_text_while_they_last(json_of):
    json_of("export kemps --feel tense --feel sneaky --set max_rounds=9 --set players=4 -o out.md")
    rows = "- Target feelings: tense, sneaky\n- Changed settings: Give up after = 9 rounds\n"
    assert rows in text_of("out.md")
    json_of("export out.md --unfeel tense --unfeel sneaky --set max_rounds=null -o back.md")
    assert design_in("back.md").facts == design_in(EXAMPLES / "kemps.md").facts


def test_a_stand_ins_prose_is_never_rewritten(json_of):
    retype(EXAMPLES / "kemps.md", '"tests": {}', '"playtest": {"version": 1, "stand_in": true}')
    json_of("export mine.md --add race-to-finish -o out.md")
    assert design_in("out.md").with_section(DIFFERS, None).sections == design_in("mine.md").sections


def test_exporting_over_a_different_design_keeps_a_copy_of_it(json_of):
    shutil.copy(EXAMPLES / "king.md", "out.md")
    assert "out.md.1.bak" in json_of("export kemps -o out.md")["warnings"][0]
    assert text_of("out.md.1.bak") == text_of(EXAMPLES / "king.md")


@pytest.mark.parametrize("steps", ["Take few tricks.", "Dodge the hearts."])
@pytest.mark.parametrize("flag", ["--keep-prose", "--rewrite-rules"])
def test_a_themed_game_of_ones_own_reopens_with_the_rules_that_were_exported(json_of, steps, flag):
    file = open_game("king")
    own = replace(file.design, title="Duck", facts=(), intro="", sections=())
    file.save(own.with_section("How to play", steps), "mine.md")
    json_of(f"export mine.md --add fantasy {flag} -o out.md")
    assert json_of("rules out.md") == json_of("rules mine.md --add fantasy")
    assert json_of("export out.md -o again.md")["prose_changes"] == []


def test_a_saved_game_with_no_prose_is_exported_with_its_rules(json_of, capsys):
    file = new_game("kemps")
    file.save(file.design.with_block("wild-cards"), "mine.md")
    saved = Path("mine.md").read_bytes()
    assert run(["export", "mine.md", "-o", "out.md"]) == 0
    assert "has no prose" in capsys.readouterr().err
    assert "Twos are wild" in design_in("out.md").section("How to play")
    assert design_in("out.md").fact("Time") == "about 23 min"
    assert json_of("export mine.md --keep-prose -o bare.md")["prose"] == "kept"
    assert not design_in("bare.md").section("How to play")
    assert run(["edit", "mine.md", "-o", "same.md"]) == 0
    assert Path("same.md").read_bytes() == Path("mine.md").read_bytes() == saved
