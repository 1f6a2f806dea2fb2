from pathlib import Path

import pytest

from builder.catalog import GAMES
from builder.games.open_game import open_game
from tests.document.support import load

TEXTS = Path(__file__).parent / "rules_texts"


def assert_is(file, game):
    design = file.suggestion.accepted(file.design)
    assert set(design.blocks) == GAMES[game].blocks
    assert (design.game, design.stand_in) == (game, False)
    assert design.settings == {}


@pytest.mark.parametrize("path", sorted(TEXTS.glob("k*.txt")), ids=lambda path: path.stem)
def test_the_same_rules_in_other_words_come_out_as_the_same_game(path):
    assert_is(load(path.read_bytes(), "rules.txt"), path.stem.split("-")[0])


@pytest.mark.parametrize("game", ["kent", "king"])
def test_published_rules_are_known_by_what_they_say_and_not_by_their_name(shared, game):
    text = (shared / "games" / f"{game}.txt").read_text(encoding="utf-8")
    assert_is(load(text.replace("Kent", "Bolt").replace("KING\n", ""), "kemps.txt"), game)


def test_another_game_is_only_a_stand_in_whatever_it_is_called():
    suggestion = open_game(TEXTS / "other-race.txt").suggestion
    assert set(suggestion.blocks) == {
        "roll-and-move",
        "race-to-finish",
        "direct-confrontation",
        "take-turns",
    }
    assert suggestion.stand_in
    assert load("Kick the bag, and keep it off the ground.").design.stand_in


@pytest.mark.parametrize(
    ("name", "absent"),
    [
        ("pig", "team-vs-team"),
        ("canasta", "no-turns"),
        ("codenames", "set-collection"),
        ("eights", "trick-taking"),
        ("blacklady", "most-points"),
        ("polignac", "most-points"),
        ("euchre", "change-the-rules"),
    ],
)
def test_a_relative_of_a_bundled_game_is_not_taken_for_it(name, absent):
    suggestion = open_game(TEXTS / f"other-{name}.txt").suggestion
    assert suggestion.stand_in
    assert absent not in suggestion.blocks


def test_a_rule_that_a_variant_states_survives_its_likeness_to_a_bundled_game():
    blocks = load((TEXTS / "kent-campfire.txt").read_text() + "Jokers are wild.").suggestion.blocks
    assert set(blocks) == GAMES["kent"].blocks | {"wild-cards"}


def test_each_clue_quotes_a_sentence_of_the_text():
    text = (TEXTS / "kent-club.txt").read_text()
    clues = {clue.value: clue.sentence for clue in load(text).suggestion.clues}
    assert clues["race-to-finish"] == "The first pair to spell the whole word wins."
    assert all(sentence in text for sentence in clues.values())


def test_a_block_that_no_sentence_supports_is_marked_as_implied():
    clues = open_game(TEXTS / "kent-questions.txt").suggestion.clues
    assert [clue.label for clue in clues if "implied" in clue.label] == ["no turns (implied)"]


def test_nothing_is_on_the_canvas_until_the_designer_accepts_it():
    file = open_game(TEXTS / "king-club.txt")
    assert file.design.blocks == ()
    assert file.needs_path
    assert file.suggestion.accepted(file.design, file.suggestion.clues[:1]).blocks == (
        "trick-taking",
    )


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("NUMBER OF PLAYERS: 3-6. Deal 5 cards.", "3 to 6 players"),
        ("Deal 13 cards. It is contested by four individuals.", "4 players"),
        ("It suits 4, 6 or 8 players.", "4 to 8 players"),
        ("A two-player duel.", "2 players"),
        ("Find some people, from four to twelve.", "4 to 12 players"),
    ],
)
def test_the_player_count_is_suggested(text, label):
    assert [clue.label for clue in load(text).suggestion.clues] == [label]


def test_a_player_count_that_the_table_seats_becomes_its_setting():
    file = load("Six players collect four of a kind in pairs.")
    assert file.suggestion.accepted(file.design).settings == {"players": 6}


def test_saving_an_accepted_text_keeps_all_of_its_prose():
    text = (TEXTS / "kent-wrapped.txt").read_text()
    file = load(text, "my rules.txt")
    design = file.suggestion.accepted(file.design)
    saved = file.bytes_for(design)
    assert text.encode() in saved
    assert load(saved, "other.md").design == design
    assert design.title == "My rules"
