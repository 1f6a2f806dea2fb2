"""How well the grid's bots play, with 95% intervals. A draw is half a win, and colours alternate.

    python benchmarks/grid_strength.py [GAMES] [ladder] [mcts] [first-matches RELEASE]

`ladder` seats each level against the one below it, in every game of the grid.
`mcts` seats our search against OpenSpiel's C++ MCTS, and times both in CPU time, move by move.
`first-matches` times each game's first 20 casual matches in a new process with a warm cache, beside
those of Kemps in the checkout RELEASE.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from builder.engine.boards import cell_name
from builder.engine.match import Match
from builder.games import compile_design
from builder.games.declared import games_at
from builder.games.matches import play_quickly
from builder.games.open_game import open_game
from builder.lab.estimates import wilson
from builder.tables.grid.bots import EXPERT_BUDGET, GridBot, use_compiled_routines, warm_up

SEED = 2027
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
FIRST_MATCHES = """
import sys, time
from builder.games.open_game import open_game
from builder.lab.results import simulate
from builder.lab.study import Plan
design = open_game(sys.argv[1]).design
simulate(design, Plan(1, seed=2))
began = time.process_time()
simulate(design, Plan(20))
print(time.process_time() - began)
"""


def rules_of(game):
    return compile_design(open_game(game).design).rules


def score_of(match, seat):
    winners = match.result.winners
    return (seat in winners) / len(winners) if winners else 0.5


def shown(scores):
    """Wilson's interval, which for scores with draws is on the safe side."""
    share = wilson(statistics.fmean(scores), len(scores))
    return share, "{:4.0%} ({:.0%} to {:.0%})".format(*share)


def duel(rules, better, worse, games):
    seats = [better, worse], [worse, better]
    matches = (play_quickly(rules, seats[index % 2], SEED, index) for index in range(games))
    return [score_of(match, index % 2) for index, match in enumerate(matches)]


def ladder(games):
    lower, upper = f"casual v random, {2 * games}", f"expert v casual, {games // 2}"
    print(f"{'':16}{lower:26}{upper:26}expert lost")
    met = True
    for game in games_at("grid"):
        rules = rules_of(game.id)
        low, scores = (
            shown(duel(rules, "casual", "random", 2 * games)),
            duel(rules, "expert", "casual", games // 2),
        )
        high = shown(scores)
        print(f"{game.id:16}{low[1]:26}{high[1]:26}{scores.count(0)}", flush=True)
        met &= low[0].low > 0.5 and high[0].value >= 0.5
    return met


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


def first_matches(release):
    def timed(folder, game):
        """The matches alone, and the whole command with its loading."""
        inner = subprocess.check_output(
            [sys.executable, "-c", FIRST_MATCHES, game], cwd=folder, env={}
        )
        command = [
            sys.executable,
            "-m",
            "builder",
            "simulate",
            game,
            "--games",
            "20",
            "--workers",
            "1",
        ]
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, env={}, check=True, capture_output=True)
        return float(inner), time.perf_counter() - began

    here, met = Path(__file__).parents[1], True
    print("Against Kemps in the release; medians of five pairs: the matches, the whole command")
    for game in games_at("grid"):
        pairs = [(timed(here, game.id), timed(release, "kemps")) for _ in range(5)]
        ratios = [statistics.median(ours[at] / kemps[at] for ours, kemps in pairs) for at in (0, 1)]
        print(f"{game.id:16}{ratios[0]:6.2f}{ratios[1]:6.2f}", flush=True)
        met &= max(ratios) <= 2
    return met


if __name__ == "__main__":
    words = sys.argv[1:]
    size = next((int(word) for word in words if word.isdigit()), 200)
    if "first-matches" in words:
        outcomes = [first_matches(words[-1])]
    else:
        named = [each for each in (ladder, mcts) if each.__name__ in words]
        outcomes = [each(size) for each in named or (ladder, mcts)]
    print("Targets:", "met" if all(outcomes) else "MISSED")
    sys.exit(not all(outcomes))
