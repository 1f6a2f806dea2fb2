"""The search bot, at a game whose best moves are known."""

from collections import Counter
from random import Random

import pytest

from builder.bots import search
from tests.tables.toy import Sticks, play_toy, toy_rules


def first_move(level, **options):
    match = play_toy(toy_rules(**options), [level, "random"])
    return next(event.data["answer"] for event in match.events if event.type == "choice")


@pytest.mark.parametrize(("sticks", "move"), [(4, "1"), (5, "2"), (7, "1"), (8, "2")])
def test_the_expert_leaves_a_multiple_of_three(sticks, move):
    assert first_move("expert", sticks=sticks) == move


def test_casual_looks_one_move_ahead_and_no_further():
    assert first_move("casual", sticks=2) == "2"
    winners = [play_toy(toy_rules(sticks=7), ["casual", "expert"], s).result for s in range(20)]
    assert any(result.winners == {1} for result in winners)


def test_a_lost_position_is_worth_a_gamble():
    assert first_move("expert", sticks=3, coins=2) == "toss"


def test_a_few_outcomes_are_followed_with_their_exact_chances():
    chances = Counter()
    for after, chance in search._outcomes(Sticks(toy_rules(coins=3), 10, 0), "toss", Random(1)):
        chances[after.left] += chance
    assert chances == {9: 1 / 8, 8: 3 / 8, 7: 3 / 8, 6: 1 / 8}


def test_many_outcomes_are_sampled():
    outcomes = list(search._outcomes(Sticks(toy_rules(coins=20), 30, 0), "toss", Random(1)))
    assert sum(chance for _, chance in outcomes) == pytest.approx(1)
    assert sum(after.left * chance for after, chance in outcomes) == pytest.approx(19, abs=1.2)


def test_the_same_seed_gives_the_same_match():
    rules = toy_rules(sticks=40, coins=7)
    assert play_toy(rules, ["expert"] * 2).events == play_toy(rules, ["expert"] * 2).events
