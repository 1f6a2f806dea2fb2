"""The track's rules, each pinned by a few throws."""

import pytest

from builder.errors import UsageError
from builder.games import compile_design
from builder.games.open_game import new_game, open_game
from builder.games.settings import checked_setting
from tests.tables.track.support import race

HITS, SPECIAL = "landing-sends-back", "special-squares"


def steps(game):
    return [(e.data["seat"], e.data["from"], e.data["to"]) for e in game.events("step")]


def test_the_only_move_is_made_unasked_and_the_turn_passes(start):
    game = start().play(3, 5, 2)
    assert (game.squares, game.asked.seat) == ([[5], [5]], 1)


def test_with_several_pieces_the_player_picks_one(start):
    game = start(pieces=2, at=[[4]]).play(3)
    assert game.legal == {"from-0", "from-4"}
    assert game.play("from-4").squares[0] == [0, 7]


def test_dice_of_any_faces_are_added_up_and_a_0_moves_nothing(start):
    game = start(dice=3, die_faces=[0, 2]).play((2, 0, 2), (0, 0, 0))
    assert (game.squares, len(game.events("pass"))) == ([[4], [0]], 1)


def test_a_piece_enters_only_on_its_throw_and_goes_no_further(start):
    assert start(enters_on=6).play(5, 6).squares == [[0], [1]]


@pytest.mark.parametrize(
    ("add", "settings", "ends", "winners"),
    [
        ("", {}, 20, [0]),
        ("finish-on-exact-number", {}, 18, None),
        ("finish-on-exact-number", {"overshoot": "bounce"}, 17, None),
        ("best-of-several-games", {"exact_finish": True}, 18, None),
    ],
)
def test_a_throw_that_is_too_high(start, add, settings, ends, winners):
    game = start(add, at=[[18]], **settings).play(5)
    assert (game.squares[0], game.winners) == ([ends], winners)


def test_a_race_is_won_only_with_every_piece_home(start):
    game = start(pieces=2, at=[[18, 19]]).play(2, "from-18")
    assert game.winners is None
    assert game.play(1, 1).winners == [0]


def test_a_jump_is_a_step_of_its_own_and_sets_off_no_other(start):
    game = start(SPECIAL, jumps={"3": 9, "9": 15, "4": 0}, again_squares=[9]).play(3, 4)
    assert steps(game) == [(0, 0, 3), (0, 3, 9), (1, 0, 4), (1, 4, 0)]


def test_a_square_may_give_another_turn_and_jump_too(start):
    game = start(SPECIAL, jumps={"3": 9}, again_squares=[3]).play(3)
    assert (game.squares[0], game.asked.seat) == ([9], 0)


def test_a_square_costs_exactly_one_turn(start):
    game = start(SPECIAL, miss_squares=[2]).play(2, 1, 3, 1)
    assert [event.data["seat"] for event in game.events("turn")] == [0, 1, 1, 0, 1]


def test_without_the_block_no_square_has_a_meaning(start):
    assert start(jumps={"3": 9}, miss_squares=[3]).play(3).squares[0] == [3]


def test_a_hit_is_made_where_a_piece_ends_and_not_on_a_safe_square(start):
    settings = {"jumps": {"3": 9}, "safe_squares": [11], "players": 3}
    game = start(f"{HITS} {SPECIAL}", at=[[], [9], [3]], **settings).play(3)
    assert (game.squares, steps(game)[-1]) == ([[9], [0], [3]], (1, 9, 0))
    assert start(f"{HITS} {SPECIAL}", at=[[9], [11]], **settings).play(2).squares[:2] == [
        [11],
        [11],
    ]


def test_without_sharing_a_piece_ends_only_on_a_free_square_or_a_hit(start):
    settings = {"pieces": 3, "sharing": False, "safe_squares": [9]}
    game = start(f"{HITS} {SPECIAL}", at=[[2, 4, 7], [6, 9]], **settings).play(2)
    assert game.squares == [[2, 6, 7], [0, 0, 9]]


@pytest.mark.parametrize(
    ("blocks", "throw", "ends"), [(True, 1, 4), (True, 2, 3), (True, 4, 3), (False, 2, 5)]
)
def test_a_pair_is_never_hit_and_may_block_the_way(start, blocks, throw, ends):
    game = start(f"{HITS} safe-shape", at=[[3, 20], [5, 5]], pieces=2, pairs_block=blocks)
    assert game.play(throw).squares == [[ends, 20], [5, 5]]


def test_an_extra_turn_follows_its_throw_even_with_no_move_and_a_hit_if_set(start):
    assert start("extra-turn finish-on-exact-number", at=[[18]]).play(6).asked.seat == 0
    for again in (False, True):
        game = start(f"extra-turn {HITS}", at=[[], [2]], again_after_hit=again).play(2)
        assert game.asked.seat == (0 if again else 1)


def test_throwing_on_adds_up_until_a_low_throw_loses_it_all(start):
    game = start("push-your-luck").play(1, ("roll-on", 3), "from-0", 6, ("roll-on", 2))
    assert (game.squares, game.asked.seat) == ([[4], [0]], 0)


def test_a_reroll_replaces_the_throw_and_spends_a_token(start):
    game = start("chance-with-mitigation", rerolls=1).play(1, ("reroll", 5), 2, "from-0", 3)
    assert (game.squares, game.asked.seat) == ([[8], [2]], 1)


def test_cards_come_back_once_all_are_played_and_one_that_moves_must_be(start):
    game = start("hand-management finish-on-exact-number", highest_card=3)
    assert game.play("card-3", "card-1", "card-1", "card-2").legal == {"card-2"}
    assert len(game.play("card-2", "card-3").legal) == 3
    near = start("hand-management finish-on-exact-number", highest_card=3, at=[[16], [18]])
    assert near.play("card-1").legal == {"card-1", "card-2"}


def test_a_head_start_is_in_squares(start):
    assert start("handicap", head_start=7, pieces=2).squares == [[0, 0], [0, 7]]


def test_partners_move_the_same_pieces(start):
    assert start("team-vs-team", players=4).play(1, 2, 3, 4).squares == [[4], [6]]


def test_under_most_points_the_first_home_ends_the_game_and_may_lose_it(start):
    rule = "When a player lands on square 19, they gain 5 points."
    game = start("most-points", at=[[15], [17]], rules=[rule]).play(4, 3)
    assert (game.match.standings.scores, game.winners) == ([24, 20], [0])


def test_the_routes_of_ludo_and_ur_are_the_traditional_ones():
    ludo, ur = (compile_design(open_game(game).design).rules for game in ("ludo", "ur"))
    assert [(len(route), route[0]) for route in ludo.routes] == [(57, n) for n in (1, 14, 27, 40)]
    assert ludo.routes[1][-8:] == (11, 12, 58, 59, 60, 61, 62, 73)
    assert ur.routes == ((1, 2, 3, 4, *range(9, 19), 21), (*range(5, 17), 19, 20, 21))
    two = compile_design(open_game("ludo").design.with_setting("players", 2)).rules
    assert two.routes == (ludo.routes[0], ludo.routes[2])


def test_a_ring_that_is_no_cross_has_a_lane_for_each_colour_evenly_spaced():
    routes = compile_design(race(course="ring", players=3, squares=28)).rules.routes
    assert [route[0] for route in routes] == [1, 8, 15]
    assert set().union(*routes) == set(range(1, 29))


def test_written_routes_may_cross_and_run_against_each_other(start):
    game = start(HITS, routes="1-9; 9-1").play(4, 6)
    assert game.squares == [[0], [4]]
    assert game.compiled.rules.routes[1] == (9, 8, 7, 6, 5, 4, 3, 2, 1, 20)


def test_a_new_design_has_a_short_bare_board():
    rules = compile_design(new_game("snakes-and-ladders").design.with_block(SPECIAL)).rules
    assert (rules.squares, rules.jumps) == (30, {})


@pytest.mark.parametrize(
    ("key", "value", "says"),
    [
        ("jumps", {"x": 3}, "'x' is no square"),
        ("jumps", {"4": "9"}, "4 must lead to a square"),
        ("jumps", [4, 14], "must say where squares lead"),
        ("die_faces", [0, 0], "not all 0"),
        ("die_faces", "1, two", "whole numbers from 0 to 20"),
        ("routes", [1, 2, 3], "each colour's squares"),
        ("routes", "1-5, 3", "route 1 comes to square 3 twice"),
        ("safe_squares", [0], "from 1 to 200"),
    ],
)
def test_a_bad_setting_names_its_cause(key, value, says):
    with pytest.raises(UsageError, match=says):
        checked_setting(key, value, "ludo")


@pytest.mark.parametrize(
    ("add", "settings", "says"),
    [
        ("finish-on-exact-number", {"die_faces": [2, 4], "squares": 21}, "stuck for ever"),
        (SPECIAL, {"die_faces": [1, 2], "jumps": {"5": 1, "6": 2}}, "stuck for ever"),
        ("finish-on-exact-number push-your-luck", {"die_faces": [7, 7]}, "stuck for ever"),
        (SPECIAL, {"safe_squares": [4]}, "Safe squares change nothing"),
        (SPECIAL, {"course": "lanes", "jumps": {"1": 5}}, "jump from 1"),
    ],
)
def test_a_board_that_cannot_work_says_so(add, settings, says):
    assert says in " ".join(compile_design(race(add, **settings)).warnings)
