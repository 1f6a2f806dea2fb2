"""What a bot takes a sentence to be worth, and how it answers a sentence's questions."""

from dataclasses import replace

import pytest

from builder.bots import Bot
from builder.bots.weighing import Weigher, worth_of_one
from builder.engine.decisions import NO, YES, pick_seat, yes_or_no
from builder.engine.rules import OwnRule
from builder.engine.view import Noted, Views
from builder.house_rules.facts import CHOOSE_PLAYER, COUNTERS, MAY
from builder.house_rules.played import in_force
from tests import scripted

QUEEN = "When a player calls, whoever holds the queen of spades takes a letter."


def bot_at(game, *texts, hand="QS 2H 3H 4C", scores=(0, 0, 0, 0), coins=0, add="", seed=1):
    """Of seat 0. At Kemps a stake is a letter, and seat 2 is its partner."""
    own = tuple(OwnRule(f"rule-{place}", text) for place, text in enumerate(texts))
    view = Views(replace(scripted.rules(game, add), house_rules=own)).seats[0]
    view.private.hands[0], view.board.sizes, view.board.dealer = hand.split(), [4] * 4, 3
    view.board.scores.update(enumerate(scores))
    view.board.facts[COUNTERS.name, 0] = Noted({"coin": coins}, "", True)
    return Bot("casual", view, seed)


def in_points(bot, stakes):
    return pytest.approx(stakes * bot.view.rules.stake)


def test_a_penalty_costs_its_holder_and_pays_when_a_rival_may_hold_it():
    weigher = bot_at("kemps", QUEEN).weigher
    assert weigher.at("calls") == -1
    assert 0 < weigher.at("calls", hand=["2C", "2H", "3H", "4C"]) < 0.2


def test_a_side_takes_one_letter_however_many_of_it_are_named():
    bot = bot_at("kemps", "When a player calls, everyone else takes a letter.")
    assert bot.weigher.at("calls") == 0
    bot = bot_at("kemps", "When a player wins a round, they take a letter.")
    assert bot.weigher.after_verdict(won=(0, 2), lost=(1, 3)) == -1


def test_points_are_signed_by_the_goal_and_a_rivals_loss_is_shared_among_rivals():
    text = "When a player takes the queen of spades, they lose 90 points."
    bot = bot_at("king", text)
    assert in_points(bot, bot.weigher.at("takes", card="QS")) == -90
    assert in_points(bot, bot.weigher.at("takes", card="QS", they=1)) == 30
    assert bot.weigher.at("takes", card="QH") == 0
    rules = replace(bot.view.rules, goal="lowest")
    assert worth_of_one(rules, "point") == -worth_of_one(bot.view.rules, "point")


@pytest.mark.parametrize(
    ("use", "sign"),
    [
        ("Each coin is worth 5 points.", 1),
        ("Each coin is worth -5 points.", -1),
        ("The first to 10 coins wins.", 1),
        ("When a round ends, they lose 5 points for each coin.", -1),
        ("When a round ends, if they have at least 3 coins, they lose the match.", -1),
        ("When a round ends, if they have at most 3 coins, they lose 50 points.", 1),
        ("Once a round, a player may pay 2 coins to swap hands with the next player.", 1),
    ],
)
def test_a_counter_is_worth_what_it_leads_to(use, sign):
    assert sign * worth_of_one(bot_at("king", use).view.rules, "coin") > 0


def test_the_coin_that_ends_a_race_is_worth_far_more():
    texts = "When a player wins a trick, they gain 1 coin.", "The first to 10 coins wins."
    early, last = (bot_at("king", *texts, coins=n).weigher.at("wins-trick") for n in (0, 9))
    assert last > 5 * early > 0


def test_a_card_is_worth_keeping_for_what_the_rounds_end_pays():
    bot = bot_at("king", "When a round ends, they gain 10 points for each heart.")
    assert bot.weigher.keeping("2H") * bot.view.rules.stake > 10
    assert abs(bot.weigher.keeping("2C")) * bot.view.rules.stake < 1


@pytest.mark.parametrize(
    ("effects", "answer"),
    [
        ("gain 10 points", YES),
        ("lose 10 points", NO),
        ("lose 10 points and gain 3 coins", YES),
        ("give 10 points to the next player and gain 2 coins", NO),
    ],
)
def test_it_takes_up_an_offer_only_if_it_gains_by_all_that_follows(effects, answer):
    texts = f"When a round starts, they may {effects}.", "Each coin is worth 5 points."
    asked = yes_or_no(0, MAY, "", "Yes", "No", rule="rule-0", effect=0, they=0)
    assert {bot_at("king", *texts, seed=seed).choose(asked) for seed in range(8)} == {answer}


@pytest.mark.parametrize(
    ("game", "effect", "part", "chosen"),
    [
        ("king", "a player they choose loses 10 points", "who", {2}),
        ("king", "a player they choose gains 10 points", "who", {3}),
        ("king", "they give 10 points to a player they choose", "other", {3}),
        ("kemps", "a player they choose takes a letter", "who", {1}),
        ("kemps", "a player they choose loses a letter", "who", {2}),
    ],
)
def test_it_harms_the_rival_to_beat_and_helps_a_partner_or_the_last(game, effect, part, chosen):
    asked = pick_seat(0, CHOOSE_PLAYER, "", (1, 2, 3), rule="rule-0", effect=0, they=0, part=part)
    text = f"When a round starts, {effect}."
    bots = (bot_at(game, text, scores=(0, 2, 3, 1), seed=seed) for seed in range(8))
    assert {bot.choose(asked) for bot in bots} == chosen


def test_it_does_not_claim_to_weigh_an_effect_that_it_has_no_figure_for():
    texts = QUEEN, "When a player calls, play reverses."
    rules = in_force(bot_at("kemps", *texts).view.rules)
    assert [Weigher.weighs(rule.sentence) for rule in rules] == [True, False]
