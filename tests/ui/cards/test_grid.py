from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from builder.decks import USUAL_ROWS
from builder.document import CardRow
from builder.games.open_game import open_game

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")


def test_typing_in_cells_is_one_step_each_and_undo_gives_the_usual_deck_back(designer, person):
    assert "52 cards: 4 suits of 13" in designer.reads
    before = designer.page.panel.picture.grab().toImage()
    designer.clicks(0, "name")
    designer.types("Imp")
    assert designer.page.panel.picture.grab().toImage() != before
    person.keys("Tab", "Right", "Right")
    designer.types("3\n2\n")
    assert designer.deck[:2] == (CardRow("Imp", "clubs", "2", 3), CardRow("", "clubs", "3", 2))
    assert designer.session.compiled.rules.deck.every_copy.count("2C") == 3

    designer.clicks(0, "name")
    designer.types("Oops")
    person.keys("Ctrl+Z")
    assert (designer.deck[0].name, designer.session.undo_stack.count()) == ("Imp", 3)
    person.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert designer.deck == ()
    assert not designer.window.isWindowModified()


def test_a_command_acts_on_what_is_half_typed(designer_of, own_kemps, person):
    designer = designer_of(own_kemps)
    person.answers.append("OK")  # To the notice that the file now names its game.
    designer.clicks(0, "name")
    designer.types("Imp")
    person.keys("Ctrl+S")
    assert open_game(own_kemps).design.deck[0].name == "Imp"
    designer.activates_the_window()
    designer.presses("Add a suit")
    designer.types("owls")
    person.keys("Ctrl+S")
    assert len(open_game(own_kemps).design.deck) == 65


def test_cells_are_filled_by_typing_by_key_and_by_pasting(designer, person):
    designer.selects((0, "value"), (2, "value"))
    designer.types("5\n")
    designer.selects((2, "value"), (4, "value"))
    person.keys("Ctrl+D")
    designer.selects((5, "value"), (8, "value"))
    designer.pastes("1\r\n2\r\n")
    assert [row.value for row in designer.deck[:10]] == [5, 5, 5, 5, 5, 1, 2, 1, 2, 0]
    person.keys("Delete")
    assert [row.value for row in designer.deck[4:6]] == [5, 0]
    assert designer.session.undo_stack.count() == 4


def test_ranges_go_to_and_from_a_spreadsheet_as_text(designer, person):
    designer.clicks(52, "name")
    designer.pastes('=1+1\t\t\t2\t-3\t"Two\nlines"\n<b>Bold\t\t\t1\t\t')
    assert designer.deck[52:] == (CardRow("=1+1", "", "", 2, -3, "Two\nlines"), CardRow("<b>Bold"))
    designer.selects((52, "name"), (52, "text"))
    person.keys("Ctrl+C")
    assert QApplication.clipboard().text() == '\'=1+1\t\t\t2\t-3\t"Two\nlines"'

    deck = designer.deck
    person.keys("Ctrl+A", "Ctrl+X")
    assert "It has no cards. Meanwhile the usual deck is played." in designer.reads
    person.answers.append("Replace")
    person.keys("Ctrl+V")
    assert designer.deck == deck


def test_rows_are_added_duplicated_and_deleted(designer, person):
    designer.presses("Add a card")
    designer.types("Dragon\n")
    designer.clicks(52, "name")
    designer.presses("Duplicate")
    assert "Row 54: it has the same id as row 53" in designer.reads
    assert "Meanwhile the usual deck is played." in designer.reads
    designer.presses("Go to it")
    designer.types("Wyrm\n")
    assert "54 cards: 4 suits of 13, and 2 other cards" in designer.reads
    assert not designer.session.compiled.deck_fault

    designer.picks_from_the_menu(0, "Insert a row above")
    assert designer.deck[:2] == (CardRow(), USUAL_ROWS[0])
    header = designer.page.grid.verticalHeader().viewport()
    person.qtbot.mouseClick(header, Qt.MouseButton.LeftButton, pos=QPoint(10, 10))
    person.keys("Delete")
    designer.selects((52, "name"), (53, "name"))
    designer.presses("Delete")
    assert designer.deck == ()


def test_text_that_is_no_number_stays_in_its_cell_until_it_is_mended(designer):
    designer.clicks(0, "copies")
    designer.pastes("2\nmany")
    cells = designer.page.grid.cells
    assert [row.copies for row in designer.deck[:2]] == [2, 1]
    assert cells.index(1, 3).data() == "many"
    assert cells.index(1, 3).data(Qt.ItemDataRole.BackgroundRole) is not None
    assert "Row 2: copies must be a whole number, not “many”." in designer.reads
    designer.enters(1, "copies", "4")
    assert designer.deck[1].copies == 4
    assert "whole number" not in designer.reads


def test_the_choosers_dress_every_selected_card(designer, person):
    designer.picks_from_the_menu(0, "Select the suit “clubs”")
    for chooser, choice in (("Symbol…", "crown"), ("Colour…", "teal")):
        designer.presses(chooser)
        person.press(QApplication.activePopupWidget(), choice)
        designer.activates_the_window()
    assert {(row.symbol, row.colour) for row in designer.deck[:13]} == {("crown", "teal")}
    assert designer.deck[13:] == USUAL_ROWS[13:]
    designer.enters(0, "colour", "blurple")
    assert "Row 1: “blurple” is not a colour." in designer.reads


def test_a_cards_rule_is_completed_in_its_cell_or_says_why_it_is_idle(designer, person):
    designer.clicks(0, "rule")
    designer.types("this card is wi")
    person.keys("Tab", "Return")
    assert designer.deck[0].rule == "This card is wild."
    assert set(designer.session.compiled.rules.wild_cards) == {"2C"}
    designer.types("When a player rolls 6, they gain 1 stake.\n")
    (why,) = (wire.why for wire in designer.session.compiled.house_rules if not wire.plays)
    assert f"Row 2: its rule is idle. {why}" in designer.reads


def test_typing_goes_on_through_a_click_on_a_ready_rule(designer):
    designer.clicks(0, "name")
    designer.types("Imp")
    designer.presses("This card is wild.")
    designer.types("\n")
    assert designer.deck[0] == CardRow("Imp", "clubs", "2", rule="This card is wild.")


def test_a_complete_design_cannot_be_changed(designer, person):
    designer.session.edit("Lock", replace(designer.session.design, locked=True))
    designer.enters(0, "name", "Imp")
    designer.presses("Delete")
    assert designer.deck == ()
    assert "marked complete" in designer.reads
