"""Keeping dice and filling a score card, with mouse and keys."""

import pytest
from PySide6.QtCore import QSizeF, Qt
from PySide6.QtTest import QTest

from builder.ui.play.board_layout import layout_of
from tests.ui.play.test_board import my_moves
from tests.ui.play.test_track import at_my_turn


def touch(player, piece):
    table = player.tab.table
    (spot,) = (spot for spot in table.spots if spot.id == piece)
    QTest.mouseClick(table, Qt.MouseButton.LeftButton, pos=table.point_of(spot))
    player.tick()


def rolled(player):
    at_my_turn(player).keys("Space")
    player.tick()
    player.until(lambda: not player.tab.table.motion.is_rolling)
    return [spot.piece["face"] for spot in at_my_turn(player).spots("middle")]


def fill_the_card(player):
    while not at_my_turn(player).button("Replay"):
        uses = player.frame["prompt"].get("pieces", {})
        if picks := [piece for piece, use in uses.items() if use["use"] == "pick"]:
            touch(player, picks[0])
        else:
            player.keys("Space")
            player.tick()


def test_dice_are_held_by_click_or_key_and_stay_held_for_the_next_roll(sit_down):
    player = sit_down("yacht")
    faces = rolled(player)
    assert "to keep it" in player.frame["advice"]
    for piece in ("die-0", "die-2", "die-2"):
        touch(player, piece)
    player.keys("5")
    rolled(player)
    kept = sorted((faces[0], faces[4]))
    assert my_moves(player)[-1] == "keep-{}-{}".format(*kept)
    held = (
        s.piece["face"] for s in player.spots("middle") if s.id in player.tab.live.selection.chosen
    )
    assert sorted(held) == kept


def test_a_hasty_second_press_does_not_roll_again(sit_down):
    player = at_my_turn(sit_down("yacht"))
    for _ in range(2):
        player.keys("Space")
        player.tick(1)
    assert my_moves(player) == ["roll"]


def test_holding_every_die_is_explained(sit_down):
    player = sit_down("yacht")
    rolled(player)
    player.keys("1", "2", "3", "4", "5", "Space")
    player.tick()
    assert (player.frame["advice"], my_moves(player)) == ("Let go of at least one first.", ["roll"])


def test_a_box_shows_what_it_would_score_and_is_filled_by_keys(sit_down):
    player = sit_down("yacht", boxes=["sixes", "choice"])
    total = sum(rolled(player))
    assert player.spots("board")[2].piece["tile"]["cells"] == [f"+{total}", ""]
    player.keys("Up", "Return")
    player.tick()
    assert player.spots("board")[2].piece["tile"]["cells"][0] == str(total)


def test_a_hint_marks_the_dice_to_keep_or_the_box(sit_down):
    player = sit_down("yacht", boxes=["choice"])
    faces = rolled(player)
    player.keys("H")
    hinted = lambda: [p for p, use in player.frame["prompt"]["pieces"].items() if use.get("hinted")]  # noqa: E731
    player.until(hinted, player.tick)
    assert hinted() == [f"die-{at}" for at, face in enumerate(faces) if face > 4]


def test_the_card_adds_up_with_a_head_start_and_says_which_key_fills_a_box(sit_down):
    player = sit_down("yacht", "handicap", boxes=["choice"])
    rolled(player)
    lines = [spot.piece["tile"]["cells"] for spot in player.spots("board")]
    assert lines[-2:] == [["-20", ""], ["-20", "0"]]
    assert player.tab.bar.how.text().endswith("Enter")


def test_a_whole_game_is_played_from_a_pool(sit_down):
    player = sit_down("yacht", "drafting", dice=3, boxes=["sixes", "choice", "a-pair"])
    fill_the_card(player)
    assert any(move.startswith("take-") for move in my_moves(player))
    assert player.frame["status"] == "match-over"


@pytest.mark.parametrize("players", [1, 3, 6])
def test_the_card_the_seats_and_the_tray_fit_on_the_felt_apart(sit_down, players):
    layout = layout_of(sit_down("yacht", players=players).frame, QSizeF(780, 430))
    boxes = [layout.sheet, *layout.plates.values(), layout.notes, layout.tray, layout.banner]
    assert all(layout.felt.contains(box) and box.height() > 60 for box in boxes)
    assert not any(one.intersects(other) for at, one in enumerate(boxes) for other in boxes[:at])
