"""House rules: whether the bots gain by weighing them, and what they cost a batch.

    python benchmarks/house_rules.py [MATCHES] [knowing] [kemps] [king]

`knowing` seats a casual bot against the same bot with the rule hidden from it. Each deal is played
once from every side's seats, and the 95% interval is taken over the means of those sets.
The others time a batch with every metric, with and without rules: CPU time, in pairs taken in turn.
"""

import statistics
import sys
import time
from collections import Counter
from dataclasses import replace

from builder.document import HouseRule
from builder.games import compile_design
from builder.games.matches import play_match, play_quickly
from builder.games.open_game import open_game
from builder.lab.estimates import RISK, t_for
from builder.lab.trials import Job, MainTrial, run_job
from builder.tables import spec_of

SEED = 2027
PAIRS = 7
PENALTIES = {
    "kemps": "When a player calls, whoever holds the queen of spades takes a letter.",
    "king": "When a player takes the queen of spades, they lose 100 points.",
}
FIVE_AT_KEMPS = (
    PENALTIES["kemps"],
    "When a player wins a round, they gain 1 coin.",
    "When a player takes an ace, they gain 1 coin.",
    "When a round ends, if they have at least 8 coins, they lose 8 coins and lose 1 letter.",
    "When a player calls wrongly, they lose 2 coins.",
)
HANDS_SWAPPED = (*FIVE_AT_KEMPS[:4], "Once a round, a player may swap hands with their partner.")
PRICES_AT_KING = (
    PENALTIES["king"],
    "When a player takes a jack, they gain 20 points.",
    "When a player wins a trick, they gain 1 coin.",
    "Each coin is worth 5 points.",
    "When a player wins the last trick, they gain 50 points.",
)


class Unaware:
    """A seat's view, but for the house rules."""

    def __init__(self, view):
        self._view, self._real, self._plain = view, None, None

    def __getattr__(self, name):
        return getattr(self._view, name)

    @property
    def rules(self):
        if self._view.rules is not self._real:
            self._real = self._view.rules
            self._plain = replace(self._real, house_rules=())
        return self._plain


def unaware(view, seed):
    return spec_of(view.rules).bots.make("casual", Unaware(view), seed)


def rules_of(game, *sentences):
    house_rules = tuple(HouseRule(text, plays=True) for text in sentences)
    compiled = compile_design(replace(open_game(game).design, house_rules=house_rules))
    assert all(wire.plays for wire in compiled.house_rules)
    return compiled.rules


def interval(values):
    """The mean, and the ends of its 95% interval."""
    mean = statistics.fmean(values)
    reach = t_for(RISK, len(values) - 1) * statistics.stdev(values) / len(values) ** 0.5
    return mean, mean - reach, mean + reach


def duel(rules, matches, outcome):
    """For each set, the mean `outcome` of the one side that knows the rule. King is played card
    by card, since its fast path gives every seat the same prices."""
    sides, means = rules.standing_sides(), []
    for index in range(matches // len(sides)):
        outcomes = []
        for side in sides:
            players = ["casual" if seat in side else unaware for seat in range(rules.players)]
            outcomes.append(outcome(play_match(rules, players, SEED, index), side[0]))
        means.append(statistics.fmean(outcomes))
    return interval(means)


def has_won(match, seat):
    """A shared win is shared out."""
    winners = match.result.winners
    return (seat in winners) * len(match.rules.standing_side_of(seat)) / max(1, len(winners))


def lead(match, seat):
    scores = match.standings.scores
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)


def knowing(matches):
    wins = duel(rules_of("kemps", PENALTIES["kemps"]), matches, has_won)
    print(f"Kemps, {matches} matches. {PENALTIES['kemps']}")
    print("  the team that knows wins {:.1%} [{:.1%}, {:.1%}]; chance is 50%".format(*wins))
    points = duel(rules_of("king", PENALTIES["king"]), matches // 2, lead)
    print(f"King, {matches // 2} matches. {PENALTIES['king']}")
    print("  the one who knows ends {:+.0f} [{:+.0f}, {:+.0f}] points ahead".format(*points))
    return judged("knowing pays", wins[1] > 0.5 and points[1] > 0)


def timed(rules, games, seed=SEED):
    job = Job(rules, MainTrial(("casual",) * rules.players), seed, range(games))
    began = time.process_time()
    tally = run_job(job).tally
    return time.process_time() - began, tally.ratios["rounds"].top


def slowing(game, sentences, games):
    """The ratios of time for a match and for a round, since rules change a match's length."""
    plain, ruled = rules_of(game), rules_of(game, *sentences)
    # Bots shed a card that costs a letter, so it takes many matches to see that rule fire.
    fired = run_job(
        Job(ruled, MainTrial(("casual",) * ruled.players), SEED, range(500))
    ).tally.fired
    print(f"{game.title()}, {PAIRS} pairs of {games} matches. Events from each rule, in 500:")
    for rule in ruled.house_rules:
        print(f"  {fired[rule.id]:6}  {rule.text}")
    assert all(fired[rule.id] for rule in ruled.house_rules)
    for rules in (plain, ruled):
        timed(rules, games)
    # Each pair has deals of its own, or the bots' caches would already hold every hand.
    pairs = [(*timed(plain, games, seed), *timed(ruled, games, seed)) for seed in range(PAIRS)]
    a_match = interval([slower / usual for usual, _, slower, _ in pairs])
    a_round = interval([slower / more * rounds / usual for usual, rounds, slower, more in pairs])
    _, rounds, _, ruled_rounds = (total / PAIRS for total in map(sum, zip(*pairs, strict=True)))
    print(f"  {ruled_rounds / games:.1f} rounds a match, against {rounds / games:.1f} with none")
    print("  time for a match: {:.2f} [{:.2f}, {:.2f}] of that with none".format(*a_match))
    print("  time for a round: {:.2f} [{:.2f}, {:.2f}]".format(*a_round))
    return max(a_match[0], a_round[0])


def kemps(matches):
    outcomes = [
        judged("at most 1.5", slowing("kemps", five, matches // 20) <= 1.5)
        for five in (FIVE_AT_KEMPS, HANDS_SWAPPED)
    ]
    return all(outcomes)


def king(matches):
    slowing("king", PRICES_AT_KING, matches // 5)
    rules = rules_of("king", *PRICES_AT_KING)
    quick = (play_quickly(rules, ["casual"] * 4, SEED, index) for index in range(20))
    events = Counter(event.type for match in quick for event in match.events)
    print(f"  deals played in one call: {events['skipped']} of {events['round-start']}")
    return judged("on the fast path", events["skipped"] == events["round-start"])


def judged(target, met):
    print(f"  target, {target}: {'met' if met else 'MISSED'}\n")
    return met


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (knowing, kemps, king)}
    size = next((int(word) for word in sys.argv[1:] if word.isdigit()), 2000)
    names = [word for word in sys.argv[1:] if not word.isdigit()] or benchmarks
    outcomes = [benchmarks[name](size) for name in names]
    sys.exit(not all(outcomes))
