"""Sentences that a game cannot play: why, and what is offered instead."""

from dataclasses import replace

import pytest

from builder.decks import USUAL_ROWS
from builder.document import CardRow, EventRow, HouseRule
from builder.engine import log
from builder.games import compile_design
from builder.games.logs import record_of
from tests.house_rules.support import wires, with_rules
from tests.scripted import casual_match, design

ANIMALS = tuple(
    CardRow(suit=suit, rank=str(rank))
    for suit in ("lions", "owls", "foxes", "frogs", "bears")
    for rank in range(1, 11)
)


@pytest.mark.parametrize(
    ("game", "text", "why", "nearest"),
    [
        (
            "king",
            "When a player calls wrongly, they take a letter.",
            "This game has no moment when a player calls wrongly.",
            "When a player loses a round, they lose 1 stake.",
        ),
        (
            "king",
            "When a player wins a round, their partner gains 5 points.",
            "Nobody has a partner.",
            "When a player wins a round, the next player gains 5 points.",
        ),
        (
            "king",
            "When a round ends, they lose 5 pionts.",
            "No rule gives anyone pionts.",
            "When a round ends, they lose 5 points.",
        ),
        (
            "kemps",
            "When a player wins a trick, they take a letter.",
            "moment when a player wins a trick",
            "When a player takes a heart, they take a letter.",
        ),
        ("kemps", "When a round ends, whoever is ahead wins the round.", "round is over", None),
        ("pig", "When a player wins a round, they show their hand.", "hand", None),
    ],
)
def test_an_idle_rule_says_why_and_offers_one_that_plays(game, text, why, nearest):
    (wire,) = wires(game, text)
    assert not wire.plays and why in wire.why
    assert wire.nearest == (nearest or wire.nearest)
    assert wires(game, wire.nearest)[0].plays
    assert compile_design(with_rules(game, text)).rules == compile_design(design(game)).rules


def test_a_card_that_the_deck_lacks_is_named():
    made = replace(design("kemps"), deck=ANIMALS)
    usual, unknown = wires(made, "The queen of spades is wild.", "The Dragon is wild.")
    assert (usual.why, unknown.text) == ("The deck has no queen of spades.", "The Dragon is wild.")
    assert wires(made, usual.nearest)[0].plays
    assert "“Dragon”, which is no card" in unknown.why


def test_a_counter_must_be_both_gained_and_used():
    gain, spend = "When a round ends, they gain 1 coin.", "Each coin is worth 5 points."
    assert [wire.plays for wire in wires("king", gain, spend)] == [True, True]
    for text in (gain, spend):
        (alone,) = wires("king", text)
        assert "coins" in alone.why
        assert [wire.plays for wire in wires("king", text, alone.to_add)] == [True, True]
    never = "When a player rolls 6, they gain 1 coin."
    assert [wire.plays for wire in wires("king", never, spend)] == [False, False]


def test_the_rules_beyond_two_hundred_are_idle_and_kept():
    found = wires("king", *["When a round ends, they gain 1 point."] * 201)
    assert [wire.plays for wire in found] == [True] * 200 + [False]
    assert "at most 200" in found[-1].why


def test_plain_text_stays_plain_even_if_it_could_be_read():
    made = replace(design("kemps"), house_rules=(HouseRule("Jokers are wild."),))
    compiled = compile_design(made)
    assert compiled.rules == compile_design(design("kemps")).rules
    assert [s.simulated for s in compiled.sentences if "Jokers" in s.text] == [False]


def test_wild_jokers_are_added_to_a_deck_that_has_none_and_it_is_said():
    compiled = compile_design(with_rules("kemps", "Jokers are wild."))
    assert compiled.rules.deck.every_copy.count("joker") == 2
    assert compiled.rules.wild_cards == {"joker"}
    assert "Add two jokers to the deck." in compiled.house_rules[0].notes
    own = replace(design("kemps"), deck=(*USUAL_ROWS, CardRow("Red Joker", copies=3)))
    compiled = compile_design(with_rules(own, "Jokers are wild."))
    assert len(compiled.rules.deck.every_copy) == 55
    assert "Add two jokers to the deck." not in compiled.house_rules[0].notes


def test_the_editor_is_warned_where_letters_are_prizes():
    text = "When a player loses a round, they take a letter."
    assert wires("kemps", text)[0].warnings == ()
    assert "prizes" in wires(design("kemps", "race-to-finish"), text)[0].warnings[0]


def test_a_cards_own_sentence_and_value_play():
    maria = CardRow("Maria", "spades", "Q", value=-13, rule="This card is wild")
    made = replace(design("king"), deck=(*USUAL_ROWS[:49], maria, *USUAL_ROWS[50:]))
    compiled = compile_design(made)
    assert [(wire.name, wire.plays) for wire in compiled.house_rules] == [
        ("Rule of the Maria", True),
        ("Card values", True),
    ]
    assert compiled.rules.wild_cards == {"QS"}


def test_an_event_that_is_never_turned_is_idle():
    made = replace(design("king"), events=(EventRow("Tax", 2, "Everyone loses 5 points"),))
    assert "events and shocks" in compile_design(made).house_rules[0].why
    assert compile_design(made.with_block("events-and-shocks")).house_rules[0].plays


@pytest.mark.parametrize("text", ["Nonsense.", "When a player rolls 6, they gain 1 point."])
def test_a_log_whose_rule_cannot_be_played_is_refused(text):
    made = with_rules("king", "When a round ends, they gain 1 point.")
    header, *lines = log.lines_of(casual_match(made, rounds=1))
    header["rules"]["house_rules"][0]["text"] = text
    with pytest.raises(log.LogError, match="house rule cannot be played"):
        record_of([header, *lines])


@pytest.mark.parametrize(("verb", "is_warned"), [("lose", True), ("take", False)])
def test_losing_a_letter_is_said_to_help_where_letters_are_bad(verb, is_warned):
    (wire,) = wires("kemps", f"When a player calls wrongly, they {verb} a letter.")
    assert any("losing one helps" in each for each in wire.warnings) == is_warned


@pytest.mark.parametrize("game", ["crazy-eights", "ludo", "pig", "tic-tac-toe"])
def test_a_refusal_suggests_only_what_this_game_has(game):
    (wire,) = wires(game, "When somebody sneezes, they lose 1 point.")
    assert "“a player starts a turn”" in wire.why
    assert not [
        word for word in ("trick", "leads", "calls", "melds", "doubles") if word in wire.why
    ]
