"""Swap bots weigh a designer's sentences, and collect from a designer's deck."""

from dataclasses import replace

import pytest

from builder.bots.bot import NEVER
from builder.document import CardRow
from builder.games import compile_design
from builder.games.matches import play_match
from builder.tables.swap.actions import PASS, Action
from builder.tables.swap.bots.bot import SwapBot
from builder.tables.swap.bots.caller import PARTNER
from tests.house_rules.support import wires, with_rules
from tests.scripted import Table, design

QUEEN = "When a player calls, whoever holds the queen of spades takes a letter."
SWAP = "Once a round, a player may swap hands with their partner."
COINS = "The first to 20 coins wins."
OTHERS = {1: "3C 5C 7C JC", 2: "3D 5D 7D JD", 3: "4D 6D 8D TD"}


def rules_with(*texts, add="", deck=(), **settings):
    made = replace(with_rules(design(add=add, **settings), *texts), deck=deck)
    compiled = compile_design(made)
    assert not compiled.deck_fault
    assert all(wire.plays for wire in compiled.house_rules)
    return compiled.rules


class Seated:
    """The bot of seat 0, at the first middle."""

    def __init__(self, hand, middle, *texts, others=None):
        self.game = Table(rules_with(*texts), {**OTHERS, **(others or {}), 0: hand}, middle)
        self.bot = SwapBot("casual", self.game.match.view(0), 1)
        self.bot.hear(self.game.logged("middle")[0])
        self._heard = len(self.game.events)

    def catch_up(self):
        events, self._heard = self.game.events[self._heard :], len(self.game.events)
        for event in events:
            if event.type in self.bot.heard and event.reaches(0):
                self.bot.hear(event)

    def move(self):
        self.catch_up()
        self.bot.call_at = self.bot.gesture_at = NEVER
        self.bot.move_at = 0
        return self.bot.act(self.game.match.decision(0), 0)

    def call(self):
        self.bot.call, self.bot.call_at = PARTNER, 0
        return self.bot.act(self.game.match.decision(0), 0)


def swap(take, give):
    return Action("swap", (take,), (give,))


def test_it_sheds_a_card_that_costs_a_letter_even_from_three_of_a_kind():
    cards = "QS QH QC 2H", "KS AS 4S 8S"
    assert Seated(*cards).move() == PASS
    assert Seated(*cards, QUEEN).move().give == ("QS",)


@pytest.mark.parametrize("queen", ["QS", "QD"])
def test_it_does_not_collect_a_rank_whose_set_would_cost_a_letter(queen):
    cards = "QH QC 2H 6H", f"{queen} AS 4S 8S"
    assert Seated(*cards).move().take == (queen,)
    assert queen not in Seated(*cards, QUEEN).move().take


def test_it_makes_a_costly_set_where_there_is_no_other():
    text = "When a player calls, whoever holds a heart takes a letter."
    assert Seated("9C 9D 2C 6C", "9H AS 4S 8S", text).move().take == ("9H",)


def test_it_takes_a_card_that_pays_to_hold_and_keeps_it():
    text = "When a round ends, whoever holds the ace of spades gains 1 stake."
    assert Seated("9C 9D 9H 2H", "KS AS 4S 8S", text).move() == swap("AS", "2H")
    assert Seated("9C AS 6H 2H", "9S KS 4S 8S", text).move().give != ("AS",)


def test_it_takes_a_card_for_pay_only_once():
    text = "When a player takes an ace, they gain 1 coin."
    seated = Seated("9C 9D 9H 2H", "KS AS 4S 8S", text, COINS)
    assert seated.move() == swap("AS", "2H")
    assert seated.game.swap(0, "AS", "2H")
    assert seated.game.swap(0, "KS", "AS")
    assert seated.move() == PASS


def test_it_leaves_a_card_that_costs_more_to_take_than_it_brings():
    text = "When a player takes a spade, they take a letter."
    assert Seated("9C 9D 6H 2H", "9S KS 4S 8S", text).move() == PASS


def test_it_takes_the_next_best_card_when_the_best_is_banned():
    cards = "9C 9D 6H 2H", "9S 6C 4S 8S"
    assert Seated(*cards).move().take == ("9S",)
    ban = "A player may not take a spade unless they hold a spade."
    assert Seated(*cards, ban).move().take == ("6C",)


def test_it_gives_up_a_rank_whose_last_card_it_may_never_take():
    ban = "A player may not take the nine of spades."
    assert "9H" not in Seated("9C 9D 6H 2H", "9H KS 4S 8S", ban).move().take
    assert Seated("9C 9S 6H 2H", "9H KS 4S 8S", ban).move().take == ("9H",)


def test_it_puts_off_a_call_while_it_could_shed_a_costly_card_but_not_for_ever():
    assert Seated("9C 9D 6H 2H", "KS AS 4S 8S", QUEEN).call() == PARTNER
    seated = Seated("QS 9D 6H 2H", "KS AS 4S 8S", QUEEN)
    assert [seated.call() for _ in range(4)] == [None, None, None, PARTNER]


def test_it_makes_no_call_that_would_cost_even_if_right():
    seated = Seated("9C 9D 6H 2H", "KS AS 4S 8S", "When a player calls, they take 2 letters.")
    assert seated.call() is None


def test_it_calls_blind_where_even_a_wrong_call_pays():
    cards = "9C 9D 6H 2H", "KS AS 4S 8S"
    assert Seated(*cards, QUEEN).bot.call_at == NEVER
    assert Seated(*cards, "When a player calls wrongly, they gain 3 stakes.").bot.call_at < NEVER


@pytest.mark.parametrize(
    ("hand", "text", "uses"),
    [
        ("9C 9D 6H 2H", "Once a match, a player may gain 1 stake.", True),
        ("9C 9D 6H 2H", "Once a match, a player may take a letter.", False),
        ("9C KD 6H 2H", "Once a round, a player may swap hands with the next player.", True),
        ("9C 9D 9H 2H", "Once a round, a player may swap hands with the next player.", False),
        ("9C 9D 9H 2H", SWAP, True),
        ("9C KD 6H 2H", SWAP, False),
    ],
)
def test_it_uses_a_rule_when_that_helps(hand, text, uses):
    assert (Seated(hand, "QS AS 4S 8S", text).move().kind == "use") == uses


def test_it_follows_the_hand_that_it_gave_its_partner_and_collects_for_the_one_it_got():
    seated = Seated("9C 9D 9H 2H", "KS 4S 8S AS 9S 3S 6S 2S", SWAP, others={2: "3D 3H 7D JD"})
    seated.game.say(0, seated.move())
    seated.game.all_pass()
    while not seated.game.match.decision(0).count:
        seated.game.match.go_on()
    assert seated.move().take == ("3S",)
    assert seated.game.swap(2, "9S", "2H")
    seated.catch_up()
    assert (seated.bot.call, seated.bot.call_at < NEVER) == (PARTNER, True)


def test_what_it_knew_of_a_hand_moves_with_that_hand():
    texts = (
        "When a player takes a king, they show their hand.",
        "When a player takes an ace, everyone passes their hand left.",
    )
    seated = Seated("9C 9D 6H 2H", "KS AS 4S 8S", *texts)
    assert seated.game.swap(1, "KS", "3C")
    assert seated.game.swap(3, "AS", "4D")
    seated.catch_up()
    known = [sorted(seated.bot.watcher.known_in(seat)) for seat in (1, 2)]
    assert known == [sorted(hand) for hand in seated.game.match.round.hands[1:3]]


@pytest.mark.parametrize("level", ["random", "casual"])
@pytest.mark.parametrize("clock", ["", "take-turns", "everyone-at-once"])
def test_no_bot_offers_a_banned_swap_or_lets_its_turn_run_out(level, clock):
    texts = (
        "A player may not take a heart unless they hold a heart.",
        "Once a round, a player may draw 1 card.",
        "When a player takes a king, the next player discards a card.",
    )
    match = play_match(rules_with(*texts, add=clock, max_rounds=2), [level] * 4)
    assert any("house-rule-2" in event.blocks for event in match.events)
    gaps = (b.ms - a.ms for a, b in zip(match.events, match.events[1:], strict=False))
    assert max(gaps) < 12_000


ANIMALS = tuple(
    CardRow(suit=suit, rank=str(rank))
    for suit in ("Lions", "Owls", "Foxes", "Bears", "Hares")
    for rank in range(1, 9)
)
NAMES = tuple(CardRow(name=f"Beast {number}", copies=3 + number % 3) for number in range(12))


@pytest.mark.parametrize(
    ("deck", "texts", "add"),
    [
        pytest.param(ANIMALS, ["Jokers are wild."], "deduction", id="five suits and jokers"),
        pytest.param(NAMES, [], "", id="copies with no suit or rank"),
        pytest.param(ANIMALS, [], "pattern-building", id="runs"),
    ],
)
def test_casual_bots_make_sets_from_a_designers_deck(deck, texts, add):
    match = play_match(rules_with(*texts, add=add, deck=deck, max_rounds=6), ["casual"] * 4)
    reveals = [event.data for event in match.events if event.type == "reveal"]
    assert sum(bool(each["held_since"]) for each in reveals) > len(reveals) / 2


def test_it_does_not_collect_a_rank_of_which_the_deck_has_too_few():
    hands = {0: "beast-0 beast-0 beast-1 beast-2"}
    game = Table(rules_with(deck=NAMES), hands, "beast-0 beast-1 beast-4 beast-5")
    bot = SwapBot("casual", game.match.view(0), 1)
    bot.hear(game.logged("middle")[0])
    assert bot.collector.best_swap(game.middle) == swap("beast-1", "beast-0")


@pytest.mark.parametrize(
    ("text", "foreseen"),
    [
        (QUEEN, True),
        (SWAP, True),
        ("When a player takes a two, they take a letter.", True),
        ("When a round starts, whoever is behind may draw 2 cards.", True),
        ("When a round starts, whoever holds an ace takes a letter.", False),
        ("When a round ends, whoever is ahead takes a letter.", False),
        ("When a player takes a two, the round ends.", False),
    ],
)
def test_the_table_claims_foresight_only_of_what_bots_weigh(text, foreseen):
    assert [wire.foreseen for wire in wires("kemps", text)] == [foreseen]
