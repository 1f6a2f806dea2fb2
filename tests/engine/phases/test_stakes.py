import pytest

from builder.engine.facts import RIDING
from builder.engine.phases import (
    bets,
    openings,
    winnings,
)
from builder.games import compile_design
from tests.engine.phases.support import king, scored
from tests.scripted import design, drive, rules, settled, staged, stakes_of


def test_the_best_result_among_those_still_in_takes_the_bets():
    round_ = king("betting-on-your-hand")
    drive(bets.bet(round_), (0, "match"), (1, "raise"), (2, "fold"), (3, "match"), (0, "match"))
    bets.settle_bets(scored(round_, 25, 50, 175, 75))
    assert stakes_of(round_) == [-2, -2, -1, 5]
    assert settled(round_) == [-25, 0, 150, 200]


def test_the_shared_pot_carries_over_until_one_side_alone_wins():
    round_ = king("shared-pot")
    winnings.shared_pot(scored(round_, 100, 100, 75, 50))
    assert stakes_of(round_) == [-1] * 4
    winnings.shared_pot(scored(round_, 50, 125, 75, 75))
    assert stakes_of(round_) == [-1, 7, -1, -1]


def test_a_bonus_that_rides_is_doubled_in_the_top_half():
    round_ = king("push-your-luck", "stakes=medium")
    drive(winnings.push_luck(scored(round_, 9, 0, 0, 0)), (0, "yes"))
    assert stakes_of(round_) == [0] * 4
    drive(winnings.push_luck(scored(round_, 5, 9, 0, 0)), (0, "no"), (1, "no"))
    assert stakes_of(round_) == [4, 2, 0, 0]


def test_a_winner_whose_bonus_was_riding_gets_the_new_bonus_too():
    round_ = king("push-your-luck")
    drive(winnings.push_luck(scored(round_, 9, 0, 0, 0)), (0, "yes"))
    drive(winnings.push_luck(scored(round_, 9, 0, 0, 0)), (0, "no"))
    assert stakes_of(round_) == [3, 0, 0, 0]


def test_a_bonus_that_is_forced_to_ride_is_lost_in_the_bottom_half():
    round_ = king("push-your-luck", "timing=forced")
    drive(winnings.push_luck(scored(round_, 9, 0, 0, 0)))
    drive(winnings.push_luck(scored(round_, 1, 9, 5, 0)))
    assert (stakes_of(round_), round_.context.fact(RIDING, 0)) == ([0] * 4, 0)


def test_a_rounds_winner_picks_a_side_to_lose_a_stake():
    round_ = king("choose-your-target")
    drive(winnings.choose_target(scored(round_, 0, 9, 0, 0)), (1, 3))
    assert stakes_of(round_) == [0, 0, 0, -1]


@pytest.mark.parametrize(
    ("game", "scores"), [("king", [0, -50, 0, 0]), ("kemps", [0, 2, 0, 2]), ("kent", [2, 0, 2, 0])]
)
def test_a_handicapped_seat_starts_behind_in_whatever_is_counted(game, scores):
    round_ = staged(rules(game, "handicap", handicap_seat=2))
    openings.handicap(round_)
    assert round_.standings.scores == scores


def test_a_handicap_never_decides_the_match_before_it_starts():
    round_ = staged(rules(add="handicap", handicap=20))
    openings.handicap(round_)
    assert round_.standings.scores == [4, 0, 4, 0]


def test_a_handicap_leaves_a_short_best_of_match_to_be_played_for():
    round_ = staged(rules("kemps", "handicap best-of-several-games", rounds=3))
    openings.handicap(round_)
    assert round_.standings.scores == [0, 1, 0, 1]


@pytest.mark.parametrize(
    ("game", "blocks", "told"),
    [
        ("king", "handicap", "with −50 points. Every other starts with 0 points."),
        ("kent", "handicap", "with 0 letters. Every other starts with 2 letters."),
        (
            "king",
            "unequal-starting-positions",
            ": 0 points, −25 points, −50 points and −75 points.",
        ),
        (
            "king",
            "unequal-starting-positions last-standing",
            ": 3 lives, 2 lives, 1 life and 1 life.",
        ),
    ],
)
def test_the_rulebook_gives_the_starting_scores_that_are_played(game, blocks, told):
    assert compile_design(design(game, blocks)).wires[blocks.split()[0]].text.endswith(told)


def test_unequal_starting_positions_give_each_side_another_score():
    round_ = king("unequal-starting-positions")
    openings.unequal_start(round_)
    assert sorted(round_.standings.scores) == [-75, -50, -25, 0]
