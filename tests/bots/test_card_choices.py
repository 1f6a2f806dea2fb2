"""Bots bargain, ask and question with sense."""

from dataclasses import replace

import pytest

from builder.bots.judgement import without
from builder.engine.cards import DECK
from builder.engine.decisions import pick_cards, pick_seat
from builder.engine.deck import Deck
from builder.engine.match import Match
from builder.engine.phases import negotiation, trades
from builder.engine.phases.card_kinds import pick_kind
from builder.engine.phases.negotiation import BARGAIN, Bargain, Laid
from builder.games.matches import play_match, runner_for
from builder.tables import spec_of
from tests.scripted import rules, staged

HANDS = ("9C 9D 4C 5C", "9H 2D 7D KD", "9S 3H JH KH", "2S 3S 6S AS")


def seated(block, seat):
    round_ = staged(rules(add=block), HANDS)
    round_.show_hands()
    view = round_.context.views.seats[seat]
    return round_, spec_of(view.rules).bots.seated("casual", view, 1)


def price_of_a_nine(seat):
    round_, bot = seated("negotiation", seat)
    round_.context.note(BARGAIN, None, Bargain("offered", Laid(0, "4C", "9")))
    laid = bot.choose(pick_cards(seat, "reply", "", round_.hands[seat], 0, 1))
    return laid and bot.choose(negotiation._price(round_, Laid(0, "4C", "9"), seat, laid[0]))


def test_a_wanted_card_goes_to_a_partner_for_nothing_but_not_to_a_rival():
    assert price_of_a_nine(2) == "even"
    assert price_of_a_nine(1) != "even"


def test_a_bot_asks_the_rival_that_it_has_seen_to_hold_its_rank():
    round_, bot = seated("ask-for-cards", 0)
    trades.peek(round_, 0, 1)
    assert bot.choose(pick_seat(0, "ask-whom", "", (3, 2, 1))) == 1
    assert bot.choose(pick_kind(Deck(), 0, "ask-for", "", Deck().ranks, other=1)) == "9"


def test_under_no_queens_bots_mostly_ask_about_queens():
    match = play_match(rules("king", "deduction", contract="no-queens", rounds=3), ["casual"] * 4)
    asked = [e.data["answer"] for e in match.events if e.data.get("kind") == "question"]
    assert asked.count("Q") > len(asked) / 2


def test_more_than_a_quarter_of_offers_end_in_a_trade():
    match = play_match(replace(rules(add="negotiation"), max_rounds=6), ["casual"] * 4)
    stages = [e.data["value"][0] for e in match.events if e.data.get("fact") == "bargain"]
    assert stages.count("traded") > stages.count("offered") / 4


def test_a_last_offer_of_fewer_stakes_is_sometimes_taken():
    match = play_match(rules("king", "negotiation"), ["casual"] * 4)
    answers = [e.data["answer"] for e in match.events if e.data.get("kind") == "accept"]
    assert set(answers) == {"yes", "no"}


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_weighing_hands_together_is_weighing_each(game):
    runner = runner_for(Match(rules(game, "passing-cards")), ["casual"] * 4)
    runner.next_round()
    while not runner.match.view(0).hand:
        runner.advance(100)
        if runner.match.resting:
            runner.next_round()
    bot = runner.bots[0]
    for hand in (bot.view.hand, [*bot.view.hand, bot.view.hand[0]]):
        assert bot.worth_with(hand, DECK) == [bot.worth([*hand, card]) for card in DECK]
        assert bot.worth_without(hand, hand) == [bot.worth(without(hand, card)) for card in hand]
