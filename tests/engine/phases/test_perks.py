import pytest

from builder.engine.facts import POWER, PURSE, SHOWN
from builder.engine.phases import (
    perks,
)
from builder.tables.swap.facts import MAY_CANCEL
from builder.tables.tricks.auction import auction_the_trump
from builder.tables.tricks.facts import LEADER, NAMES_TRUMP
from builder.tables.tricks.perks import double_distance
from tests.engine.phases.support import HANDS, dealt, seen
from tests.scripted import drive, rules, set_points, staged


def test_workers_claim_perks_last_place_first_and_each_goes_to_one():
    round_ = dealt("worker-placement", "king", "scale=large", scores=[9, 3, 0, 5])
    moves = ((2, "double"), (2, "no"), (1, "lead"), (1, 2), (3, "peek"), (3, 0), (0, "exchange"))
    asked = drive(perks.place_workers(round_), *moves, (0, ()))
    assert [len(d.options) for d in asked if d.kind == "perk"] == [4, 3, 2, 1]
    assert round_.context.fact(LEADER) == 2


def test_shared_perks_can_be_claimed_by_any_number():
    answers = {"worker-placement": {"conflict": "shared", "scale": "large"}}
    round_ = staged(rules(add="worker-placement", answers=answers), HANDS)
    drive(perks.place_workers(round_), *((seat, "cancel") for seat in range(4)))
    assert all(round_.context.fact(MAY_CANCEL, seat) for seat in range(4))


def test_the_highest_bid_pays_in_points_for_naming_trump():
    round_ = dealt("bidding", "king")
    drive(auction_the_trump(round_), (0, 10), (1, 0), (2, 25), (3, 0))
    assert (round_.context.fact(NAMES_TRUMP), round_.points) == (2, [0, 0, -25, 0])


def test_a_bid_may_be_paid_from_a_purse():
    round_ = dealt("bidding", "king", "currency=resources")
    drive(auction_the_trump(round_), (0, 7), (1, 0), (2, 0), (3, 0))
    [first, *_] = drive(auction_the_trump(round_), *((seat, 0) for seat in range(4)))
    assert (first.options, round_.points) == ((0, 1, 2, 3), [0] * 4)


def test_different_powers_deal_each_seat_another_perk():
    round_ = dealt("different-powers")
    drive(perks.assign_powers(round_))
    assert len({round_.context.fact(POWER, seat) for seat in range(4)}) == 4


def test_build_your_own_side_keeps_the_chosen_perk_for_the_match():
    round_ = dealt("build-your-own-side")
    drive(perks.assign_powers(round_), (0, "peek"), *((seat, "cancel") for seat in (1, 2, 3)))
    round_.context.start_round()
    drive(perks.use_powers(round_), (0, 2))
    assert seen(round_, 0, SHOWN, 2) == HANDS[2].split()


def test_each_one_use_perk_works_once_a_match():
    round_, declined = dealt("one-use-powers"), [(seat, "none") for seat in (1, 2, 3)]
    drive(perks.use_once(round_), (0, "cancel"), *declined)
    [again, other, *_] = drive(perks.use_once(round_), (0, "none"), *declined)
    assert set(other.options) - set(again.options) == {"cancel"}


def test_perks_have_prices_and_a_purse_runs_out():
    round_, declined = dealt("spend-to-use"), [(seat, "none") for seat in (1, 2, 3)]
    drive(perks.buy(round_), (0, "cancel"), *declined)
    [again, *_] = drive(perks.buy(round_), (0, "none"), *declined)
    assert round_.context.fact(PURSE, 0) == 4
    assert "cancel" not in again.options


@pytest.mark.parametrize(
    ("block", "phase", "seat"),
    [("catch-up-help", perks.help_the_last, 1), ("feedback-loop", perks.reward_the_leader, 2)],
)
def test_the_last_or_the_leading_side_picks_a_perk(block, phase, seat):
    assert drive(phase(dealt(block, "king"))) == []
    round_ = dealt(block, "king", scores=[0, -5, 9, 0])
    drive(phase(round_), (seat, "lead"), (seat, 3))
    assert round_.context.fact(LEADER) == 3


def test_winning_a_round_earns_a_perk_for_good():
    round_ = dealt("grow-stronger", "king", won={1})
    drive(perks.earn(round_), (1, "double"))
    round_.context.start_round()
    drive(perks.use_earned(round_), (1, "yes"))
    set_points(round_, [0, 100, 50, 50])
    double_distance(round_)
    assert round_.points == [0, 150, 50, 50]
