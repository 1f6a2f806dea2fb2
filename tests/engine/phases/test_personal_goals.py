from contextlib import suppress

import pytest

from builder.engine.decisions import Move
from builder.engine.phases.personal_goals import GOAL_MET
from builder.games.matches import play_match
from builder.tables.scene import Scene
from builder.tables.swap import personal_goals as swap
from builder.tables.swap.personal_goals import RankGoal
from builder.tables.things import goals as things
from builder.tables.tricks.personal_goals import GOAL, GOAL_CARDS, TrickGoal
from tests.engine.phases.support import king
from tests.scripted import drive, rules, staged, stakes_of


def handed_out(round_):
    """Everyone takes the first goal on offer. Returns what they were asked."""
    flow = round_.rules.table.goal_cards.hand_out(round_)
    asked = dict(next(flow).decisions)
    with suppress(StopIteration):
        for seat, decision in asked.items():
            flow.send(Move(seat, decision.options[0]))
    return asked


def tiles(round_, viewer):
    view = round_.context.views.seats[viewer]
    zones = things.zones(Scene(view, (), {}, 0, viewer))
    return {zone.id: zone.pieces[0].tile for zone in zones}


def test_two_secret_goals_are_dealt_to_each_from_one_pile_and_one_is_kept():
    round_ = staged(rules("kent", "hidden-personal-goal", players=12))
    asked = handed_out(round_)
    offered = [option for decision in asked.values() for option in decision.options]
    assert len(set(offered)) == len(offered) == 24
    views = round_.context.views.seats
    assert [seat for seat in range(12) if views[seat].fact(GOAL, 1)] == [1]


def test_at_the_tricks_table_only_secret_goals_score():
    events = play_match(rules("king", "hidden-personal-goal", rounds=3), ["casual"] * 4).events
    assert {"met the goal" in e.data["why"] for e in events if e.type == "score"} == {True}
    round_ = king("hidden-personal-goal", tricks=[0, 3, 1, 0])
    for seat in range(4):
        round_.context.note(GOAL, seat, TrickGoal("tricks", "", 3, 2))
    GOAL_CARDS.score(round_)
    assert round_.points == [0, 50, 0, 0]


def test_a_goal_lies_face_down_until_it_is_turned_up_as_met_or_missed():
    round_ = staged(rules("kemps", "set-your-own-goal"), ["2C 2D 3C 3D", *["5C 5D 5H 9S"] * 3])
    round_.show_hands()
    asked = handed_out(round_)
    assert asked[0].tiles["alike::4"].foot == "Wins 4 points"
    seen = tiles(round_, 1)
    assert seen["own-goal"].text == "Hold two pairs. Short by 1 card."
    assert seen["goal-0"].title == "Goal?"
    swap.GOAL_CARDS.score(round_)
    seen = tiles(round_, 1)
    assert (seen["goal-0"].title, seen["goal-1"].title) == ("Met: Two pairs", "Missed: Two pairs")
    assert stakes_of(round_) == [2, 0, 2, 0]


def test_conflicting_goals_are_face_up_cannot_all_be_met_and_pay_stakes():
    round_ = king("conflicting-goals", points=[10] * 4)
    drive(GOAL_CARDS.hand_out(round_))
    wanted = [round_.context.views.onlooker.fact(GOAL, seat).what for seat in range(4)]
    assert wanted[0] == wanted[1] != wanted[2] == wanted[3]
    round_.taken = [0, round_.rules.places.mask_of(set(wanted)), 0, 0]
    GOAL_CARDS.score(round_)
    assert (round_.points, stakes_of(round_)) == ([10] * 4, [0, 2, 0, 0])


@pytest.mark.parametrize(
    ("rival", "met"), [("KH 2C 3C 4C", [True, False]), ("KH KS 3C 4C", [False, False])]
)
def test_a_contested_rank_goes_to_whoever_holds_more_of_it(rival, met):
    round_ = staged(rules("kemps", "conflicting-goals"), ["KC KD 5C 6C", rival, "", ""])
    for seat in range(4):
        round_.context.note(swap.GOAL, seat, RankGoal("most", "KKQQ"[seat], 2, 1))
    swap.GOAL_CARDS.score(round_)
    assert [round_.context.fact(GOAL_MET, seat) for seat in (0, 1)] == met


@pytest.mark.parametrize("game", ["kemps", "king"])
@pytest.mark.parametrize("block", ["hidden-personal-goal", "set-your-own-goal"])
def test_casual_bots_meet_their_goals_more_often_than_random_ones(game, block):
    compiled, met = rules(game, block, rounds=20), {"casual": 0, "random": 0}
    for level in met:
        events = play_match(compiled, [level] * 4).events
        met[level] = sum(e.data["value"] for e in events if e.data.get("fact") == GOAL_MET.name)
    assert met["casual"] > 1.5 * met["random"]
