"""House rules at the track."""

import pytest

from builder.games import compile_design
from builder.games.matches import play_match
from tests.house_rules.support import wires, with_rules
from tests.scripted import design
from tests.tables.track.support import race

BACK = "When a player lands on square 9, a player they choose moves 3 back."


def test_a_six_earns_another_turn_at_snakes_and_ladders(start):
    made = with_rules(
        design("snakes-and-ladders"), "When a player rolls 6, they take another turn."
    )
    game = start(made=made).play(6, 2)
    assert (game.squares, game.asked.seat) == ([[8], [0]], 1)


def test_at_ludo_whoever_chooses_the_player_picks_the_piece_and_nothing_is_hit(start):
    game = start(made=with_rules(design("ludo"), BACK), at=[[7], [20, 30], [27]]).play(2)
    assert (game.asked.seat, game.legal) == (0, {1, 2, 3})
    assert (game.choose(1).asked.seat, game.legal) == (0, {"from-20", "from-30"})
    assert game.play("from-30").squares[1:3] == [[0, 0, 20, 27], [0, 0, 0, 27]]


@pytest.mark.parametrize(
    ("effect", "squares"),
    [
        ("they move 4 forward", [[2, 13], [0, 12]]),
        ("they move 40 forward", [[2, 20], [0, 12]]),
        ("they move 40 back", [[0, 2], [0, 12]]),
        ("they go back to the start", [[0, 2], [0, 12]]),
        ("they move to square 15", [[2, 15], [0, 12]]),
        ("they move 2 forward and move 3 forward", [[2, 14], [0, 12]]),
        ("they swap places with the next player", [[2, 12], [0, 9]]),
        ("everyone else moves 2 back", [[2, 9], [0, 10]]),
    ],
)
def test_an_effect_moves_the_piece_that_landed_and_sets_off_no_jump(start, effect, squares):
    rules = [f"When a player lands on square 9, {effect}."]
    game = start("special-squares", [[2, 6], [12]], rules, pieces=2, jumps={"13": 1})
    assert game.play(3, "from-6").squares == squares


@pytest.mark.parametrize(("throw", "coins"), [(2, 0), (3, 0), (4, 1)])
def test_passing_a_square_is_not_landing_on_it(start, throw, coins):
    rules = ["When a player passes square 3, they gain 1 coin.", "The first to 1 coin wins."]
    assert bool(start(rules=rules).play(throw).winners) == bool(coins)


def test_a_throw_is_the_sum_and_only_the_last_of_a_turn_counts(start):
    rules = ["When a player rolls 6, they move 10 forward."]
    game = start("chance-with-mitigation", rules=rules, dice=2, rerolls=1)
    game.play((3, 3), ("reroll", 6, 1), (2, 4), "from-0")
    assert game.squares == [[7], [16]]


def test_a_rule_that_finds_no_piece_to_move_says_so(start):
    game = start(at=[[7]], rules=[BACK]).play(2)
    assert "{1} had no piece that it could move" in game.events("note")[-1].data["text"]


def test_a_piece_that_is_home_stays_there(start):
    game = start(at=[[18]], rules=["When a player rolls 2, they move 5 back."]).play(2)
    assert game.winners == [0]


def test_a_rule_used_after_the_throw_can_leave_no_move(start):
    rules = ["Once a match, a player may move 3 forward."]
    game = start("finish-on-exact-number push-your-luck", at=[[15]], rules=rules).play(4)
    assert "stay" in game.play("house-rule-1").legal


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        ("ur", "When a player rolls 6, they take another turn.", "No throw comes to 6."),
        ("ur", "When a player lands on square 30, they miss a turn.", "No route has square 30."),
        ("ur", "When a player rolls 1, they gain 2 points.", "Add “most points”"),
        ("snakes-and-ladders", "When a player captures, they miss a turn.", "Nothing is captured"),
        ("ludo", "When a player wins a round, they move 2 back.", "the race is over"),
    ],
)
def test_a_rule_that_cannot_play_says_why(game, text, why):
    (wire,) = wires(game, text)
    assert not wire.plays
    assert why in wire.why


def test_bots_keep_off_a_square_that_sends_them_back_and_seek_one_that_helps():
    def landings(effect):
        made = race(rules=[f"When a player lands on square 9, {effect}."], pieces=3)
        matches = (play_match(compile_design(made).rules, ["casual"] * 2, 1, n) for n in range(30))
        return sum(e.type == "land" and e.data["at"] == 9 for m in matches for e in m.events)

    assert 3 * landings("they go back to the start") < landings("they move 8 forward")
