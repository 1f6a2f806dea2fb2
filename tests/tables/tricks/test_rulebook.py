"""A block replaces the base text that it overrides."""

import pytest

from builder.games import compile_design
from tests.scripted import design


def rulebook(add="", **settings):
    return " ".join(s.text for s in compile_design(design("king", add, **settings)).sentences)


@pytest.mark.parametrize(
    ("add", "said", "gone"),
    [
        ("bidding", "If nobody bid: in “No tricks”", "In “No tricks”"),
        ("trump-suit", "turn up the top card", "no trumps"),
        ("wild-cards", "won by the first wild card", "won by the highest"),
        ("forced-capture", "you must trump", "nobody has to trump"),
        ("everyone-at-once", "adds one, face down", "Play passes clockwise"),
        ("hidden-personal-goal", "special rules hold", "−20"),
        ("fully-cooperative", "differ only in trumps", "−20"),
        ("calling-a-contract", "this is all that the contract scores", "+25 for each trick"),
        ("secret-scores", "deals first.", "keeps the score for"),
    ],
)
def test_a_block_replaces_the_sentence_that_it_overrides(add, said, gone):
    assert gone in rulebook() and said not in rulebook()
    assert said in rulebook(add) and gone not in rulebook(add)


def test_with_cards_chosen_at_once_only_the_lead_can_have_to_be_beaten():
    assert "beats every card in the trick so far" in rulebook("forced-capture")
    assert "beats the card that was led" in rulebook("forced-capture everyone-at-once")


def test_trumps_are_turned_before_cards_are_passed_and_named_after():
    def order(add, words):
        told = compile_design(design("king", add)).sentences
        passing = next(at for at, each in enumerate(told) if "passing-cards" in each.blocks)
        return "before" if any(words in each.text for each in told[:passing]) else "after"

    assert order("passing-cards trump-suit", "turn up the top card") == "before"
    assert order("passing-cards", "names a trump") == "after"
