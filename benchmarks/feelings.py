"""Whether the indicators put games in the order that any player would.

    python benchmarks/feelings.py [--held-out] [MATCHES]

The orderings are model-labelled: no players were asked. They were written down before the
indicators were tuned. Every third one is held out, and is shown only with --held-out. Never tune an
indicator to one of those: write new orderings first.
"""

import sys
from dataclasses import replace

from builder.games import compile_design
from builder.games.changes import Changes
from builder.games.open_game import open_game
from builder.lab.feelings import levels_of
from builder.lab.study import Plan, Study, complete
from builder.lab.workers import cores, workers_for

VERSIONS = {
    "kemps, one round": Changes(settings={"word": "A"}),
    "kemps, in turns": Changes(add=["take-turns"], remove=["no-turns"]),
    "kemps, open hands": Changes(add=["full-information"]),
    "kemps, six": Changes(settings={"players": 6}),
    "kemps, six with wild cards": Changes(add=["wild-cards"], settings={"players": 6}),
    "king, by lot": Changes(add=["chance-alone-decides"]),
    "king, doubling": Changes(add=["doubling-the-stakes"]),
    "king, one doubling space": Changes(add=["worker-placement"]),
    "king, runaway": Changes(add=["feedback-loop"]),
    "king, cooperative": Changes(add=["fully-cooperative"]),
    "king, events": Changes(add=["events-and-shocks"]),
    "crazy-eights, bluffing": Changes(add=["bluffing"]),
}
ORDERINGS = (
    ("thoughtful", "king", "kemps"),
    ("clever", "king", "kemps"),
    ("thoughtful", "small-go", "snakes-and-ladders"),
    ("fast", "kemps", "king"),
    ("sneaky", "kemps", "king"),
    ("thoughtful", "draughts", "pig"),
    ("lucky", "snakes-and-ladders", "reversi"),
    ("tense", "kemps", "kemps, one round"),
    ("thoughtful", "reversi", "crazy-eights"),
    ("sneaky", "kemps", "kemps, no stop calls"),
    ("sneaky", "kemps, six", "kemps, six with wild cards"),
    ("thoughtful", "spades", "go-fish"),
    ("thoughtful", "four-in-a-row", "tic-tac-toe"),
    ("clever", "hex", "ludo"),
    ("clever", "hearts", "crazy-eights"),
    ("clever", "reversi", "tic-tac-toe"),
    ("clever", "rummy", "snakes-and-ladders"),
    ("lucky", "ludo", "draughts"),
    ("lucky", "pig", "hex"),
    ("lucky", "crazy-eights", "spades"),
    ("lucky", "yacht", "four-in-a-row"),
    ("lucky", "king, by lot", "king"),
    ("fast", "tic-tac-toe", "small-go"),
    ("fast", "kemps", "kemps, in turns"),
    ("fast", "pig", "turkish-king"),
    ("together", "whist", "hearts"),
    ("together", "kemps", "reversi"),
    ("together", "king, cooperative", "king"),
    ("daring", "pig", "snakes-and-ladders"),
    ("together", "spades", "oh-hell"),
    ("daring", "king, doubling", "king, one doubling space"),
    ("in charge", "small-go", "ludo"),
    ("daring", "oh-hell", "whist"),
    ("in charge", "king", "king, by lot"),
    ("careful", "king", "kemps"),
    ("in charge", "draughts", "yacht"),
    ("careful", "draughts", "go-fish"),
    ("surprised", "snakes-and-ladders", "tic-tac-toe"),
    ("careful", "hearts", "sky-high"),
    ("excited", "kemps", "small-go"),
    ("tense", "king", "king, runaway"),
    ("surprised", "king, events", "king"),
    ("tense", "hearts", "tic-tac-toe"),
    ("sneaky", "kemps", "kemps, open hands"),
    ("excited", "kemps", "king"),
    ("surprised", "ludo", "hex"),
    ("careful", "king, cooperative", "crazy-eights"),
    ("sneaky", "crazy-eights, bluffing", "crazy-eights"),
)
"""A feeling, the game that has more of it, and the game that has less."""
HELD_OUT = ORDERINGS[2::3]
FOR_TUNING = tuple(each for each in ORDERINGS if each not in HELD_OUT)


def rules_of(name):
    design = VERSIONS.get(name, Changes()).applied_to(open_game(name.partition(",")[0]).design)
    rules = compile_design(design).rules
    return replace(rules, stop_calls=False) if name == "kemps, no stop calls" else rules


def figures_by_game(orderings, plan):
    names = sorted({name for _, *both in orderings for name in both})
    studies = [Study(rules_of(name), plan) for name in names]
    with workers_for(cores()) as workers:
        complete(studies, workers)
    return {name: study.figures() for name, study in zip(names, studies, strict=True)}


def report(orderings, figures):
    agreed = apart = 0
    for feeling, *both in orderings:
        more, less = (levels_of(figures[name])[feeling] for name in both)
        agreed += more.value > less.value
        apart += more.low > less.high
        verdict = "agrees" if more.value > less.value else "DISAGREES"
        print(f"{verdict:9} {feeling}: {both[0]} {more.value:.2f}, {both[1]} {less.value:.2f}")
    print(f"{agreed} of {len(orderings)} agree; in {apart} the intervals lie apart.")


if __name__ == "__main__":
    chosen = HELD_OUT if "--held-out" in sys.argv else FOR_TUNING
    games = next((int(each) for each in sys.argv[1:] if each.isdecimal()), 400)
    report(chosen, figures_by_game(chosen, Plan(games, seed=2027)))
