"""Targets, starting scores and secret totals."""

from dataclasses import replace

import pytest

from builder.bots import Bot
from builder.bots.standing import need_for_risk, rival_to_beat, total_of
from builder.engine import scoring
from builder.engine.match import Match
from builder.engine.phases import openings, records, winnings
from builder.games import compile_design
from builder.games.matches import play_match
from tests.engine.phases.support import king, scored
from tests.scripted import casual_match, design, drive, rules, staged, stakes_of


def test_a_rounds_winner_picks_a_side_to_lose_a_stake():
    round_ = king("choose-your-target")
    (asked,) = drive(winnings.choose_target(scored(round_, 0, 9, 0, 0)), (1, 3))
    assert stakes_of(round_) == [0, 0, 0, -1]
    assert asked.tiles[3].foot == "−25"


def test_the_totals_by_which_a_target_is_picked_include_the_round_unless_they_are_secret():
    for blocks, text in (("", "Now on 60 points."), ("secret-scores", "A secret total.")):
        round_ = scored(king(f"choose-your-target {blocks}", scores=[0, 0, 0, 100]), 0, 9, 0, -40)
        (asked,) = drive(winnings.choose_target(round_), (1, 3))
        assert asked.tiles[3].text == text
        assert bool(asked.about["totals"]) == (not blocks)


def test_revenge_costs_double_and_ends_the_grudge():
    round_ = scored(king("choose-your-target"), 9, 9, 0, 0)
    drive(winnings.choose_target(round_), (0, 1), (1, 0))
    assert stakes_of(round_) == [-2, -1, 0, 0]
    assert [round_.context.fact(winnings.GRUDGE, seat) for seat in (0, 1)] == [None, None]


def test_one_of_the_rest_can_pick_only_the_lone_dealer():
    round_ = king("choose-your-target one-against-the-rest")
    openings.dealer_goes_alone(round_)
    asked = drive(winnings.choose_target(scored(round_, 9, 9, 9, -9)), (0, 3), (1, 3), (2, 3))
    assert {question.options for question in asked} == {(3,)}


def target_of_a_bot(blocks, points, totals, grudge=None):
    """Seat 0 has won a deal with these points, after which these are the true totals."""
    round_ = scored(king(f"choose-your-target {blocks}", scores=list(totals)), *points)
    round_.context.note(winnings.GRUDGE, 0, grudge)
    secret = round_.rules.secret_scores
    seats = [0] if secret else [0, 1, 2, 3]
    tally = {"seats": seats, "scores": [totals[seat] for seat in seats]}
    round_.context.emit("tally", tally, (0,) if secret else None)
    records.keep_records(round_)
    question = next(winnings.choose_target(round_)).decision(0)
    return Bot("casual", round_.context.views.seats[0], 1).choose(question)


def test_a_bot_picks_the_leader_or_with_secret_totals_whoever_seemed_to_do_best():
    deal, totals = (150, 0, 100, 0), (0, 0, 100, 300)
    assert target_of_a_bot("", deal, totals) == 3
    assert target_of_a_bot("secret-scores", deal, totals) == 2


def test_a_bot_takes_revenge_only_on_a_rival_who_is_near_the_lead():
    assert target_of_a_bot("", (9, 0, 0, 0), (0, 250, 0, 300), grudge=1) == 1
    assert target_of_a_bot("", (9, 0, 0, 0), (0, 250, 0, 300), grudge=2) == 3


def test_where_one_loser_ends_the_match_a_bot_picks_whoever_is_nearest_to_losing():
    assert target_of_a_bot("one-loser", (9, 0, 0, 0), (0, 1, 3, 0)) == 2


@pytest.mark.parametrize(("game", "within"), [("kemps", 0), ("kent", 2), ("king", 150)])
def test_a_secret_total_is_estimated_from_what_all_saw(game, within):
    match = casual_match(design(game, "secret-scores handicap"))
    view, truth = match.view(0), match.standings.scores[1]
    view.board.scores.clear()
    assert view.score_of(1) is None
    assert abs(total_of(view, 1) - truth) <= within


def test_the_need_for_risk_is_greater_for_a_side_that_trails():
    match = casual_match(design("kemps"), max_rounds=1)
    needs = [need_for_risk(match.view(seat)) for seat in (0, 1)]
    behind = match.standings.scores.index(1)
    assert needs[behind] > 0 > needs[1 - behind]


def test_a_starting_score_that_is_drawn_in_secret_is_seen_only_by_its_side():
    round_ = king("unequal-starting-positions secret-scores")
    openings.unequal_start(round_)
    view = round_.context.views.seats[0]
    assert [view.fact(openings.DRAWN_START, seat) is None for seat in (0, 1)] == [False, True]


def test_the_time_limit_shrinks_to_three_seconds_and_the_rulebook_lists_it():
    made = compile_design(design("king", "timed-turns accelerated", speed_up_percent=40))
    limits = [openings.shortened_limit_ms(made.rules, number) for number in (1, 2, 3, 4)]
    assert limits == [8000, 4800, 3000, 3000]
    assert "8, 4.8 and 3 seconds" in made.wires["accelerated"].text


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
        ("king", "handicap", "with −50 points, and every other with 0 points."),
        ("kent", "handicap", "with 0 letters, and every other with 2 letters."),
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
    assert told in compile_design(design(game, blocks)).wires[blocks.split()[0]].text


def test_unequal_starting_positions_give_each_side_another_score():
    round_ = king("unequal-starting-positions")
    openings.unequal_start(round_)
    assert sorted(round_.standings.scores) == [-75, -50, -25, 0]


@pytest.mark.parametrize("goal", ["last-standing", "one-loser", "race-to-finish"])
def test_a_handicap_and_a_drawn_start_together_do_not_decide_the_match(goal):
    blocks = f"{goal} handicap unequal-starting-positions"
    for seed in range(6):
        match = Match(rules("king", blocks), seed)
        match.go_on()
        standings = match.standings
        assert not standings.out
        assert standings.result(0, out_of_time=False) is None


def test_where_rounds_are_counted_the_line_gives_the_points_that_decided():
    won, lost = scoring.verdict_entries(scored(king("last-standing"), 75, 0, -20, -160), 1, -1)
    assert won.why == "Won the deal with +75 ({1} 0, {2} −20, {3} −160)"
    assert lost.why == "Lost the deal with −160 ({0} +75, {1} 0, {2} −20)"


def test_for_the_fewest_points_a_price_is_told_with_the_sign_that_it_is_scored_with():
    blocks = "fewest-points scoring-cards pattern-building"
    events = casual_match(design("king", blocks), max_rounds=7).events
    lines = [e.data for e in events if e.type == "score" and " at " in e.data["why"]]
    assert {(line["amount"] > 0, " at +" in line["why"]) for line in lines} == {
        (True, True),
        (False, False),
    }


def test_the_rival_to_beat_in_the_last_deal_is_the_leader_or_whoever_seems_to_be():
    def picks(blocks):
        for index in range(12):
            match = play_match(replace(rules("king", blocks), rounds=1), ["casual"] * 4, 1, index)
            view = match.view(0)
            if blocks:
                view.board.scores.clear()
            yield rival_to_beat(view), max(match.standings.scores[1:]), match.standings.scores

    assert all(scores[side[0]] == best for side, best, scores in picks("") if side)
    assert [side for side, *_ in picks("")] != [side for side, *_ in picks("secret-scores")]
    assert rival_to_beat(casual_match(design("king"), max_rounds=2).view(0)) == ()
