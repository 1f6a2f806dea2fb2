import pytest

from builder.engine.cards import DECK
from builder.games.matches import play_match, play_quickly
from tests.scripted import answered, replayed
from tests.tables.tricks.deals import A_SUIT_EACH, Deal, deals_in, king

ORDER = ["no-tricks", "no-hearts", "no-queens", "no-men", "no-king-of-hearts", "no-last-two"]
ORDER += ["positive"] * 4
TOTALS = [-260, -260, -200, -240, -160, -180, 325, 325, 325, 325]


@pytest.fixture(scope="module")
def match():
    return play_match(king(), ["random"] * 4)


def test_ten_deals_follow_the_list_with_thirteen_tricks_of_thirteen_cards_each(match):
    deals = deals_in(match)
    assert [deal["round"][0]["contract"] for deal in deals] == ORDER
    for deal in deals:
        assert [len(hand) for hand in deal["round"][0]["hands"]] == [13] * 4
        assert sorted(play["card"] for play in deal["play"]) == sorted(DECK)
        assert len(deal["trick"]) == 13


@pytest.mark.parametrize("index", range(4))
def test_whoever_is_dealt_the_king_of_hearts_deals_first_and_the_deal_moves_left(index):
    match = play_quickly(king(), ["random"] * 4, index=index)
    first = match.events[0].data["outcome"].split().index("KH")
    dealers = [deal["round"][0]["dealer"] for deal in deals_in(match)]
    assert dealers == [(first + number) % 4 for number in range(10)]


def test_the_dealers_left_leads_first_and_then_each_tricks_winner(match):
    for deal in deals_in(match):
        leaders = [(deal["round"][0]["dealer"] + 1) % 4, *(t["seat"] for t in deal["trick"][:-1])]
        clockwise = [(leader + step) % 4 for leader in leaders for step in range(4)]
        assert [play["seat"] for play in deal["play"]] == clockwise


def test_only_no_tricks_and_the_positive_deals_have_a_trump_and_the_dealer_names_it(match):
    deals = deals_in(match)
    assert [number for number, deal in enumerate(deals, 1) if "trump" in deal] == [1, 7, 8, 9, 10]
    assert all(d["trump"][0]["seat"] == d["round"][0]["dealer"] for d in deals if "trump" in d)


def test_a_match_replays_from_its_log(match):
    assert replayed(match).events == match.events


def test_you_must_follow_suit_if_you_can():
    deal = Deal("5C 6C", "2C AS", "3D 4S", "7D 8D", contract="no-queens").play("5C")
    assert deal.legal == "2C"
    assert deal.why_not("AS") == "You must follow suit: clubs were led."
    assert deal.why_not("2C") == ""
    assert not answered(deal.match, 1, "AS")


def test_the_highest_card_of_the_suit_led_wins_and_aces_are_high():
    assert Deal("KC", "AC", "AS", "2C", contract="no-queens").finish().winners == [1]


def test_the_highest_trump_wins_but_nobody_has_to_trump():
    deal = Deal("AC KC", "2S 3D", "4S 5D", "QC JC", contract="positive").play("S AC")
    assert deal.legal == "3D 2S"
    assert deal.play("2S 4S QC").winners == [2]


@pytest.mark.parametrize("contract", ["no-tricks", "positive"])
def test_the_dealer_having_seen_their_hand_names_a_trump_or_none(contract):
    deal = Deal("AC", "2S", "3C", "4C", contract=contract)
    assert (deal.asked.seat, deal.legal) == (3, "C D H S none")
    assert deal.match.view(3).hand == ["4C"]
    assert deal.say("none").finish().winners == [0]
    assert deal.logged("trump")[0]["suit"] is None


def test_no_tricks_costs_twenty_a_trick():
    assert Deal(*A_SUIT_EACH, contract="no-tricks").say("D").finish().scores == [0, -260, 0, 0]


def test_no_hearts_costs_twenty_a_heart():
    assert Deal("AC", "2H", "QH", "KS", contract="no-hearts").finish().scores == [-40, 0, 0, 0]


@pytest.mark.parametrize("contract", ["no-hearts", "no-king-of-hearts"])
def test_no_heart_may_be_led_by_a_player_who_holds_another_suit_even_once_one_is_played(contract):
    deal = Deal("AC KC 2H", "3H 4H 5H", "2D 3D 4D", "2S 3S 4S", contract=contract)
    assert deal.legal == "KC AC"
    assert deal.play("AC 3H 2D 2S").legal == "KC"
    assert deal.why_not("2H") == "You may not lead hearts while you hold another suit."
    assert deal.play("KC 4H 3D 3S").legal == "2H"


def test_no_queens_costs_fifty_a_queen():
    assert Deal("AC", "QC", "QH", "KS", contract="no-queens").finish().scores == [-100, 0, 0, 0]


def test_no_men_costs_thirty_a_king_or_jack():
    assert Deal("JC", "QC", "KH", "JS", contract="no-men").finish().scores == [0, -90, 0, 0]


def test_the_king_of_hearts_costs_one_hundred_and_sixty():
    deal = Deal("2C", "KH", "AH", "3C", contract="no-king-of-hearts")
    assert deal.finish().scores == [0, 0, 0, -160]


def test_the_king_of_hearts_must_be_played_when_hearts_are_led():
    deal = Deal("2H 3H", "4H KH", "2D 3D", "2S 3S", contract="no-king-of-hearts").play("2H")
    assert deal.legal == "KH"
    assert deal.why_not("4H") == "You must play the king of hearts at the first chance."


def test_the_king_of_hearts_must_be_the_heart_that_its_holder_leads():
    deal = Deal("2H KH", "4H 5H", "2D 3D", "2S 3S", contract="no-king-of-hearts")
    assert deal.legal == "KH"
    assert deal.why_not("2H") == "If you lead hearts, it must be the king of hearts."


def test_the_king_of_hearts_must_be_played_by_a_holder_who_cannot_follow_suit():
    deal = Deal("2C 2D", "4D KH", "3C 3D", "2S 3S", contract="no-king-of-hearts")
    assert deal.play("2C").legal == "KH"


def test_the_king_of_hearts_stays_in_a_hand_that_can_follow_suit():
    deal = Deal("2C 2D", "4D KH", "3C 3D", "2S 3S", contract="no-king-of-hearts")
    assert deal.play("2D").legal == "4D"


def test_no_last_two_costs_ninety_for_each_of_tricks_twelve_and_thirteen():
    tricks = Deal(*A_SUIT_EACH, contract="no-last-two").finish().logged("trick")
    assert [trick["points"] for trick in tricks] == [0] * 11 + [-90, -90]


def test_a_positive_deal_pays_twenty_five_a_trick():
    assert Deal(*A_SUIT_EACH, contract="positive").say("H").finish().scores == [0, 0, 325, 0]


def test_in_a_thousand_matches_every_deal_has_its_total_and_the_highest_scores_win():
    rules, shared_wins = king(), 0
    for index in range(1000):
        match = play_quickly(rules, ["casual", "random"] * 2, index=index)
        scores = match.standings.scores
        assert [sum(end["changes"]) for end in match.view(0).board.history] == TOTALS
        assert sum(scores) == 0
        assert match.result.winners == {s for s in range(4) if scores[s] == max(scores)}
        shared_wins += len(match.result.winners) > 1
    assert shared_wins
