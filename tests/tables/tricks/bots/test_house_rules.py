"""Bots weigh house rules, and a batch keeps its shortcut for those that only pay."""

from operator import and_

import pytest

from builder.engine.match import Match
from builder.games.matches import play_match, play_quickly, runner_for
from builder.tables.tricks.bots.bot import TrickBot
from builder.tables.tricks.kernel import TURN
from tests.tables.tricks.bots.support import answers, fired, memory_of
from tests.tables.tricks.deals import ANIMALS, USUAL, Deal, compiled, king
from tests.tables.tricks.test_house_rules import dealt

QUEEN = "When a player takes the queen of spades, they lose 100 points."
FIFTH = "When a player wins a trick, if they have at least 5 tricks, they gain 10 points."
COINS = "When a player wins a trick, they gain 1 coin.", "Each coin is worth 5 points."
SWAP = "Once a round, a player may swap hands with the next player."


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(
    ("texts", "per_trick", "card"),
    [
        ((), 25, "KS"),
        ((QUEEN,), 25, "2S"),
        (("Each queen is worth -100 points.",), 25, "2S"),
        (("When a round ends, they lose 100 points for each queen.",), 25, "2S"),
        (("When a player takes a queen, everyone else gains 100 points.",), 25, "2S"),
        (("When a player wins a trick, if it is trick 1, they lose 100 points.",), 25, "2S"),
        (("When a round ends, if they have exactly 0 tricks, they gain 500 points.",), 25, "2S"),
        ((COINS[0], "Each coin is worth -50 points."), 25, "2S"),
        ((), -2, "2S"),
        (COINS, -2, "KS"),
    ],
)
def test_the_last_player_takes_or_ducks_the_queen_by_what_the_rules_pay(
    level, texts, per_trick, card
):
    hands = ("QS 3S AH", "3H 4H 4S", "5H 6H 5S", "2H 2S KS")
    deal = dealt(*texts, hands=hands, contracts=[{"name": "Tricks", "per_trick": per_trick}])
    assert answers(deal.play("QS 4S 5S"), level, seeds=4) == {card}


@pytest.mark.parametrize("level", ["casual", "expert"])
@pytest.mark.parametrize(("verb", "card"), [("gain", "AC"), ("lose", "2D")])
def test_it_leads_a_card_that_pays_for_that_and_not_one_that_costs(level, verb, card):
    text = f"When a player leads an ace, they {verb} 50 points."
    assert answers(dealt(text, hands=("AC 2D", "2C 3D", "3C 4D", "4C 5D")), level, seeds=4) == {
        card
    }


@pytest.mark.parametrize(("hand", "swaps"), [("AC AD AH", False), ("2C 2D 2H", True)])
def test_it_swaps_only_a_poor_hand(hand, swaps):
    hands, contract = (hand, "3C 3D 3H", "4C 4D 4H", "5C 5D 5H"), {"name": "Up", "per_trick": 25}
    deal = dealt(SWAP, hands=hands, contracts=[contract])
    assert (answers(deal, "casual", seeds=4) == {"use house-rule-1"}) == swaps


def test_it_forgets_voids_when_hands_move():
    hands = ("AC 2C 2D", "2H 3H 3D", "3C 4C 4D", "5C 6C 5D")
    deal = Deal(*hands, house=[SWAP], contract="no-men").play("AC 2H 3C 5C")
    memory = memory_of(deal, 2)
    assert memory.lacks[1] == USUAL.suit_masks["C"]
    deal.say("use house-rule-1")
    assert memory.is_stale and not any(memory_of(deal, 2).lacks)


def test_what_it_infers_under_bans_is_true():
    bans = (
        "A player may not play a court card unless it is trick 9.",
        "A player may not lead a club.",
    )

    class Checked(TrickBot):
        def choose(self, decision):
            if decision.kind == "play":
                hands = map(USUAL.mask_of, match.round.hands)
                assert not any(map(and_, hands, self._recall().lacks))
            return super().choose(decision)

    match = Match(king("forced-capture", house=bans, rounds=5))
    runner_for(match, [lambda view, seed: Checked("random", view, seed)] * 4).finish()
    assert fired(match)["house-rule-1"] and fired(match)["house-rule-2"]


def untimed(match):
    kept = (e for e in match.events if e.type not in ("play", "trick", "skipped"))
    return [(event.type, event.data, event.seen_by, event.blocks) for event in kept]


@pytest.mark.parametrize(
    "changes",
    [
        {"house": [QUEEN, FIFTH, *COINS]},
        {"house": ["Sevens are wild.", "Each heart is worth 3 points."], "stop_early": True},
        {"house": ["When a player wins the last trick, whoever is ahead gives 9 points to them."]},
        {"house": ["When a round starts, everyone passes their hand left.", QUEEN]},
        {"house": ["When a player takes an owl, they gain 2 points."], "deck": ANIMALS},
    ],
)
def test_rules_that_only_pay_keep_the_shortcut_and_give_the_same_match(changes):
    rules, players = king(rounds=3, **changes), ["random", "casual", "casual", "casual"]
    quick, full = play_quickly(rules, players), play_match(rules, players)
    assert not any(event.type == "play" for event in quick.events)
    assert untimed(quick) == untimed(full)
    assert fired(quick) == fired(full) and fired(full)["house-rule-1"]


@pytest.mark.parametrize(
    "text",
    [
        "A player may not lead a club.",
        "When a round starts, play reverses.",
        "When a player wins a trick, the round ends.",
        "When a player wins a trick, whoever holds an ace gains 1 point.",
        "When a round ends, a player they choose gains 1 point for each trick.",
        SWAP,
    ],
)
def test_other_rules_are_played_card_by_card(text):
    rules = king(house=[text], hand_sizes=3, rounds=2)
    assert play_quickly(rules, ["casual"] * 4).events == play_match(rules, ["casual"] * 4).events


def test_the_experts_play_outs_go_the_way_that_play_does():
    deal = dealt("When a round starts, play reverses.")
    memory = memory_of(deal.play("AC"), 3)
    assert memory.state[TURN] == deal.asked.seat == 3


def test_the_lab_is_told_which_rules_bots_do_not_plan_for():
    unforeseen = (
        "A player may not lead a club.",
        "When a player plays an ace, play reverses.",
        "When a player wins a trick, if they hold a heart, they gain 5 points.",
        "When a player takes a heart, whoever is ahead loses 5 points.",
    )
    wires = compiled(QUEEN, FIFTH, *COINS, SWAP, *unforeseen).house_rules
    assert [wire.text for wire in wires if not wire.foreseen] == list(unforeseen)
