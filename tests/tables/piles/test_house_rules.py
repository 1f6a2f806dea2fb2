"""House rules at the piles table."""

import pytest

from builder.tables.piles.bots.weigher import PilesWeigher
from tests.tables.piles.support import Deal

TWOS = "When a player plays a two, the next player draws 2 cards and misses a turn."
ACES = "When a player plays an ace, play reverses."
HANDS = ("2H AH 9S", "2C 4C 5D", "6S TD JH")


def eights(*rules, hands=HANDS, stock="7H KS KD KC QS", **more):
    return Deal("crazy-eights", hands, stock, rules=rules, **more)


def test_a_two_makes_the_next_player_draw_two_and_miss_a_turn():
    deal = eights(TWOS).play("play 2H")
    assert (deal.hand(1), deal.asked.seat) == ("2C 4C 5D KD KS", 2)
    assert deal.match.view(1).hand == deal.match.round.hands[1]


def test_an_ace_reverses_play_and_the_next_player_is_then_on_the_right():
    deal = eights(ACES, TWOS).play("play AH")
    assert deal.asked.seat == 2
    deal.play("play JH", "draw", "play 2H")
    assert (deal.sizes, deal.asked.seat) == ([1, 4, 4], 1)


def test_stacked_draws_are_passed_on_and_whoever_takes_them_misses_the_turn():
    deal = eights(TWOS, stacks_draws=True).play("play 2H")
    assert (deal.asked.seat, deal.legal) == (1, {"play 2C", "draw"})
    assert deal.play("play 2C").legal == {"draw"}
    assert (deal.play("draw").sizes, deal.asked.seat, deal.board.owed) == ([2, 2, 7], 0, 0)


def test_stacked_draws_cost_no_turn_unless_the_rule_says_so():
    rule = "When a player plays a two, the next player draws 2 cards."
    deal = eights(rule, stacks_draws=True).play("play 2H", "draw")
    assert (deal.asked.seat, deal.legal) == (1, {"play 2C"})


def test_a_two_that_goes_out_still_has_its_effect():
    deal = eights(TWOS, hands=("2H", "4C")).play("play 2H")
    assert (deal.winners, deal.sizes) == ([0], [0, 3])


def test_an_effect_sets_off_no_other_rule():
    deal = eights(TWOS, "When a player draws a king, they draw 5 cards.").play("play 2H")
    assert deal.sizes == [2, 5, 3]


def test_a_rule_on_a_drawn_card_has_it_shown():
    deal = eights("When a player draws a king, they take another turn.").play("play AH", "draw")
    assert deal.asked.seat == 1
    assert any("drew the king of spades" in e.data["text"] for e in deal.events("note"))


def test_a_ban_holds_where_a_player_can_draw_instead():
    ban = "A player may not play a heart."
    assert eights(ban).legal == {"draw"}


def test_a_ban_is_lifted_where_a_discard_is_the_only_move():
    deal = Deal("rummy", ("2H 9H", "4C 5D"), "7S KH", rules=["A player may not play a heart."])
    assert len(deal.play("draw").legal) == 3


def test_swapped_hands_are_seen_by_their_new_holders():
    deal = eights("When a player plays an ace, they swap hands with the next player.")
    deal.play("play AH")
    assert sorted(deal.match.view(0).hand) == ["2C", "4C", "5D"]
    assert deal.legal == {"play 2H"}


def test_in_a_race_whoever_is_ahead_has_the_fewest_cards():
    deal = eights("When a player plays an ace, whoever is ahead draws 3 cards.").play("play AH")
    assert deal.sizes == [5, 3, 3]
    assert list(map(PilesWeigher(deal.match.view(1)).rank_of, range(3))) == [-5, -3, -3]


def test_a_book_counts_as_a_meld():
    rule = "When a player melds, the next player draws 2 cards."
    deal = Deal("go-fish", ("7C 7D 2H", "7H 7S 3C"), "KS QS", rules=[rule]).play("ask 1 7")
    assert deal.hand(1) == "3C KS QS"


@pytest.mark.parametrize(
    ("game", "rule", "why"),
    [
        ("go-fish", TWOS, "No card is played to a pile"),
        ("crazy-eights", "When a player melds, they draw a card.", "Nothing is laid down"),
        ("crazy-eights", "When a player plays a two, they gain 5 points.", "Points decide nothing"),
        ("rummy", "When a round ends, they draw a card.", "By then play is over"),
    ],
)
def test_a_rule_that_cannot_play_says_why(game, rule, why):
    [wire] = Deal(game, HANDS, rules=[rule]).compiled.house_rules
    assert not wire.plays
    assert why in wire.why


def test_a_round_ends_even_if_one_player_never_gets_a_turn_to_pass():
    rule = "When a player ends a turn, play reverses."
    deal = eights(rule, hands=("2C", "3C", "4C"), stock="7H", whole=False)
    for _ in range(10):
        deal.play("pass")
    assert deal.winners == [0, 1, 2]


def test_whoever_is_left_with_the_empty_hand_goes_out():
    rule = "When a player plays an ace, everyone passes their hand left."
    deal = eights(rule, hands=("AH", "4C", "6S")).play("play AH")
    assert deal.match.round.state.gone_out == [1]
