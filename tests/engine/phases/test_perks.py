import pytest

from builder.engine.facts import EARNED_PERKS, POWER, PURSE, SHOWN
from builder.engine.phases import perk_grants, perks, workers
from builder.tables.swap.facts import MAY_CANCEL
from builder.tables.tricks.facts import LEADER
from builder.tables.tricks.perks import double_distance
from tests.engine.phases.pausing import played
from tests.engine.phases.support import HANDS, dealt, hands, seen
from tests.scripted import drive, rules, set_points, staged

OTHERS_DECLINE = [(seat, "none") for seat in (1, 2, 3)]


def with_spaces(round_, *spaces):
    round_.context.lots = lambda what, options, count: list(spaces)
    return round_


def test_workers_are_placed_last_place_first_block_a_space_and_then_act_in_order():
    round_ = with_spaces(dealt("worker-placement", "king", scores=[9, 3, 0, 3]), "lead", "peek")
    placing, acting = ((2, "peek"), (1, "queue"), (3, "lead")), ((2, 0), (3, 2))
    asked = played(workers.place_workers(round_), *placing, *acting)
    assert [d.options for d in asked[1:3]] == [("lead", "queue")] * 2
    assert (round_.context.fact(LEADER), round_.context.fact(workers.WORKER, 0)) == (2, "queue")


def test_the_queue_places_first_in_the_next_round_whatever_the_scores():
    round_ = with_spaces(dealt("worker-placement", "king", scores=[9, 3, 0, 5]), "insurance")
    played(workers.place_workers(round_), (2, "insurance"))
    round_.context.start_round()
    played(workers.place_workers(round_), (1, "insurance"))
    assert round_.context.fact(workers.PLACING_ORDER) == [1, 3, 0, 2]


def test_the_order_of_placing_does_not_betray_secret_scores():
    round_ = with_spaces(dealt("worker-placement secret-scores", "king", scores=[9, 3, 0, 5]))
    played(workers.place_workers(round_))
    assert round_.context.fact(workers.PLACING_ORDER) == [0, 1, 2, 3]


def test_a_shared_space_holds_two_workers():
    round_ = with_spaces(
        dealt("worker-placement", answer="conflict=shared"), "cancel", "head-start"
    )
    moves = ((0, "cancel"), (1, "cancel"), (2, "queue"), (3, "head-start"))
    assert "cancel" not in played(workers.place_workers(round_), *moves)[2].options
    assert [seat for seat in range(4) if round_.context.fact(MAY_CANCEL, seat)] == [0, 1]


def test_different_powers_deal_each_seat_another_perk_and_not_the_dearest():
    round_ = dealt("different-powers")
    drive(perk_grants.assign_powers(round_))
    powers = {round_.context.fact(POWER, seat) for seat in range(4)}
    assert powers == {"peek", "exchange", "demand", "head-start"}


def test_a_side_is_built_from_three_stars_and_kept_for_the_match():
    round_, others = dealt("build-your-own-side"), [(seat, "cancel") for seat in (1, 2, 3)]
    asked = drive(perk_grants.assign_powers(round_), (0, "head-start"), (0, "peek"), *others)
    assert set(asked[1].options) == {"peek", "exchange"}
    round_.context.start_round()
    drive(perk_grants.use_powers(round_), (0, 2))
    assert seen(round_, 0, SHOWN, 2) == HANDS[2].split()


def test_each_one_use_perk_works_once_a_match():
    round_ = dealt("one-use-powers")
    drive(perk_grants.use_once(round_), (0, "cancel"), *OTHERS_DECLINE)
    round_.context.start_round()
    [again, other, *_] = drive(perk_grants.use_once(round_), (0, "none"), *OTHERS_DECLINE)
    assert set(other.options) - set(again.options) == {"cancel"}


def test_perks_have_prices_and_a_purse_runs_out():
    round_ = dealt("spend-to-use")
    [first, *_] = drive(perk_grants.buy(round_), (0, "cancel"), *OTHERS_DECLINE)
    round_.context.start_round()
    [again, *_] = drive(perk_grants.buy(round_), (0, "none"), *OTHERS_DECLINE)
    assert (first.tiles["cancel"].foot, round_.context.fact(PURSE, 0)) == ("6 coins", 4)
    assert "cancel" not in again.options


@pytest.mark.parametrize(
    ("block", "phase", "seat"),
    [
        ("catch-up-help", perk_grants.help_the_last, 1),
        ("feedback-loop", perk_grants.reward_the_leader, 2),
    ],
)
def test_the_last_or_the_leading_side_picks_a_perk(block, phase, seat):
    assert drive(phase(dealt(block, "king"))) == []
    round_ = dealt(block, "king", scores=[0, -5, 9, 0])
    drive(phase(round_), (seat, "lead"), (seat, 3))
    assert round_.context.fact(LEADER) == 3


def test_winning_a_round_earns_one_perk_for_good_which_is_chosen_in_the_next():
    round_ = dealt("grow-stronger", "king", won={1})
    perk_grants.earn(round_)
    for moves in ([(1, "double"), (1, "no")], [(1, "yes")]):
        round_.context.start_round()
        drive(perk_grants.use_earned(round_), *moves)
    assert round_.context.fact(EARNED_PERKS, 1) == ["double"]


@pytest.mark.parametrize(
    ("goal", "points"), [("", [-46, 167, 15, 40]), ("play-to-lose", [-102, 167, 15, 40])]
)
def test_double_and_insurance_both_go_by_the_points_before_either(goal, points):
    round_ = dealt(f"one-use-powers {goal}", "king")
    taken = ((0, "insurance"), (1, "double"), (2, "none"), (3, "none"))
    drive(perk_grants.use_once(round_), *taken)
    set_points(round_, [-102, 89, 15, 40])
    double_distance(round_)
    assert round_.points == points


@pytest.mark.parametrize("goal", ["fully-cooperative", "hidden-personal-goal"])
def test_no_perk_pays_points_where_points_do_not_count(goal):
    assert not {"double", "insurance"} & set(perks.perks_of(rules("king", goal)))


def test_no_perk_is_offered_that_could_do_nothing():
    assert "peek" not in perks.perks_of(rules(add="full-information"))
    assert "cancel" not in perks.perks_of(rules(add="chance-alone-decides"))


def test_a_demand_is_met_by_the_nearest_player_to_the_left_who_can():
    round_ = staged(rules(add="one-use-powers"), ("2C 3C 4C 5C", "6D 7D 8D 9D", *HANDS[2:]))
    drive(perks.use(round_, 1, "demand"), (1, "2"), (3, "2S"), (1, "9D"))
    assert hands(round_)[1::2] == ["2S 6D 7D 8D", "3S 4S 9D AS"]
    before = hands(round_)
    drive(perks.use(round_, 2, "demand"), (2, "K"))
    assert hands(round_) == before
