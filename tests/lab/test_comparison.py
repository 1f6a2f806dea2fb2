import re
from random import Random

from builder.games import compile_design
from builder.lab.comparison import Comparison, compare
from builder.lab.differences import Spread, changes_between
from builder.lab.results import results_of
from builder.lab.study import Plan
from tests.lab.support import dice_match, study_of
from tests.scripted import design, rules

KING = rules("king")


def dice(seed, games=100, edge=0):
    rng = Random(seed)
    return Spread.of(study_of(KING, [dice_match(rng, edge) for _ in range(games)]))


def test_a_design_against_itself_on_other_seeds_differs_clearly_about_one_time_in_twenty():
    spreads = [dice(seed) for seed in range(40)]
    runs = [changes_between(a, b) for at, a in enumerate(spreads) for b in spreads[at + 1 :][:8]]
    moving = {name for run in runs for name, change in run.items() if change.a != change.b}
    varying = [change for run in runs for name, change in run.items() if name in moving]
    assert 0.025 < sum(change.clear for change in varying) / len(varying) < 0.075
    assert sum(any(change.arrow for change in run.values()) for run in runs) / len(runs) < 0.08


def test_a_planted_change_gets_its_arrow():
    changes = changes_between(dice(1, 400), dice(2, 400, edge=12))
    assert changes["first_dealer_wins"].arrow == 1
    assert changes["rounds"].arrow == 0


def test_what_never_happened_on_either_side_may_still_differ():
    change = changes_between(dice(1), dice(2))["unfinished"]
    assert change.a == change.b == 0 and not change.clear
    assert change.difference.low < -0.03 and change.difference.high > 0.03


def test_the_summary_answers_for_a_target_that_did_not_move_and_for_fairness():
    def summary(edge):
        rng, aimed = Random(1), design("king").with_feeling("daring")
        study = study_of(KING, [dice_match(rng, edge) for _ in range(200)])
        side = results_of(compile_design(aimed), study), Spread.of(study)
        return Comparison.of(*side, *side, aimed).summary

    assert re.search(r"daring 0 \(.*\), no clear change. No side is clearly ahead", summary(0))
    assert "One side is clearly ahead: the turn-order gap is now" in summary(30)


def test_the_same_deals_cancel_luck_out():
    def width(other_seed):
        change = changes_between(dice(1), dice(other_seed, edge=1))["first_dealer_wins"]
        return change.difference.high - change.difference.low

    assert width(1) < width(2) / 2


def test_too_few_matches_show_no_change_however_large():
    found = compare(design(word="A"), design(word="ABC"), Plan(2))
    rounds = found.metrics["rounds"]
    assert rounds.b >= 3 * rounds.a and not rounds.clear
    assert rounds.difference.low <= 0 < rounds.difference.high


def test_a_longer_word_makes_a_longer_match_and_the_summary_says_so():
    found = compare(design(word="A"), design(word="AB"), Plan(12))
    rounds = found.to_json()["metrics"]["rounds"]
    assert rounds["clear"] and rounds["arrow"] == "up"
    assert 0 < rounds["low"] < rounds["difference"] == rounds["b"] - rounds["a"] < rounds["high"]
    assert "rounds rose from 1.0 to" in found.summary
