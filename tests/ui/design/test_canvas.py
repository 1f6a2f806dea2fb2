from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath
from PySide6.QtWidgets import QApplication

from builder.blocks.compiled import Connection, Standing
from builder.catalog import BLOCKS
from builder.document import Design
from builder.games import compile_design
from builder.games.open_game import new_game, open_game
from builder.ui.design import changes, plan
from builder.ui.design.arrangement import arrange
from builder.ui.design.wires import shaped, stroke


@pytest.fixture
def tab(window):
    return window.design_tab()


def centre_of(tab, subject):
    piece = tab.canvas.pieces.piece(subject)
    tab.canvas.ensureVisible(piece)
    return tab.canvas.mapFromScene(piece.mapToScene(piece.box.center()))


def crowded(design, count=30):
    for block in list(BLOCKS)[::4]:
        if len(design.blocks) < count:
            design = design.with_block(block)
    return design


@given(st.lists(st.sampled_from(list(BLOCKS)), max_size=40), st.sampled_from(["kemps", "king"]))
def test_tiles_lie_in_their_lanes_and_never_overlap(blocks, game):
    design = Design(game=game)
    for block in blocks:
        design = design.with_block(block)
    lanes = arrange(plan.tiles_of(design, compile_design(design), {}), (), design.canvas).lanes
    placed = [(lane, tile, box) for lane in lanes for tile, box in lane.tiles]
    assert {tile.key for _, tile, _ in placed} >= set(design.blocks)
    assert all(lane.box.contains(box) and lane.id == BLOCKS[t.key].group for lane, t, box in placed)
    assert not any(a[2].intersects(b[2]) for a, b in combinations(placed, 2))


def test_on_a_crowded_canvas_no_wire_crosses_a_block_and_the_board_stays_in_sight(window, tab):
    window.session.edit("Crowd", crowded(window.session.design))
    canvas, pieces = tab.canvas, tab.canvas.pieces
    canvas.zoom_in()
    canvas.verticalScrollBar().setValue(canvas.verticalScrollBar().maximum())
    last_step = canvas.mapFromScene(pieces.board.sockets["step:end"].end_of_wire(0, 1))
    assert 0 < last_step.y() < canvas.height()
    for key, wire in pieces.wires.items():
        points = [wire.path().pointAtPercent(step / 50) for step in range(51)]
        others = [item.box for other, item in pieces.tiles.items() if other != key]
        assert not any(box.contains(point) for box in others for point in points), key


def test_a_wire_ends_at_the_step_that_its_block_shapes(tab):
    pieces = tab.canvas.pieces
    end = pieces.wires["one-loser"].path().currentPosition()
    socket = pieces.board.sockets["step:end"]
    assert socket.mapRectToScene(socket.box).adjusted(-9, 0, 0, 0).contains(end)


def test_dragging_a_block_onto_the_canvas_adds_it_and_dragging_it_back_removes_it(
    window, tab, person
):
    tab.blocks.search.setText("wild cards")
    person.drags_to_the_canvas(tab, "wild-cards")
    assert "wild-cards" in window.session.design.blocks
    assert tab.canvas.pieces.tiles["wild-cards"].lit
    viewport = tab.canvas.viewport()
    person.drags(viewport, centre_of(tab, "wild-cards"), tab.blocks, tab.blocks.rect().center())
    assert "wild-cards" not in window.session.design.blocks


def test_a_block_dropped_anywhere_else_changes_nothing(window, tab, person):
    blocks = tab.blocks.list
    start = blocks.visualItemRect(tab.blocks.items["race-to-finish"]).center()
    person.drags(blocks.viewport(), start, tab.inspector, tab.inspector.rect().center())
    assert not window.session.modified
    assert not tab.drag.isVisible()


def test_removing_a_block_shows_the_default_that_stands_in(tab, person, qtbot):
    qtbot.mouseClick(
        tab.canvas.viewport(), Qt.MouseButton.LeftButton, pos=centre_of(tab, "one-loser")
    )
    assert "most points" in person.reads(tab.inspector)
    person.keys("Delete")
    assert tab.canvas.pieces.tiles["most-points"].tile.standing is Standing.DEFAULT
    person.keys("Ctrl+Z")
    assert "most-points" not in tab.canvas.pieces.tiles


def test_a_clash_is_marked_on_both_blocks_and_one_click_ends_it(window, tab, person):
    changes.add(window.session, "take-turns")
    tiles = tab.canvas.pieces.tiles
    assert {key for key, item in tiles.items() if item.tile.clashing} == {"take-turns", "no-turns"}
    person.press(tab.inspector, window.session.compiled.clashes[0].fixes[0].label)
    assert not window.session.compiled.clashes


def test_an_idle_block_says_why(window, tab, person):
    changes.remove(window.session, "team-vs-team")
    tab.inspect("one-knows-cannot-say")
    assert tab.canvas.pieces.tiles["one-knows-cannot-say"].tile.status == "Idle"
    assert window.session.compiled.wires["one-knows-cannot-say"].why in person.reads(tab.inspector)


def test_the_arrow_keys_walk_the_blocks_and_follow_a_wire(window, person):
    walked = []
    for key in ("Down", "Down", "Right", "Left", "Escape"):
        person.keys(key)
        walked.append(window.session.selected)
    assert walked == ["set-collection", "one-loser", "step:end", "one-loser", None]


def test_zooming_and_fitting(tab, person):
    fitted = tab.canvas.transform().m11()
    person.keys("Ctrl+=")
    assert tab.canvas.transform().m11() > fitted
    person.keys("Ctrl+0")
    assert tab.canvas.transform().m11() == fitted


def test_plain_text_is_written_and_dragged_to_its_step(window, tab, person):
    person.keys("Ctrl+R")
    person.types("No <b>sneezing</b>")
    person.press(tab.inspector, "Keep as plain text")
    viewport = tab.canvas.viewport()
    person.drags(viewport, centre_of(tab, "house-rule:0"), viewport, centre_of(tab, "step:deal"))
    (rule,) = window.session.design.house_rules
    assert (rule.text, rule.step) == ("No <b>sneezing</b>", "deal")
    assert "&lt;b&gt;" in tab.canvas.pieces.tiles["house-rule:0"].toolTip()
    person.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert not window.session.modified


@pytest.mark.parametrize("game", ["Kemps", "King"])
def test_an_empty_canvas_offers_the_blocks_of_its_game(window, tab, person, game):
    session = window.session
    session.open(new_game(game.lower()))
    person.press(tab.guide, f"Add the blocks of {game}")
    assert session.compiled.rules == compile_design(open_game(game.lower()).design).rules
    session.undo_stack.undo()
    assert not session.design.blocks


def test_search_and_enter_add_the_block_of_that_name(window, person):
    person.keys("Ctrl+F")
    person.types("drafting")
    assert "Its rule would be" in person.reads(window.design_tab().inspector)
    person.keys("Return")
    assert "drafting" in window.session.design.blocks


def test_the_palette_can_show_only_what_plays_at_this_table(window, tab, person):
    def shown():
        return {block for block, item in tab.blocks.items.items() if not item.isHidden()}

    assert shown() == set(BLOCKS)
    person.press(tab.blocks, "Plays here")
    assert shown() & {"shared-cards", "trump-suit", "roll-and-move"} == {"shared-cards"}
    changes.switch_game(window.session, "king")
    assert shown() & {"shared-cards", "trump-suit", "roll-and-move"} == {"trump-suit"}


def test_a_search_that_finds_nothing_says_what_to_do(tab, person):
    tab.blocks.search.setText("xyzzy")
    person.press(tab.blocks, "Show all blocks")
    assert tab.blocks.list.isVisible()


def test_each_kind_of_connection_is_drawn_with_a_line_of_its_own(qapp):
    def drawn(connection):
        image = QImage(80, 12, QImage.Format.Format_RGB32)
        image.fill(Qt.GlobalColor.white)
        line = QPainterPath(QPointF(0, 6))
        line.lineTo(80, 6)
        with QPainter(image) as painter:
            stroke(painter, shaped(line, connection), connection, "#000000", 2)
        return bytes(image.constBits())

    assert len({drawn(connection) for connection in (*Connection, None)}) == 5


def test_on_a_small_screen_each_new_block_is_in_sight_and_fit_shows_them_all(window_on):
    window = window_on("king")
    window.resize(1280, 720)
    tab = window.design_tab()

    def in_sight(box):
        QApplication.processEvents()
        return tab.canvas.viewport().rect().contains(tab.canvas.mapFromScene(box).boundingRect())

    for block in ("bidding", "hidden-identity", "worker-placement", "drafting"):
        tab.inspect(block)
        changes.add(window.session, block)
        assert in_sight(tab.canvas.pieces.tiles[block].sceneBoundingRect()), block
    assert not in_sight(tab.canvas.sceneRect())
    tab.canvas.fit()
    assert in_sight(tab.canvas.sceneRect())


def test_a_game_that_is_opened_from_the_start_page_is_seen_from_its_top(window_on, qtbot):
    window = window_on(None, lab=True)
    window.resize(1280, 720)
    QApplication.processEvents()
    window.file_actions.open("king")
    qtbot.waitUntil(lambda: window.design_tab().canvas.verticalScrollBar().maximum() > 0)
    bar = window.design_tab().canvas.verticalScrollBar()
    assert bar.value() == bar.minimum() < bar.maximum()
