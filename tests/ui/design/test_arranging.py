"""Moves, notes, the shelf and the clipboard, with mouse and keys."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QMenu

from builder.document import HouseRule
from builder.document.canvas import Canvas, KeptBlock
from builder.games.open_game import open_game
from builder.ui.design import own_rules, shelf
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


def right_click(tab, point, viewport=None):
    viewport = viewport or tab.canvas.viewport()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, viewport.mapToGlobal(point))
    QApplication.sendEvent(viewport, event)
    return next(menu for menu in tab.findChildren(QMenu) if menu.isVisible())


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
    was = tab.canvas.pieces.notes[key].box.left()
    drag(person, tab, key, QPoint(40, 0))
    assert session.design.canvas.notes[0].at[0] > was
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


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_right_click_works_in_the_palette_and_on_a_feeling(window, tab, person):
    session, blocks = window.session, tab.blocks.list
    point = blocks.visualItemRect(tab.blocks.items["race-to-finish"]).center()
    person.qtbot.mouseClick(blocks.viewport(), Qt.MouseButton.RightButton, pos=point)
    choose(person, right_click(tab, point, blocks.viewport()), "Put on the shelf")
    assert [each.block for each in session.design.canvas.shelf] == ["race-to-finish"]
    session.edit("Feel", session.design.with_feeling("tense"))
    QApplication.processEvents()
    chip = person.finds(tab.feelings, "Feeling: tense")
    choose(person, right_click(tab, chip.geometry().center(), tab.feelings), "Remove")
    assert session.design.feelings == ()


def test_after_trying_two_rivals_from_the_shelf_the_first_block_comes_back(window, tab, person):
    session, plain = window.session, window.session.compiled.rules
    shelf.put(session, ["race-to-finish", "last-standing"])
    for block in ("race-to-finish", "last-standing", "race-to-finish"):
        click(person, tab, f"shelf:{block}")
        person.keys("Space")
        assert tab.canvas.pieces.tiles[session.selected].tile.note == "On, in place of “one loser”"
    person.keys("Space")
    assert session.compiled.rules == plain and "one-loser" in session.design.blocks


def test_a_house_rule_waits_on_the_shelf_and_keeps_its_switch_when_reworded(window, tab, person):
    session, plain = window.session, window.session.compiled.rules
    session.edit("Add", replace(session.design, house_rules=(RULE,)))
    viewport, lane = tab.canvas.viewport(), tab.canvas.pieces.lanes["shelf"].box
    to = tab.canvas.mapFromScene(lane.center())
    person.drags(viewport, centre_of(tab, "house-rule:0"), viewport, to)
    assert (session.design.house_rules, session.compiled.rules) == ((), plain)
    assert RULE.text in person.reads(tab.inspector)
    tab.canvas.setFocus()
    person.keys("Space")
    assert session.design.house_rules == (RULE,)
    own_rules.rule_at(session, "house-rule:0").reword("Jokers are wild.")
    person.keys("Space")
    assert session.compiled.rules == plain
    assert [rule.text for rule in session.design.canvas.shelved_rules] == ["Jokers are wild."]
    person.keys("Delete")
    assert session.design.canvas.shelved_rules == {}
    person.keys(*["Ctrl+Z"] * 5)
    assert (session.design.house_rules, session.design.canvas.shelved_rules) == ((RULE,), {})


@pytest.mark.parametrize("order", ["012", "102", "210"])
def test_house_rules_come_back_from_the_shelf_in_their_order(window, tab, person, order):
    session = window.session
    rules = tuple(replace(RULE, text=RULE.text.replace("1 point", f"{n} points")) for n in "2345")
    session.edit("Add", replace(session.design, house_rules=rules))
    for subject in ("house-rule:1", "house-rule:0", "house-rule:0"):
        click(person, tab, subject)
        person.keys("S")
    assert session.design.house_rules == rules[3:]
    canvas = session.design.canvas
    assert Canvas.from_json(canvas.written_over(None)) == canvas
    for name in order:
        click(person, tab, f"shelf:{name}")
        person.keys("Space")
    assert session.design.house_rules == rules


def test_the_shelf_calls_a_setting_what_its_block_calls_it(window, tab):
    session = window.session
    for game, block, label in (
        ("kemps", "most-points", "Target score"),
        ("kemps", "fewest-points", "Limit"),
        ("pig", "race-to-finish", "Points to win"),
    ):
        kept = KeptBlock(block, {"target_score": 50})
        design = replace(open_game(game).design.without_block(block), canvas=Canvas(shelf=(kept,)))
        session.edit("Try", design)
        assert tab.canvas.pieces.tiles[f"shelf:{block}"].tile.note == f"Off · {label}: 50 points"


def covers_something(tab):
    pieces = tab.canvas.pieces
    others = [item.box for item in (*pieces.lanes.values(), *pieces.selectable.values())]
    return any(sum(map(note.box.intersects, others)) > 1 for note in pieces.notes.values())


def test_notes_that_the_app_places_stay_clear_and_tidy_uncovers_things(window, tab, person):
    session = window.session
    for _ in range(3):
        tab.canvas.setFocus()
        person.keys("N")
    shelf.put(session, ["wild-cards", "drafting"])
    assert not covers_something(tab)
    drag(person, tab, "note:0", centre_of(tab, "no-turns") - centre_of(tab, "note:0"))
    assert covers_something(tab)
    person.press(tab, "Tidy")
    assert not covers_something(tab)


def test_a_dragged_block_lands_on_top_and_nothing_else_moves(window, tab, person):
    pieces = tab.canvas.pieces
    before, target = (pieces.lanes["shelf"].box, pieces.board.pos()), centre_of(tab, "one-loser")
    drag(person, tab, "set-collection", target - centre_of(tab, "set-collection"))
    assert tab.canvas.piece_at(target).tile.key == "set-collection"
    assert abs(pieces.lanes["shelf"].box.top() - before[0].top()) < 1
    assert (pieces.board.pos() - before[1]).manhattanLength() < 2


def test_the_board_stays_in_sight_when_a_block_is_put_beside_it(window, tab, person):
    start = centre_of(tab, "set-collection")
    drag(person, tab, "set-collection", QPoint(tab.canvas.width() - 90 - start.x(), 0))
    assert tab.canvas.pieces.board.sceneBoundingRect().center().x() < tab.canvas.in_sight.right()
