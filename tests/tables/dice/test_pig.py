"""The rules of Pig, and of the blocks at the dice table."""

from random import Random

import pytest

from builder.blocks import Standing
from builder.games import compile_design
from builder.games.matches import play_match
from builder.games.open_game import open_game
from builder.tables.dice import SPEC
from builder.tables.dice.evaluator import usual_turn
from tests.scripted import design, replayed, rules
from tests.tables.dice.support import Game


def test_the_example_is_two_player_pig_to_100_and_no_stand_in():
    compiled = compile_design(open_game("pig").design)
    assert compiled.rules == rules("pig")
    assert (compiled.rules.players, compiled.rules.target_score) == (2, 100)
    assert not compiled.stand_in


def test_a_turn_starts_with_a_roll_and_rolls_add_up_until_they_are_banked():
    game = Game()
    assert (game.asked.seat, game.asked.options) == (0, ("roll",))
    game.roll(4, 6)
    assert (game.board.at_risk, game.board.banked, game.asked.seat) == (10, [0, 0], 0)
    game.bank()
    assert (game.board.at_risk, game.board.banked, game.asked.seat) == (0, [10, 0], 1)


def test_a_1_loses_the_turns_points_but_not_those_banked():
    game = Game().roll(5).bank().roll(1).roll(6, 6, 1)
    assert (game.board.at_risk, game.board.banked, game.asked.seat) == (0, [5, 0], 1)


def test_the_first_to_bank_the_target_wins_at_once():
    game = Game(target_score=10).roll(3).bank().roll(6, 5)
    assert game.asked.options == ("bank",)
    assert (game.bank().match.result.winners, game.match.standings.scores) == ({1}, [3, 11])


def test_with_several_dice_the_sum_scores_and_any_one_can_bust():
    game = Game(dice=2, bust_face=3).roll(1, 6)
    assert game.board.at_risk == 7
    assert game.roll(6, 3).asked.seat == 1


def test_any_face_of_the_die_can_be_the_one_that_busts():
    assert Game(bust_face=6).roll(1, 6).asked.seat == 1
    assert rules("pig", bust_face=6, faces=4).bust_face == 4


def test_partners_bank_into_one_total():
    game = (
        Game(add="team-vs-team", players=4, target_score=10).roll(6).bank().roll(1).roll(4).bank()
    )
    assert (game.match.result.winners, game.match.standings.scores) == ({0, 2}, [10, 0, 10, 0])


def test_a_handicap_is_a_longer_way_to_the_target():
    game = Game(add="handicap", handicap=1, target_score=10).roll(6, 6).bank()
    assert (game.board.banked, game.match.result) == ([2, 0], None)
    assert game.roll(5, 5).bank().match.standings.scores == [2, 10]


def test_most_points_gives_everyone_the_same_number_of_turns_and_shares_a_tie():
    game = Game(add="most-points", turns_each=1).roll(2, 3).bank()
    assert game.match.result is None
    assert game.roll(5).bank().match.result.winners == {0, 1}


def test_in_a_best_of_match_each_game_starts_from_nothing_with_the_next_player():
    game = Game(add="best-of-several-games", target_score=10).roll(6, 6).bank()
    game.match.go_on()
    assert (game.match.standings.scores, game.board.banked, game.asked.seat) == ([1, 0], [0, 0], 1)


@pytest.mark.parametrize("block", ["handicap", "one-loser", "team-vs-team"])
def test_a_block_that_needs_others_is_idle_for_a_lone_player(block):
    compiled = compile_design(design("pig", block, players=1))
    assert compiled.wires[block].standing is Standing.IDLE


@pytest.mark.parametrize("goal", ["race-to-finish", "most-points"])
@pytest.mark.parametrize("players", [1, 2, 6])
def test_bots_finish_a_match_that_replays_and_bank_in_earnest(goal, players):
    match = play_match(rules("pig", goal, players=players), ["casual"] * players)
    banked = [event.data["points"] for event in match.events if event.type == "bank"]
    assert sum(banked) / len(banked) > 15
    assert replayed(match).result == match.result


def test_a_usual_turn_with_one_die_brings_about_eight_points():
    assert usual_turn(rules("pig")).points == pytest.approx(20 * (5 / 6) ** 5)


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(("rival", "move"), [(0, "bank"), (96, "roll")])
def test_a_bot_banks_30_unless_its_rival_is_about_to_win(level, rival, move):
    game = Game().roll(1)
    game.roll(*[6] * (rival // 6)).bank() if rival else game.roll(1)
    game.roll(6, 6, 6, 6, 6)
    assert SPEC.bots.make(level, game.match.view(0), 1).choose(game.asked) == move


def test_whole_games_agree_with_open_spiels_pig():
    pyspiel = pytest.importorskip("pyspiel")
    rng = Random(1)
    for _ in range(500):
        game, oracle = Game(), pyspiel.load_game("pig").new_initial_state()
        while not oracle.is_terminal():
            legal = {oracle.action_to_string(action): action for action in oracle.legal_actions()}
            assert oracle.current_player() == game.asked.seat
            assert ("roll" in legal) == ("roll" in game.asked.options)
            if game.asked.options[-1] == "bank" and ("roll" not in legal or rng.random() < 0.25):
                oracle.apply_action(legal["stop"])
                game.bank()
            else:
                face = rng.randint(1, 6)
                oracle.apply_action(legal["roll"])
                oracle.apply_action(face - 1)
                game.roll(face)
        assert game.match.result.winners == {oracle.returns().index(1)}
