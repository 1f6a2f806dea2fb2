"""How fast the tricks table runs, beside OpenSpiel's C++ `hearts`. It needs the `oracle` extra.

    python benchmarks/tricks_speed.py [TURNS]

Every figure is 13-trick deals a second of CPU time on one core, dealing included, except in
OpenSpiel's rollouts. The contenders take turns, and each keeps its best, so a busy machine slows
them alike.
"""

import sys
import time

import numpy as np
import open_spiel
from numba import njit

from builder.games import compile_design
from builder.games.open_game import open_game
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.tables.tricks import kernel
from builder.tables.tricks.bots import compiled
from builder.tables.tricks.bots.odds import noise, one_of
from builder.tables.tricks.deal_rules import terms_of
from builder.tables.tricks.masks import lowest

KING = open_game("king").design
RULES = compile_design(KING).rules


@njit(**compiled.OPTIONS)
def random_deals(play_rules, prices, deals, deck, hands, state):
    total = 0
    for deal in range(deals):
        for seat in range(4):
            hands[seat] = 0
        for left in range(52, 0, -1):
            drawn = noise(deal, left) * left >> 32
            deck[drawn], deck[left - 1] = deck[left - 1], deck[drawn]
            hands[left & 3] |= deck[left - 1]
        kernel.open_deal(state, deal & 3)
        for play in range(52):
            seat = state[kernel.TURN]
            card = one_of(kernel.legal(play_rules, state, hands[seat]), noise(deal, 64 + play))
            hands[seat] ^= card
            kernel.play(play_rules, prices, state, seat, lowest(card))
        for seat in range(4):
            total += state[kernel.POINTS + seat]
    return total


def our_kernel(deals=100_000):
    play_rules, prices = terms_of(RULES, RULES.contract_with("no-hearts"), None, 1)
    deck = compiled.as_array([1 << place for place in range(64) if play_rules.pack >> place & 1])
    hands, state = np.zeros(4, np.int64), np.zeros(kernel.STATE_SIZE, np.int64)
    assert (
        random_deals(play_rules, compiled.as_array(prices), deals, deck, hands, state)
        == -260 * deals
    )
    return deals


def whole_king_matches(matches=400):
    simulate(KING, Plan(games=matches))
    return matches * RULES.rounds


CONTENDERS = {
    "OpenSpiel, rollouts in C++": open_spiel.rollouts_in_cpp,
    "our kernel, random cards": our_kernel,
    "OpenSpiel, random moves from Python": open_spiel.from_python,
    "King matches, casual, all metrics": whole_king_matches,
}


def rate(contender):
    start = time.process_time()
    return contender() / (time.process_time() - start)


def main(turns):
    rates = [[rate(contender) for contender in CONTENDERS.values()] for _ in range(turns + 1)]
    best = [max(column) for column in zip(*rates[1:], strict=True)]
    for name, deals in zip(CONTENDERS, best, strict=True):
        print(f"{name:38} {deals:9,.0f} deals/s")
    kernel_ratio, match_ratio = best[1] / best[0], best[3] / best[2]
    print(f"kernel against C++: {kernel_ratio:.1f}× (target 8×)")
    print(f"matches against Python: {match_ratio:.2f}× (target 0.6×)")
    return int(kernel_ratio < 8 or match_ratio < 0.6)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 5))
