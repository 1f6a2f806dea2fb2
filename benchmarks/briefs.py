"""How long a brief takes, in full batches of the strip, and whether its lengths hold.

    python benchmarks/briefs.py

All is played in this process, and timed by its CPU. A batch is 400 matches and their quick duels,
of the design that is searched from. Each candidate is then played on a seed of its own.
"""

import sys
import time

from builder.games.changes import Changes
from builder.games.open_game import open_game
from builder.lab.brief import Brief, Minutes
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.suggest import suggest

BRIEFS = {
    "kemps": Brief(("tense", "sneaky"), Minutes(8, 12), players=6),
    "king": Brief(("tense",), fair=True),
}
FIRST_WITHIN, ALL_WITHIN = 2, 20


def measure(game, brief):
    design = open_game(game).design
    seated = Changes(settings={"players": brief.players}).applied_to(design)
    simulate(seated, Plan(20, seed=2))
    began = time.process_time()
    simulate(seated, Plan(400))
    batch, reports, began = time.process_time() - began, [], time.process_time()
    found = suggest(design, brief, Plan(200), report=lambda _: reports.append(time.process_time()))
    first, whole = (reports[0] - began) / batch, (time.process_time() - began) / batch
    print(f"{game}, {brief}: a batch takes {batch:.1f} s")
    print(f"  first candidates after {first:.2f} batches, the end after {whole:.1f}")
    is_met = first <= FIRST_WITHIN and whole <= ALL_WITHIN and bool(found.candidates)
    for each in found.candidates:
        line = f"  {each.title}. {each.verdict}"
        if brief.minutes:
            minutes = simulate(each.applied_to(design), Plan(100, 2027)).metrics["minutes"].value
            is_met &= not brief.minutes.miss(minutes)
            line += f" On a fresh seed: {minutes:.1f} min."
        print(line, flush=True)
    return is_met


if __name__ == "__main__":
    met = [measure(game, BRIEFS[game]) for game in sys.argv[1:] or BRIEFS]
    print("Targets:", "met" if all(met) else "MISSED")
    sys.exit(not all(met))
