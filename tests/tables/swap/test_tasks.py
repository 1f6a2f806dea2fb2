from collections import Counter
from itertools import product

import pytest

from builder.engine.facts import TASKS_SPOILED
from builder.engine.phases.tasks import WHY_FAILED
from builder.games.matches import play_match
from builder.lab.exploit_bots import exploit_bots_for
from builder.tables.scene import Scene
from builder.tables.swap.actions import Action
from builder.tables.swap.bots.bot import SwapBot
from builder.tables.swap.screen import task
from builder.tables.swap.tasks import SET_CALLED, task_middles
from tests.leaks import leaks
from tests.scripted import (
    KINGS,
    NINES,
    Table,
    answered,
    casual_match,
    design,
    replayed,
    rules,
)
from tests.tables.swap.support import THREE_NINES, table


def test_fully_cooperative_has_no_gestures_and_a_call_needs_a_second():
    silent = {"fully-cooperative": {"communication": "silent"}}
    game = table("fully-cooperative shared-objective", {3: NINES}, answers=silent)
    assert not answered(game.match, 0, Action("gesture", gesture="wink"))

    def call_with_backing(caller, backing):
        game.call(caller, "partner")
        assert len(game.decisions()) == 2, "the seat that was called cannot be the second"
        for decision in game.decisions():
            game.say(decision.seat, backing)

    call_with_backing(0, "no")
    assert not game.match.resting
    assert (game.calls(0), game.calls(1)) == (set(), {"partner"})
    call_with_backing(1, "yes")
    assert game.match.resting
    assert game.scores == [1] * 4


@pytest.mark.parametrize(("players", "middles"), [(4, 4), (6, 3), (8, 2)])
def test_the_common_task_has_a_short_stock_and_more_players_a_shorter_one(players, middles):
    game = table("shared-objective", remove="team-vs-team", players=players)
    game.run_out()
    assert (len(game.logged("middle")), game.match.standings.tasks_failed) == (middles, 1)


def test_open_hands_take_a_middle_from_four_players_but_not_from_a_fuller_table():
    open_hands = {"fully-cooperative": {"communication": "full"}}
    tables = (rules("kemps", "fully-cooperative", answers=open_hands, players=n) for n in (4, 6, 8))
    assert [task_middles(each) for each in tables] == [3, 3, 2]


def test_a_fuller_table_needs_several_right_calls_and_a_set_counts_only_once():
    game = table("shared-objective", {3: NINES, 4: KINGS}, remove="team-vs-team", players=6)
    game.call(0, "partner")
    assert not game.match.resting and game.calls(0) == set()
    assert game.match.decision(3).count is None, "a set that has counted cannot be passed on"
    scene = Scene(game.match.view(5), (), {}, 0, 5)
    assert task.terms(scene, {"lines": []})["lines"][0].startswith("Task: 2 right calls (1 made)")
    assert [zone.id for zone in task.zones(scene)] == ["set-called-3"]
    game.call(1, "partner")
    assert game.match.resting and game.match.standings.tasks_done == 1


def test_a_task_of_several_calls_leaks_nothing_and_can_be_replayed():
    match = casual_match(design("kent", "traitor", players=8), max_rounds=2)
    assert any(event.data.get("fact") == SET_CALLED.name for event in match.events)
    assert list(leaks(match)) == []
    assert replayed(match)


def test_a_set_that_has_counted_is_no_reason_for_a_failure():
    game = table("shared-objective", {3: NINES}, remove="team-vs-team", players=6)
    game.call(0, "partner")
    game.run_out()
    assert game.match.standings.tasks_failed == 1
    assert "held a set" not in game.match.view(0).fact(WHY_FAILED)


def test_with_open_hands_a_bot_puts_down_the_card_that_a_friend_lacks():
    hands = {0: "2C 2D 9S KH", 1: "3C 5C 7C JC", 2: THREE_NINES, 3: "3D 5D 7D JD"}
    open_hands = {"fully-cooperative": {"communication": "full"}}
    game = table("fully-cooperative", hands, "AS AH 6S 6H", answers=open_hands)
    bot = SwapBot("casual", game.match.view(0), 1)
    bot.hear(game.logged("middle")[0])
    bot.collector.saw_cleared(["AC", "6C"], recall=1)
    bot.hear(game.logged("middle")[0])  # Now it wants nothing there for itself.
    assert bot.collector.best_swap(game.middle).give == ("9S",)


def traitor_table(hands, stock=""):
    compiled = rules("kemps", "traitor", task_size=1)
    return Table(compiled, hands, stock, lots={"traitor": 2})


def blame(game):
    return [game.match.view(0).fact(TASKS_SPOILED, seat, 0) for seat in range(4)]


def answer_call(game, *backers):
    for decision in game.decisions():
        game.say(decision.seat, "yes" if decision.seat in backers else "no")


def test_a_wrong_call_brings_blame_to_its_caller_and_its_backers():
    game = traitor_table({})
    game.call(0, "partner")
    assert game.match.decision(1).tiles["yes"].foot == "If wrong: a blame chip"
    answer_call(game, 3)
    assert blame(game) == [1, 0, 0, 1]
    assert game.match.view(0).fact(WHY_FAILED) == "{0} called, but {2} held no set."


def test_a_false_signal_brings_blame_to_the_signaller_alone():
    game = traitor_table({})
    game.say(2, Action("gesture", gesture="wink"))
    game.call(0, "partner")
    answer_call(game, 1, 3)
    assert blame(game) == [0, 0, 1, 0]


def test_whoever_kept_the_card_that_a_set_lacked_is_blamed_but_a_last_guess_is_not():
    game = traitor_table({0: THREE_NINES, 1: "9S 3H 5H 7H", 2: "3C 5C 7C JC", 3: "3D 5D 7D JD"})
    game.all_pass()
    game.call(2, "partner")
    answer_call(game, 3)
    assert blame(game) == [0, 1, 0, 0]


@pytest.mark.parametrize(
    ("signals", "calls", "blamed"),
    [(False, False, [1, 0, 0, 0]), (True, False, [0, 0, 1, 0]), (True, True, [0, 1, 0, 1])],
    ids=["never signalled", "never called", "refused"],
)
def test_a_set_that_went_to_waste_is_blamed_on_whoever_let_it(signals, calls, blamed):
    game = traitor_table({0: NINES})
    if signals:
        game.say(0, Action("gesture", gesture="wink"))
    if calls:
        game.call(2, "partner")
        answer_call(game)
    game.run_out()
    assert blame(game) == blamed


def test_the_terms_count_the_middles_that_are_left():
    game = table("shared-objective", task_size=2)

    def line():
        scene = Scene(game.match.view(0), (), {}, 0, 0)
        return task.terms(scene, {"lines": []})["lines"]

    assert line() == ["Task: a right call, with 1 middle to come."]
    game.all_pass()
    assert line() == ["Task: a right call, on this last middle."]


def test_failing_on_purpose_finds_no_backer_and_does_not_pay():
    compiled = rules("kemps", "traitor")
    [thrower] = (bot for bot in exploit_bots_for(compiled) if bot.name == "fail on purpose")
    wins = Counter()
    for index, first in product(range(16), (thrower, "casual")):
        match = play_match(compiled, [first, *["casual"] * 3], index=index)
        wins[first] += 0 in match.result.winners and len(match.result.winners) > 1
        calls = (event.data["call"] for event in match.events if event.type == "reveal")
        assert first == "casual" or not any(c and c["seat"] == 0 and not c["right"] for c in calls)
    assert wins[thrower] < wins["casual"]
