"""What each goal counts, and when it ends the match."""

import pytest

from builder.engine import scoring
from builder.engine.phases import openings
from builder.engine.standings import Standings
from tests.scripted import NINES, Table, rules, settled, staged

EVERYONE = {0, 1, 2, 3}


def played(goal, *callers, remove="", **settings):
    table = Table(rules("kemps", goal, remove, **settings), {(callers[0] + 2) % 4: NINES})
    table.play_rounds(*callers)
    return table


def tasks(goal, outcomes, **settings):
    """Play rounds in which the table does (+) or fails (-) its task."""
    table = Table(rules("kemps", goal, "team-vs-team", **settings), {2: NINES})
    for outcome in outcomes:
        if table.match.resting:
            table.next_round()
        table.call(0, "partner") if outcome == "+" else table.run_out()
    return table


def test_most_points_is_the_highest_total_after_five_rounds_at_the_swap_table():
    table = played("most-points", 0, 0, 0, 1, 1)
    assert (table.scores, table.match.result.winners) == ([3, 2, 3, 2], {0, 2})


def test_most_points_may_end_at_a_target_score():
    table = played("most-points", 0, 0, 0, 0, answers={"most-points": {"endgame": "target"}})
    assert table.match.result.winners == {0, 2}


@pytest.mark.parametrize(
    "how",
    [
        {"add": "most-points", "answers": {"most-points": {"visibility": "hidden"}}},
        {"add": "secret-scores"},
    ],
)
def test_secret_scores_show_a_seat_only_its_own_total_until_the_end(how):
    table = Table(rules(**how, keep_signals=True), {2: NINES})
    table.play_rounds(0)
    assert [table.match.view(1).score_of(seat) for seat in (0, 2)] == [None, None]
    assert table.match.view(1).score_of(3) == table.scores[3]
    table.play_rounds(0, 0, 0, 0)
    assert table.match.view(1).score_of(0) == table.scores[0]


def test_fewest_points_counts_penalties_upward_until_a_limit():
    table = played("fewest-points", 0, 1, 0, 0, target_score=2)
    assert (table.scores, table.match.result.winners) == ([-2, 2, -2, 2], {0, 2})


def test_race_to_finish_turns_kemps_letters_into_prizes():
    table = played("race-to-finish", 0, 0, 1, 0, 0, 0)
    assert (table.scores, table.match.result.winners) == ([5, 1, 5, 1], {0, 2})


def test_the_length_of_a_race_sets_its_word_and_a_comeback_adds_help():
    race = rules("kent", answers={"race-to-finish": {"length": "short", "comeback": "some"}})
    assert (race.word, race.perk_for_last) == ("WIN", True)


def test_one_loser_gives_a_letter_to_all_tied_for_worst_at_the_tricks_table():
    round_ = staged(rules("king", "one-loser"), points=[-60, 0, -60, -20])
    scoring.judge_by_points(round_)
    assert (round_.won, settled(round_)) == ({1}, [1, 0, 1, 0])


def test_nobody_wins_a_deal_in_which_all_tie():
    round_ = staged(rules("king"), points=[-50] * 4)
    scoring.judge_by_points(round_)
    assert not round_.won | round_.lost


def test_play_to_lose_keeps_the_scoring_and_the_lowest_total_wins():
    round_ = staged(rules("king", "play-to-lose"), points=[100, 25, 125, 75])
    settled(round_)
    assert round_.standings.scores == [100, 25, 125, 75]
    assert round_.standings.result(10, False).winners == {1}


def test_last_standing_costs_lives_and_a_side_that_is_out_cannot_call():
    table = Table(rules("kemps", "last-standing", players=6, lives=1))
    table.call(0, "partner")
    table.next_round()
    assert (table.scores[:3], table.calls(0), table.calls(3)) == ([0, 1, 1], set(), set())
    table.call(1, "partner")
    assert table.match.result.winners == {2, 5}


def test_best_of_several_games_ends_at_a_majority_of_five():
    assert played("best-of-several-games", 1, 0, 1).match.result is None
    assert played("best-of-several-games", 1, 0, 1, 1).match.result.winners == {1, 3}


def test_no_objective_plays_the_rounds_and_ranks_nobody():
    assert played("no-objective", 0, 0, 0, 0, 0).match.result == (set(), set(), False)


def test_a_shared_objective_is_five_tasks_of_seven():
    assert tasks("shared-objective", "+-++-+").match.result is None
    assert tasks("shared-objective", "+-++-++").match.result.winners == EVERYONE
    assert tasks("shared-objective", "+---").match.result.losers == EVERYONE


def test_cooperative_survival_is_eight_rounds_on_three_lives():
    assert tasks("cooperative-survival", "++++++-").match.result is None
    assert tasks("cooperative-survival", "++++++--").match.result.winners == EVERYONE
    assert tasks("cooperative-survival", "-+--").match.result.losers == EVERYONE


@pytest.mark.parametrize(("failure", "outcomes"), [("instant", "+-"), ("timer", "----")])
def test_survival_can_fail_at_once_or_by_the_clock(failure, outcomes):
    answers = {"cooperative-survival": {"failure": failure}}
    assert tasks("cooperative-survival", outcomes[:-1], answers=answers).match.result is None
    assert tasks("cooperative-survival", outcomes, answers=answers).match.result.losers == EVERYONE


def test_keep_the_game_going_ends_at_the_first_failure_with_the_streak_as_its_result():
    table = tasks("keep-the-game-going", "+++-")
    assert (table.scores, table.match.result) == ([3] * 4, (set(), set(), False))


def test_cannot_be_won_gets_harder_until_it_fails():
    table = tasks("cannot-be-won", "++-")
    assert [e.data["value"] for e in table.events if e.data.get("fact") == "task"] == [8, 7, 6]
    assert table.match.result.losers == EVERYONE


def test_semi_cooperative_sinks_everyone_after_too_many_failures_and_else_ranks_them():
    standings = Standings(rules("kemps", "semi-cooperative most-points"))
    standings.scores, standings.tasks_failed = [0, 2, 1, 0], 2
    assert standings.result(5, False).winners == {1}
    standings.tasks_failed = 3
    assert standings.result(4, False).losers == EVERYONE


def test_partners_share_their_points_at_the_tricks_table():
    round_ = staged(rules("king", "team-vs-team"), points=[100, 25, 125, 75])
    scoring.share_within_sides(round_)
    assert round_.points == [225, 100, 225, 100]


def test_a_lone_dealer_wins_the_margin_over_the_average_from_each_of_the_rest():
    round_ = staged(rules("king", "one-against-the-rest"), points=[50, 75, 25, 175])
    openings.dealer_goes_alone(round_)
    scoring.share_within_sides(round_)
    assert settled(round_) == [-125, -125, -125, 375]


@pytest.mark.parametrize(
    ("goal", "scores", "winners"),
    [
        ("one-loser", [5, 5, 5, 5], set()),
        ("race-to-finish", [5, 5, 5, 5], EVERYONE),
        ("best-of-several-games", [3, 4, 3, 4], {1, 3}),
        ("best-of-several-games", [3, 3, 3, 3], EVERYONE),
    ],
)
def test_sides_that_finish_together_are_judged_as_the_rulebook_says(goal, scores, winners):
    standings = Standings(rules("kemps", goal))
    standings.scores = scores
    assert standings.result(3, False).winners == winners


def test_the_deal_passes_over_a_lone_dealer_who_is_out():
    table = Table(rules("kemps", "last-standing one-against-the-rest"))
    table.match.standings.scores[0] = 0
    table.run_out()
    table.next_round()
    assert table.match.round.dealer == 1
