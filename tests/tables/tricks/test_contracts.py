from collections import Counter

import pytest

from builder.engine import log, replay
from builder.engine.cards import DECK
from builder.games.logs import record_of
from builder.games.matches import play_match, play_quickly
from builder.tables.tricks.kernel import BEST_SEAT
from builder.tables.tricks.reading import score_sheet, state_in
from builder.tables.tricks.schedule import one_deal_of
from builder.tables.tricks.words import describe
from tests.tables.tricks.deals import Deal, deals_in, king


def under(**contract):
    return {"contracts": [{"name": "Mine", **contract}]}


def test_a_card_scores_its_suit_its_rank_and_itself_added_up():
    deal = Deal("AC", "QS", "QD", "2S", **under(cards={"S": -1, "Q": -10, "QS": -100}))
    assert deal.finish().scores == [-122, 0, 0, 0]


def test_tricks_count_from_the_start_or_from_the_end_of_however_many_there_are():
    hands = "AC KC QC", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S"
    deal = Deal(*hands, **under(per_trick=1, tricks={"1": 10, "-1": 100, "9": 1000})).finish()
    assert [trick["points"] for trick in deal.logged("trick")] == [11, 1, 101]


def test_a_fixed_trump_is_never_asked_for():
    assert Deal("AC", "2S", "3C", "4C", **under(trump="S")).play("AC 2S 3C 4C").winners == [1]


def test_a_turned_trump_is_the_top_of_the_stock():
    deal = Deal("AC", "2S", "2D", "4C", stock="9D", **under(trump="turned"))
    assert (deal.match.view(0).table.turned, deal.finish().winners) == ("9D", [2])


def test_with_no_stock_the_turned_trump_is_one_of_the_dealers_cards():
    deal = Deal(**under(trump="turned"))
    board = deal.match.view(0).table
    assert board.turned in deal.match.view(3).hand
    assert (board.trump, board.turned_from) == (board.turned[1], 3)


def test_a_ban_that_lifts_ends_once_the_suit_has_been_played():
    hands = "AC KC 2H", "3H 4H 5H", "2D 3D 4D", "2S 3S 4S"
    deal = Deal(*hands, **under(no_lead="H", ban_lifts=True))
    assert deal.legal == "KC AC"
    assert deal.play("AC 3H 2D 2S").legal == "KC 2H"


def test_a_void_player_must_shed_a_penalty_card_but_one_who_follows_need_not():
    deal = Deal("AC KC", "2C QC", "2D QH", "2S 3S", **under(cards={"Q": -9}, when_void="penalty"))
    assert deal.play("AC").legal == "2C QC"
    assert deal.play("2C").legal == "QH"
    assert deal.why_not("2D") == "You cannot follow suit, so you must shed a penalty card."


def test_a_void_player_must_trump_where_the_contract_says_so():
    deal = Deal("AC KC", "2D 2S", "3D 4D", "3S 4S", **under(trump="S", when_void="trump"))
    assert deal.play("AC").legal == "2S"
    assert deal.why_not("2D") == "You cannot follow suit, so you must play a trump."
    assert deal.play("2S").legal == "3D 4D"


@pytest.mark.parametrize(
    ("players", "left_out"), [(3, "2C"), (4, ""), (5, "2C 2D"), (6, "2C 2D 2H 2S")]
)
def test_the_lowest_cards_go_clubs_first_until_the_deal_is_even(players, left_out):
    [dealt] = Deal(players=players).logged("round")
    assert set(DECK).difference(*dealt["hands"]) == set(left_out.split())
    assert ({len(hand) for hand in dealt["hands"]}, dealt["stock"]) == ({52 // players}, [])


def test_hand_sizes_and_contracts_go_round_again_and_the_rest_is_a_stock():
    rules = king(hand_sizes=[2, 17], contracts=["no-men", "no-queens", "positive"], rounds=4)
    dealt = [deal["round"][0] for deal in deals_in(play_match(rules, ["random"] * 4))]
    assert [(len(d["hands"][0]), len(d["stock"])) for d in dealt] == [(2, 44), (13, 0)] * 2
    assert [d["contract"] for d in dealt] == ["no-men", "no-queens", "positive", "no-men"]


def test_a_deal_may_stop_once_nothing_is_left_to_score():
    hands = "AC KC", "KH 2D", "3D 4D", "2S 3S"
    assert Deal(*hands, contract="no-king-of-hearts", stop_early=True).finish().winners == [0]
    assert Deal(*hands, contract="no-king-of-hearts").finish().winners == [0, 0]


def test_a_deal_does_not_stop_early_while_a_block_can_still_pay():
    hands = "AC KC", "KH 2D", "3D 4D", "2S 3S"
    deal = Deal(*hands, contract="no-king-of-hearts", stop_early=True, add="area-control")
    assert deal.finish().winners == [0, 0]


@pytest.mark.parametrize("index", range(3))
def test_in_turkish_king_each_dealer_chooses_three_penalties_and_two_trump_deals(index):
    match = play_quickly(king(preset="turkish-king"), ["casual", "random"] * 2, index=index)
    deals = deals_in(match)
    chosen = [deal["contract"][0] for deal in deals]
    assert all(deal["round"][0]["contract"] is None for deal in deals)
    assert [each["seat"] for each in chosen] == [deal["round"][0]["dealer"] for deal in deals]
    by_dealer = Counter((each["seat"], each["contract"] == "positive") for each in chosen)
    assert by_dealer == {(seat, trump): 3 - trump for seat in range(4) for trump in (0, 1)}
    totals = Counter((end["terms"], sum(end["changes"])) for end in match.view(0).board.history)
    assert totals == {
        ("no-tricks", -650): 2,
        ("no-hearts", -390): 2,
        ("no-queens", -400): 2,
        ("no-men", -480): 2,
        ("no-king-of-hearts", -320): 2,
        ("no-last-two", -360): 2,
        ("positive", 650): 8,
    }
    assert sum(match.standings.scores) == 0


def test_quotas_are_renewed_once_every_contract_has_been_played():
    rules = king(contracts=["no-men", "no-queens", "positive"], schedule="dealer", rounds=6)
    played = [end["terms"] for end in play_quickly(rules, ["random"] * 4).view(0).board.history]
    assert sorted(played[:3]) == sorted(played[3:]) == ["no-men", "no-queens", "positive"]


def test_in_hearts_each_heart_pays_a_chip_to_whoever_took_fewest():
    deal = Deal("AC 3D", "2H AD", "3H 4H", "5H 6H", preset="hearts").play("AC 2H 3H 5H")
    # Seats 2 and 3 share five chips, and the odd one goes first from the dealer's left.
    assert deal.finish().scores == [-3, -2, 3, 2]


def test_in_hearts_any_card_may_be_led():
    assert Deal("AC 2H", "2D 3D", "4D 5D", "6D 7D", preset="hearts").legal == "AC 2H"


def test_one_contract_can_be_played_alone_for_one_deal():
    rules = one_deal_of(king(add="one-loser", preset="turkish-king"), "no-men")
    [end] = play_match(rules, ["random"] * 4).view(0).board.history
    assert (end["terms"], sum(end["scores"])) == ("no-men", -480)


def test_the_board_shows_the_trick_the_last_one_and_what_each_seat_has_taken():
    deal = Deal("AC 3D", "QC AD", "3H 4H", "5H 6H", contract="no-queens").play("AC QC 3H 5H 3D AD")
    view = deal.match.view(2)
    assert view.table.trick == [(0, "3D"), (1, "AD")]
    assert view.table.last_trick == [(0, "AC"), (1, "QC"), (2, "3H"), (3, "5H")]
    assert (view.table.tricks_won, view.table.points) == ([1, 0, 0, 0], [-50, 0, 0, 0])
    assert (view.table.captured(0), state_in(view)[BEST_SEAT]) == (["AC", "QC", "3H", "5H"], 1)


def test_the_score_sheet_has_a_row_for_every_planned_deal():
    first, second, *rest = score_sheet(Deal("AC", "2C", "3C", "4C").finish().match.view(0))
    assert (first.contract.id, first.changes) == ("no-tricks", [-20, 0, 0, 0])
    assert (second.contract.id, second.changes, len(rest)) == ("no-hearts", None, 8)


@pytest.mark.parametrize(
    ("contract", "words"),
    [
        ({"cards": {"K": -30, "J": -30}}, "−30 for each king or jack."),
        ({"cards": {"H": -1, "QS": -13}}, "−1 for each heart; −13 for the queen of spades."),
        ({"tricks": {"-1": -90, "-2": -90}}, "−90 for each of the last two tricks."),
        ({"tricks": {"1": 5}, "trump": "D"}, "+5 for the first trick. Diamonds are trumps."),
        ({}, "Nothing scores."),
    ],
)
def test_a_contract_is_told_in_words(contract, words):
    rules = king(**under(**contract))
    assert describe(rules.contracts[0], rules) == words


@pytest.mark.parametrize(
    "nonsense",
    [
        {"contracts": []},
        {"contracts": [{"deals": 0}]},
        {"contracts": [{"deals": 1_000_000}]},
        {"contracts": [{"cards": {"ZZ": 1}}]},
        {"contracts": [{"forced": ["king"]}]},
        {"hand_sizes": [-3, 0]},
        {"cards_kept": -5},
        {"players": 12},
        {"region_stakes": 1, "region_deals": -1},
    ],
)
def test_a_log_with_nonsense_for_rules_is_refused(nonsense):
    header, *lines = log.lines_of(play_match(king(hand_sizes=2, rounds=2), ["random"] * 4))
    players = nonsense.get("players", 4)
    header |= {"players": players, "sides": [[seat] for seat in range(players)]}
    with pytest.raises(log.LogError):
        replay.confirm(record_of([header | {"rules": header["rules"] | nonsense}, *lines]))
