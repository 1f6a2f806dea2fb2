import pytest

from builder.bots.knowledge import known_hands
from builder.engine.decisions import NO_SEAT, Move
from builder.engine.facts import SHOWN
from builder.engine.phases import (
    draft,
    exchanges,
    information,
    trades,
)
from builder.engine.phases.clues import clues_in
from builder.tables.tricks.redraw import redraw
from tests.engine.phases.pausing import played
from tests.engine.phases.support import HANDS, dealt, hands, seen
from tests.scripted import rules, staged


def test_a_passing_draft_keeps_one_card_and_passes_the_rest_left():
    round_ = staged(rules(add="drafting"), ("2C 3C", "4C 5C", "6C 7C", "8C 9C"))
    played(draft.draft(round_), (0, "2C"), (1, "5C"), (2, "6C"), (3, "8C"))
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
    played(exchanges.pass_cards(round_), *((s, tuple(HANDS[s].split()[:3])) for s in range(4)))
    assert {"2C", "3C", "4C"} < set(round_.hands[receiver])
    assert rules(add="passing-cards").cards_passed == 1


def test_at_the_swap_table_cards_are_replaced_from_the_open_discards_or_blind():
    round_ = dealt("swapping-cards")
    turns = (0, ("AC",)), (0, ("2C", "3C")), (1, ("3C",)), (1, ("6D",))
    asked = played(exchanges.redraw(round_), *turns, (2, ()), (2, ()), (3, ()), (3, ()))
    assert hands(round_)[:3] == ["4C 5C AC QS", "3C 7D 8D 9D", "JH KH QH TH"]
    assert set(asked[2].options) == {"AH", "KS", "2C", "3C"}
    assert round_.stocks[0] == ["AD", "AH", "KS", "2C", "6D"]
    assert set(known_hands(round_.context.views.seats[3])[0].holds) == {"AC"}


def test_swapping_cards_draws_from_the_shuffled_discards_at_the_tricks_table():
    round_ = dealt("swapping-cards", "king")
    played(redraw(round_), *((seat, tuple(HANDS[seat].split()[:2])) for seat in range(4)))
    drawn = [card for hand in round_.hands for card in hand[2:]]
    discards = [card for hand in HANDS for card in hand.split()[:2]]
    assert sorted(drawn) == sorted(discards)
    assert drawn != discards


def test_a_hand_can_be_mended_three_times_a_match():
    round_ = dealt("chance-with-mitigation")
    declined = [(1, "no"), (2, "no"), (3, "no")]
    for card in ("2C", "3C", "4C"):
        played(exchanges.mend(round_), (0, "yes"), (0, (card,)), *declined)
    played(exchanges.mend(round_), *declined)
    assert hands(round_)[0] == "5C AC AD AH"


def test_mending_may_be_a_blind_trade_or_a_peek():
    declined = [(1, "no"), (2, "no"), (3, "no")]
    trade = dealt("chance-with-mitigation", answer="mitigation=trade")
    played(exchanges.mend(trade), (0, "yes"), (0, 1), (0, ("2C",)), *declined)
    assert "2C" in trade.hands[1]
    assert trade.hands[0][-1] in HANDS[1]
    peek = dealt("chance-with-mitigation", answer="mitigation=plan")
    played(exchanges.mend(peek), (0, "yes"), (0, 1), *declined)
    assert [seen(peek, seat, SHOWN, 1) for seat in (0, 2)] == [HANDS[1].split(), None]


@pytest.mark.parametrize("seat", range(4))
def test_with_no_stock_cards_are_redrawn_from_the_hand_on_the_left(seat):
    round_ = dealt("chance-with-mitigation", "king", stocks=[[]] * 4)
    card, left = HANDS[seat][:2], (seat + 1) % 4
    trades.draw_anew(round_, seat, (card,))
    assert card in round_.hands[left]
    assert round_.hands[seat][-1] in HANDS[left]


def test_a_mend_token_is_not_offered_for_a_peek_when_every_hand_is_face_up():
    answers = {"chance-with-mitigation": {"mitigation": "plan"}}
    open_table = rules(add="chance-with-mitigation full-information", answers=answers)
    assert played(exchanges.mend(staged(open_table, HANDS))) == []


NOBODY_ELSE_ASKS = [(seat, NO_SEAT) for seat in (1, 2, 3)]


def test_a_rank_asked_for_must_be_traded_and_a_hit_earns_one_more_ask():
    round_ = dealt("ask-for-cards")
    twos, threes = (((0, 3), (0, r), (3, f"{r}S"), (0, c)) for r, c in (("2", "5C"), ("3", "4C")))
    played(exchanges.ask_for_rank(round_), *twos, *threes, *NOBODY_ELSE_ASKS)
    assert (hands(round_)[0], hands(round_)[3]) == ("2C 2S 3C 3S", "4C 4S 5C AS")


def test_an_ask_in_vain_ends_the_turn():
    round_ = dealt("ask-for-cards")
    played(exchanges.ask_for_rank(round_), (0, 3), (0, "K"), *NOBODY_ELSE_ASKS)
    assert hands(round_)[0] == HANDS[0]


def with_a_spare_hand():
    return dealt("spare-hand", spare=["9C", "9H", "9S", "TS"], must_stay_in_play={"AS"})


def test_whoever_takes_the_spare_hand_keeps_three_or_more_and_gives_up_no_penalty_card():
    round_ = with_a_spare_hand()
    answers = (3, "yes"), (3, ("9C", "9H", "9S")), (3, ("2S", "3S", "4S"))
    _, keep, back = played(exchanges.offer_spare_hand(round_), *answers)
    assert hands(round_)[3] == "9C 9H 9S AS"
    assert keep.count == (3, 3)
    assert "AS" not in back.options


@pytest.mark.parametrize(("game", "paid"), [("king", 50), ("kemps", 0)])
def test_the_spare_hand_costs_points_that_count_towards_who_wins_the_round(game, paid):
    round_ = dealt("spare-hand", game, spare=["9C", "9H", "9S", "TS"])
    answers = (3, "yes"), (3, ("9C", "9H", "9S")), (3, ("2S", "3S", "4S"))
    played(exchanges.offer_spare_hand(round_), *answers)
    assert list(round_.points) == [0, 0, 0, -paid]


def test_the_spare_hand_is_offered_once_round_from_the_dealer():
    round_ = with_a_spare_hand()
    played(exchanges.offer_spare_hand(round_), *((seat, "no") for seat in (3, 0, 1, 2)))
    assert round_.spare == ["9C", "9H", "9S", "TS"]


def test_a_rank_is_answered_with_a_count_and_a_suit_with_its_highest_card():
    round_ = staged(rules(add="deduction"), (*HANDS[:3], "2S 2H 4S 9S"))
    questions = (0, 3), (0, "2"), (1, 3), (1, "S"), (2, 3), (2, "C"), (3, 0), (3, "A")
    played(information.ask_questions(round_), *questions)
    heard = clues_in(round_.context.views.onlooker.fact)
    assert [clue.answer for clue in heard] == [2, "9S", 0, 0]


def test_a_hand_that_lies_face_up_is_not_questioned():
    round_ = staged(rules(add="deduction dummy-hand"), HANDS)
    assert next(information.ask_questions(round_)).decision(0).options == (2, 3)


def test_a_card_is_shown_to_the_partner_alone():
    round_ = staged(rules("king", "team-vs-team"), HANDS)
    played(information.show_a_card(round_), (0, "5C"), (1, "9D"), (2, "KH"), (3, "AS"))
    assert [seen(round_, seat, SHOWN, 0) for seat in (1, 2, 3)] == [None, ["5C"], None]
