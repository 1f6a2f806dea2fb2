"""How often the strip's batch finds a problem, or a change, where there is none.

    python benchmarks/false_alarms.py [RUNS]

Each run is the strip's own batch of real matches, which stops when its intervals are narrow, on
another seed. Its findings are read after every few matches, as a designer who watches would.
Then each run is compared with the next: the rules are the same, so any arrow is false.
"""

import statistics
import sys
from collections import Counter
from itertools import pairwise

from builder.games import compile_design
from builder.games.open_game import open_game
from builder.lab.differences import Spread, changes_between
from builder.lab.estimates import wilson
from builder.lab.feelings import levels_of
from builder.lab.findings import findings_of
from builder.lab.study import Plan, Study, play
from builder.lab.workers import cores, workers_for

GAMES = {"king": 1, "kemps": 3}
"""With how many times fewer runs each gets."""


def watched(rules, seed, workers):
    study, alarms = Study(rules, Plan(400, seed, stops_early=True)), set()

    def look(_=None):
        if study.total.matches >= 5:
            found = findings_of(study, study.figures())
            alarms.update(each.text[:24] for each in found if each.tone == "problem")

    play("", study.batch(), workers, look)
    look()
    return study, alarms


def share(hits, runs):
    _, low, high = wilson(hits / runs, runs)
    return f"{hits} of {runs} ({low:.0%} to {high:.0%})"


def main(runs):
    with workers_for(cores()) as workers:
        for game, fewer in GAMES.items():
            rules = compile_design(open_game(game).design).rules
            studies, alarms = zip(
                *(watched(rules, s, workers) for s in range(runs // fewer)), strict=True
            )
            pairs = list(pairwise(map(Spread.of, studies)))
            sizes = [study.total.matches for study in studies]
            usual = statistics.fmean(sizes)
            print(f"{game}: stopped after {usual:.0f} matches ({min(sizes)} to {max(sizes)})")
            print(f"  runs with a problem: {share(sum(map(bool, alarms)), len(alarms))}")
            print(f"  {dict(Counter(text for each in alarms for text in each))}")
            for what, reading in (("metrics", dict), ("feelings", levels_of)):
                changes = (changes_between(*pair, reading).values() for pair in pairs)
                arrows = sum(any(change.arrow for change in each) for each in changes)
                print(
                    f"  pairs with an arrow among the {what}: {share(arrows, len(pairs))}",
                    flush=True,
                )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 120)
