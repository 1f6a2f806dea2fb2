from statistics import fmean

import pytest

from builder.engine.cards import DECK
from builder.games.matches import play_quickly
from builder.tables.tricks.bots.bot import TrickBot
from tests.tables.tricks.bots.support import answers
from tests.tables.tricks.deals import Deal, deals_in, king


def casual_answer(deal):
    return TrickBot("casual", deal.match.view(deal.asked.seat), 1).choose(deal.asked)


def filled(*hands):
    rest = [card for card in DECK if card not in " ".join(hands)]
    return [
        " ".join([hand, *(rest.pop() for _ in range(13 - len(hand.split())))]) for hand in hands
    ]


def lead_over_random(rules, matches=12):
    leads = []
    for index in range(matches):
        seat = index % rules.players
        players = ["casual" if each == seat else "random" for each in range(rules.players)]
        scores = play_quickly(rules, players, index=index).standings.scores
        leads.append(scores[seat] - fmean(scores))
    return fmean(leads)


@pytest.mark.parametrize(("points", "card"), [(-50, "3C"), (50, "AC")])
def test_it_ducks_a_queen_that_costs_and_chases_one_that_pays(points, card):
    contracts = [{"name": "Queens", "cards": {"Q": points}}]
    deal = Deal("5C 2D", "QC 3D", "6C 4D", "3C AC", contracts=contracts).play("5C QC 6C")
    assert casual_answer(deal) == card


def test_it_throws_away_a_penalty_card_when_it_cannot_follow_suit():
    deal = Deal("5C 2D 3D", "QS 2H 3H", "6C 4D 5D", "3C 4C 6D", contract="no-queens").play("5C")
    assert casual_answer(deal) == "QS"


def test_it_never_passes_up_a_cheap_trick():
    hands = filled("5C 2C 4C 7C", "9C 8C KC AC", "6C JC QC", "3C TC")
    deal = Deal(*hands, contract="positive").play("none 5C 9C 6C")
    assert answers(deal) == {"TC"}


def test_it_never_spends_an_ace_on_its_partners_trick():
    hands = filled("5C 2C 4C 7C", "KC 8C 9C TC", "6C JC QC", "3C AC")
    deal = Deal(*hands, contract="positive", add="team-vs-team").play("none 5C KC 6C")
    assert answers(deal) == {"3C"}


@pytest.mark.parametrize(("other_card", "card"), [("QS", "2C"), ("JS", "AC")])
def test_it_knows_its_secret_partner_once_the_other_black_queen_is_played(other_card, card):
    hands = "5C 2D 3D", "QC 4D 5D", "6C 6D 7D", f"2C AC {other_card}"
    deal = Deal(*hands, contract="positive", add="hidden-identity").play("none 5C QC 6C")
    assert casual_answer(deal) == card


@pytest.mark.parametrize(("predicted", "card"), [(0, "3C"), (2, "AC")])
def test_it_plays_for_the_tricks_that_it_predicted(predicted, card):
    deal = Deal("5C 2D", "KC 3D", "6C 4D", "3C AC", contract="positive", add="calling-a-contract")
    assert casual_answer(deal.say("none", 0, 0, 0, predicted).play("5C KC 6C")) == card


def test_it_names_its_long_suit_for_tricks_and_its_void_to_avoid_them():
    hands = "2C 3C 4C 5C 6C", "2D 3D 4D 5D 6D", "2H 3H 4H 5H 6H", "AS KS 9S 7D 7H"
    assert casual_answer(Deal(*hands, contract="positive")) == "S"
    assert casual_answer(Deal(*hands, contract="no-tricks")) == "C"


def test_it_passes_on_its_most_dangerous_card():
    hands = "2C 3C KH", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S"
    deal = Deal(*hands, contract="no-king-of-hearts", add="passing-cards", cards_passed=1)
    assert casual_answer(deal) == ("KH",)


@pytest.mark.parametrize(
    ("changes", "least"),
    [
        ({}, 200),
        ({"preset": "turkish-king"}, 600),
        ({"preset": "hearts"}, 8),
        ({"preset": "oh-hell"}, 5),
        ({"add": "hidden-personal-goal"}, 10),
        ({"add": "wild-cards forced-capture", "players": 5}, 50),
        ({"contracts": [{"name": "Queens pay", "cards": {"Q": 50}, "deals": 10}]}, 100),
    ],
)
def test_it_beats_random_players_whatever_scores(changes, least):
    assert lead_over_random(king(**changes)) > least


def test_it_plays_for_the_lowest_total_when_that_wins():
    assert lead_over_random(king("play-to-lose")) < -150


@pytest.mark.parametrize(
    ("block", "kind"), [("pie-rule", "pie"), ("declaring-combinations", "declare")]
)
def test_it_says_yes_to_an_offer_with_some_hands_and_no_with_others(block, kind):
    matches = [play_quickly(king(block), ["casual"] * 4, index=index) for index in range(10)]
    choices = [c for m in matches for deal in deals_in(m) for c in deal.get("choice", ())]
    assert 0.1 < fmean(c["answer"] == "no" for c in choices if c["kind"] == kind) < 0.9
