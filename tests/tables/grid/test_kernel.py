"""Any design at all: the kernel agrees with itself, plain or compiled, and with its events."""

from dataclasses import replace
from random import Random

import pytest

from builder.document import Design
from builder.engine.match import Match
from builder.games import compile_design
from builder.games.declared import RULES
from builder.games.matches import play_match, runner_for
from builder.tables.grid.asking import Question
from builder.tables.grid.bots import GridBot, use_compiled_routines
from builder.tables.grid.kernel.arrays import stones_in
from builder.tables.grid.settings import PAINTS
from tests.scripted import replayed
from tests.tables.grid.support import Game, plain_routines

_OWN = [block for block in RULES["grid"] if block not in ("chance-alone-decides", "timed-turns")]


def any_design(seed):
    """Small and crowded, so that rules meet."""
    rng, made = Random(seed), Design(game="tic-tac-toe")
    for block in rng.sample(_OWN, rng.randint(2, 12)):
        made = made.with_block(block)
    for _ in range(2):
        compiled = compile_design(made)
        offered = [s for wire in compiled.wires.values() for s in wire.settings]
        for setting in (*compiled.table_settings, *offered):
            if setting.kind == "number" and rng.random() < 0.7:
                value = rng.randint(setting.low, min(setting.high, setting.low + 3))
            elif setting.kind == "switch":
                value = rng.random() < 0.4
            else:
                value = rng.choice(list(setting.choices)) if setting.choices else None
            made = made.with_setting(setting.key, value)
    cells = compiled.rules.plan.cells
    painted = {cell: rng.choice(PAINTS) for cell in rng.sample(cells, rng.randint(0, 6))}
    return replace(
        made, settings={**made.settings, "painted": painted, "max_turns": 60, "max_rounds": 2}
    )


@pytest.mark.parametrize("seed", range(0, 300, 50))
def test_the_seats_see_the_kernels_board_and_every_move_can_be_touched(seed):
    use_compiled_routines()
    for rules in (compile_design(any_design(seed + more)).rules for more in range(50)):
        game, rng = Game.of(rules), Random(seed)
        while game.asked:
            state = game.match.round.state
            assert game.stones == stones_in(rules, state.pos)
            paths = [tuple(move["cells"]) for move in Question(state.copy()).board["moves"]]
            assert len(set(paths)) == len(game.legal - {"pass", "swap"})
            game.play(rng.choice(game.asked.options))


@pytest.mark.parametrize("seed", range(40))
def test_a_match_is_the_same_plain_and_compiled(seed, monkeypatch):
    rules = compile_design(any_design(seed)).rules
    use_compiled_routines()
    compiled = play_match(rules, ["casual"] * rules.players)
    plain_routines(monkeypatch)
    plain = runner_for(Match(rules), ["casual"] * rules.players).finish()
    assert plain.events == compiled.events


def test_the_expert_plays_any_design_legally(monkeypatch):
    use_compiled_routines()
    monkeypatch.setattr(GridBot, "budget", 1500)
    for seed in range(100):
        rules = compile_design(any_design(seed)).rules
        match = play_match(rules, ["expert"] * rules.players)
        assert replayed(match).result == match.result
