"""The loop that turn tables share."""

import pytest

from builder.blocks import Standing
from builder.engine import log, replay
from builder.engine.moments import Phase
from builder.engine.turns import TURN_ENDS, TURN_STARTS
from builder.games import compile_design
from tests import toy_game
from tests.tables.toy import ToyTable, play_toy, toy_rules


def logged(match, kind):
    return [event.data for event in match.events if event.type == kind]


def test_seat_0_moves_first_turns_go_round_and_a_match_is_one_round():
    match = play_toy(toy_rules(players=3), ["random"] * 3)
    seats = [turn["seat"] for turn in logged(match, "turn")]
    assert seats == [place % 3 for place in range(len(seats))]
    assert logged(match, "reveal") == [{"turns": len(seats)}]
    assert match.result.winners == {seats[-1]}


def test_each_turn_ends_with_the_standing_which_no_seat_sees():
    match = play_toy(toy_rules(sticks=3), ["expert"] * 2)
    standings = [event for event in match.events if event.type == "standing"]
    assert [each.data["chances"] for each in standings] == [[500, 500], [0, 1000]]
    assert {each.seen_by for each in standings} == {()}


def test_a_round_that_reaches_the_most_turns_is_unfinished():
    match = play_toy(toy_rules(max_turns=3), ["random"] * 2)
    assert (match.result.unfinished, match.result.winners) == (True, set())
    assert len(logged(match, "turn")) == 3


def test_over_several_rounds_the_first_move_passes_to_the_left():
    match = play_toy(toy_rules(sticks=1, goal="best-of", rounds=3), ["casual"] * 2)
    assert [turn["seat"] for turn in logged(match, "turn")] == [0, 1, 0]
    assert match.standings.scores == [2, 1]


def test_a_log_with_chance_in_its_moves_is_confirmed():
    match = play_toy(toy_rules(coins=2, sticks=30), ["random"] * 2)
    assert logged(match, "chance")
    record = log.record_of(log.lines_of(match), {"toy": ToyTable})
    assert replay.confirm(record).events == match.events


def test_phases_run_as_a_turn_starts_and_ends_and_may_end_the_round():
    seen = []

    def end_after_seat_1(round_):
        seen.append(("ends", round_.actor))
        if round_.actor == 1:
            round_.decide([1], [0])

    class Interrupted(ToyTable):
        phases = ToyTable.phases | {
            TURN_STARTS: (Phase("", lambda round_: seen.append(("starts", round_.actor))),),
            TURN_ENDS: (Phase("", end_after_seat_1),),
        }

    match = play_toy(toy_rules(table=Interrupted, goal="best-of"), ["casual"] * 2)
    assert seen == [("starts", 0), ("ends", 0), ("starts", 1), ("ends", 1)]
    assert match.result.winners == {1}


@pytest.fixture
def no_points(monkeypatch):
    monkeypatch.delattr(ToyTable, "add_points")
    monkeypatch.delattr(ToyTable, "scores_points")


@pytest.mark.parametrize("goal", ["first-to", "most", "best-of"])
def test_with_no_points_the_winner_of_the_one_game_wins_the_match_for_their_side(goal, no_points):
    match = play_toy(toy_rules(players=4, sides="teams", goal=goal), ["random"] * 4)
    taker = logged(match, "take")[-1]["seat"]
    assert match.result.winners == {taker, (taker + 2) % 4}


def test_a_head_start_is_idle_where_it_alone_would_decide_the_match(monkeypatch, no_points):
    toy_game.install(monkeypatch)
    one_game = toy_game.sticks().with_block("handicap")
    several = one_game.with_block("best-of-several-games")
    standings = [compile_design(made).wires["handicap"].standing for made in (one_game, several)]
    assert standings == [Standing.IDLE, Standing.ACTIVE]


def test_moves_that_are_made_by_lot_still_take_time():
    match = play_toy(toy_rules(by_lot=True), ["casual"] * 2)
    assert match.now == 2000 * len(logged(match, "take"))
