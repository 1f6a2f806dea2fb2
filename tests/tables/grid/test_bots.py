"""The grid's bots see what a sensible player sees. benchmarks/grid_strength.py measures them."""

from copy import deepcopy

import pytest

from builder.games.declared import games_at
from builder.games.matches import play_quickly
from builder.tables.grid.bots import GridBot, use_compiled_routines
from tests.scripted import rules
from tests.tables.grid.support import Game


def choice_of(level, game, seed=1):
    return GridBot(level, game.match.view(game.asked.seat), seed).choose(game.asked)


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_wins_if_it_can_blocks_if_it_must_and_avoids_a_line_that_loses(level):
    assert choice_of(level, Game(on="... oo. xx.")) == "c1"
    assert choice_of(level, Game("five-in-a-row").play("a1 b1 h8 c1 h10 d1 j9 e1")) == "f1"
    misere = Game(add="play-to-lose", on="... o.o xx.")
    assert all(choice_of(level, misere, seed) != "c1" for seed in range(10))


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_takes_over_a_first_move_that_is_strong(level):
    assert choice_of(level, Game("hex", "pie-rule", columns=3, rows=3).play("b2")) == "swap"


@pytest.mark.parametrize("expert", [0, 1])
def test_the_expert_loses_to_no_line_of_play_at_tic_tac_toe(expert):
    use_compiled_routines()
    waiting, played = [""], 0
    while waiting:
        moves = waiting.pop()
        game = Game.of(rules("tic-tac-toe")).play(moves)
        if game.winners:
            assert expert in game.winners, moves
            played += 1
        elif game.asked.seat == expert:
            waiting.append(f"{moves} {choice_of('expert', game, played)}")
        else:
            waiting += [f"{moves} {move}" for move in game.legal]
    assert played > 50


@pytest.mark.parametrize("game", [game.id for game in games_at("grid")])
def test_casual_beats_random(game):
    seats = (["casual", "random"], ["random", "casual"])
    matches = [play_quickly(rules(game), seats[index % 2], 1, index) for index in range(20)]
    assert sum(m.result.winners == {index % 2} for index, m in enumerate(matches)) >= 15


def test_casual_games_differ_from_one_another():
    games = (play_quickly(rules("reversi"), ["casual"] * 2, 1, index) for index in range(10))
    assert len({tuple(e.data["at"] for e in g.events if e.type == "place") for g in games}) == 10


def test_a_copy_in_another_process_would_make_the_same_move():
    game = Game("four-in-a-row")
    bot = GridBot("casual", game.match.view(0), 5)
    assert (
        len({deepcopy(bot).choose(game.asked), bot.choose(game.asked), bot.choose(game.asked)}) == 1
    )
