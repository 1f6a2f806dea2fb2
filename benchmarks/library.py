"""The library's games: how well their bots play, and how soon figures come.

    python benchmarks/library.py ladder [GAMES] [TABLE…]
    python benchmarks/library.py first-matches RELEASE [TABLE…]

`ladder` seats one side's bots among those of the level below it, in each seat in turn. A draw is
shared. `first-matches` times each game's first 20 casual matches in a new process with a warm
cache, beside those of Kemps in the checkout RELEASE.
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from builder.games import compile_design
from builder.games.declared import games_at
from builder.games.matches import play_quickly
from builder.games.open_game import open_game
from builder.lab.estimates import wilson

SEED = 2027
TABLES = ("swap", "tricks", "piles", "dice", "grid", "track")
WITHOUT_DECISIONS = ("snakes-and-ladders",)
FIRST_MATCHES = """
import sys, time, builder
game = builder.load(sys.argv[1])
game.simulate(games=1, seed=2, workers=1)
began = time.process_time()
game.simulate(games=20, workers=1)
print(time.process_time() - began)
"""


def rules_of(game):
    return compile_design(open_game(game).design).rules


def score_of(match, seat):
    sides = match.rules.standing_sides()
    winners = [side for side in sides if side[0] in match.result.winners] or sides
    return (match.rules.standing_side_of(seat) in winners) / len(winners)


def shown(scores):
    """Wilson's 95% interval, which for scores with draws is on the safe side."""
    share = wilson(statistics.fmean(scores), len(scores))
    return share, "{:4.0%} ({:.0%} to {:.0%})".format(*share)


def duel(rules, better, worse, games):
    def score(index):
        seat = index % rules.players
        side = rules.standing_side_of(seat)
        seats = [better if each in side else worse for each in range(rules.players)]
        return score_of(play_quickly(rules, seats, SEED, index), seat)

    return [score(index) for index in range(games)]


def ladder(library, games):
    lower, upper = f"casual v random, {2 * games}", f"expert v casual, {games // 2}"
    print(f"{'':16}chance  {lower:26}{upper:26}expert lost")
    met = True
    for game in (game for game in library if game not in WITHOUT_DECISIONS):
        rules = rules_of(game)
        chance, scores = (
            1 / len(rules.standing_sides()),
            duel(rules, "expert", "casual", games // 2),
        )
        low, high = shown(duel(rules, "casual", "random", 2 * games)), shown(scores)
        print(f"{game:16}{chance:<8.0%}{low[1]:26}{high[1]:26}{scores.count(0)}", flush=True)
        met &= low[0].low > chance and high[0].value >= chance
    return met


def first_matches(library, release):
    def timed(folder, game):
        """The matches alone, and the whole command with its loading."""

        def run(*words):
            return subprocess.check_output(
                [sys.executable, *words], cwd=folder, env={}, stderr=subprocess.DEVNULL
            )

        inner, began = float(run("-c", FIRST_MATCHES, game)), time.perf_counter()
        run("-m", "builder", "simulate", game, "--games", "20", "--workers", "1")
        return inner, time.perf_counter() - began

    here, met = Path(__file__).resolve().parents[1], True
    print("Against Kemps in the release; medians of three pairs: the matches, the whole command")
    for game in library:
        pairs = [(timed(here, game), timed(release, "kemps")) for _ in range(3)]
        ratios = [statistics.median(ours[at] / kemps[at] for ours, kemps in pairs) for at in (0, 1)]
        print(f"{game:20}{ratios[0]:6.2f}{ratios[1]:6.2f}", flush=True)
        met &= max(ratios) <= 2
    return met


if __name__ == "__main__":
    what, *words = sys.argv[1:]
    tables = [word for word in words if word in TABLES] or TABLES
    chosen = [game.id for table in tables for game in games_at(table)]
    if what == "ladder":
        is_met = ladder(chosen, next((int(word) for word in words if word.isdigit()), 200))
    else:
        is_met = first_matches(chosen, words[0])
    print("Targets:", "met" if is_met else "MISSED")
    sys.exit(not is_met)
