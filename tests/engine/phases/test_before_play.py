"""Phases in which cards or knowledge change hands."""

import pytest

from builder.engine.decisions import Move
from builder.engine.facts import HOLDS, POWER, PURSE, SHOWN
from builder.engine.phases import draft, exchanges, information, perks, variants
from builder.tables.swap.facts import MAY_CANCEL
from builder.tables.tricks import phases
from builder.tables.tricks.facts import LEADER, NAMES_TRUMP
from builder.tables.tricks.perks import double_distance
from tests.scripted import drive, rules, set_points, staged, stakes_of

HANDS = ("2C 3C 4C 5C", "6D 7D 8D 9D", "TH JH QH KH", "2S 3S 4S AS")
STOCK = "AC AD AH KS QS"


def dealt(block, game="kemps", answer=None, **state):
    answers = {block: dict([answer.split("=")])} if answer else None
    return staged(rules(game, block, answers=answers), HANDS, STOCK, **state)


def hands(round_):
    return [" ".join(sorted(hand)) for hand in round_.hands]


def seen(round_, seat, name, about):
    return round_.context.views.seats[seat].fact(name, about)


def test_a_passing_draft_keeps_one_card_and_passes_the_rest_left():
    round_ = staged(rules(add="drafting"), ("2C 3C", "4C 5C", "6C 7C", "8C 9C"))
    drive(draft.draft(round_), (0, "2C"), (1, "5C"), (2, "6C"), (3, "8C"))
    assert hands(round_) == ["2C 9C", "3C 5C", "4C 6C", "7C 8C"]


@pytest.mark.parametrize(("way", "second_lap"), [("open", [0, 1, 2, 3]), ("snake", [3, 2, 1, 0])])
def test_a_draft_from_face_up_cards_goes_round_or_in_snake_order(way, second_lap):
    flow, order = draft.draft(dealt("drafting", answer=f"format={way}")), []
    wait = next(flow)
    for _ in range(8):
        [decision] = wait.decisions.values()
        order.append(decision.seat)
        wait = flow.send(Move(decision.seat, decision.options[0]))
    assert order == [0, 1, 2, 3, *second_lap]


@pytest.mark.parametrize(("number", "receiver"), [(1, 1), (2, 3), (3, 2), (4, 1)])
def test_cards_are_passed_left_then_right_then_across(number, receiver):
    round_ = dealt("passing-cards", "king", number=number)
    drive(exchanges.pass_cards(round_), *((s, tuple(HANDS[s].split()[:3])) for s in range(4)))
    assert {"2C", "3C", "4C"} < set(round_.hands[receiver])
    assert rules(add="passing-cards").cards_passed == 1


def test_swapping_cards_draws_from_the_stock_at_the_swap_table():
    round_ = dealt("swapping-cards")
    drive(exchanges.redraw(round_), (0, ("2C", "3C")), (1, ()), (2, ("TH",)), (3, ()))
    assert hands(round_)[:3] == ["4C 5C AC AD", "6D 7D 8D 9D", "AH JH KH QH"]


def test_swapping_cards_draws_from_the_shuffled_discards_at_the_tricks_table():
    round_ = dealt("swapping-cards", "king")
    drive(phases.redraw(round_), *((seat, tuple(HANDS[seat].split()[:2])) for seat in range(4)))
    drawn = [card for hand in round_.hands for card in hand[:2]]
    discards = [card for hand in HANDS for card in hand.split()[:2]]
    assert sorted(drawn) == sorted(discards)
    assert drawn != discards


def test_a_hand_can_be_mended_three_times_a_match():
    round_ = dealt("chance-with-mitigation")
    declined = [(1, "no"), (2, "no"), (3, "no")]
    for card in ("2C", "3C", "4C"):
        drive(exchanges.mend(round_), (0, "yes"), (0, (card,)), *declined)
    drive(exchanges.mend(round_), *declined)
    assert hands(round_)[0] == "5C AC AD AH"


def test_mending_may_be_a_blind_trade_or_a_peek():
    declined = [(1, "no"), (2, "no"), (3, "no")]
    trade = dealt("chance-with-mitigation", answer="mitigation=trade")
    drive(exchanges.mend(trade), (0, "yes"), (0, 1), (0, ("2C",)), *declined)
    assert "2C" in trade.hands[1]
    assert trade.hands[0][-1] in HANDS[1]
    peek = dealt("chance-with-mitigation", answer="mitigation=plan")
    drive(exchanges.mend(peek), (0, "yes"), (0, 1), *declined)
    assert [seen(peek, seat, SHOWN, 1) for seat in (0, 2)] == [HANDS[1].split(), None]


def test_a_seat_that_holds_the_rank_asked_for_must_trade_it():
    round_ = dealt("ask-for-cards")
    in_vain = [move for seat in (1, 2, 3) for move in ((seat, 0), (seat, "K"))]
    drive(exchanges.ask_for_rank(round_), (0, 3), (0, "2"), (0, ("5C",)), (3, "2S"), *in_vain)
    assert (hands(round_)[0], hands(round_)[3]) == ("2C 2S 3C 4C", "3S 4S 5C AS")


@pytest.mark.parametrize(
    ("reply", "hand", "stakes"), [("no", HANDS[0], 0), ("AS", "2C 3C 4C AS", 1)]
)
def test_an_offer_of_a_card_and_a_stake_may_be_refused(reply, hand, stakes):
    round_ = dealt("negotiation", "king")
    offer = ((0, 3), (0, "S"), (0, ("5C",)), (0, "yes"))
    drive(exchanges.make_offers(round_), *offer, (3, reply), (1, -1), (2, -1), (3, -1))
    assert (hands(round_)[0], stakes_of(round_)) == (hand, [-stakes, 0, 0, stakes])


def test_the_dealer_may_take_the_spare_hand_and_put_four_back_but_no_penalty_card():
    round_ = dealt("spare-hand", spare=["9C", "9H", "9S", "TS"], must_stay_in_play={"AS"})
    _, back = drive(exchanges.offer_spare_hand(round_), (3, "yes"), (3, ("2S", "3S", "4S", "TS")))
    assert hands(round_)[3] == "9C 9H 9S AS"
    assert "AS" not in back.options


def test_deduction_answers_one_question_each_in_public():
    round_ = dealt("deduction")
    questions = [move for seat in (1, 2, 3) for move in ((seat, 0), (seat, "A"))]
    drive(information.ask_questions(round_), (0, 3), (0, "A"), *questions)
    assert (seen(round_, 1, HOLDS.about("A"), 3), seen(round_, 1, HOLDS.about("A"), 0)) == (
        True,
        False,
    )


def test_one_knows_cannot_say_shows_a_card_to_the_partner_alone_at_the_tricks_table():
    round_ = staged(rules("king", "team-vs-team one-knows-cannot-say"), HANDS)
    drive(information.show_a_card(round_), (0, "5C"), (1, "9D"), (2, "KH"), (3, "AS"))
    assert [seen(round_, seat, SHOWN, 0) for seat in (1, 2, 3)] == [None, ["5C"], None]


def test_the_table_votes_on_the_next_variant():
    round_ = dealt("try-a-rule", variants_on_offer={"a": "A", "b": "B", "c": "C"})
    drive(variants.choose(round_), (0, "a"), (1, "c"), (2, "b"), (3, "c"))
    assert round_.variant == "c"


def test_the_leader_chooses_the_next_variant():
    offer = {"a": "A", "b": "B"}
    round_ = dealt("powerful-make-the-rules", "king", scores=[0, 5, 90, 7], variants_on_offer=offer)
    drive(variants.choose(round_), (2, "b"))
    assert round_.variant == "b"


def test_an_event_card_changes_one_rule_for_its_round_only():
    round_, texts = dealt("events-and-shocks"), set()
    for _ in range(60):
        round_.rules = round_.context.rules
        variants.turn_event_card(round_)
        changed = [k for k, v in vars(round_.rules).items() if v != vars(round_.context.rules)[k]]
        assert len({*changed} - {"sources"}) + (round_.ledger.multipliers[-1].amount == 2) == 1
        texts.add(round_.context.events[-1].data["text"])
    assert len(texts) == len(round_.rules.table.event_cards)


def test_no_event_card_doubles_a_common_task():
    assert {card.weight for card in variants.event_cards(rules(add="traitor"))} == {1}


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
    drive(phases.auction_the_trump(round_), (0, 10), (1, 0), (2, 25), (3, 0))
    assert (round_.context.fact(NAMES_TRUMP), round_.points) == (2, [0, 0, -25, 0])


def test_a_bid_may_be_paid_from_a_purse():
    round_ = dealt("bidding", "king", "currency=resources")
    drive(phases.auction_the_trump(round_), (0, 7), (1, 0), (2, 0), (3, 0))
    [first, *_] = drive(phases.auction_the_trump(round_), *((seat, 0) for seat in range(4)))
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
