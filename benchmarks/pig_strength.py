"""How strong the bots are at two-player Pig, against the exact best play.

Value iteration gives the chance of winning from every position. What a bot gives away in a match
is the sum, over its moves, of the best move's chance less that of the move which it made.

    python benchmarks/pig_strength.py [MATCHES]
"""

import sys
from statistics import fmean, stdev

import numpy as np

from builder.bots import Bot
from builder.games import compile_design
from builder.games.matches import play_match
from builder.games.open_game import open_game

TARGET = 100


def best_play():
    """By own total, the rival's total and the points at risk: the chances after each move."""
    own, rival, risk = np.ogrid[:TARGET, :TARGET, :TARGET]
    won = np.broadcast_to(own + risk >= TARGET, (TARGET,) * 3)
    wins = np.full((TARGET, TARGET, TARGET + 6), 1.0)
    for _ in range(400):
        roll = (1 - wins[rival, own, 0] + sum(wins[:, :, n : n + TARGET] for n in range(2, 7))) / 6
        bank = 1 - wins[rival, np.minimum(own + risk, TARGET - 1), 0]
        wins[:, :, :TARGET] = np.where(won, 1.0, np.where(risk > 0, np.maximum(roll, bank), roll))
    return {"roll": roll, "bank": bank}


class HoldAtTwenty(Bot):
    def choose(self, decision):
        return decision.options[-1 if self.view.table.at_risk >= 20 else 0]


def given_away(match, seat, chances):
    banked, at_risk, total = [0, 0], 0, 0.0
    for event in match.events:
        data = event.data
        if event.type == "roll":
            at_risk = data["at_risk"]
        elif event.type == "bank":
            banked[data["seat"]], at_risk = data["total"], 0
        elif event.type == "choice" and data["seat"] == seat and data["choices"] > 1:
            here = {
                move: table[banked[seat], banked[1 - seat], at_risk]
                for move, table in chances.items()
            }
            total += max(here.values()) - here[data["answer"]]
    return 100 * total


if __name__ == "__main__":
    matches = int(sys.argv[1]) if sys.argv[1:] else 300
    rules, chances = compile_design(open_game("pig").design).rules, best_play()
    print(f"With best play, the first player wins {chances['roll'][0, 0, 0]:.2%}.")
    print(f"Points of winning chance given away in a match, against casual, over {matches}:")
    players = {level: level for level in ("random", "casual", "expert")}
    players["hold at 20"] = lambda view, seed: HoldAtTwenty("casual", view, seed)
    for name, player in players.items():
        losses = []
        for index in range(matches):
            seat = index % 2
            seated = [player, "casual"] if seat == 0 else ["casual", player]
            losses.append(given_away(play_match(rules, seated, 1, index), seat, chances))
        mean, error = fmean(losses), 1.96 * stdev(losses) / len(losses) ** 0.5
        print(f"  {name:12}{mean:6.2f} ({mean - error:.2f} to {mean + error:.2f})")
