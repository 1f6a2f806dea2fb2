"""Rummy's turn, its melds and its scores."""

from itertools import combinations
from random import Random

import pytest

from builder.document import CardRow, Design
from builder.games import compile_design
from tests.scripted import rules
from tests.tables.piles.support import Deal

HANDS = ("4H 5H 6H KC", "7H 9S 9D AC")


def rummy(stock="2S 3H", hands=HANDS, **more):
    return Deal("rummy", hands, stock, **more)


def test_a_turn_is_a_draw_any_melds_and_a_discard():
    deal = rummy()
    assert deal.legal == {"draw", "take-top"}
    melds = {move for move in deal.play("draw").legal if move.startswith("meld")}
    assert melds == {"meld 3H 4H 5H", "meld 4H 5H 6H", "meld 3H 4H 5H 6H"}
    assert deal.play("meld 4H 5H 6H").legal == {"add 0 3H", "play 3H", "play KC"}
    assert "add 0 7H" in deal.play("play KC", "draw").legal


def test_the_card_that_was_just_taken_may_not_go_back():
    assert "play 2S" not in rummy().play("take-top").legal


def test_the_whole_pile_may_be_taken_with_that_block():
    deal = rummy(add="taking-the-pile").play("draw", "play KC")
    assert deal.play("take-pile").hand(1) == "2S 7H 9D 9S AC KC"


def is_a_meld(cards, wild, order):
    """By the rulebook, trying every card that a wild one could stand for."""
    plain = [card for card in cards if card[0] not in wild]
    if len(cards) - len(plain) > 1:
        return False
    heights = sorted(order.index(card[0]) for card in plain)
    is_run = len({card[1] for card in plain}) == 1 and heights[-1] - heights[0] < len(cards)
    return len(set(heights)) == 1 or is_run


@pytest.mark.parametrize(
    ("add", "aces_low", "wild", "order"),
    [("", True, "", "A23456789TJQK"), ("wild-cards", False, "2", "23456789TJQKA")],
)
def test_the_melds_of_a_hand_are_those_that_trying_every_selection_finds(
    add, aces_low, wild, order
):
    made, rng, found = rules("rummy", add, aces_low=aces_low), Random(1), 0
    cards = [card for card in made.deck.cards if card[0] in "A2345QK"]
    for _ in range(40):
        hand = rng.sample(cards, 9)
        selections = (each for size in range(3, 10) for each in combinations(sorted(hand), size))
        expected = {each for each in selections if is_a_meld(each, wild, order)}
        assert {tuple(sorted(meld)) for meld in made.melding.in_hand(hand)} == expected
        found += len(expected)
    assert found > 40


def test_a_wild_card_keeps_its_place_in_a_run():
    melding = rules("rummy", "wild-cards").melding
    assert melding.in_hand(["5H", "6H", "2S"]) == [("5H", "6H", "2S")]
    assert set(melding.additions(("5H", "6H", "2S"))) == {"4H", "8H"}
    assert melding.additions(("JH", "QH", "KH"))["2S"] == ("2S", "JH", "QH", "KH")


@pytest.mark.parametrize(
    ("settings", "scores"),
    [
        ({}, [26, 0]),
        ({"scoring": "left"}, [0, -26]),
        ({"scoring": "laid"}, [18, -26]),
        ({"scoring": "books"}, [1, 0]),
        ({"card_values": "one"}, [4, 0]),
        ({"aces_low": False}, [35, 0]),
        ({"add": "fewest-points"}, [0, 26]),
        ({"add": "one-loser"}, [0, 1]),
    ],
)
def test_going_out_scores(settings, scores):
    assert rummy(**settings).play("draw", "meld 3H 4H 5H 6H", "play KC").scores == scores


def test_when_the_stock_is_gone_the_lowest_hand_scores_the_difference():
    deal = rummy(whole=False, reshuffles=0).play("draw", "meld 4H 5H 6H", "play KC")
    assert deal.scores == [26 - 3, 0]


def test_the_values_of_an_own_deck_are_scored_once_and_by_the_table():
    deck = tuple(
        CardRow(suit="Red", rank=str(rank), copies=8, value=3 * rank) for rank in range(1, 6)
    )
    compiled = compile_design(Design(game="rummy", blocks=("melding", "most-points"), deck=deck))
    assert sorted(compiled.rules.values.values()) == [3, 6, 9, 12, 15]
    assert compiled.house_rules == ()
