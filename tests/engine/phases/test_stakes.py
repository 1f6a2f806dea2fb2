"""Phases that put stakes, goals and tasks on a round."""

import pytest

from builder.engine import scoring
from builder.engine.decisions import Move
from builder.engine.facts import RIDING, ROLE, TRAITOR
from builder.engine.goals import Result
from builder.engine.ledger import Ledger
from builder.engine.phases import bets, openings, tasks, winnings
from builder.games import compile_design
from builder.tables.tricks import phases
from builder.tables.tricks.facts import TASK
from builder.tables.tricks.personal_goals import GOAL, GOAL_CARDS, TrickGoal
from tests.scripted import design, drive, rules, set_points, settled, staged, stakes_of

HANDS = ("8C 9C TC JC", "8D 9D TD JD", "TH JH QH KH", "8S 9S QS AS")


def king(block, answer=None, **state):
    answers = {block.split()[0]: dict([answer.split("=")])} if answer else None
    return staged(rules("king", block, answers=answers), HANDS, **state)


def scored(round_, *points):
    round_.ledger = Ledger(4)
    set_points(round_, points)
    round_.decide()
    scoring.judge_by_points(round_)
    return round_


@pytest.mark.parametrize(("again", "points"), [("no", [175, -50]), ("yes", [250, -125])])
def test_a_doubled_rival_may_redouble_and_the_two_settle_their_difference(again, points):
    round_ = king("doubling-the-stakes")
    drive(phases.double_rivals(round_), (0, 1), (1, again), (1, -1), (2, -1), (3, -1))
    set_points(round_, [100, 25, 50, 150])
    phases.settle_doubles(round_)
    assert round_.points == [*points, 50, 150]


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


def test_hidden_personal_goals_are_secret_and_only_they_score():
    round_ = king("hidden-personal-goal", points=[99] * 4, tricks=[0, 3, 1, 0])
    drive(GOAL_CARDS.hand_out(round_))
    views = round_.context.views.seats
    assert [bool(view.fact(GOAL, 1)) for view in views] == [False, True, False, False]
    for seat in range(4):
        round_.context.note(GOAL, seat, TrickGoal("tricks", "", 3, 1))
    GOAL_CARDS.score(round_)
    assert round_.points == [0, 25, 0, 0]


def test_a_goal_of_your_own_pays_more_when_it_is_harder():
    [menu, *_] = next(GOAL_CARDS.hand_out(king("set-your-own-goal"))).decisions.values()
    offered = menu.about["goals"]
    assert offered["tricks::1"].stakes < offered["tricks::3"].stakes


def test_conflicting_goals_are_face_up_cannot_all_be_met_and_pay_on_top():
    round_ = king("conflicting-goals", points=[10] * 4)
    drive(GOAL_CARDS.hand_out(round_))
    wanted = [round_.context.views.onlooker.fact(GOAL, seat)[1] for seat in range(4)]
    assert wanted[0] == wanted[1] != wanted[2] == wanted[3]
    round_.captured = [[], wanted, [], []]
    GOAL_CARDS.score(round_)
    assert round_.points == [10, 60, 10, 10]


@pytest.mark.parametrize("spoilt", [False, True])
def test_the_tricks_task_is_two_named_seats_each_capturing_a_named_card(spoilt):
    round_ = king("fully-cooperative")
    phases.set_task(round_)
    (first, card), (second, other) = round_.context.fact(TASK)
    round_.captured = [[] for _ in range(4)]
    round_.captured[first].append(card)
    round_.captured[first if spoilt else second].append(other)
    phases.judge_task(round_)
    assert first != second
    assert (round_.lost if spoilt else round_.won) == {0, 1, 2, 3}


def unmasked(round_, result, votes=()):
    flow = tasks.unmask_traitor(round_, result)
    try:
        next(flow)
        for vote in enumerate(votes):
            flow.send(Move(*vote))
    except StopIteration as end:
        return end.value.winners
    raise AssertionError("the vote is still open")


def test_the_traitor_wins_if_the_table_fails_unless_the_vote_names_them():
    round_ = king("traitor")
    tasks.plant_traitor(round_)
    traitor = round_.context.fact(TRAITOR)
    loyal, scapegoat = {0, 1, 2, 3} - {traitor}, (traitor + 1) % 4
    assert [view.fact(ROLE, traitor) for view in round_.context.views.seats].count("traitor") == 1
    assert unmasked(round_, Result(frozenset(range(4)))) == loyal
    for accused, winners in ((traitor, loyal), (scapegoat, {traitor})):
        votes = [(accused + 2) % 4 if seat == accused else accused for seat in range(4)]
        assert unmasked(round_, Result(), votes) == winners


def test_a_traitor_may_be_told_later_or_may_not_exist():
    later = king("traitor", "knowledge=later")
    tasks.plant_traitor(later)
    assert later.context.fact(ROLE, 0) is None
    later.number = 3
    tasks.plant_traitor(later)
    assert later.context.fact(ROLE, 0)
    maybe, drawn = king("traitor", "knowledge=maybe"), set()
    for _ in range(40):
        tasks.plant_traitor(maybe)
        drawn.add(maybe.context.fact(TRAITOR))
    assert drawn == {0, 1, 2, 3, None}
