import pytest

from builder.engine.decisions import Move
from builder.engine.facts import HOLDS, SHOWN
from builder.engine.phases import (
    draft,
    exchanges,
    information,
)
from builder.tables.tricks.redraw import redraw
from tests.engine.phases.support import HANDS, dealt, hands, seen
from tests.scripted import drive, rules, staged, stakes_of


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
    drive(redraw(round_), *((seat, tuple(HANDS[seat].split()[:2])) for seat in range(4)))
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
