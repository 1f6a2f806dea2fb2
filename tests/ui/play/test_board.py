"""Playing on a board, with mouse and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.tables.grid.support import painted

LEFT = Qt.MouseButton.LeftButton


def play_to_the_end(player):
    while not player.at_my_move().button("Replay"):
        if moves := player.frame["prompt"]["board"]["moves"]:
            player.click_cells(
                *(c for c in moves[0]["cells"] if c not in player.tab.live.selection.chosen)
            )
        else:
            player.click("Pass")
        player.tick()


def test_the_first_turn_teaches_and_an_illegal_move_is_explained(sit_down):
    player = sit_down("reversi").at_my_move()
    assert "The dots show" in player.frame["advice"]
    player.click_cells("a1")
    assert "would flank nothing" in player.frame["advice"]
    player.click_cells("d4")
    assert (player.frame["advice"], player.my_moves) == ("That square is taken.", [])
    player.click_cells("d3")
    assert player.my_moves == ["d3"]
    assert [seat["progress"]["value"] for seat in player.frame["seats"]] == [4, 1]


def test_a_click_anywhere_in_a_column_drops_a_piece_from_above(sit_down):
    player = sit_down("four-in-a-row").at_my_move()
    table = player.tab.table
    QTest.mouseClick(table, LEFT, pos=player.point_of_cell("c5"))
    player.tick(1)
    assert player.my_moves == ["c1"]
    (sprite,) = table.motion.sprites
    assert sprite.centre.y() < sprite.spot.centre.y() - 100


def test_a_piece_is_moved_by_two_clicks_or_by_a_drag(sit_down):
    player = sit_down("draughts").at_my_move()
    player.click_cells("a1")
    assert player.frame["advice"] == "That piece has nowhere to go."
    player.click_cells("a3", "c3", "c4")
    assert "diagonally forwards" in player.frame["advice"]
    player.click_cells("d4")
    assert player.my_moves == ["c3-d4"]
    player = sit_down("draughts").at_my_move()
    table = player.tab.table
    QTest.mousePress(table, LEFT, pos=player.point_of_cell("g3"))
    QTest.mouseRelease(table, LEFT, pos=player.point_of_cell("h4"))
    player.tick()
    assert player.my_moves == ["g3-h4"]


def test_a_compulsory_capture_is_said_and_its_piece_is_picked_up(sit_down):
    player = sit_down("draughts", **painted("o...o ..... ..... .o... x...x")).at_my_move()
    assert (player.question, player.tab.live.selection.chosen) == (
        "You can capture, so you must.",
        ["a1"],
    )
    player.click_cells("c3")
    assert player.my_moves == ["a1xc3"]


def test_the_cells_of_a_tile_are_picked_in_any_order(sit_down):
    player = sit_down("tic-tac-toe", "tile-placement").at_my_move()
    player.click_cells("c3", "a1", "b2", "b1")
    assert player.my_moves == ["b1+b2"]


def test_the_keys_walk_the_board_play_and_pass(sit_down):
    player = sit_down("small-go").at_my_move()
    player.keys("Up", "Up", "Right")
    assert player.tab.table.accessibleDescription().startswith("e5, empty")
    player.keys("Space")
    player.tick()
    player.at_my_move().keys("X")
    player.tick()
    assert player.my_moves == ["e5", "pass"]


def test_a_hint_marks_the_winning_cell(sit_down, qtbot):
    player = sit_down("tic-tac-toe", **painted("... oo. xx.")).at_my_move()
    player.keys("H")
    qtbot.waitUntil(
        lambda: player.tick() or "hint" in player.frame["prompt"]["board"], timeout=300_000
    )
    assert player.frame["prompt"]["board"]["hint"] == ["c1"]


def test_the_last_position_stays_in_sight_beside_the_result(sit_down):
    player = sit_down("tic-tac-toe", **painted("... oo. xx.")).at_my_move()
    player.click_cells("c1")
    table = player.at_my_move().tab.table
    assert player.frame["reveal"]["text"] == "You made a line of 3."
    assert [s.piece["at"] for s in table.spots if s.piece["tag"] == "winning"] == ["a1", "b1", "c1"]
    assert not any(spot.rect.intersects(table.panel.box) for spot in table.spots)


def test_two_people_share_a_screen_and_take_a_replay_over(sit_down, reseat):
    player = sit_down("tic-tac-toe", seed=None)
    reseat(player, "Person", "Person")
    for cell in ("a1", "a2", "b1", "b2", "c1"):
        player.at_my_move().click_cells(cell)
    assert player.at_my_move().tab.live.host.match.result.winners == {0}
    player.click("Replay")
    while (stones := len(player.spots("board"))) < 3:
        player.tab.playback.step(1)
        player.tab.tick()
    assert stones == 3
    player.tab.replay_bar.take_over.click()
    player.keys("P")
    assert len(player.at_my_move().spots("board")) >= stones
    assert player.tab.live.host.match.result is None


@pytest.mark.parametrize("game", ["four-in-a-row", "draughts"])
def test_a_whole_game_is_played_by_clicks(sit_down, game):
    player = sit_down(game, columns=6, rows=6)
    play_to_the_end(player)
    assert player.frame["status"] == "match-over"


def test_a_replay_counts_the_pieces_that_it_shows(sit_down):
    player = sit_down("small-go", columns=3, rows=3, encloses=False, second_player_points=0)
    player.at_my_move().click_cells("b2")
    player.at_my_move().tab.sidebar.replay.click()
    player.tab.playback.go_to(player.tab.playback.stops[0])
    player.tab.tick()
    for stones in (1, 2):
        while len(player.spots("board")) < stones:
            player.tab.playback.step(1)
            player.tab.tick()
        assert sum(seat["progress"]["value"] for seat in player.frame["seats"]) == stones
