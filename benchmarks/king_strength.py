"""How strong the bots are at King: one bot among three of another kind.

    python benchmarks/king_strength.py [SETS]

A set is four matches on the same deals, with the lone bot in each seat in turn. Sets are
independent, so the 95% interval is taken over their means. The expert plays a quarter as many.
"""

import statistics
import sys
import time
from functools import partial

from builder.games import compile_design
from builder.games.matches import play_quickly
from builder.games.open_game import open_game
from builder.lab.ladder import STEADY
from builder.tables.tricks import kernel
from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.reading import contract_in, state_in, terms_in

SEED = 2026
move_seconds = []


class Ducker(TrickBot):
    """Sheds its highest losing card; in a positive deal it wins as cheaply as it can."""

    def __init__(self, view, seed):
        super().__init__("casual", view, seed)
        self.plays_by_policy = False

    def choose(self, decision):
        if decision.kind != "play":
            return super().choose(decision)
        bit = self.view.rules.places.bit
        cards = sorted(decision.options, key=self.view.rules.deck.height_of.get)
        ducking = contract_in(self.view).is_penalty
        if not self.view.table.trick:
            return cards[0] if ducking else cards[-1]
        over = kernel.beaters(terms_in(self.view).play_rules, state_in(self.view)[kernel.BEST])
        if ducking:
            return next((card for card in reversed(cards) if not bit[card] & over), cards[0])
        return next((card for card in cards if bit[card] & over), cards[0])


class TimedExpert(TrickBot):
    def choose(self, decision):
        start = time.process_time()
        answer = super().choose(decision)
        move_seconds.append(time.process_time() - start)
        return answer


def mean_score(rules, lone, others, sets):
    means = []
    for index in range(sets):
        tables = [[lone if seat == own else others for seat in range(4)] for own in range(4)]
        matches = [play_quickly(rules, table, SEED, index) for table in tables]
        means.append(statistics.fmean(m.standings.scores[own] for own, m in enumerate(matches)))
    return statistics.fmean(means), 1.96 * statistics.stdev(means) / sets**0.5


def main(sets):
    rules = compile_design(open_game("king").design).rules
    play_quickly(rules, ["expert", "casual", "casual", "casual"])
    trials = [
        ("casual among random", "casual", "random", sets, 300),
        ("casual among duckers", "casual", Ducker, sets // 4, 0),
        ("expert among casual", partial(TimedExpert, "expert"), "casual", sets // 4, 150),
        ("steady among casual", STEADY, "casual", sets, 0),
        ("expert among steady", "expert", STEADY, sets // 4, 0),
    ]
    missed = False
    for name, lone, others, count, target in trials:
        mean, margin = mean_score(rules, lone, others, count)
        missed |= mean - margin < target
        interval = f"{mean - margin:+.0f} to {mean + margin:+.0f}"
        print(f"{name:22} {mean:+5.0f}  ({interval}; {4 * count} matches; target {target:+})")
    usual, slowest = statistics.fmean(move_seconds), max(move_seconds)
    print(f"expert's move          {usual * 1000:.1f} ms, at most {slowest * 1000:.0f} ms of CPU")
    return int(missed or slowest >= 0.3)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 480))
