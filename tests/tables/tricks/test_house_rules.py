"""What each word of a house rule does at the tricks table."""

import pytest

from builder.blocks.looks import PLAIN
from builder.games.matches import play_match
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from builder.tables.tricks.schedule import one_deal_of
from tests.leaks import leaks
from tests.scripted import replayed
from tests.tables.tricks.deals import A_SUIT_EACH, Deal, compiled, king

HANDS = ("AC 2S 3H", "KC QS 4H", "3C 4S AH", "4C 5S 5H")
PLAYS = "AC KC 3C 4C  2S QS 4S 5S  4H AH 5H 3H"
"""Seats 0, 1 and 2 win a trick each, in that order."""


def dealt(*texts, hands=HANDS, **changes):
    """One deal, in which only house rules score."""
    nothing = {"contracts": [{"name": "Nothing"}], "rounds": 1}
    return Deal(*hands, house=texts, **nothing | changes)


def prompt(deal):
    match, decision = deal.match, deal.asked
    feed = SeatFeed(match.rules, Wording(PLAIN, 4, decision.seat), decision.seat)
    feed.watch(match.events)
    return feed.screen.prompt(feed.scene(0, decision), decision, feed.zones(0, decision))


def hands_of(deal):
    return [" ".join(deal.match.view(seat).hand) for seat in range(4)]


def test_whoever_takes_the_queen_of_spades_loses_100_under_the_rules_name():
    deal = dealt("When a player takes the queen of spades, they lose 100 points.").play(PLAYS)
    assert deal.logged("score") == [{"seat": 1, "amount": -100, "why": "House rule 1"}]


def test_a_trick_pays_from_the_fifth_on_and_that_one_counts():
    text = "When a player wins a trick, if they have at least 5 tricks, they gain 10 points."
    assert dealt(text, hands=A_SUIT_EACH).finish().scores == [90, 0, 0, 0]


def test_coins_for_tricks_are_kept_and_pay_once_at_the_end():
    texts = "When a player wins a trick, they gain 1 coin.", "Each coin is worth 5 points."
    deal = dealt(*texts, hands=A_SUIT_EACH, rounds=2).finish()
    assert deal.scores == [0, 0, 0, 0]
    deal.match.go_on()
    assert deal.finish().scores == [65, 65, 0, 0]


@pytest.mark.parametrize(
    ("text", "scores"),
    [
        ("When a player plays a spade, they gain 1 point.", [1, 1, 1, 1]),
        ("When a player leads a card, they gain 1 point.", [2, 1, 0, 0]),
        ("When a player leads a heart, the previous player gains 1 point.", [1, 0, 0, 0]),
        ("When a player takes a club, they gain 1 point.", [4, 0, 0, 0]),
        ("When a player wins the last trick, they gain 1 point.", [0, 0, 1, 0]),
        ("When a player wins a trick, if it is trick 2, they gain 1 point.", [0, 1, 0, 0]),
        ("When a player starts a turn, if they hold an ace, they gain 1 point.", [1, 0, 3, 0]),
        ("When a player ends a turn, if they hold an ace, they gain 1 point.", [0, 0, 2, 0]),
        ("When a player plays a card, they gain 1 point for each trick.", [2, 1, 0, 0]),
        ("When a round ends, they gain 1 point for each ace.", [1, 0, 1, 0]),
        ("When a round ends, if they have exactly 0 tricks, they gain 1 point.", [0, 0, 0, 1]),
        ("When a round ends, if the contract is Nothing, they gain 1 point.", [1, 1, 1, 1]),
        ("Each heart is worth 2 points.", [0, 0, 8, 0]),
        ("Each trick is worth 2 points.", [2, 2, 2, 0]),
    ],
)
def test_each_moment_and_condition(text, scores):
    assert dealt(text).play(PLAYS).scores == scores


def test_a_condition_on_the_contract_holds_only_under_it():
    text = "When a round ends, if the contract is Two, they gain 1 point."
    deal = dealt(text, contracts=[{"name": "One"}, {"name": "Two"}], rounds=2).finish()
    assert deal.scores == [0, 0, 0, 0]
    deal.match.go_on()
    assert deal.finish().scores == [1, 1, 1, 1]


def test_one_deal_can_be_practised_although_a_rule_names_another_contract():
    rules = king(house=["When a round ends, if the contract is No men, they gain 1 point."])
    match = play_match(one_deal_of(rules, "no-queens"), ["casual"] * 4)
    assert sum(match.standings.scores) == -200


def test_a_club_may_be_led_only_without_diamonds_and_whoever_tries_is_told_why():
    text = "A player may not lead a club unless they hold no diamonds."
    deal = dealt(text, hands=("AC AD 2S", "2C 2D 3S", "3C 3D 4S", "4C 4D 5S"))
    assert deal.legal == "AD 2S"
    reasons = [use["why_not"] for use in prompt(deal)["pieces"].values() if use["use"] == "none"]
    assert reasons == [f"House rule 1: {text}"]
    assert deal.play("AD 2D 3D 4D").legal == "AC 2S"
    assert deal.play("AC").legal == "2C"
    assert leaks(deal.finish().match) == []


def test_a_ban_gives_way_to_following_suit_and_each_is_lifted_by_itself():
    bans = "A player may not play a red card.", "A player may not play an ace."
    deal = dealt(*bans, hands=("2D AD 2H", "3D 3H 3S", "AC 4H 4S", "5D 5C 5S"))
    assert deal.legal == "2D 2H"
    assert deal.play("2D").legal == "3D"
    assert deal.play("3D").legal == "4S"


def test_a_wild_seven_need_not_follow_suit_and_wins():
    deal = dealt("Sevens are wild.", hands=("AC 2S", "2C 7H", "7C 4S", "4C 5S"))
    assert deal.play("AC 7H 7C 4C").winners == [1]
    (trick,) = (event for event in deal.match.events if event.type == "trick")
    assert "house-rule-1" in trick.blocks


def test_hands_move_between_tricks():
    deal = dealt("When a player takes the ace of clubs, everyone passes their hand left.")
    assert hands_of(deal.play("AC KC 3C 4C")) == ["5H 5S", "3H 2S", "4H QS", "AH 4S"]
    assert deal.legal == "5H 5S"
    assert leaks(deal.finish().match) == []


def test_a_rule_is_used_from_a_button_once_and_the_player_still_plays():
    deal = dealt("Once a round, a player may swap hands with the next player.")
    assert [button["label"] for button in prompt(deal)["buttons"]] == [
        "Swap hands with the next player"
    ]
    deal.say("use house-rule-1")
    assert (deal.asked.seat, deal.legal) == (0, "KC 4H QS")
    assert deal.play("KC").legal == "AC", "hands are not level within a trick"
    match = deal.finish().match
    assert (replayed(match).events, leaks(match)) == (match.events, [])


@pytest.mark.parametrize(("period", "uses"), [("turn", 6), ("round", 2), ("match", 1)])
def test_how_often_a_rule_may_be_used(period, uses):
    deal = dealt(f"Once a {period}, a player may gain 1 point.", rounds=2)
    while not deal.match.result:
        deal.match.go_on() if deal.match.resting else deal.say(deal.asked.options[-1])
    assert deal.scores == [uses] * 4


def test_play_reverses_from_the_next_trick_and_the_next_player_with_it():
    deal = dealt(
        "When a player plays the ace of clubs, play reverses.",
        "When a player leads a spade, the next player gains 1 point.",
    )
    deal.play("AC KC 3C 4C  2S 5S 4S QS  4H 3H 5H AH")
    assert [play["seat"] for play in deal.logged("play")] == [0, 1, 2, 3, 0, 3, 2, 1, 1, 0, 3, 2]
    assert deal.scores == [0, 0, 0, 1]
    assert leaks(deal.match) == []


@pytest.mark.parametrize(
    ("moment", "plays", "scores"),
    [
        ("a round starts", "", [0, 0, 0, 0]),
        ("a player starts a turn", "", [0, 0, 0, 0]),
        ("a player plays the queen of spades", "AC KC 3C 4C 2S QS", [10, 0, 0, 0]),
        ("a player plays the five of spades", "AC KC 3C 4C 2S QS 4S 5S", [10, 10, 0, 0]),
    ],
)
def test_a_deal_that_is_cut_short_scores_its_whole_tricks(moment, plays, scores):
    deal = dealt(f"When {moment}, the round ends.", contracts=[{"name": "Ten", "per_trick": 10}])
    assert deal.play(plays).match.result and deal.scores == scores


def test_a_deal_does_not_stop_early_while_a_rule_can_still_score():
    text = "When a player wins the last trick, they gain 1 point."
    assert dealt(text, stop_early=True).play(PLAYS).scores == [0, 0, 1, 0]


@pytest.mark.parametrize(
    ("text", "add", "why"),
    [
        ("When a player wins a trick, they draw a card.", "", "one card for each trick"),
        ("When a player wins a trick, they miss a turn.", "", "one card to each trick"),
        ("A player may not take a heart.", "", "must take all its cards"),
        ("When a player plays an ace, they pass their hand left.", "", "only between tricks"),
        ("When a round starts, they pass their hand left.", "hidden-identity", "secret sides"),
        ("When a round ends, whoever holds an ace gains 1 point.", "", "no hand is left"),
        ("When a round ends, if it is trick 3, they gain 1 point.", "", "No trick is being"),
        ("When a player wins a trick, if it is trick 14, they gain 1 point.", "", "trick 14"),
        ("When a player plays an ace, play reverses.", "everyone-at-once", "no direction"),
        ("Jokers are wild.", "", "the joker has no suit or rank"),
    ],
)
def test_a_rule_that_tricks_cannot_carry_says_why(text, add, why):
    (wire,) = compiled(text, add=add).house_rules
    assert not wire.plays and why in wire.why
