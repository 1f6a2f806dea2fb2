"""Each rule of the grid, pinned on a small board. Pictures have x for black and o for white."""

import pytest

from builder.blocks import Standing
from builder.document import Design
from builder.errors import UsageError
from builder.games import checked_setting, compile_design
from tests.scripted import design
from tests.tables.grid.support import Game

FLIPS, SURROUNDS, JUMPS = "capture-and-convert", "capture-by-surrounding", "jumping-over-pieces"


def placing(on, add="", **settings):
    """With no line to make, and pieces counted at the end."""
    return Game(add=f"most-points {add}", remove="pattern-building", on=on, **settings)


def moving(on, add="", **settings):
    return Game(
        add=f"last-standing {add}", remove="pattern-building", on=on, play="move", **settings
    )


# Lines and links


def test_a_line_wins_at_once_and_is_named():
    game = Game().play("a1 b1 b2 c1 c3")
    assert game.winners == [0]
    assert game.events("end")[0].data["cells"] == ["a1", "b2", "c3"]


def test_a_full_board_is_a_draw_that_everyone_wins():
    assert Game().play("b2 a1 c1 a3 a2 c2 b1 b3 c3").winners == [0, 1]


def test_diagonals_can_be_left_out():
    assert Game(diagonals=False).play("a1 b1 b2 c1 c3").winners is None


def test_a_line_loses_under_play_to_lose():
    game = Game(add="play-to-lose").play("a1 b1 b2 c1 c3")
    assert (game.winners, game.events("end")[0].data["cells"]) == ([1], ["a1", "b2", "c3"])


def test_lines_score_under_most_points_and_a_longer_one_scores_more():
    game = Game(add="most-points", on="xxx. ooo# ####", line_points=5).play("d3")
    assert (game.scores, game.winners) == ([10, 5], [0])


@pytest.mark.parametrize(
    ("wrap", "move", "wins"), [("sides", "e1", 1), ("sides", "a4", 0), ("all", "a4", 1)]
)
def test_a_line_runs_over_edges_that_join(wrap, move, wins):
    game = Game(add="wraparound-board", on="..... ..... x.... xx...", wrap=wrap)
    assert game.play(move).winners == ([0] if wins else None)


def test_a_ring_that_is_too_short_is_no_line():
    game = Game(add="wraparound-board", on="... ... ... xx.", line=4)
    assert game.play("c1").winners is None


def test_a_gap_breaks_a_line():
    game = Game(on=".... .... xx#.")
    assert "c1" not in game.legal
    assert game.play("d1").winners is None


@pytest.mark.parametrize(("corners", "winners"), [(False, None), (True, [0])])
def test_a_link_on_squares_needs_sides_unless_corners_touch(corners, winners):
    game = Game(add="connection", remove="pattern-building", on="... .x. .x.", corners_link=corners)
    assert game.play("a3").winners == winners


def test_the_second_colour_links_left_to_right():
    assert Game("hex", columns=3, rows=3).play("a1 a2 b1 b2 c1 c2").winners == [1]


# Placing and falling


def test_a_piece_falls_and_a_gap_is_a_ledge():
    assert Game(on="... .#. x..", gravity=True).legal == {"a2", "b1", "b3", "c1"}


def test_pieces_fall_after_a_capture():
    game = Game(add=SURROUNDS, on=".... .o.. xo.. oxxo", gravity=True, surround="between")
    assert game.play("c2").picture == ".... .... xox. oxxo"


def test_a_domino_needs_two_empty_cells_and_whoever_cannot_lay_one_loses():
    game = Game(add="tile-placement last-standing", remove="pattern-building", on="### ..# #.#")
    assert game.legal == {"a2+b2", "b1+b2"}
    assert game.play("a2+b2").winners == [0]


def test_each_colour_can_have_its_own_way_of_laying_a_domino():
    game = Game(add="tile-placement last-standing", remove="pattern-building", tile="own-way")
    assert all(move[0] == move[3] for move in game.legal)
    assert game.play("a1+a2").legal == {"b1+c1", "b2+c2", "a3+b3", "b3+c3"}


def test_pieces_are_placed_and_then_move():
    game = Game(play="place-then-move", steps="straight").play("a1 b1 c1 a2 b2 a3")
    assert game.legal == {"b2-b3", "b2-c2", "c1-c2"}


# Captures


def test_every_flanked_line_turns_and_no_other():
    game = placing("x.x. oo.. .oox o...", FLIPS).play("a2")
    assert game.picture == "x.x. xx.. xxxx o..."


def test_turned_pieces_can_make_a_line():
    assert Game(add=FLIPS, on=".... .... xoo.", line=4).play("d1").winners == [0]


def test_a_piece_does_not_flank_a_ring_with_itself():
    game = placing("... ... .oo", f"{FLIPS} wraparound-board").play("a1")
    assert game.picture == "... ... xoo"


@pytest.mark.parametrize("size", [4, 6, 10])
def test_reversi_starts_in_the_centre_at_any_even_size(size):
    game = Game("reversi", columns=size, rows=size)
    low, high = (f"{'abcdef'[size // 2 + step - 1]}{size // 2 + step}" for step in (0, 1))
    assert len(game.stones) == len(game.legal) == 4
    assert game.stones[low] == game.stones[high] == "white"


def test_a_surrounded_group_goes_and_suicide_is_barred():
    game = placing(".x.. xox. xo.. .xo.", SURROUNDS)
    assert game.play("c2").picture == ".x.. x.x. x.x. .xo."
    assert not {"a4", "a1"} & game.legal


def test_one_piece_may_not_be_taken_straight_back():
    game = placing(".... .xo. xo.o .xo.", SURROUNDS).play("c2")
    assert "b2" not in game.legal
    assert "b2" in game.play("a4 d4").legal


def test_a_piece_between_two_is_taken_but_may_land_between_them():
    game = placing(".... o.o. xo..", SURROUNDS, surround="between")
    assert game.play("b2").picture == ".... oxo. xo.."
    assert game.play("d3 c1").picture == "...o oxo. x.x."


def test_jumps_go_on_and_may_be_stopped_unless_they_are_forced():
    board = "..... ...o. ..... .o... x...o"
    free = moving(board, JUMPS, steps="diagonal").play("a1xc3")
    assert (free.asked.seat, free.legal) == (0, {"c3xe5", "pass"})
    assert free.play("pass").asked.seat == 1
    forced = moving(board, f"{JUMPS} forced-capture", steps="diagonal")
    assert forced.play("a1xc3").legal == {"c3xe5"}


def test_forced_capture_binds_a_placing_too():
    assert placing(".... .... xo..", f"{FLIPS} forced-capture").legal == {"c1"}


def test_a_king_is_made_on_the_far_row_and_moves_its_own_way():
    game = moving("...o x... ....", "promotion", steps="forward", king_steps="straight")
    assert game.play("a2-a3 d3-d2").picture == "X... ...o ...."
    assert game.legal == {"a3-b3", "a3-c3", "a3-d3", "a3-a2", "a3-a1"}


def test_a_row_takes_any_piece_that_is_not_safe():
    game = placing("ooo. ...o xx..", "make-a-row-take-a-piece safe-shape").play("c1")
    assert (game.asked.seat, game.legal) == (0, {"xd2"})
    assert (game.play("xd2").picture, game.asked.seat) == ("ooo. .... xxx.", 1)


def test_a_safe_piece_is_not_turned_or_jumped():
    board = ".o... .o... xoo.."
    assert placing(board, f"{FLIPS} safe-shape").play("d1").picture == ".o... .o... xoxx."
    assert "a2xc2" not in moving(".o. xo. .o.", f"{JUMPS} safe-shape").legal


def test_a_capture_earns_another_turn():
    game = placing(".... .... xo..", f"{FLIPS} extra-turn")
    assert game.play("c1").asked.seat == 0
    assert game.play("d3").asked.seat == 1


# Turns and endings


def test_the_pie_rule_gives_the_first_move_to_the_second_player():
    game = Game(add="pie-rule").play("b2")
    assert "swap" in game.legal
    assert game.play("swap").asked.seat == 0
    assert "swap" not in game.legal
    assert game.play("a1 b1 c1 b3").winners == [1]


def test_a_handicap_is_extra_pieces_on_the_first_turn():
    game = Game(add="handicap", columns=5, extra_pieces=2).play("a1 e3 c3 e1")
    assert (game.picture, game.asked.seat) == ("..o.o ..... x...o", 0)


def test_enclosed_cells_and_the_second_players_points_are_lines_of_the_ledger():
    game = Game("small-go", on=".x.o. .x.o. .x.o.", second_player_points=1).play("pass pass")
    lines = [(e.data["seat"], e.data["why"], e.data["amount"]) for e in game.events("score")]
    assert sorted(lines) == [
        (0, "Empty cells enclosed", 3),
        (0, "Pieces on the board", 3),
        (1, "Empty cells enclosed", 3),
        (1, "For going second", 1),
        (1, "Pieces on the board", 3),
    ]
    assert game.winners == [1]


def test_the_fewest_pieces_can_win():
    assert placing("xxx xo. ooo", "fewest-points").play("c2").winners == [1]


def test_a_long_lull_is_a_draw():
    game = moving("..o ... x..", quiet_turns=3).play("a1-a2 c3-c2")
    assert game.winners is None
    assert game.play("a2-a1").winners == [0, 1]


def test_with_three_a_stuck_player_is_out_and_the_last_one_wins():
    game = moving("o#r. ##.. x.#.", players=3, steps="straight").play("a1-b1")
    assert (game.asked.seat, game.legal) == (1, {"pass"})
    assert game.play("pass c3-d3 b1-a1").asked.seat == 2


def test_partners_share_a_colour():
    game = Game(add="team-vs-team", players=4).play("a1 a2 b1 b2 c1")
    assert game.winners == [0, 2]


def test_colours_change_hands_from_game_to_game():
    game = Game(add="best-of-several-games").play("a1 a2 b1 b2 c1")
    game.match.go_on()
    assert game.asked.seat == 1
    assert game.play("b2").stones == {"b2": "black"}


@pytest.mark.parametrize(
    ("block", "scores"), [("one-loser", [1, 0]), ("best-of-several-games", [0, 0])]
)
def test_a_drawn_game_in_a_longer_match(block, scores):
    assert Game(add=block).play("b2 a1 c1 a3 a2 c2 b1 b3 c3").scores == scores


# Compiling


@pytest.mark.parametrize(
    ("blocks", "defaults"),
    [
        ("", "pattern-building race-to-finish"),
        ("connection", "race-to-finish"),
        ("area-control", "most-points"),
        ("tile-placement", "last-standing"),
        (f"{FLIPS} most-points", ""),
    ],
)
def test_a_canvas_with_no_goal_gets_the_one_that_suits_its_blocks(blocks, defaults):
    wires = compile_design(Design(blocks=tuple(blocks.split()), game="tic-tac-toe")).wires
    standing_in = {block for block, wire in wires.items() if wire.standing is Standing.DEFAULT}
    assert standing_in - {"take-turns", "direct-confrontation"} == set(defaults.split())


def test_a_library_games_setting_goes_with_its_block():
    assert compile_design(design("four-in-a-row", "connection", "pattern-building")).rules.line == 0


@pytest.mark.parametrize(
    ("settings", "warning"),
    [({"line": 4}, "No line of 4 fits"), ({"play": "move", "start": "empty"}, "has no move")],
)
def test_settings_that_leave_no_game_are_warned_of(settings, warning):
    assert warning in " ".join(compile_design(design("tic-tac-toe", **settings)).warnings)


@pytest.mark.parametrize(
    ("value", "named"), [([], "some cells"), ({"z9": "black"}, "z9"), ({"a1": ["green"]}, "green")]
)
def test_a_wrong_painting_is_refused_by_its_cause(value, named):
    with pytest.raises(UsageError, match=named):
        checked_setting("painted", value)
