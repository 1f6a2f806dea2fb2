"""What the tricks table has for Hearts, Spades, Whist and the games for two."""

import pytest

from builder.document import Design
from builder.errors import UsageError
from builder.games import checked_setting, compile_design
from builder.games.matches import play_match, play_quickly
from tests.leaks import leaks
from tests.scripted import design, replayed, rules
from tests.tables.tricks.deals import Deal

PLAIN = {"name": "Plain", "per_trick": 1}
HEARTS = {"name": "Hearts", "cards": {"H": -1, "QS": -13}}


def deal(contract, *hands, **more):
    return Deal(*hands, contracts=[contract], remove="change-the-rules", **more)


def test_the_holder_of_the_opening_card_leads_it():
    played = deal({**PLAIN, "opening": "2C"}, "3C 4D", "5C 6D", "2C 9C")
    assert (played.asked.seat, played.legal) == (2, "2C")
    assert played.why_not("9C") == "You must lead the two of clubs."


def test_if_nobody_holds_the_opening_card_the_next_one_up_leads():
    played = deal({**PLAIN, "opening": "2C"}, "8C 4D", "5C 6C", "2D 9C", "3D 4S")
    assert (played.asked.seat, played.legal) == (1, "5C")


def test_no_penalty_card_goes_on_the_first_trick_unless_there_is_no_other():
    played = deal({**HEARTS, "clean_first_trick": True}, "2C 3C 4C", "2H QS 3D", "3H 4H 5H")
    assert played.play("2C").legal == "3D"
    assert "first trick" in played.why_not("QS")
    assert played.play("3D").legal == "3H 4H 5H"
    assert played.play("3H 3C").legal == "2H QS"


@pytest.mark.parametrize(("moon", "scores"), [(True, [0, -13, -13]), (False, [-13, 0, 0])])
def test_whoever_takes_every_penalty_card_shoots_the_moon(moon, scores):
    contract = {"name": "Queen", "cards": {"QS": -13}, "moon": moon}
    assert deal(contract, "AS", "QS", "3D").finish().scores == scores


def test_a_winning_trump_must_be_beaten_but_a_plain_card_need_not_be():
    contract = {**PLAIN, "trump": "S", "when_void": "trump", "overtrump": True}
    assert deal(contract, "5C 2D", "6S 3D", "4S 9S").play("5C 6S").legal == "9S"
    assert deal(contract, "5C 2D", "4C 9C", "4S 9S").play("5C").legal == "4C 9C"


def test_a_team_scores_only_its_tricks_over_the_number():
    hands = "AC KC QC", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S"
    played = deal({**PLAIN, "tricks_over": 1}, *hands, add="team-vs-team")
    assert played.finish().scores == [2, 0, 2, 0]


def test_anticlockwise_the_dealers_right_leads_and_the_deal_moves_right():
    played = deal(PLAIN, "2C", "3C", "4C", "5C", anticlockwise=True).finish()
    assert [play["seat"] for play in played.logged("play")] == [2, 1, 0, 3]
    played.match.go_on()
    assert played.match.round.dealer == 2


def test_ranks_rise_in_the_order_given_and_the_others_are_left_out():
    order = "7 8 9 10 A J Q K"
    played = deal(PLAIN, "AC", "JC", rank_order=order)
    assert len(played.rules.deck.cards) == 32
    assert played.finish().winners == [1]
    text = " ".join(s.text for s in compile_design(design("king", rank_order=order)).sentences)
    assert "seven, eight, nine, ten, ace, jack, queen and king. Leave the other ranks out." in text


@pytest.mark.parametrize(
    ("order", "warning"), [("K A", "too few cards"), ("X J Q K A", "no rank x")]
)
def test_an_order_that_cannot_be_followed_says_so(order, warning):
    [found] = compile_design(design("king", rank_order=order)).warnings
    assert warning in found


def test_bots_do_not_hope_for_a_rank_that_was_left_out():
    made = rules("king", "chance-with-mitigation", rank_order="9 10 J Q K A", mends=10)
    assert not play_match(made, ["casual"] * 4).result.unfinished


def test_a_rank_that_is_listed_twice_is_refused():
    with pytest.raises(UsageError, match="10 is listed twice"):
        checked_setting("rank_order", "9, 10, ten")


@pytest.mark.parametrize(("drawing", "legal"), [("follow", "3C"), ("free", "3C 9H")])
def test_after_each_trick_the_winner_draws_first(drawing, legal):
    played = deal(PLAIN, "2C 4D", "3C 9H", stock="AS KS", drawing=drawing)
    assert played.play("2C").legal == legal
    played.play("3C")
    assert played.match.round.hands == [["4D", "KS"], ["9H", "AS"]]
    assert sum(played.finish().scores) == 26


@pytest.mark.parametrize("players", [2, 3])
def test_a_game_with_drawing_is_played_by_every_bot_and_leaks_nothing(players):
    settings = {"players": players, "hand_sizes": 3, "drawing": "free", "rounds": 2}
    made = rules("king", "trump-suit", "change-the-rules", rank_order="9 J Q K 10 A", **settings)
    match = play_match(made, ["expert", "casual", "random"][:players])
    assert sum(match.standings.scores) == 2 * 25 * 24 // players
    assert replayed(match).result == match.result
    assert leaks(match) == []


def bids(*said, **settings):
    """The first team takes all three tricks, with seat 0."""
    hands = "AC KC QC", "2D 3D 4D", "2H 3H 4H", "2S 3S 4S"
    add = "team-vs-team calling-a-contract"
    return deal(PLAIN, *hands, add=add, bids="at-least", **settings).say(*said)


@pytest.mark.parametrize(
    ("said", "scores"),
    [((1, 1, 1, 1), [21, -20]), ((3, 0, 0, 2), [130, 80]), ((0, 1, 2, 1), [-79, -20])],
)
def test_partners_bids_add_up_and_nil_is_scored_apart(said, scores):
    assert bids(*said).finish().scores == scores * 2


def test_partners_may_not_bid_more_tricks_than_there_are():
    assert bids(2, 3).asked.options == (0, 1)


def test_bags_are_kept_from_deal_to_deal():
    played = bids(1, 1, 1, 1, bag_limit=2).finish()
    assert played.scores[0] == 21
    played.match.go_on()
    # Each holds one suit, so whoever leads takes every trick.
    assert played.say(1, 1, 1, 1).finish().scores == [21 - 20, -20 + 21] * 2
    played.match.go_on()
    assert played.say(1, 1, 1, 1).finish().scores[0] == 1 + 21 - 100


def test_every_fourth_deal_of_hearts_has_no_passing():
    match = play_match(rules("hearts", target_score=0), ["casual"] * 4)
    ways = [e.data["value"] for e in match.events if e.data.get("fact") == "passing"]
    assert ways == [1, 0, -1, 0, 2, 0]


@pytest.mark.parametrize("game", ["hearts", "spades", "whist", "oh-hell", "turkish-king"])
def test_a_batch_plays_each_game_as_it_is_played_card_by_card(game):
    made = rules(game, max_rounds=4)
    quick, full = (play(made, ["casual"] * 4) for play in (play_quickly, play_match))
    assert quick.standings.scores == full.standings.scores
    assert any(event.type == "skipped" for event in quick.events)


def test_a_preset_that_is_picked_replaces_a_library_games_contracts():
    made = compile_design(Design(game="hearts", settings={"preset": "oh-hell"})).rules
    assert [contract.id for contract in made.contracts] == ["oh-hell"]


def test_where_only_predictions_score_there_is_no_moon_to_shoot():
    contract = {"name": "Queen", "per_trick": 1, "cards": {"QS": -13}, "moon": True}
    played = deal(contract, "AS", "QS", "3D", add="calling-a-contract")
    assert played.say(1, 1, 0).finish().scores == [50 + 25, 0, 50]
    made = design("hearts", add="calling-a-contract", contracts=[contract])
    told = " ".join(sentence.text for sentence in compile_design(made).sentences)
    assert "moon" not in told and "captured cards" not in told
