import pytest

from builder.engine.facts import PURSE
from builder.engine.phases.auction import DEBT, PRIZE, SOLD, auction
from builder.tables.tricks.facts import NAMES_TRUMP
from builder.tables.tricks.trumps import auction_the_trump
from tests.engine.phases.support import dealt
from tests.scripted import casual_match, design, drive, stakes_of

OTHERS_PASS = ((1, 0), (2, 0), (3, 0))


def test_an_auction_goes_round_until_all_but_one_have_passed_and_a_pass_is_final():
    round_ = dealt("bidding", "king")
    moves = ((0, 10), (1, 0), (2, 15), (3, 0), (0, 25), (2, 26), (0, 0))
    asked = drive(auction_the_trump(round_), *moves)
    assert (round_.context.fact(NAMES_TRUMP), round_.points) == (2, [0, 0, -26, 0])
    assert asked[2].options == (0, 11, 15, 20, 35)


def test_a_raise_stops_at_the_cap_and_whoever_reaches_it_wins():
    round_ = dealt("bidding", "king")
    asked = drive(auction_the_trump(round_), (0, 25), (1, 50), (2, 60), (3, 75))
    assert (asked[-1].options, round_.points) == ((0, 61, 65, 70, 75), [0, 0, 0, -75])


def test_if_all_pass_nobody_pays_or_names_the_trump():
    round_ = dealt("bidding", "king")
    drive(auction_the_trump(round_), (0, 0), *OTHERS_PASS)
    assert (round_.context.fact(NAMES_TRUMP), round_.points) == (None, [0] * 4)


@pytest.mark.parametrize(
    ("blocks", "answer"),
    [
        ("bidding", "currency=resources"),
        ("bidding fully-cooperative", None),
        ("bidding hidden-personal-goal", None),
    ],
)
def test_bids_are_in_coins_by_choice_or_where_points_do_not_count(blocks, answer):
    round_ = dealt(blocks, "king", answer)
    drive(auction_the_trump(round_), (0, 5), (1, 6), (2, 0), (3, 0), (0, 7), (1, 0))
    [first, *_] = drive(auction_the_trump(round_), (0, 0), *OTHERS_PASS)
    assert (first.options, round_.points) == ((0, 1, 2, 3), [0] * 4)
    assert round_.context.fact(PURSE, 0) == 3


def test_where_play_has_no_points_a_sides_bids_add_up_to_a_stake():
    round_ = dealt("bidding", answer="currency=money")
    drive(auction(round_, "peek", "Peek"), (0, 5), *OTHERS_PASS)
    assert stakes_of(round_) == [0] * 4
    drive(auction(round_, "peek", "Peek"), (0, 0), (1, 5), (2, 7), (3, 0), (1, 0))
    assert (stakes_of(round_), round_.context.fact(DEBT, 0)) == ([-1, 0, -1, 0], 2)


def noted(match, *names):
    return [event.data for event in match.events if event.data.get("fact") in names]


@pytest.mark.parametrize(("game", "blocks"), [("kemps", ""), ("king", "team-vs-team")])
def test_bots_do_not_bid_up_a_partner(game, blocks):
    highest, overbids = None, 0
    for note in noted(casual_match(design(game, f"bidding {blocks}")), PRIZE.name, "bid"):
        if note["fact"] == PRIZE.name:
            highest = None
        elif note["value"]:
            assert highest is None or (note["seat"] - highest) % 2
            highest, overbids = note["seat"], overbids + (highest is not None)
    assert overbids


def test_bots_bid_little_but_still_bid_where_trumps_are_worth_little():
    def prices(blocks):
        match = casual_match(design("king", blocks))
        return [note["value"][1] for note in noted(match, SOLD.name)[-4:]]

    assert 0 < sum(prices("bidding calling-a-contract")) < sum(prices("bidding")) / 4
