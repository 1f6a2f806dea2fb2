"""Playing on a board, with mouse and keys."""

import pytest
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtTest import QTest

from builder.games.declared import games_at
from builder.ui.play.board_layout import layout_of
from tests.tables.grid.support import painted

LEFT = Qt.MouseButton.LeftButton


def at_my_move(player):
    player.until(lambda: "board" in player.frame["prompt"] or player.button("Replay"), player.tick)
    return player


def click(player, *cells):
    for cell in cells:
        QTest.mouseClick(player.tab.table, LEFT, pos=player.tab.table.point_of_cell(cell))
        player.tick()


def my_moves(player):
    return [event.data["answer"] for event in player.seen("choice", seat=0)]


def play_to_the_end(player):
    while not at_my_move(player).button("Replay"):
        if moves := player.frame["prompt"]["board"]["moves"]:
            click(
                player, *(c for c in moves[0]["cells"] if c not in player.tab.live.selection.chosen)
            )
        else:
            player.click("Pass")
        player.tick()


def test_the_first_turn_teaches_and_an_illegal_move_is_explained(sit_down):
    player = at_my_move(sit_down("reversi"))
    assert "The dots show" in player.frame["advice"]
    click(player, "a1")
    assert "would flank nothing" in player.frame["advice"]
    click(player, "d4")
    assert (player.frame["advice"], my_moves(player)) == ("That square is taken.", [])
    click(player, "d3")
    assert my_moves(player) == ["d3"]
    assert [seat["progress"]["value"] for seat in player.frame["seats"]] == [4, 1]


def test_a_click_anywhere_in_a_column_drops_a_piece_from_above(sit_down):
    player = at_my_move(sit_down("four-in-a-row"))
    table = player.tab.table
    QTest.mouseClick(table, LEFT, pos=table.point_of_cell("c5"))
    player.tick(1)
    assert my_moves(player) == ["c1"]
    (sprite,) = table.motion.sprites
    assert sprite.centre.y() < sprite.spot.centre.y() - 100


def test_a_piece_is_moved_by_two_clicks_or_by_a_drag(sit_down):
    player = at_my_move(sit_down("draughts"))
    click(player, "a1")
    assert player.frame["advice"] == "That piece has nowhere to go."
    click(player, "a3", "c3", "c4")
    assert "diagonally forwards" in player.frame["advice"]
    click(player, "d4")
    assert my_moves(player) == ["c3-d4"]
    player = at_my_move(sit_down("draughts"))
    table = player.tab.table
    QTest.mousePress(table, LEFT, pos=table.point_of_cell("g3"))
    QTest.mouseRelease(table, LEFT, pos=table.point_of_cell("h4"))
    player.tick()
    assert my_moves(player) == ["g3-h4"]


def test_a_compulsory_capture_is_said_and_its_piece_is_picked_up(sit_down):
    player = at_my_move(sit_down("draughts", **painted("o...o ..... ..... .o... x...x")))
    assert (player.question, player.tab.live.selection.chosen) == (
        "You can capture, so you must.",
        ["a1"],
    )
    click(player, "c3")
    assert my_moves(player) == ["a1xc3"]


def test_the_cells_of_a_tile_are_picked_in_any_order(sit_down):
    player = at_my_move(sit_down("tic-tac-toe", "tile-placement"))
    click(player, "c3", "a1", "b2", "b1")
    assert my_moves(player) == ["b1+b2"]


def test_the_keys_walk_the_board_play_and_pass(sit_down):
    player = at_my_move(sit_down("small-go"))
    player.keys("Up", "Up", "Right")
    assert player.tab.table.accessibleDescription().startswith("e5, empty")
    player.keys("Space")
    player.tick()
    at_my_move(player).keys("X")
    player.tick()
    assert my_moves(player) == ["e5", "pass"]


def test_a_hint_marks_the_winning_cell(sit_down, qtbot):
    player = at_my_move(sit_down("tic-tac-toe", **painted("... oo. xx.")))
    player.keys("H")
    qtbot.waitUntil(
        lambda: player.tick() or "hint" in player.frame["prompt"]["board"], timeout=300_000
    )
    assert player.frame["prompt"]["board"]["hint"] == ["c1"]


def test_the_last_position_stays_in_sight_beside_the_result(sit_down):
    player = at_my_move(sit_down("tic-tac-toe", **painted("... oo. xx.")))
    click(player, "c1")
    table = at_my_move(player).tab.table
    assert player.frame["reveal"]["text"] == "You made a line of 3."
    assert [s.piece["at"] for s in table.spots if s.piece["tag"] == "winning"] == ["a1", "b1", "c1"]
    assert not any(spot.rect.intersects(table.panel.box) for spot in table.spots)


def test_two_people_share_a_screen_and_take_a_replay_over(sit_down, reseat):
    player = sit_down("tic-tac-toe", seed=None)
    reseat(player, "Person", "Person")
    for cell in ("a1", "a2", "b1", "b2", "c1"):
        click(at_my_move(player), cell)
    assert at_my_move(player).tab.live.host.match.result.winners == {0}
    player.click("Replay")
    while (stones := len(player.spots("board"))) < 3:
        player.tab.playback.step(1)
        player.tab.tick()
    assert stones == 3
    player.tab.replay_bar.take_over.click()
    player.keys("P")
    assert len(at_my_move(player).spots("board")) >= stones
    assert player.tab.live.host.match.result is None


@pytest.mark.parametrize("game", ["four-in-a-row", "draughts"])
def test_a_whole_game_is_played_by_clicks(sit_down, game):
    player = sit_down(game, columns=6, rows=6)
    play_to_the_end(player)
    assert player.frame["status"] == "match-over"


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("game", [game.id for game in games_at("grid")])
def test_the_board_the_seats_and_the_notes_fit_on_the_felt_apart(sit_down, game, players):
    frame = sit_down(game, players=players).frame
    layout = layout_of(frame, QSizeF(780, 430))
    boxes = [layout.board.rect, *layout.plates.values(), layout.notes, layout.banner]
    assert all(layout.felt.contains(box) for box in boxes)
    assert not any(a.intersects(b) for at, a in enumerate(boxes) for b in boxes[:at])


def test_a_replay_counts_the_pieces_that_it_shows(sit_down):
    player = sit_down("small-go", columns=3, rows=3, encloses=False, second_player_points=0)
    click(at_my_move(player), "b2")
    at_my_move(player).tab.sidebar.replay.click()
    player.tab.playback.go_to(player.tab.playback.stops[0])
    player.tab.tick()
    for stones in (1, 2):
        while len(player.spots("board")) < stones:
            player.tab.playback.step(1)
            player.tab.tick()
        assert sum(seat["progress"]["value"] for seat in player.frame["seats"]) == stones
