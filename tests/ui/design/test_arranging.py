"""Moves, notes, the shelf and the clipboard, with mouse and keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QMenu

from builder.document import HouseRule
from builder.games.open_game import open_game
from builder.ui.design.tiles import switch_of
from tests.ui.design.test_canvas import centre_of

LEFT, SHIFT = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier
RULE = HouseRule("When a round starts, they gain 1 point.", plays=True)


@pytest.fixture
def tab(window):
    return window.design_tab()


def click(person, tab, *subjects):
    for at, subject in enumerate(subjects):
        held = SHIFT if at else Qt.KeyboardModifier.NoModifier
        person.qtbot.mouseClick(tab.canvas.viewport(), LEFT, held, centre_of(tab, subject))
    tab.canvas.setFocus()


def drag(person, tab, subject, by):
    viewport, start = tab.canvas.viewport(), centre_of(tab, subject)
    person.drags(viewport, start, viewport, start + by)


def corners(tab):
    return {key: box.topLeft().toPoint() for key, box in tab.canvas.pieces.boxes.items()}


def moved(before, after):
    return {key: after[key] - at for key, at in before.items() if after[key] != at}


def right_click(tab, point):
    viewport = tab.canvas.viewport()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    return next(menu for menu in tab.canvas.findChildren(QMenu) if menu.isVisible())


def choose(person, menu, text):
    action = next(each for each in menu.actions() if each.text().split("\t")[0] == text)
    person.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())


def test_a_dragged_block_stays_is_saved_changes_no_rule_and_tidy_undoes_it(
    window_on, own_kemps, person
):
    window = window_on(own_kemps)
    tab, session = window.design_tab(), window.session
    rules, in_lanes = session.compiled.rules, corners(tab)
    drag(person, tab, "no-turns", QPoint(-70, 30))
    by_hand = corners(tab)
    [(key, by)] = moved(in_lanes, by_hand).items()
    assert (key, by.x() < -40, by.y() > 15) == ("no-turns", True, True)
    assert session.compiled.rules == rules
    person.answers.append("OK")
    person.keys("Ctrl+S")
    assert open_game(own_kemps).design.canvas == session.design.canvas
    QApplication.processEvents()
    with person.qtbot.waitActive(window):
        window.activateWindow()
    person.press(tab, "Tidy")
    assert corners(tab) == in_lanes
    person.keys("Ctrl+Z")
    assert corners(tab) == by_hand
    person.keys("Ctrl+Z", "Ctrl+S")
    assert corners(tab) == in_lanes and b'"canvas"' not in own_kemps.read_bytes()
    assert open_game(own_kemps).design.blocks == open_game("kemps").design.blocks


def test_several_move_together_by_mouse_and_by_keys_and_nudges_undo_as_one(window, tab, person):
    before = corners(tab)
    click(person, tab, "no-turns", "one-loser")
    person.keys("Ctrl+Left", "Ctrl+Left", "Ctrl+Down")
    assert moved(before, corners(tab)) == dict.fromkeys(("no-turns", "one-loser"), QPoint(-24, 12))
    person.keys("Ctrl+Z")
    assert not window.session.modified
    click(person, tab, "no-turns", "one-loser")
    drag(person, tab, "one-loser", QPoint(-60, 0))
    shifts = moved(before, corners(tab))
    assert set(shifts) == {"no-turns", "one-loser"} and shifts["no-turns"] == shifts["one-loser"]


def test_a_band_selects_what_it_touches_and_delete_removes_them_in_one_step(window, tab, person):
    viewport, blocks = tab.canvas.viewport(), window.session.design.blocks
    click(person, tab, "no-turns")
    person.keys("Ctrl+Down")
    inside = centre_of(tab, "one-loser")
    person.drags(viewport, QPoint(3, inside.y() - 2), viewport, inside)
    assert window.session.selection == ("one-loser",)
    person.keys("Ctrl+A", "Delete")
    assert window.session.design.blocks == ()
    person.keys("Ctrl+Z")
    assert window.session.design.blocks == blocks


def test_a_note_is_typed_moved_and_undone_and_stays_text(window, tab, person):
    session, rules = window.session, window.session.compiled.rules
    tab.canvas.setFocus()
    person.keys("N")
    person.types("<b>Too long?</b>")
    person.qtbot.waitUntil(lambda: session.design.canvas.notes[0].text == "<b>Too long?</b>")
    [written] = session.design.canvas.notes
    [key] = tab.canvas.pieces.notes
    drag(person, tab, key, QPoint(40, 0))
    assert session.design.canvas.notes[0].x > written.x
    assert (session.design.canvas.places, session.compiled.rules) == ({}, rules)
    tab.canvas.setFocus()
    person.keys("Ctrl+Z")
    assert session.design.canvas.notes == (written,)


def test_a_block_waits_on_the_shelf_with_its_settings_and_one_click_turns_it_on(
    window, tab, person
):
    session, plain = window.session, window.session.compiled.rules
    session.edit("Add", session.design.with_block("hand-management").with_setting("swap_budget", 7))
    limited = session.compiled.rules
    click(person, tab, "hand-management")
    person.keys("S")
    assert session.compiled.rules == plain != limited
    item = tab.canvas.pieces.tiles[session.selected]
    tab.canvas.ensureVisible(item)
    switch = tab.canvas.mapFromScene(switch_of(item.box).center())
    person.qtbot.mouseClick(tab.canvas.viewport(), LEFT, pos=switch)
    assert session.compiled.rules == limited
    person.keys("Space")
    assert session.compiled.rules == plain
    person.keys("Ctrl+Z")
    assert session.compiled.rules == limited


def test_a_rival_from_the_shelf_gives_the_place_back(window, tab, person):
    session = window.session
    click(person, tab, "one-loser")
    person.keys("S")
    key = session.selected
    session.edit("Add", session.design.with_block("race-to-finish"))
    click(person, tab, key)
    person.keys("Space")
    assert {"one-loser", "race-to-finish"} & set(session.design.blocks) == {"one-loser"}
    person.keys("Space")
    assert {"one-loser", "race-to-finish"} & set(session.design.blocks) == {"race-to-finish"}


def test_blocks_and_rules_are_pasted_into_another_design(window_on, person):
    source = window_on("kemps")
    design = replace(source.session.design.with_block("wild-cards"), house_rules=(RULE,))
    source.session.edit("Add", design)
    click(person, source.design_tab(), "wild-cards", "house-rule:0")
    person.keys("Ctrl+C")
    target = window_on("king")
    target.design_tab().canvas.setFocus()
    person.keys("Ctrl+V")
    assert "wild-cards" in target.session.design.blocks
    assert target.session.design.house_rules == (RULE,)
    person.keys("Ctrl+Z")
    assert not target.session.modified


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_right_click_offers_what_fits_the_place(window, tab, person):
    QApplication.clipboard().setText("From another program")
    menu = right_click(tab, QPoint(3, 3))
    assert "Put on the shelf\tS" not in [action.text() for action in menu.actions()]
    choose(person, menu, "Paste")
    assert [note.text for note in window.session.design.canvas.notes] == ["From another program"]
    click(person, tab, "one-loser")
    choose(person, right_click(tab, centre_of(tab, "one-loser")), "Put on the shelf")
    assert [each.block for each in window.session.design.canvas.shelf] == ["one-loser"]
