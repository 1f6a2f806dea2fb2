"""Designing a game on a board, with mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from builder.ui.design.checking import CheckingDialog
from builder.ui.start import TableDialog
from tests.games.test_finding import REVERSI, saved
from tests.ui.play.player import Player
from tests.ui.play.test_board import play_to_the_end

LEFT = Qt.MouseButton.LeftButton
BOARD = "The board, to paint"


def stroke(person, window, *cells):
    QApplication.processEvents()
    sheet, qtbot = person.finds(window, BOARD), person.qtbot
    points = [sheet.shape.centre(cell).toPoint() for cell in cells]
    qtbot.mousePress(sheet, LEFT, pos=points[0])
    for point in points[1:]:
        qtbot.mouseMove(sheet, point)
    qtbot.mouseRelease(sheet, LEFT, pos=points[-1])


def test_a_stroke_paints_is_one_step_of_undo_and_a_second_click_rubs_out(window_on, person):
    window = window_on("reversi")
    session = window.session
    person.press(window, "Gap brush")
    stroke(person, window, "a1", "b1", "c1")
    assert session.compiled.rules.plan.missing == ("a1", "b1", "c1")
    stroke(person, window, "b1")
    person.press(window, "White brush")
    stroke(person, window, "d4")
    assert session.design.settings["painted"] == {"a1": "missing", "c1": "missing", "d4": "empty"}
    person.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not session.modified


def test_the_board_is_painted_by_keys(window_on, person):
    window = window_on("tic-tac-toe")
    person.finds(window, BOARD).setFocus()
    person.keys("Up", "Right", "Space")
    assert window.session.design.settings == {"painted": {"b2": "black"}}


def test_only_the_settings_that_matter_are_shown(window_on, person):
    window = window_on("tic-tac-toe")
    assert "A piece moves" not in person.reads(window.design_tab().inspector)
    person.picks(person.finds(window, "On a turn"), "Move a piece")
    QApplication.processEvents()
    assert "A piece moves" in person.reads(window.design_tab().inspector)


def test_a_game_like_this_is_one_click_away(window_on, person, qtbot):
    window = window_on("four-in-a-row")
    person.press(window, "Open Five in a row")
    qtbot.waitUntil(lambda: window.session.design.game == "five-in-a-row")


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_library_is_searched_by_other_names_and_by_mechanics(window, person):
    window.show_start()
    library = window.start_page.library
    for words, games in (("checkers", ["draughts"]), ("capture area", ["reversi", "small-go"])):
        library.search.setText(words)
        assert [game for game, poster in library.posters.items() if poster.isVisible()] == games
    person.qtbot.keyClick(library.search, Qt.Key.Key_Return)
    assert window.session.design.game == "reversi"


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_known_game_is_checked_against_ours_and_confirmed(window_on, person, tmp_path):
    window = window_on(saved(tmp_path, REVERSI))
    person.press(window, "Compare the rules")
    dialog = window.findChild(CheckingDialog)
    assert "Drop a coin" in dialog.theirs.toPlainText()
    window.session.edit("Smaller", window.session.design.with_setting("columns", 6))
    assert "6 squares wide" in dialog.ours.toPlainText()
    person.press(dialog, "They match: this is my game")
    design = window.session.design
    assert (
        not design.stand_in
        and "area-control" in design.blocks
        and "connection" not in design.blocks
    )


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_four_in_a_row_that_wraps_and_turns_is_built_from_new_and_played(
    window, person, monkeypatch
):
    def pick_the_grid(dialog):
        person.qtbot.mouseClick(dialog.posters["tic-tac-toe"], LEFT)
        return dialog.result()

    def types_in(name, number):
        field = person.finds(window, name)
        field.setFocus()
        field.selectAll()
        person.types(f"{number}\t")

    monkeypatch.setattr(TableDialog, "exec", pick_the_grid)
    person.keys("Ctrl+N")
    types_in("Columns", 7)
    types_in("Rows", 6)
    person.press(window, "Pieces fall")
    for block in ("wraparound", "capture and convert", "pattern building"):
        person.keys("Ctrl+F")
        person.types(block)
        person.keys("Return")
    QApplication.processEvents()
    types_in("Pieces in a line", 4)
    rules = window.session.compiled.rules
    assert (rules.columns, rules.rows, rules.line) == (7, 6, 4)
    assert rules.gravity and rules.wrap and rules.flips and not window.session.compiled.cautions
    person.press(window.header, "Playtest")
    player = Player(window.tabs["Play"])
    play_to_the_end(player)
    assert player.frame["status"] == "match-over"


def test_sizes_are_typed_one_after_another_and_their_fields_stay_put(window_on, person):
    window = window_on("tic-tac-toe")
    session = window.session
    session.edit("Longer", session.design.with_setting("line", 4).with_setting("rows", 4))
    session.edit("Longer", session.design.with_setting("line", 5))
    QApplication.processEvents()
    columns = person.finds(window, "Columns")
    columns.setFocus()
    for number in "76":
        person.keys("Ctrl+A")
        person.types(f"{number}\t")
    assert (session.compiled.rules.columns, session.compiled.rules.rows) == (7, 6)
    QApplication.processEvents()
    place = columns.mapTo(window, columns.rect().center())
    session.edit("Wider", session.design.with_setting("columns", 15))
    QApplication.processEvents()
    assert columns.mapTo(window, columns.rect().center()) == place


def test_a_block_warns_of_a_setting_that_cannot_work(window_on, person):
    window = window_on("tic-tac-toe")
    window.session.edit("Longer", window.session.design.with_setting("line", 4))
    window.session.select("pattern-building")
    QApplication.processEvents()
    assert "No line of 4 fits" in person.reads(window.design_tab().inspector)
