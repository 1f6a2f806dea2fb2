"""The bots at Kemps and Kent: their strength, their pace, and whether calling blind pays.

    python benchmarks/swap_strength.py [MATCHES]

A challenger plays every deal once from each team's seats. Brackets hold 95% intervals.
"""

import sys
from collections import Counter

from builder.games import compile_design
from builder.games.matches import play_match
from builder.games.open_game import open_game
from builder.lab.estimates import quantile, wilson
from builder.lab.exploit_bots import exploit_bots_for

SEED = 2024


def rules_of(game, players=4):
    return compile_design(open_game(game).design.with_setting("players", players)).rules


def percent(hits, trials):
    share = wilson(hits / trials, trials)
    return f"{share.value:.1%} [{share.low:.1%}, {share.high:.1%}]"


def challenge(rules, challenger, others, matches):
    sides = rules.standing_sides()
    deals, wins = matches // len(sides), 0
    for index in range(deals):
        for side in sides:
            players = [challenger if seat in side else others for seat in range(rules.players)]
            wins += side[0] in play_match(rules, players, SEED, index).result.winners
    return wins, deals * len(sides)


def pace(rules, matches):
    lengths, endings, first_team = Counter(), Counter(), 0
    for index in range(matches):
        match = play_match(rules, ["casual"] * rules.players, SEED, index)
        first_team += 0 in match.result.winners
        for event in match.events:
            if event.type == "reveal":
                call = event.data["call"]
                lengths[event.ms // 100] += 1
                verdict = call and f"{'right' if call['right'] else 'wrong'} {call['call']} call"
                endings[verdict or "drawn"] += 1
    median = [tenths / 10 for tenths in quantile(lengths, 0.5)]
    print("  median round: {:.1f} s [{:.1f}, {:.1f}]".format(*median))
    for ending, count in endings.most_common():
        print(f"  {ending}: {percent(count, endings.total())}")
    print(f"  first team wins: {percent(first_team, matches)}")


def kent(players, matches):
    rules = rules_of("kent", players)
    played = [play_match(rules, ["casual"] * players, SEED, index) for index in range(matches)]
    finished = sum(not match.result.unfinished for match in played)
    print(f"  {players} players: {finished} of {matches} finish; chance is {2 / players:.1%}")
    for habit in exploit_bots_for(rules):
        # With eight players or more, few rounds last until the fifth middle.
        if "at once" in habit.name or ("blind" in habit.name and players < 8):
            print(f"    {habit.name} wins {percent(*challenge(rules, habit, 'casual', matches))}")


def main(matches):
    kemps = rules_of("kemps")
    print(f"Kemps, {matches} matches each")
    for strong, weak in (("casual", "random"), ("expert", "casual")):
        print(f"  {strong} beats {weak}: {percent(*challenge(kemps, strong, weak, matches))}")
    pace(kemps, matches)
    print("Kent, casual bots")
    for players in (4, 6, 8, 10, 12):
        kent(players, matches // 5)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 600)
