"""What the piles table's bots see in a position."""

import pytest

from builder.tables.piles.bots.bot import PilesBot
from tests.tables.piles.support import Deal

each_level = pytest.mark.parametrize("level", ["casual", "expert"])


def choice(deal, level):
    return PilesBot(level, deal.match.view(deal.asked.seat), 0).choose(deal.asked)


@each_level
def test_it_keeps_its_wild_card_and_turns_to_its_long_suit(level):
    deal = Deal("crazy-eights", ("8D 2H 7C 3C 4C", "5D 6D 9D TD JD"), "7H")
    assert choice(deal, level) == "play 7C"
    assert choice(deal.play("play 8D"), level) == "name C"


@each_level
def test_it_plays_the_card_that_a_house_rule_rewards(level):
    rule = "When a player plays a two, the next player draws 4 cards."
    deal = Deal("crazy-eights", ("2H 7C 3C", "5D 6D 9D"), "7H", rules=[rule])
    assert choice(deal, level) == "play 2H"


@each_level
@pytest.mark.parametrize(("top", "move"), [("6H", "take-top"), ("QS", "draw")])
def test_it_takes_the_discard_only_to_meld_it(level, top, move):
    assert choice(Deal("rummy", ("4H 5H KC 9D", "7H 9S 2D AC"), top), level) == move


@each_level
def test_it_discards_the_highest_card_that_goes_with_nothing(level):
    deal = Deal("rummy", ("4H 5H KC KD 9D", "7H 9S 2D AC 3C"), "QS 2S").play("draw")
    assert choice(deal, level) == "play 9D"


def test_only_the_expert_splits_a_long_run_to_lay_down_more():
    deal = Deal("rummy", ("4H 5H 6H 7H 7C KD", "2C 9S 2D AC 3C JS"), "QS 7S").play("draw")
    assert choice(deal, "casual") == "meld 4H 5H 6H 7H"
    assert choice(deal, "expert") in ("meld 4H 5H 6H", "meld 7C 7H 7S")


def test_the_expert_names_the_suit_that_the_next_player_had_to_draw_on():
    deal = Deal("crazy-eights", ("7C 8D 2C 3S", "5D 6D 9D TD"), "7H JD").play("play 7C", "draw")
    assert choice(deal.play("play 8D"), "expert") == "name C"


@each_level
def test_it_always_challenges_a_last_card(level):
    deal = Deal("crazy-eights", ("9S", "3C"), "7H", add="bluffing").play("bluff 9S")
    assert choice(deal, level) == "challenge"
