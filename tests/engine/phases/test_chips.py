"""Bets, the pot and bonuses, and what their chips come to."""

from collections import Counter

import pytest

from builder.engine.facts import POT, RIDING
from builder.engine.phases import bets, chips, luck, pot
from tests.engine.phases.support import king, scored
from tests.scripted import (
    NINES,
    Table,
    casual_match,
    design,
    drive,
    rules,
    settled,
    staged,
    stakes_of,
)

CHECKS = [(seat, "match") for seat in range(4)]


def stacks(round_):
    return [round_.context.fact(chips.STACK, seat) for seat, *_ in round_.standings.sides]


def test_the_best_result_among_those_still_in_takes_the_bets():
    round_ = king("betting-on-your-hand push-your-luck")
    drive(bets.bet(round_), (0, "match"), (1, "raise"), (2, "fold"), (3, "match"), (0, "match"))
    round_.points[:] = [25, 50, 175, 75]
    round_.decide([2], [0])
    bets.settle_bets(round_)
    assert stakes_of(round_) == [-2, -2, -1, 5]
    assert (round_.won, round_.lost) == (set(), {0})


def test_betting_goes_round_again_after_each_raise_until_the_raises_are_used_up():
    round_ = king("betting-on-your-hand")
    laps = [(0, "raise"), (1, "raise"), (2, "fold"), (3, "match"), (0, "raise")]
    asked = drive(bets.bet(round_), *laps, (1, "match"), (3, "fold"))
    assert [asked[0].options, asked[-1].options] == [("match", "raise"), ("match", "fold")]
    assert [asked[0].labels["match"], asked[-1].labels["match"]] == ["Check", "Match"]
    assert asked[3].tiles["match"].foot == "Pay 2 chips (50 points)"
    assert stakes_of(round_) == [-4, -4, -1, -3]


def test_level_results_share_the_bets_with_odd_chips_from_the_dealers_left():
    round_ = king("betting-on-your-hand")
    drive(bets.bet(round_), *CHECKS)
    bets.settle_bets(scored(round_, -160, 0, 0, 0))
    assert stakes_of(round_) == [0, 2, 1, 1]


def test_the_last_one_in_takes_the_bets_at_once_but_the_tricks_are_still_played():
    round_ = king("betting-on-your-hand")
    drive(bets.bet(round_), (0, "raise"), (1, "fold"), (2, "fold"), (3, "fold"))
    assert (stakes_of(round_), round_.judged) == ([3, -1, -1, -1], False)


def test_when_its_rivals_fold_a_team_takes_the_bets_and_the_hands_are_thrown_in():
    table = Table(rules("kemps", "betting-on-your-hand doubling-the-stakes"))
    table.say(0, "raise")
    table.say(1, "fold")
    assert table.match.resting
    assert (table.scores, stacks(table.match.round)) == ([0] * 4, [5, 3])


def test_a_team_that_folded_cannot_call_and_takes_no_letter():
    table = Table(rules("kemps", "betting-on-your-hand", players=6), {3: NINES})
    for seat, answer in ((0, "raise"), (1, "fold"), (2, "match")):
        table.say(seat, answer)
    assert table.calls(1) == set()
    table.call(0, "partner")
    assert (table.scores[:3], stacks(table.match.round)) == ([0, 0, 1], [9, 5, 4])


def test_an_ante_costs_a_chip_and_not_a_letter():
    table = Table(rules("kemps", "shared-pot"))
    table.call(0, "partner")
    assert (table.scores, stacks(table.match.round)) == ([1, 0, 1, 0], [3, 3])


@pytest.mark.parametrize(
    ("game", "total", "held", "after"),
    [
        ("kemps", 2, 7, (2, 7)),
        ("kemps", 2, 8, (1, 4)),
        ("kemps", 1, 13, (0, 9)),
        ("kemps", 0, 9, (0, 9)),
        ("kemps", 0, 0, (0, 0)),
        ("kemps", 0, -5, (2, 3)),
        ("kent", 0, 12, (2, 4)),
        ("kent", 1, -1, (0, 3)),
        ("kent", 0, -1, (0, -1)),
    ],
)
def test_chips_are_changed_for_letters_and_wait_where_there_is_no_letter(game, total, held, after):
    round_ = staged(rules(game, "shared-pot"), scores=[total, 0, total, 0])
    round_.context.note(chips.STACK, 0, held)
    chips.exchange_chips(round_)
    assert (settled(round_)[0], stacks(round_)[0]) == after


def test_the_biggest_bets_at_a_full_table_are_worth_less_than_two_letters():
    full = rules("kent", "betting-on-your-hand", players=12)
    assert 5 * (full.raises + 1) < 2 * chips.chips_to_a_stake(full)


def play_for_the_pot(round_, points, *answers):
    scored(round_, *points)
    pot.pay_antes(round_)
    drive(pot.settle_pot(round_), *answers)
    return stakes_of(round_), round_.context.fact(POT)


def test_the_pot_rolls_over_until_a_winner_takes_half_or_wins_again_after_claiming_it():
    round_ = king("shared-pot")
    assert play_for_the_pot(round_, (9, 9, 0, 0)) == ([-1] * 4, 4)
    assert play_for_the_pot(round_, (9, 0, 0, 0), (0, "claim")) == ([-1] * 4, 8)
    assert play_for_the_pot(round_, (0, 9, 0, 0), (1, "half")) == ([-1, 5, -1, -1], 6)
    assert play_for_the_pot(round_, (9, 0, 0, 0)) == ([9, -1, -1, -1], 0)
    assert round_.context.fact(pot.CLAIMS) == []


def test_the_winners_of_the_last_deal_share_the_whole_pot():
    assert play_for_the_pot(king("shared-pot", number=10), (0, 9, 9, 9)) == ([-1, 1, 0, 0], 0)


@pytest.mark.parametrize("block", ["shared-pot", "betting-on-your-hand"])
def test_no_chip_is_made_or_lost_in_a_match_of_king(block):
    assert sum(casual_match(design("king", block)).standings.scores) == 0


def with_a_bonus(answer=None, **state):
    round_ = king("push-your-luck", answer, **state)
    luck.settle_bonuses(scored(round_, 9, 0, 0, 0))
    return round_


def test_a_bonus_counts_only_once_it_is_banked():
    round_ = with_a_bonus("stakes=medium")
    assert stakes_of(round_) == [0] * 4
    (asked,) = drive(luck.bank_or_ride(round_), (0, "no"))
    assert stakes_of(round_) == [2, 0, 0, 0]
    assert "doubled if you beat more rivals than beat you" in asked.prompt


@pytest.mark.parametrize(
    ("points", "bonus"),
    [((9, 0, 0, 0), 3), ((5, 9, 0, 0), 2), ((5, 9, 5, 0), 1), ((5, 9, 9, 0), 0)],
)
def test_a_bonus_that_rides_is_doubled_kept_or_lost_by_how_many_rivals_it_beat(points, bonus):
    round_ = with_a_bonus()
    drive(luck.bank_or_ride(round_), (0, "yes"))
    luck.settle_bonuses(scored(round_, *points))
    assert (round_.context.fact(luck.BONUS, 0), round_.context.fact(RIDING, 0)) == (bonus, 0)


def test_a_new_bonus_may_be_forced_to_ride_and_a_grown_one_is_chosen_for():
    round_ = with_a_bonus("timing=forced")
    drive(luck.bank_or_ride(round_))
    luck.settle_bonuses(scored(round_, 9, 0, 0, 0))
    drive(luck.bank_or_ride(round_), (0, "no"))
    assert stakes_of(round_) == [3, 0, 0, 0]


def test_a_bonus_is_banked_at_the_limit_and_after_the_last_deal():
    assert stakes_of(with_a_bonus(number=10)) == [1, 0, 0, 0]
    round_ = king("push-your-luck")
    round_.context.note(RIDING, 0, 4)
    luck.settle_bonuses(scored(round_, 5, 9, 0, 0))
    assert stakes_of(round_) == [8, 0, 0, 0]


@pytest.mark.parametrize(
    ("block", "kind", "answers"),
    [("push-your-luck", "ride", 2), ("shared-pot", "pot", 2), ("betting-on-your-hand", "bet", 3)],
)
def test_bots_give_every_answer_often(block, kind, answers):
    events = (e for index in range(6) for e in casual_match(design("kemps", block), index).events)
    given = Counter(e.data["answer"] for e in events if e.data.get("kind") == kind)
    assert len(given) == answers
    assert max(given.values()) < 0.8 * given.total()
