"""Legal moves and results beside OpenSpiel, in random games. docs/grid.md names what differs."""

import re
from random import Random

import pytest

from builder.engine.boards import cell_name
from builder.tables.grid.bots import use_compiled_routines
from tests.scripted import rules
from tests.tables.grid.support import Game

pyspiel = pytest.importorskip("pyspiel")
GAMES = 500


def by_rows(size):
    return lambda state, action: (
        "pass" if action == size**2 else cell_name(action % size, action // size)
    )


def dropped(state, action):
    return cell_name(action, sum(earlier == action for earlier in state.history()))


def draughts_move(state, action):
    source, target = re.findall(r"[a-h]\d", state.action_to_string(action))
    return f"{source}{'x' if abs(int(source[1]) - int(target[1])) == 2 else '-'}{target}"


def go_stops_early(state, game):
    """OpenSpiel also stops at a repeated position, or after two moves for each crossing. We stop
    without the two passes when neither side has a stone to play."""
    if game.winners:
        return game.events("end")[0].data["why"] == "no-moves" and len(state.legal_actions()) == 1
    return len(state.history()) == 98 or not any(state.returns())


ORACLES = {
    "tic-tac-toe": ("tic_tac_toe", by_rows(3), {}),
    "four-in-a-row": ("connect_four", dropped, {}),
    "five-in-a-row": ("gomoku", by_rows(15), {}),
    "reversi": ("othello", by_rows(8), {}),
    "hex": ("hex", by_rows(11), {}),
    "draughts": ("checkers", draughts_move, {"quiet_turns": 40}),
    "small-go": ("go(board_size=7,komi=6.0)", by_rows(7), {}),
}


@pytest.mark.parametrize("name", ORACLES)
def test_legal_moves_and_results_agree_with_open_spiel(name):
    theirs, name_of, settings = ORACLES[name]
    if theirs.partition("(")[0] not in pyspiel.registered_names():
        pytest.skip(f"this OpenSpiel has no {theirs}")
    use_compiled_routines()
    oracle, ours, rng, compared = pyspiel.load_game(theirs), rules(name, **settings), Random(1), 0
    for _ in range(GAMES):
        state, game = oracle.new_initial_state(), Game.of(ours)
        while not (state.is_terminal() or game.winners):
            legal = {name_of(state, action): action for action in state.legal_actions()}
            assert (game.asked.seat, game.legal) == (state.current_player(), set(legal)), state
            move = rng.choice(list(legal))
            state.apply_action(legal[move])
            game.play(move)
        if state.is_terminal() and game.winners:
            assert game.winners == [seat for seat in (0, 1) if state.returns()[seat] >= 0], state
            compared += 1
        else:
            assert name == "small-go" and go_stops_early(state, game), state
    assert compared > GAMES / 2
