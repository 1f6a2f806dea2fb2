"""What the rulebook says of stakes, chips, goals and totals, where blocks meet."""

import re

import pytest

from builder.games import compile_design
from builder.games.declared import RULES
from tests.scripted import design, with_companions


def book(game, blocks):
    return "\n".join(each.text for each in compile_design(design(game, blocks)).sentences)


@pytest.mark.parametrize("table", ["swap", "tricks"])
def test_a_stake_is_explained_where_a_rule_pays_one_and_nowhere_else(table):
    for block in RULES[table]:
        sentences = compile_design(with_companions(block, table)).sentences
        pays = any(re.search(r"\b(a|\d+|fewer) stakes?\b", s.text) for s in sentences if s.blocks)
        assert pays == any(s.text.startswith("A stake is") for s in sentences), block


@pytest.mark.parametrize(
    ("game", "blocks", "said", "unsaid"),
    [
        ("king", "last-standing", "starts with 3 lives", "Leave them out of bets"),
        ("king", "last-standing unequal-starting-positions", "on slips", "starts with 3 lives"),
        ("king", "last-standing handicap", "with 1 life", "starts with 3 lives"),
        ("king", "last-standing betting-on-your-hand", "with a life left bets", "each player bets"),
        ("kemps", "last-standing betting-on-your-hand", "each team bets", "play on"),
        ("king", "betting-on-your-hand", "still play and score", "cannot win it"),
        ("king", "betting-on-your-hand shared-pot", "cannot win it", "Settle"),
        ("king", "set-your-own-goal", "scores 50 points", "stake"),
        ("king", "fewest-points", "+20 for each trick", "−20"),
        ("kemps", "shared-pot", "beyond the whole word", "chips that you won"),
        ("kemps", "push-your-luck", "hand in 4", "folded"),
    ],
)
def test_a_clause_is_said_only_where_it_applies(game, blocks, said, unsaid):
    text = book(game, blocks)
    assert said in text
    assert unsaid not in text


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_the_ante_is_told_before_the_deal(game):
    text = book(game, "shared-pot")
    assert text.index("into the pot") < text.index("Shuffle")


def test_stakes_are_counted_before_chips_are_exchanged_and_limits_come_last():
    sentences = compile_design(design("kemps", "shared-pot calling-a-contract")).sentences
    steps = ["Multiply", "Payments", "Settle with the bank", "Limits"]
    assert [each.title for each in sentences if each.title in steps] == steps
