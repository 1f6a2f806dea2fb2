"""Measures the bundled games again, for their marks on the scale of each feeling.

Run it after a change to the bots or to an indicator: python scripts/landmarks.py
"""

import json

from builder.catalog import GAMES
from builder.games.open_game import open_game
from builder.lab.feelings import INDICATORS, LANDMARKS
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.workers import cores, workers_for


def main() -> None:
    plan = Plan(games=300)
    with workers_for(cores()) as workers:
        felt = {
            g.name: simulate(open_game(g.id).design, plan, workers).feelings for g in GAMES.values()
        }
    levels = {
        feeling: {game: round(felt[game][feeling].value, 2) for game in felt}
        for feeling in INDICATORS
    }
    measured = {"games": plan.games, "seed": plan.seed, "levels": levels}
    LANDMARKS.write_text(json.dumps(measured, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
