"""A design none of whose core mechanics is played is a stand-in until its designer claims it."""

import json

import pytest

from builder.catalog import GAMES
from builder.cli import run
from builder.games.changes import Changes
from builder.games.inference import infer_game
from builder.games.open_game import new_game, open_game
from tests.document.support import load, state_in

DICE_RACE = ["--add", "roll-and-move", "--add", "special-squares", "--add", "race-to-finish"]
DICE_STATE = (
    '## Saved state\n\n```json\n{"mechanics": {"core-mechanic": ["roll-and-move"]}, "playtest": '
    '{"version": 1, "game": "king", "stand_in": false, "settings": {"players": 3}}}\n```\n'
)


@pytest.fixture
def empty(tmp_path):
    file = new_game("king")
    file.save(file.design, tmp_path / "new.md")
    return str(tmp_path / "new.md")


@pytest.mark.parametrize("command", [["show"], ["rules"], ["simulate", "--games", "1"]])
def test_commands_call_a_new_dice_race_a_stand_in(empty, command, capsys):
    assert run([*command, empty, *DICE_RACE, "--set", "word=A", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["stand_in"] is True


def test_the_rulebook_of_a_new_dice_race_is_not_one_of_tricks(empty, tmp_path):
    out = tmp_path / "book.md"
    assert run(["export", empty, *DICE_RACE, "--as", "rulebook", "-o", str(out)]) == 0
    text = out.read_text(encoding="utf-8")
    assert "as a stand-in" in text
    assert "Follow suit" not in text


@pytest.mark.parametrize(
    ("game", "changes", "stand_in"),
    [
        ("kemps", Changes(add=["roll-and-move"]), False),
        ("kemps", Changes(remove=["set-collection"]), False),
        ("kemps", Changes(add=["roll-and-move"], remove=["set-collection"]), True),
        ("king", Changes(remove=["change-the-rules"], on="kemps"), True),
    ],
)
def test_one_core_block_with_a_rule_or_none_at_all_is_no_stand_in(game, changes, stand_in):
    assert changes.applied_to(open_game(game).design).stand_in == stand_in


def test_the_label_and_the_claim_survive_saves_and_later_edits(empty):
    assert run(["edit", empty, *DICE_RACE, "-o", empty]) == 0
    assert open_game(empty).design.stand_in
    assert run(["edit", empty, "--my-game", "-o", empty]) == 0
    assert not open_game(empty).design.stand_in
    assert run(["edit", empty, "--add", "dexterity", "--set", "players=3", "-o", empty]) == 0
    assert not open_game(empty).design.stand_in


@pytest.mark.parametrize("facts", ["", "- From: King, a card game\n\n"])
def test_a_false_that_was_written_unasked_is_no_claim_and_the_file_opens_whole(facts):
    source = f"# Race\n\n{facts}{DICE_STATE}"
    file = load(source)
    design = file.design
    assert (design.game, design.settings, design.stand_in) == ("king", {"players": 3}, True)
    assert file.bytes_for(design) == source.encode()
    edited = file.bytes_for(design.with_feeling("tense"))
    assert state_in(edited)["playtest"] == state_in(source.encode())["playtest"]


def test_a_false_in_another_games_file_is_its_designers_claim():
    assert not load(f"# Ludo\n\n- From: Ludo, a race\n\n{DICE_STATE}").design.stand_in


@pytest.mark.parametrize(("game", "goal"), [("kemps", "race-to-finish"), ("kent", "one-loser")])
def test_a_game_with_its_relatives_way_to_win_is_inferred_as_itself(game, goal):
    assert infer_game(open_game(game).design.with_block(goal).blocks)[0] == game


def test_a_variant_with_a_longer_list_of_blocks_keeps_its_game():
    blocks = GAMES["kemps"].blocks - {"one-loser"} | {"race-to-finish", "wild-cards", "fantasy"}
    assert infer_game(blocks) == ("kemps", True)
