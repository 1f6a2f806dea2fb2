"""House rules at the grid."""

import pytest

from tests.house_rules.support import wires
from tests.tables.grid.support import Game

AGAIN = "When a player captures, if they have at most 4 points, they take another turn."


def test_a_capture_by_a_player_with_few_pieces_earns_another_turn():
    game = Game("reversi", rules=[AGAIN]).play("d3")
    assert game.asked.seat == 0
    later = Game("reversi", on="xx.. xx.. xo.. .oo.", rules=[AGAIN]).play("c2")
    assert later.asked.seat == 1


def test_a_capture_fires_once_a_move_however_many_jumps():
    rules = ["When a player captures, they gain 1 star.", "The first to 2 stars wins."]
    game = Game("draughts", on="o.... ...o. ..... .o... x....", rules=rules).play("a1xc3 c3xe5")
    assert (game.winners, game.asked.seat) == (None, 1)


@pytest.mark.parametrize(("add", "scores"), [("", [6, 7]), ("best-of-several-games", [0, 1])])
def test_points_from_a_rule_count_with_the_pieces(add, scores):
    rule = "When a player places a piece, the next player gains 4 points."
    game = Game(
        "reversi",
        add,
        on="xxx xo. ooo",
        must_flip=False,
        rules=[rule],
        **({"rounds": 1} if add else {}),
    )
    game = game.play("c2")
    assert game.picture == "xxx xxx ooo"
    assert (game.winners, game.scores) == ([1], scores)


def test_points_are_the_pieces_held_even_where_a_line_wins():
    rule = "When a player places a piece, if they have exactly 2 points, they miss a turn."
    game = Game(rules=[rule], on="... ... x..").play("b1 a3 c3")
    assert [event.data["seat"] for event in game.events("place")] == [0, 1, 1]


def test_a_stuck_player_whose_turn_is_taken_away_does_not_lose_yet():
    rule = "When a player ends a turn, if they have exactly 1 point, they take another turn."
    game = Game("draughts", on="..#o .### x... ....", rules=[rule], steps="straight")
    assert game.play("a2-a1").asked.seat == 0


@pytest.mark.parametrize(
    ("game", "sentence", "why"),
    [
        ("hex", "When a player captures, they miss a turn.", "Nothing is captured"),
        ("draughts", "When a player places a piece, they miss a turn.", "No piece is placed"),
        ("hex", "When a player places a piece, they gain 1 point.", "Points decide nothing"),
    ],
)
def test_a_rule_that_could_do_nothing_says_why(game, sentence, why):
    assert why in wires(game, sentence)[0].why


def test_the_aim_is_points_once_a_rule_gives_some():
    plain, ruled = (
        Game("reversi"),
        Game("reversi", rules=["When a player captures, they gain 2 points."]),
    )
    aims = [game.compiled.wires["most-points"].brief for game in (plain, ruled)]
    assert aims == ["End with the most pieces.", "End with the most points."]
