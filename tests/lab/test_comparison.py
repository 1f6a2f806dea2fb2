from random import Random

from builder.bots.style import STYLES
from builder.games import compile_design
from builder.lab.comparison import UNUSED, Comparison, Side, compare
from builder.lab.differences import Spread, changes_between
from builder.lab.results import results_of
from builder.lab.study import Plan
from builder.lab.tally import Tally
from tests.lab.support import dice_match, match, study_of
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
        side = Side(results_of(compile_design(aimed), study), Spread.of(study))
        return Comparison.of(side, side, aimed).gist

    assert summary(0) == [
        "For bots, daring shows no clear change.",
        "No figure clearly changed.",
        "No seat has a clear edge.",
    ]
    assert summary(30)[2].startswith("The seats are not fair: the turn-order gap is")


def test_a_length_that_rounds_to_the_same_words_is_said_to_have_moved_slightly():
    def side(minutes):
        matches = [match([[1, 0, 0, 0]], [0], 0, minutes + n / 1e4) for n in range(100)]
        study = study_of(KING, matches)
        return Side(results_of(compile_design(design("king")), study), Spread.of(study))

    found = Comparison.of(side(1.3), side(1.7), design("king"))
    assert "Mean length rose slightly" in found.summary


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
    assert "Mean length rose from about 1 min to about" in found.summary


def test_a_batch_that_stopped_early_is_compared_with_a_whole_one():
    whole, other = dice(1, 400), dice(2, 400, edge=12)
    rng = Random(1)
    short = study_of(KING, [dice_match(rng) for _ in range(400)])
    short.groups = short.groups[:10]
    short.total = Tally.of(short.groups)
    assert not any(each.arrow for each in changes_between(Spread.of(short), whole).values())
    assert changes_between(Spread.of(short), other)["first_dealer_wins"].arrow == 1


def test_a_change_that_bots_make_no_use_of_is_said_to_be_so():
    assert UNUSED in compare(design("king"), design("king", add="secret-scores"), Plan(6)).gist
    assert UNUSED not in compare(design("king"), design("king", add="shared-pot"), Plan(6)).gist
    assert UNUSED not in compare(design("king"), design("king"), Plan(6)).gist


def test_a_gain_that_is_only_the_bots_habit_of_hitting_the_leader_is_shown_up():
    aimed = design("king", add="choose-your-target").with_feeling("tense")
    found = compare(design("king"), aimed, Plan(120), in_every_style=True)
    tense = found.to_json()["feelings"]["tense"]
    assert tense["arrow"] == "up" and not tense["holds"]
    assert tense["styles"]["hits-anyone"] < tense["styles"]["usual"] / 2
    assert tense["styles"]["jumpy"] == tense["difference"] and list(tense["styles"]) == list(STYLES)
    assert "for bots that hit anyone" in found.of_styles
    assert any("always pick on the leader" in each.text for each in found.b.findings)


def test_a_change_that_every_style_shows_is_said_to_hold():
    found = compare(design(word="A"), design(word="ABC"), Plan(10), in_every_style=True)
    rounds = found.to_json()["metrics"]["rounds"]
    assert rounds["holds"] and min(rounds["styles"].values()) > 2
    assert len(set(found.to_json()["metrics"]["minutes"]["styles"].values())) == 5
