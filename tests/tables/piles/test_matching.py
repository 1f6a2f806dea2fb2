"""Playing to the pile and to rows, with each block that changes it."""

import pytest

from builder.blocks import Standing
from builder.document import CardRow, Design
from builder.games import compile_design
from tests.tables.piles.support import Deal

HANDS = ("2H 7C 8D 9S", "3C 4C 5D KS", "6S TD JD QD")


def eights(stock="7H", hands=HANDS, **more):
    return Deal("crazy-eights", hands, stock, **more)


@pytest.mark.parametrize(
    ("matches", "cards"),
    [
        ("suit-or-rank", "2H 7C 8D"),
        ("suit", "2H 8D"),
        ("rank", "7C 8D"),
        ("higher", "7C 8D 9S"),
        ("next", "8D"),
    ],
)
def test_what_goes_on_the_seven_of_hearts(matches, cards):
    assert eights(matches=matches).legal == {f"play {card}" for card in cards.split()}


def test_the_highest_and_lowest_ranks_are_neighbours():
    hands = ("AH QC KD", "3C 4C 5D")
    assert eights("KS", hands, matches="next").legal == {"play AH", "play QC"}


def test_a_wild_card_names_the_suit_and_only_that_suit_follows():
    deal = eights().play("play 8D")
    assert deal.asked.seat == 0
    assert deal.legal == {"name C", "name D", "name H", "name S"}
    assert deal.play("name C").legal == {"play 3C", "play 4C"}
    assert deal.play("play 3C").board.suit == ""


def test_any_card_follows_a_wild_card_that_was_turned_up():
    assert len(eights("8H").legal) == 4


def test_a_wild_last_card_wins_with_no_suit_named():
    assert eights(hands=("8D", "3C")).play("play 8D").winners == [0]


@pytest.mark.parametrize(
    ("stuck", "moves", "then", "size"),
    [
        ("draw", ["draw"], 2, 5),
        ("draw-play", ["draw", "pass"], 2, 5),
        ("until", ["draw", "draw", "play 3H"], 2, 5),
        ("pass", ["pass"], 2, 4),
    ],
)
def test_whoever_is_stuck(stuck, moves, then, size):
    deal = eights("7H AS 3H", stuck=stuck).play("play 2H")
    for move in moves:
        assert (deal.asked.seat, deal.legal) == (1, {move})
        deal.play(move)
    assert (deal.asked.seat, deal.sizes[1]) == (then, size)


def test_a_player_may_hold_back_only_if_the_design_says_so():
    assert "draw" not in eights().legal
    assert "draw" in eights(may_hold_back=True).legal


def test_the_pile_is_shuffled_back_all_but_its_top_card():
    deal = eights(whole=False).play("play 2H", "draw")
    assert deal.hand(1) == "3C 4C 5D 7H KS"
    assert deal.board.pile == ["2H"]


def test_when_all_have_passed_the_fewest_cards_win():
    hands = ("2H 9S", "3C KS", "6S TD")
    deal = eights(hands=hands, whole=False, reshuffles=0).play("play 2H", "pass", "pass")
    assert deal.winners is None
    assert deal.play("pass").winners == [0]


def test_the_whole_deck_is_dealt_and_the_first_card_is_free():
    deal = Deal("crazy-eights", ("2H", "3C", "4D"), hand_size=0, stuck="pass")
    assert deal.sizes == [18, 17, 17]
    assert len(deal.legal) == 18


def test_a_row_begins_with_a_seven_and_grows_at_either_end():
    hands = ("7H 5H 7S", "6H 8H 8S")
    deal = Deal("crazy-eights", hands, remove="wild-cards", matches="rows")
    assert deal.legal == {"play 7H", "play 7S"}
    assert deal.play("play 7H").legal == {"play 6H", "play 8H"}
    assert deal.play("play 6H").legal == {"play 5H", "play 7S"}
    assert deal.board.rows == {"H": ["6H", "7H"]}


def test_a_row_skips_the_wild_rank():
    deal = Deal("crazy-eights", ("7H 2C", "9H 8S"), matches="rows").play("play 7H")
    assert deal.legal == {"play 9H", "play 8S"}


def test_whoever_cannot_climb_takes_the_pile_and_the_next_starts_anew():
    deal = eights("KH", ("2H 3C", "4C 5D"), add="taking-the-pile", matches="higher")
    assert deal.legal == {"take-pile"}
    assert deal.play("take-pile").hand(0) == "2H 3C KH"
    assert deal.legal == {"play 4C", "play 5D"}


def test_a_hand_over_the_limit_is_cut_down_as_the_turn_ends():
    deal = eights(add="hand-management", hand_limit=2).play("play 2H")
    assert deal.legal == {"shed 7C", "shed 8D", "shed 9S"}
    assert (deal.play("shed 9S").asked.seat, deal.hand(0)) == (1, "7C 8D")


@pytest.mark.parametrize(
    ("card", "answer", "sizes"),
    [
        ("9S", "challenge", [6, 4, 4]),
        ("2H", "challenge", [3, 6, 4]),
        ("9S", "believe", [3, 4, 4]),
    ],
)
def test_whoever_is_wrong_about_a_face_down_card_draws(card, answer, sizes):
    deal = eights(add="bluffing").play(f"bluff {card}", answer)
    assert (deal.sizes, deal.asked.seat, deal.board.top) == (sizes, 1, "7H")
    assert deal.match.view(2).board.sizes == sizes


def test_a_last_card_that_is_face_down_must_pass_the_test():
    hands = ("9S", "3C")
    assert eights(hands=hands, add="bluffing").play("bluff 9S", "challenge").winners is None
    assert eights(hands=hands, add="bluffing").play("bluff 9S", "believe").winners == [0]


def test_a_card_with_neither_suit_nor_rank_goes_anywhere():
    rows = (
        CardRow(suit="Red", rank="1"),
        CardRow(suit="Blue", rank="2", copies=30),
        CardRow("Skip"),
    )
    rules = compile_design(Design(game="crazy-eights", deck=rows)).rules
    assert rules.matching.on_pile("1-red") == {"1-red", "skip"}
    assert rules.matching.on_pile("skip") == set(rules.deck.cards)


def test_a_small_deck_deals_fewer_cards_and_says_so():
    compiled = compile_design(Design(game="crazy-eights", settings={"players": 8, "hand_size": 7}))
    assert compiled.rules.dealt == 6
    assert "each player gets 6 cards" in compiled.warnings[0]


def test_a_block_that_needs_a_running_score_is_idle_in_a_race():
    compiled = compile_design(Design(game="crazy-eights", blocks=("catch-up-help",)))
    assert compiled.wires["catch-up-help"].standing is Standing.IDLE
