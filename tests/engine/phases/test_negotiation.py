import pytest

from builder.engine.decisions import NO_SEAT
from builder.engine.phases.negotiation import make_offers
from tests.engine.phases.pausing import played
from tests.engine.phases.support import HANDS, dealt, hands
from tests.scripted import stakes_of

OFFER = ((0, "S"), (0, "5C"), (1, ()), (2, ()), (3, ("AS",)))
"""Seat 0 offers a five for a spade, and seat 3 alone lays a card."""
NO_MORE_OFFERS = [(seat, "no") for seat in (1, 2, 3)]
TRADED = "2C 3C 4C AS"


def bargained(*answers, game="king"):
    round_ = dealt("negotiation", game)
    return round_, played(make_offers(round_), *answers, *NO_MORE_OFFERS)


@pytest.mark.parametrize(
    ("haggling", "hand", "paid"),
    [
        ([(3, "even"), (0, 3)], TRADED, 0),
        ([(3, "even"), (0, NO_SEAT)], HANDS[0], 0),
        ([(3, "stakes-2"), (0, 3), (0, 2)], TRADED, 2),
        ([(3, "stakes-2"), (0, 3), (0, 1), (3, "yes")], TRADED, 1),
        ([(3, "stakes-2"), (0, 3), (0, 1), (3, "no")], HANDS[0], 0),
        ([(3, "other-card"), (3, "2"), (0, 3), (0, "2C")], "3C 4C 5C AS", 0),
        ([(3, "other-card"), (3, "2"), (0, 3), (0, "3C"), (3, "yes")], "2C 4C 5C AS", 0),
        ([(3, "other-card"), (3, "2"), (0, 3), (0, "3C"), (3, "no")], HANDS[0], 0),
    ],
)
def test_a_price_that_is_met_binds_and_a_last_offer_may_be_refused(haggling, hand, paid):
    round_, _ = bargained(*OFFER, *haggling)
    assert (hands(round_)[0], stakes_of(round_)) == (hand, [-paid, 0, 0, paid])


def test_any_card_is_a_counter_offer_and_the_one_who_offered_picks_among_them():
    replies = (1, ("9D",)), (2, ()), (3, ("AS",)), (1, "even"), (3, "even")
    round_, _ = bargained(*OFFER[:2], *replies, (0, 1))
    assert hands(round_) == ["2C 3C 4C 9D", "5C 6D 7D 8D", "JH KH QH TH", HANDS[3]]


def test_a_partner_cannot_ask_for_stakes():
    replies = (1, ("9D",)), (2, ("KH",)), (3, ()), (1, "even"), (2, "even")
    _, asked = bargained(*OFFER[:2], *replies, (0, NO_SEAT), game="kemps")
    prices = [decision.options for decision in asked if decision.kind == "price"]
    assert ["stakes-1" in options for options in prices] == [True, False]


def test_a_player_who_is_out_of_the_match_neither_offers_nor_replies():
    round_ = dealt("negotiation", "king")
    round_.standings.out = {1}
    played(make_offers(round_), *OFFER[:2], (2, ()), (3, ()), (2, "no"), (3, "no"))
    assert hands(round_)[1] == HANDS[1]
