"""Go Fish: asks, books, and what its bots remember."""

import pytest

from builder.games.matches import play_match
from builder.tables.piles.bots.bot import PilesBot
from tests.scripted import rules
from tests.tables.piles.support import Deal

HANDS = ("7C 7D 2H", "7H 7S 3C", "9C 9D 4S")


def fish(stock="KS", hands=HANDS, **more):
    return Deal("go-fish", hands, stock, **more)


def test_a_player_asks_a_rival_for_a_rank_that_they_hold():
    assert fish().legal == {"ask 1 7", "ask 1 2", "ask 2 7", "ask 2 2"}


def test_a_hit_brings_all_of_the_rank_a_book_and_another_ask():
    deal = fish().play("ask 1 7")
    assert (deal.hand(0), deal.hand(1), deal.asked.seat) == ("2H", "3C", 0)
    assert deal.board.books[0] == [("7C", "7D", "7H", "7S")]
    assert fish(remove="extra-turn").play("ask 1 7").asked.seat == 1


@pytest.mark.parametrize(("stock", "then"), [("KS", 1), ("2S", 0)])
def test_a_miss_draws_and_ends_the_turn_unless_the_rank_is_drawn(stock, then):
    deal = fish(stock).play("ask 2 2")
    assert (stock in deal.hand(0), deal.asked.seat) == (True, then)


def test_an_empty_hand_is_filled_while_the_stock_lasts_and_then_sits_out():
    deal = fish(hands=("7C 7D", "7H 7S", "KC KD"), whole=False).play("ask 1 7")
    assert (deal.sizes, deal.legal) == ([1, 0, 2], {"ask 2 K"})


def test_partners_are_not_asked():
    deal = fish(hands=(*HANDS, "5C 5D 5H"), add="team-vs-team")
    assert {move.split()[1] for move in deal.legal} == {"1", "3"}


@pytest.mark.parametrize("level", ["random", "casual"])
def test_every_book_is_laid_down_in_the_end(level):
    for index in range(5):
        match = play_match(rules("go-fish"), [level] * 4, index=index)
        assert sum(match.standings.scores) == 13


@pytest.mark.parametrize("level", ["casual", "expert"])
def test_a_bot_asks_back_for_a_rank_that_it_heard_asked_for(level):
    deal = fish(hands=("7C 5D 2H", "7H 6S 3C", "9C 9D 4S")).play("ask 2 7")
    assert PilesBot(level, deal.match.view(1), 0).choose(deal.asked) == "ask 0 7"
