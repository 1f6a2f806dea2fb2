"""House rules at the dice table, and so the turn loop's part in them."""

import pytest

from builder.house_rules.facts import COUNTERS
from builder.tables.dice import SPEC
from builder.tables.dice.house_rules import DiceHouseRules
from tests.house_rules.support import wires, with_rules
from tests.house_rules.test_any_rules import check_invention
from tests.scripted import answered, design
from tests.tables.dice.support import Game

AGAIN = "When a player rolls 6, they take another turn."


def game(*rules, **settings):
    return Game(rules=rules, **settings)


def turns(played):
    return [event.data["seat"] for event in played.events("turn")]


def lines(played, seat):
    scored = (event.data for event in played.events("score"))
    return [(line["why"], line["amount"]) for line in scored if line["seat"] == seat]


def test_a_six_brings_one_more_turn_however_the_turn_ends_and_however_many_there_were():
    played = game(AGAIN).roll(6, 6).bank().roll(6, 1).roll(2).bank()
    assert turns(played) == [0, 0, 0, 1]


def test_a_missed_turn_is_the_next_one_and_cancels_a_further_one():
    missing = "When a player rolls 2, the next player misses 2 turns."
    assert turns(game(missing, players=3).roll(2, *[1] * 6)) == [0, 2, 0, 2, 0, 1, 2]
    both = game(AGAIN, "When a player rolls 2, they miss a turn.")
    assert turns(both.roll(6, 2, 1, 1)) == [0, 1, 0]


def test_when_everyone_misses_turns_play_still_goes_on():
    played = game("When a player ends a turn, everyone misses 99 turns.", players=3)
    assert turns(played.roll(1, 1, 1)) == [0, 1, 2, 0]


def test_the_first_player_can_miss_the_first_turn():
    assert turns(game("When a round starts, the next player misses a turn.")) == [1]


def test_reversed_play_goes_to_the_right_and_so_does_the_next_player():
    gift = "When a player rolls 3, the next player gains 7 points."
    played = game("When a player rolls 2, play reverses.", gift, players=4).roll(2, 3, 1, 1, 2, 1)
    assert turns(played) == [0, 3, 2, 3]
    assert played.board.banked == [0, 0, 0, 7]


def test_with_so_many_turns_each_a_further_turn_is_free_and_a_missed_one_is_gone():
    settings = {"add": "most-points", "turns_each": 1}
    played = game("When a player rolls 1, they take another turn.", **settings)
    assert turns(played.roll(2).bank().roll(1, 5).bank()) == [0, 1, 1]
    assert played.match.result.winners == {1}
    played = game("When a player rolls 2, the next player misses a turn.", **settings)
    assert played.roll(2).bank().match.result.winners == {0}


@pytest.mark.parametrize(
    ("moment", "dice", "throws", "times"),
    [
        ("rolls 6", 2, (6, 6, 3, 3, 2, 6), 2),
        ("rolls 7", 2, (3, 4, 2, 2, 5, 2), 2),
        ("rolls doubles", 3, (2, 3, 2, 2, 3, 4), 1),
        ("rolls 2 two times running", 1, (2, 2, 2, 3, 2, 2, 2, 2), 3),
        ("rolls 1 two times running", 1, (1, 1, 1), 1),
        ("starts a turn", 1, (1, 1), 2),
        ("ends a turn", 1, (1, 1), 1),
    ],
)
def test_each_moment_fires_as_often_as_it_should(moment, dice, throws, times):
    played = game(f"When a player {moment}, they gain 1 point.", dice=dice).roll(*throws)
    assert played.board.banked[0] == times


def test_points_go_into_the_total_at_once_and_have_their_own_line():
    rules = (
        "When a round starts, everyone gains 2 points.",
        "When a player rolls 3, they lose 1 point.",
    )
    played = game(*rules, target_score=10).roll(3)
    assert (played.board.banked, played.board.at_risk) == ([1, 2], 3)
    played.roll(6).bank()
    assert lines(played, 0) == [("Points banked", 9), ("House rule 1", 2), ("House rule 2", -1)]
    assert played.match.standings.scores == [10, 2]


def test_a_rules_points_can_win_the_race_for_a_player_whose_turn_it_is_not():
    played = game("When a player rolls 2, the next player gains 100 points.").roll(2)
    assert (played.match.result.winners, played.match.standings.scores) == ({1}, [0, 100])


def test_a_total_that_a_rule_takes_back_as_the_turn_ends_has_not_won():
    up, down = (
        "When a player rolls 2, they gain 100 points.",
        "When a player ends a turn, they lose 50 points.",
    )
    played = game(up, down).roll(2)
    assert (played.asked.seat, played.asked.options, played.board.at_risk) == (1, ("roll",), 0)


@pytest.mark.parametrize(
    ("effect", "winner"),
    [
        ("the round ends", 0),
        ("they win the round", 1),
        ("they win the match", 1),
        ("they lose the round", 0),
    ],
)
def test_a_rule_can_stop_the_game_in_the_middle_of_a_turn(effect, winner):
    played = game(f"When a player rolls 3, {effect}.").roll(2).bank().roll(6, 3)
    assert (played.match.result.winners, played.match.standings.scores) == ({winner}, [2, 0])


def test_a_game_that_a_rule_decides_counts_as_one_of_several():
    played = game("When a player rolls 3, they win the round.", add="best-of-several-games")
    assert (played.roll(3).match.result, played.match.standings.scores) == (None, [1, 0])


def test_a_race_of_the_designers_own_ends_the_match():
    played = game("The first to 10 points wins.").roll(6, 4).bank()
    assert played.match.result.winners == {0}


def test_a_once_a_turn_rule_is_offered_beside_the_moves_while_it_can_be_paid_for():
    use = "Once a turn, a player may pay 2 coins to take another turn."
    played = game(use, "Each player starts with 4 coins.")
    for _ in range(2):
        assert played.asked.options == ("roll", "house-rule-1")
        assert answered(played.match, 0, "house-rule-1")
        assert played.asked.options == ("roll",)
        played.roll(1)
    assert (turns(played), played.asked.options) == ([0, 0, 0], ("roll",))
    assert played.match.context.fact(COUNTERS, 0) == {"coin": 0}


@pytest.mark.parametrize(
    ("text", "settings", "why"),
    [
        ("When a player rolls 7, they gain 1 point.", {}, "higher than 6"),
        ("When a player rolls doubles, they gain 1 point.", {}, "two dice"),
        ("When a player rolls 2, play reverses.", {}, "three players"),
        ("When a player rolls 2, play reverses.", {"players": 3, "add": "most-points"}, "same"),
        ("When a player wins a round, they take another turn.", {}, "no turns are left"),
        ("When a player rolls 2, the next player gains 1 point.", {"players": 1}, "no other"),
    ],
)
def test_a_sentence_that_could_never_matter_is_idle(text, settings, why):
    [wire] = wires(design("pig", **settings), text)
    assert not wire.plays
    assert why in wire.why


@pytest.mark.parametrize("ready", DiceHouseRules.ready)
def test_every_ready_sentence_plays_replays_and_leaks_nothing(ready):
    made = design("pig", players=3, dice=1 + ("doubles" in ready), target_score=30)
    compiled, _ = check_invention(with_rules(made, *ready.splitlines()))
    assert all(wire.plays for wire in compiled.house_rules)


def choice(played, level):
    return SPEC.bots.make(level, played.match.view(played.asked.seat), 1).choose(played.asked)


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(
    ("text", "throws", "usual", "chosen"),
    [
        ("When a player rolls 2, they lose 30 points.", (5, 5), "roll", "bank"),
        ("When a player rolls 2, they gain 30 points.", (6, 6, 6, 6, 6), "bank", "roll"),
        ("When a player rolls 5 two times running, they lose 60 points.", (4, 5), "roll", "bank"),
        ("When a player rolls 5 two times running, they lose 60 points.", (5, 4), "roll", "roll"),
        ("When a player rolls 2, the next player misses 3 turns.", (6,) * 5, "bank", "roll"),
        ("Once a match, a player may take another turn.", (), "roll", "house-rule-1"),
        ("Once a match, a player may pay 20 points to take another turn.", (), "roll", "roll"),
    ],
)
def test_a_bot_weighs_what_it_is_said_to_foresee(text, throws, usual, chosen, level):
    assert wires("pig", text)[0].foreseen
    assert choice(game().roll(*throws), level) == usual
    assert choice(game(text).roll(*throws), level) == chosen


def test_what_bots_only_undergo_is_not_called_foreseen():
    texts = "The first to 50 points wins.", "When a player ends a turn, they lose 1 point."
    assert [wire.foreseen for wire in wires("pig", *texts)] == [False, False]
