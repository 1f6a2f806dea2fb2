"""The grid's search against OpenSpiel's C++ MCTS. A draw is half a win, and colours alternate.

    python benchmarks/grid_strength.py [GAMES]

Both are timed in CPU time, move by move.
"""

import statistics
import sys
import time

from library import SEED, rules_of, score_of, shown

from builder.engine.boards import cell_name
from builder.engine.match import Match
from builder.tables.grid.bots import EXPERT_BUDGET, GridBot, use_compiled_routines, warm_up

SIMULATIONS = 1000
RIVALS = {
    "four-in-a-row": (
        "connect_four",
        lambda state, a: cell_name(a, state.history().count(a)),
        40_000,
    ),
    "reversi": (
        "othello",
        lambda state, a: "pass" if a == 64 else cell_name(a % 8, a // 8),
        EXPERT_BUDGET,
    ),
}
"""OpenSpiel's game, our name for its action, and a budget that takes no longer than its search."""


def against_mcts(game, index, times):
    import pyspiel

    theirs, name_of, budget = RIVALS[game]
    spiel, seat, match = pyspiel.load_game(theirs), index % 2, Match(rules_of(game))
    rollouts = pyspiel.RandomRolloutEvaluator(1, index)
    rival = pyspiel.MCTSBot(spiel, rollouts, 2**0.5, SIMULATIONS, 1000, True, index, False)
    state, bot = spiel.new_initial_state(), GridBot("expert", match.view(seat), SEED + index)
    bot.budget = budget
    match.go_on()
    while match.result is None:
        mover, began = state.current_player(), time.process_time()
        decision = match.decision(mover)
        move = bot.choose(decision) if mover == seat else name_of(state, rival.step(state))
        times[mover == seat].append(time.process_time() - began)
        state.apply_action(next(a for a in state.legal_actions() if name_of(state, a) == move))
        assert match.answer(mover, decision.id, move)
    return score_of(match, seat)


def mcts(games):
    use_compiled_routines()
    warm_up()
    met = True
    for game, (*_, budget) in RIVALS.items():
        times = {True: [], False: []}
        share, words = shown([against_mcts(game, index, times) for index in range(games)])
        ours, theirs = (1000 * statistics.fmean(times[side]) for side in (True, False))
        print(f"{game}, {games} games at a budget of {budget:,}: {words}")
        print(
            f"  {ours:.1f} ms a move against {theirs:.1f}: {ours / theirs:.2f} of its time",
            flush=True,
        )
        met &= share.value >= 0.65 and ours <= theirs
    return met


if __name__ == "__main__":
    is_met = mcts(int(sys.argv[1]) if sys.argv[1:] else 200)
    print("Targets:", "met" if is_met else "MISSED")
    sys.exit(not is_met)
