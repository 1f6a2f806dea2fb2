import pytest

from builder.games.open_game import new_game, open_game
from builder.ui.design import changes
from builder.ui.play.caveats import caveats
from tests.document.test_known_games import AVOID_HEARTS, SPANISH, tricks_file


@pytest.fixture
def dice_race(window):
    window.session.open(new_game("king"))
    for block in ("roll-and-move", "special-squares", "race-to-finish"):
        changes.add(window.session, block)
    return window


def test_a_new_dice_race_is_a_stand_in_until_it_is_claimed(dice_race, person, tmp_path):
    session, guide = dice_race.session, dice_race.design_tab().guide
    assert "A stand-in" in person.reads(guide)
    person.press(guide, "This is my game")
    changes.add(session, "dexterity")
    assert "A stand-in" not in person.reads(guide)
    session.file.save(session.design, tmp_path / "race.md")
    assert not open_game(tmp_path / "race.md").design.stand_in


def test_the_order_of_placing_does_not_decide_the_label(dice_race):
    session = dice_race.session
    changes.add(session, "trick-taking")
    assert not session.compiled.stand_in
    changes.remove(session, "trick-taking")
    assert session.compiled.stand_in


def test_the_table_names_the_core_blocks_that_it_does_not_play(dice_race, person):
    notes = [person.reads(note) for note in caveats(dice_race.session.compiled)]
    assert "Not simulated: this table has no rule for “roll and move” and “special" in notes[1]


def test_the_label_names_a_preset_and_another_number_of_players(window_on, person, tmp_path):
    path = tmp_path / "peril.md"
    path.write_text(tricks_file("Red Peril", AVOID_HEARTS, "9 players"), encoding="utf-8")
    window = window_on(path)
    notes = caveats(window.session.compiled)
    for label in (window.design_tab().guide, notes[0]):
        assert "Hearts preset" in person.reads(label)
        assert "seats 4 players, but the file says 9" in person.reads(label)


def test_the_canvas_says_that_only_english_is_read(window_on, person, tmp_path):
    path = tmp_path / "reglas.txt"
    path.write_text(SPANISH.format("Esto"), encoding="utf-8")
    assert "Only English" in person.reads(window_on(path).design_tab().guide)


def test_any_edit_that_leaves_no_core_block_with_a_rule_labels_the_design(session):
    dice_race = session.design.without_block("set-collection").with_block("roll-and-move")
    session.edit("From anywhere in the window", dice_race)
    assert session.design.stand_in and session.compiled.stand_in
