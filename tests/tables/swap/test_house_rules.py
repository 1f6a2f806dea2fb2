"""What each word of house rules does at the swap table. Seat 3 deals, and seat 0 has first turn."""

import pytest

from builder.blocks.looks import PLAIN
from builder.games import compile_design
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.screen import SCREEN
from tests.house_rules.support import wires, with_rules
from tests.leaks import leaks
from tests.scripted import KINGS, NINES, answered, casual_match, design, replayed
from tests.tables.swap.support import HAND, ruled, said

QUEEN = "When a player calls, whoever holds the queen of spades takes a letter."
SWAP = "Once a round, a player may swap hands with their partner."
USE = Action("use", rule="house-rule-1")
WITH_THE_QUEEN = "QS 3C 6D 7H"


def in_turns(add="", **settings):
    return design("kemps", f"take-turns {add}", "no-turns", **settings)


def turns(game):
    return [event.data["seat"] for event in game.logged("turn")]


def pass_turns(game, count):
    for _ in range(count):
        game.say(turns(game)[-1], PASS)


def may_use(game, seat):
    return USE in game.match.decision(seat).options


def is_sound(game):
    return leaks(game.match) == [] and replayed(game.match).events == game.events


def prompt(game, seat=0):
    feed = SeatFeed(game.rules, Wording(PLAIN, game.rules.players, seat), seat)
    feed.watch(game.events)
    decision, now = game.match.decision(seat), game.match.now
    return SCREEN.prompt(feed.scene(now, decision), decision, feed.zones(now, decision))


def test_a_wild_joker_completes_a_set_and_the_rule_is_credited():
    game = ruled("Jokers are wild.", hands={0: "9C 9D 9H 2S"}, stock="joker AD QH 5S")
    game.swap(0, "joker", "2S")
    assert game.events[-1].data["text"] == "{0} completed four of a kind."
    assert "house-rule-1" in game.events[-1].blocks
    game.call(2, "partner")
    assert game.scores == [0, 1, 0, 1]


def test_twos_are_not_wild_beside_wild_jokers():
    game = ruled("Jokers are wild.", hands={0: "9C 9D 9H 2S"})
    game.call(2, "partner")
    assert game.scores == [1, 0, 1, 0]


@pytest.mark.parametrize(("holder", "scores"), [(1, [0, 2, 0, 2]), (2, [1, 1, 1, 1])])
def test_whoever_holds_the_queen_at_a_call_brings_their_side_a_letter(holder, scores):
    game = ruled(QUEEN, hands={0: NINES, holder: WITH_THE_QUEEN})
    game.call(2, "partner")
    assert game.scores == scores
    lines = [event.data["why"] for event in game.logged("score") if event.data["seat"] == holder]
    assert lines[-1] == "House rule 1" and is_sound(game)


def test_the_queen_costs_nothing_in_the_middle():
    game = ruled(QUEEN, hands={0: NINES}, stock="QS AD QH 5S")
    game.call(2, "partner")
    assert game.scores == [0, 1, 0, 1]


def test_a_side_takes_one_letter_when_both_partners_hold_such_a_card():
    text = "When a player calls, whoever holds a queen takes a letter."
    game = ruled(text, hands={0: NINES, 1: WITH_THE_QUEEN, 3: "QC 3D 6H 7S"}, stock="QD QH AC AD")
    game.call(2, "partner")
    assert game.scores == [0, 2, 0, 2]


def test_the_queens_letter_can_end_the_match():
    game = ruled(QUEEN, hands={0: NINES, 2: WITH_THE_QUEEN}, made=design(word="K"))
    game.call(2, "partner")
    assert sorted(game.match.result.losers) == [0, 1, 2, 3]


def test_partners_swap_hands_once_a_round_in_public():
    game = ruled(SWAP, hands={0: NINES, 2: HAND})
    game.say(0, USE)
    assert (game.hand(0), game.hand(2)) == (HAND.split(), NINES.split())
    assert game.match.view(2).hand == NINES.split()
    assert "House rule 1: A swapped hands with C." in said(game, 1)
    assert [may_use(game, seat) for seat in range(4)] == [False, True, True, True]
    game.run_out()
    game.next_round()
    assert may_use(game, 0) and is_sound(game)


def test_a_swap_of_hands_cancels_the_pending_moves_of_those_two_alone():
    game = ruled(SWAP)
    ids = [game.match.decision(seat).id for seat in range(4)]
    game.say(0, USE)
    assert [game.match.answer(seat, ids[seat], PASS) for seat in range(4)] == [False, True] * 2


@pytest.mark.parametrize("made", [design(), in_turns()])
def test_after_a_swap_of_hands_neither_may_call_until_the_next_middle(made):
    game = ruled(SWAP, hands={0: KINGS}, made=made)
    game.say(0, USE)
    assert [game.calls(seat) for seat in range(4)] == [set(), {"partner", "stop"}] * 2
    assert "no calls until the next middle" in prompt(game)["text"]
    game.all_pass()
    game.call(0, "partner")
    assert game.scores == [0, 1, 0, 1]


def test_a_rule_that_asks_nothing_leaves_everyones_pending_move_alone():
    game = ruled("When a player takes an ace, they lose 1 stake.", hands={0: HAND})
    asked = game.match.decision(1).id
    game.swap(0, "AC", "2H")
    assert game.match.answer(1, asked, PASS)


def test_a_secret_choice_is_made_again_after_a_swap_of_hands():
    game = ruled(SWAP, hands={2: HAND}, made=design("kemps", "everyone-at-once", "no-turns"))
    game.swap(2, "AC", "2H")
    game.say(0, USE)
    game.all_pass()
    assert game.logged("swap") == [] and len(game.logged("middle")) == 2


def test_with_no_turns_once_a_turn_is_once_a_middle_and_once_a_match_never_returns():
    game = ruled(*(f"Once a {p}, a player may show their hand." for p in ("turn", "match")))
    for rule in ("house-rule-1", "house-rule-2"):
        game.say(0, Action("use", rule=rule))
    assert not may_use(game, 0)
    game.all_pass()
    assert may_use(game, 0)
    game.run_out()
    game.next_round()
    assert [a.rule for a in game.match.decision(0).options if a.rule] == ["house-rule-1"]


def test_in_turns_a_rule_is_used_in_ones_own_turn_and_does_not_end_it():
    game = ruled("Once a turn, a player may show their hand.", made=in_turns())
    assert not answered(game.match, 1, USE)
    game.say(0, USE)
    assert not may_use(game, 0) and turns(game) == [0]
    pass_turns(game, 4)
    assert may_use(game, 0)


def test_a_rule_with_a_price_opens_when_it_can_be_paid():
    paid = "Once a round, a player may pay 1 coin to show their hand."
    game = ruled(paid, "When a player takes an ace, they gain 1 coin.", hands={0: HAND})
    assert not may_use(game, 0)
    game.swap(0, "AC", "2H")
    assert may_use(game, 0)


def test_the_button_keeps_its_place_and_several_rules_share_a_menu():
    game = ruled(SWAP)
    assert "option" in prompt(game)["buttons"][1]
    game.say(0, USE)
    assert prompt(game)["buttons"][1] == {"label": "Swap hands with your partner", "key": "U"}
    menu = prompt(ruled(SWAP, "Once a match, a player may draw 2 cards."))["buttons"][1]["menu"]
    assert [each["label"] for each in menu["buttons"]][1:] == ["Draw 2 cards"]


@pytest.mark.parametrize(("caller", "scores"), [(2, [1, 1, 1, 1]), (1, [0, 3, 0, 3])])
def test_calls_are_told_apart_by_whether_they_are_right(caller, scores):
    wrong = "When a player calls wrongly, they take 2 letters."
    game = ruled(wrong, "When a player calls rightly, they take a letter.", hands={0: NINES})
    game.call(caller, "partner")
    assert game.scores == scores


def test_a_call_that_nobody_backs_is_neither_right_nor_wrong():
    texts = [f"When a player calls{how}, they gain 1 coin." for how in ("", " rightly", " wrongly")]
    made = design("kemps", "traitor", "team-vs-team one-loser")
    game = ruled(*texts, "Each coin is worth 1 point.", made=made)
    game.call(0, "partner")
    for seat in (1, 3):
        game.say(seat, "no")
    assert [text for text in said(game) if "coin" in text] == ["House rule 1: A gained 1 coin."]


def test_each_card_that_is_taken_is_a_moment():
    made = design(cards_per_take=2)
    game = ruled("When a player takes an ace, they take a letter.", hands={0: HAND}, made=made)
    game.swap(0, "AC AD", "2H 5H")
    game.swap(0, "QH", "8H")
    game.run_out()
    assert game.scores == [2, 0, 2, 0]


@pytest.mark.parametrize(
    ("effect", "scores"),
    [("they win the round", [0, 1, 0, 1]), ("the round ends", [0] * 4)],
)
def test_a_rule_stops_play_at_once(effect, scores):
    game = ruled(f"When a player takes an ace, {effect}.", hands={0: HAND})
    game.swap(0, "AC", "2H")
    assert game.match.resting and game.scores == scores


def test_a_round_that_a_rule_decides_before_play_has_no_middle():
    game = ruled(
        "When a round starts, whoever holds the two of hearts loses the round.", hands={0: HAND}
    )
    assert game.logged("middle") == [] and game.scores == [1, 0, 1, 0]


def test_a_ban_refuses_the_take_until_its_condition_is_met_and_says_why():
    text = "A player may not take an ace unless they hold a queen."
    game = ruled(text, hands={0: HAND})
    assert not game.swap(0, "AC", "2H")
    whys = [use.get("why_not") for use in prompt(game)["pieces"].values() if use.get("dimmed")]
    assert whys == [f"House rule 1: {text}"] * 2
    assert game.swap(0, "QH", "2H") and game.swap(0, "AC", "5H")


def test_a_ban_is_credited_once_a_round_and_only_its_player_is_told():
    game = ruled("A player may not take an ace.", hands={0: HAND})
    game.swap(0, "QH", "2H")
    game.say(0, PASS)
    assert [event.seen_by for event in game.events if "house-rule-1" in event.blocks] == [(0,)]
    assert is_sound(game)


def test_a_grab_gives_up_a_card_that_costs_a_letter_first():
    def given(*texts):
        uses = prompt(ruled(*texts, hands={0: "3C 6D QS 7H"}, stock="AC AD 9H 4S"))["pieces"]
        held = [id_ for id_, use in uses.items() if use["use"] == "give"]
        return {held.index(use["pays_with"]) for use in uses.values() if use["use"] == "take"}

    assert (given(), given(QUEEN)) == ({0}, {2})


def test_moves_by_lot_obey_a_ban_and_set_rules_off():
    texts = "A player may not take a red card.", "When a player takes a club, they take a letter."
    match = casual_match(with_rules(design("kemps", "chance-alone-decides"), *texts), max_rounds=1)
    suits = [event.data["take"][0][1] for event in match.events if event.type == "swap"]
    assert set(suits) == {"C", "S"}
    letters = [e for e in match.events if "took 1 letter" in e.data.get("text", "")]
    assert len(letters) == suits.count("C")


def test_to_draw_is_to_choose_what_goes_back_under_the_stock():
    stock = "AC AD QH 4S 9S KC"
    game = ruled("Once a round, a player may draw 2 cards.", hands={0: "9C 9D 9H 2S"}, stock=stock)
    game.say(0, USE)
    game.say(0, ("2S", "KC"), ms=5000)
    assert sorted(game.hand(0)) == NINES.split()
    assert game.match.round.stocks[0][-2:] == ["2S", "KC"]
    assert game.match.wait.until == 35_000
    game.call(2, "partner")
    assert game.scores == [0, 1, 0, 1] and is_sound(game)


def test_to_discard_is_to_draw_as_many_afterwards():
    text = "When a player takes an ace, the next player discards 9 cards."
    game = ruled(text, hands={0: HAND, 1: KINGS}, stock="AC AD QH 4S 3C 6D 7H 9S")
    game.swap(0, "AC", "2H")
    game.say(1, tuple(KINGS.split()))
    assert game.hand(1) == ["3C", "6D", "7H", "9S"]
    game.call(3, "partner")
    assert game.scores == [0, 1, 0, 1]


def test_hands_are_passed_left_and_shown():
    text = "When a player takes an ace, everyone passes their hand left and they show their hand."
    game = ruled(text, hands={0: HAND, 3: KINGS})
    game.swap(0, "AC", "2H")
    assert (game.hand(0), game.hand(1)) == (KINGS.split(), ["AC", "5H", "8H", "TH"])
    assert "House rule 1: A showed K♣, K♦, K♥, K♠." in said(game, 2)


def test_a_card_drawn_before_play_is_a_moment_and_one_drawn_by_a_rule_is_not():
    texts = (
        "When a player draws a card, they discard a card.",
        "When a player draws a king, they take a letter.",
    )
    made = design("kemps", "swapping-cards")
    game = ruled(*texts, hands={0: HAND}, stock="3C 3D 3H 3S KC KD", made=made)
    for seat in range(4):
        game.say(seat, ())
        game.say(seat, ("2H",) if seat == 0 else ())
        game.match.go_on()
    game.say(0, ("5H",))
    assert {"KC", "KD"} < set(game.hand(0))
    game.run_out()
    assert game.scores == [1, 0, 1, 0] and is_sound(game)


@pytest.mark.parametrize(
    ("effect", "order"),
    [
        ("the next player misses 2 turns", [0, 2, 3, 0, 2, 3, 0, 1]),
        ("they take another turn", [0, 0, 1, 2, 3, 0, 1, 2]),
        ("their partner takes another turn", [0, 1, 2, 2, 3, 0, 1, 2]),
        ("play reverses", [0, 3, 2, 1, 0, 3, 2, 1]),
        ("play reverses and the next player misses a turn", [0, 2, 1, 0, 3, 2, 1, 0]),
    ],
)
def test_a_rule_changes_whose_turn_is_next(effect, order):
    game = ruled(f"When a player takes an ace, {effect}.", hands={0: HAND}, made=in_turns())
    game.swap(0, "AC", "2H")
    pass_turns(game, 6)
    assert turns(game) == order


def test_a_missed_turn_is_a_pass_and_is_carried_into_the_next_round():
    game = ruled("When a player calls, they miss a turn.", made=in_turns())
    game.call(2, "partner")
    game.next_round()
    pass_turns(game, 3)
    assert turns(game) == [0, 1, 3, 0, 1] and len(game.logged("middle")) == 3


def test_a_round_in_which_everyone_misses_every_turn_ends():
    game = ruled("When a round starts, everyone misses 99 turns.", made=in_turns())
    game.run_out()
    assert turns(game) == [] and game.logged("round-end")[0].data["reason"] == "drawn"


def test_a_turn_starts_and_ends_once_though_its_middle_is_replaced():
    texts = [f"When a player {verb} a turn, they gain 1 coin." for verb in ("starts", "ends")]
    game = ruled(*texts, "Each coin is worth 1 point.", made=in_turns("map-revealed-as-you-go"))
    while len(game.logged("middle")) < 2:
        game.match.go_on()
    game.swap(0, game.middle[0], game.hand(0)[0])
    assert [text[:15] for text in said(game) if "coin" in text] == [
        "House rule 1: A",
        "House rule 2: A",
        "House rule 1: B",
    ]


@pytest.mark.parametrize(
    ("made", "text", "why"),
    [
        (design(), "When a player takes an ace, they miss a turn.", "no turns"),
        (design(), "When a player starts a turn, they show their hand.", "no turns"),
        (design(), "When a player draws an ace, they take a letter.", "Nobody draws"),
        (design(), "When a player calls, they draw 2 cards.", "play is over"),
        (design(), "When a round ends, everyone passes their hand left.", "play is over"),
        (design("kemps", "chance-alone-decides"), SWAP, "chance makes every move"),
        (
            design("kemps", "indirect-via-board", "team-vs-team one-knows-cannot-say"),
            "When a player calls wrongly, they take a letter.",
            "no call is wrong",
        ),
    ],
)
def test_a_word_that_cannot_play_here_is_idle_and_says_why(made, text, why):
    (wire,) = wires(made, text)
    assert not wire.plays and why in wire.why
    assert wires(made, wire.nearest)[0].plays


@pytest.mark.parametrize("made", [design(), design("kent"), in_turns()])
def test_bots_play_all_the_ready_rules_at_once_and_the_match_replays_and_leaks_nothing(made):
    ready = [text for texts in compile_design(made).menus.ready for text in texts]
    match = casual_match(with_rules(made, *ready), max_rounds=2)
    assert len({block for event in match.events for block in event.blocks if "house" in block}) > 2
    assert leaks(match) == [] and replayed(match).events == match.events
