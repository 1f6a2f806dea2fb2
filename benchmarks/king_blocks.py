"""What each rule block costs in a batch, as a ratio of the plain game's time for a match.

    python benchmarks/king_blocks.py [GAME] [--players N]

Each block is added to King, or to GAME, in turn, and takes turns with the plain game. It fails if
a block costs more than 10 times. One that makes King go card by card is listed, and not judged.
"""

import argparse
import statistics
import sys
import time
from itertools import count, islice

from exploits import versions_of

from builder.engine.rules import Rules
from builder.games.changes import Changes
from builder.games.matches import play_quickly
from builder.games.open_game import open_game

TARGET = 10
SHOWN = 15
TURNS, TURN_SECONDS = 5, 0.04


def seconds_a_match(rules: Rules, seed: int) -> float:
    began, played = time.process_time(), 0
    while (spent := time.process_time() - began) < TURN_SECONDS:
        play_quickly(rules, ["casual"] * rules.players, seed, played)
        played += 1
    return spent / played


def goes_card_by_card(rules: Rules) -> bool:
    events = play_quickly(rules, ["casual"] * rules.players).events
    return any(event.type == "trick" for event in events)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default="king")
    parser.add_argument("--players", type=int)
    options = parser.parse_args()
    settings = {"players": options.players} if options.players else {}
    versions = versions_of(Changes(settings=settings).applied_to(open_game(options.game).design))
    plain = versions.pop("as it is").rules
    quick, slow, seeds = {}, {}, count()
    for name, compiled in versions.items():
        # Asking also fills the caches.
        ratios = slow if goes_card_by_card(compiled.rules) else quick
        ratios[name] = statistics.median(
            seconds_a_match(compiled.rules, seed) / seconds_a_match(plain, seed)
            for seed in islice(seeds, TURNS)
        )
    for heading, ratios in (("The dearest", quick), ("Card by card", slow)):
        if ratios:
            print(heading)
        for name in sorted(ratios, key=ratios.get, reverse=True)[:SHOWN]:
            print(f"  {name:32} {ratios[name]:5.1f}×")
    missed = [name for name, ratio in quick.items() if ratio > TARGET]
    print(f"{len(missed)} of {len(quick)} cost more than {TARGET}×")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
