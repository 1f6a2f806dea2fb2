"""Designing a race, with mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from builder.ui.start import TableDialog
from tests.ui.play.player import Player
from tests.ui.play.test_track import race_to_the_end

LEFT = Qt.MouseButton.LeftButton
BOARD = "The board's squares"


def drag(person, window, source, target=None):
    QApplication.processEvents()
    sheet, qtbot = person.finds(window, BOARD), person.qtbot
    start, end = (sheet.shape.centre(cell).toPoint() for cell in (source, target or source))
    qtbot.mousePress(sheet, LEFT, pos=start)
    qtbot.mouseMove(sheet, end)
    qtbot.mouseRelease(sheet, LEFT, pos=end)


def test_a_drag_makes_a_jump_and_places_its_block_in_one_step_of_undo(window_on, person):
    window = window_on("ludo")
    drag(person, window, "5", "20")
    drag(person, window, "30", "blue start")
    assert window.session.compiled.rules.jumps == {"5": 20, "30": 0}
    person.keys("Ctrl+Z", "Ctrl+Z")
    assert not window.session.modified


def test_a_square_is_picked_by_keys_and_given_meanings_that_can_be_taken_away(window_on, person):
    window = window_on("ur")
    person.finds(window, BOARD).setFocus()
    person.keys("Right", "Right", "Right")
    for meaning in ("Take another turn", "Miss a turn"):
        person.press(window, meaning)
    rules = window.session.compiled.rules
    assert (rules.again_squares, rules.miss_squares) == ((8, 12, 18, 20), (4,))


def test_a_shortened_board_keeps_the_jumps_beyond_its_end(window_on, person):
    window = window_on("snakes-and-ladders")
    session = window.session
    session.edit("Shorter", session.design.with_setting("squares", 30))
    drag(person, window, "4")
    person.picks(person.finds(window, "It leads"), "No jump")
    assert "4" not in session.design.settings["jumps"]
    assert session.design.settings["jumps"]["98"] == 78


def test_a_race_can_move_to_a_table_whose_faces_may_be_left_empty(window_on, person):
    window = window_on("ludo")
    person.picks(person.finds(window, "Played on"), "Pig (dice table)")
    QApplication.processEvents()
    assert person.finds(window, "Faces of your own").text() == ""


def test_a_square_is_given_a_house_rule(window_on, person):
    window = window_on("ur")
    drag(person, window, "14")
    person.press(window, "Add a house rule here")
    (wire,) = window.session.compiled.house_rules
    assert wire.plays and "square 14" in wire.text
    assert window.session.selected == "house-rule:0"


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_race_of_30_with_two_pieces_and_a_trap_is_built_from_new_and_played(
    window, person, monkeypatch
):
    def pick_the_track(dialog):
        person.qtbot.mouseClick(dialog.posters["snakes-and-ladders"], LEFT)
        return dialog.result()

    monkeypatch.setattr(TableDialog, "exec", pick_the_track)
    person.keys("Ctrl+N")
    person.finds(window, "Pieces each").setFocus()
    person.keys("Up")
    drag(person, window, "17")
    person.picks(person.finds(window, "It leads"), "Back to the start")
    rules = window.session.compiled.rules
    assert (rules.squares, rules.pieces, rules.jumps) == (30, 2, {"17": 0})
    assert not window.session.compiled.cautions
    person.press(window.header, "Playtest")
    player = Player(window.tabs["Play"])
    race_to_the_end(player)
    assert player.frame["status"] == "match-over"
