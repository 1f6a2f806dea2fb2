"""Each format that has been released, from a frozen file, and what saving writes."""

import json
from dataclasses import replace

import pytest
from jsonschema import Draft202012Validator

from builder.catalog import GAMES
from builder.document import HistoryEntry, HouseRule, Report, TitleFact
from builder.games.open_game import new_game, open_game
from builder.paths import SCHEMAS
from tests.document.boardgame_builder import upstream_open, wiki_import
from tests.document.support import (
    FROZEN,
    KEMPS,
    LIST_ONLY,
    SAVED_DESIGN,
    changed_lines,
    load,
    state_in,
)


@pytest.mark.parametrize("name", ["state", "playtest", "share-link"])
def test_the_schemas_are_valid_json_schema(name):
    Draft202012Validator.check_schema(json.loads((SCHEMAS / f"{name}.schema.json").read_bytes()))


@pytest.mark.parametrize("game", GAMES)
def test_each_example_is_its_game_and_passes_upstreams_open_and_wiki_importer(game):
    file = open_game(game)
    assert (file.design.game, file.design.stand_in, file.warnings) == (game, False, ())
    assert set(file.design.blocks) == GAMES[game].blocks
    assert upstream_open(file.saved_bytes)[0] == wiki_import(file.saved_bytes) == GAMES[game].blocks
    assert file.export_bytes(file.design) == file.saved_bytes
    assert load(file.saved_bytes, "a validated copy.md").design == file.design


def test_rewritten_rules_still_pass_the_wiki_importer():
    file = load(KEMPS)
    steps = "1. **Deal.** Four cards each.\n2. **Ready?** Go."
    design = file.design.with_fact("Players", "6 players").with_fact("Time", "5 min")
    saved = file.bytes_for(design.with_section("How to play", steps))
    assert wiki_import(saved) == GAMES["kemps"].blocks
    assert changed_lines(KEMPS.encode(), saved)[1] == [
        b"- Players: 6 players\n",
        b"- Time: 5 min\n",
        b"1. **Deal.** Four cards each.\n",
        b"2. **Ready?** Go.\n",
    ]


def test_a_file_from_before_a_block_moved_group_opens():
    file = open_game(FROZEN / "known-game-0.14.md")
    assert (file.design.blocks, file.warnings) == (("playing-by-letter", "real-time-span"), ())
    assert file.design.facts[-1] == TitleFact("Credits", "Traditional")
    assert file.design.intro == "Each player posts one move a day."


def test_the_first_version_of_our_key_opens():
    design = open_game(FROZEN / "playtest-1.md").design
    assert (design.game, design.stand_in, design.pinned) == ("kent", True, ("one-loser",))
    assert design.settings == {"players": 6, "word": "OWL"}
    assert design.house_rules == (HouseRule("Hoot first.", "call"),)
    assert design.played == ({"date": "2026-12-01"},)
    assert (design.title, design.intro) == ("Owls <3 <b>", "## Not a heading")


@pytest.mark.parametrize("line_end", ["\n", "  \r\n"])
def test_a_saved_design_opens_with_all_that_it_holds(line_end):
    file = load(SAVED_DESIGN.replace("\n", line_end))
    design = file.design
    assert (file.warnings, design.sections, design.intro) == ((), (), "")
    assert design.feelings == ("tense", "in charge")
    assert (design.previous_blocks, design.previous_feelings) == (
        ("drafting", "take-turns"),
        ("tense",),
    )
    assert design.answers == {"set-collection": {"set-type": "matching"}}
    assert design.tests == {"bidding": Report(("tense",), "partly")}
    assert design.history[1] == HistoryEntry(1, "A tense scramble.", kind="complete")
    assert design.narrative.endswith("## Round two\nCafé rules apply.")


def test_a_saved_designs_prose_follows_its_state():
    file = load(SAVED_DESIGN)
    design = file.design.without_feeling("tense").without_block("set-collection").iterated("Less.")
    saved = file.bytes_for(replace(design, narrative="Only @bidding.")).decode()
    assert "to feel like\n\n- in charge\n\n## Our game\n\n- Core mechanic: bidding\n" in saved
    assert "How our blocks work" not in saved and "Round two" not in saved
    assert "Only @bidding.\n\nTagged, by box:\n\n- Core mechanic: bidding\n\n## What we" in saved
    assert "- The auction: it felt tense; it partly matched\n" in saved
    assert "### Turn 2\n\nLess.\n\n## Saved state" in saved
    assert '"chosenFeelings":["in charge"],' in saved


def test_a_saved_design_whose_state_is_lost_opens_from_its_prose():
    design = load(SAVED_DESIGN[:-99], without_state=True).design
    assert design.blocks == load(SAVED_DESIGN).design.blocks
    assert design.feelings == ("tense", "in charge")
    assert design.narrative.startswith("With @no turns")


def test_a_file_with_only_a_block_list_gains_a_state_when_an_edit_is_saved():
    tense = load(KEMPS).design.with_feeling("tense")
    assert load(LIST_ONLY).bytes_for(tense) == load(KEMPS).bytes_for(tense)


def test_our_key_is_written_only_when_reopening_needs_it():
    kemps = load(KEMPS).design
    assert "playtest" not in state_in(load(KEMPS).bytes_for(kemps.with_feeling("tense")))
    like_kent = kemps.with_block("race-to-finish").with_block("everyone-at-once")
    saved = load(KEMPS).bytes_for(like_kent)
    assert state_in(saved)["playtest"] == {"version": 1, "game": "kemps", "stand_in": False}
    with_setting = load(load(KEMPS).bytes_for(kemps.with_setting("players", 6)))
    assert with_setting.bytes_for(kemps) == KEMPS.encode()


def test_an_export_gives_a_locked_design_a_way_to_be_unlocked_upstream():
    file = load(KEMPS.replace('"locked": false', '"locked": true'))
    assert state_in(file.export_bytes(file.design))["turnHistory"][0]["kind"] == "complete"


def test_a_game_counts_as_chosen_only_when_the_designer_chose_it():
    assert not load(KEMPS).design.game_chosen
    assert not new_game("kent").design.game_chosen
    assert load(KEMPS).design.played_on("kemps").game_chosen
    file = load(KEMPS)
    assert load(file.bytes_for(file.design.played_on("king"))).design.game_chosen
    assert not load(file.bytes_for(file.design.with_setting("players", 6))).design.game_chosen


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("players", [3, 4, 5, 6, 8, 10, 12])
def test_a_setting_that_any_game_allows_is_saved_whichever_game_is_played(game, players):
    file = open_game(game)
    design = file.design.with_setting("players", players)
    assert load(file.bytes_for(design)).design == design


def test_a_saved_design_keeps_its_shape_when_no_row_of_its_list_can_be_read():
    head, _, rest = SAVED_DESIGN.partition("## Our game\n\n")
    garbled = head + "## Our game\n\n- Core - bidding\n\n" + rest.split("\n\n", 1)[1]
    assert load(garbled).design.sections == load(SAVED_DESIGN).design.sections
