"""A block replaces the base text that it overrides."""

import pytest

from builder.blocks.compiled import Step
from builder.games import compile_design
from builder.tables.tricks.perks import perks_for
from tests.scripted import design


def rulebook(add="", **settings):
    return " ".join(s.text for s in compile_design(design("king", add, **settings)).sentences)


@pytest.mark.parametrize(
    ("add", "said", "gone"),
    [
        ("bidding", "Only if nobody bid: in “No tricks”", "In “No tricks”"),
        ("trump-suit", "its suit is trumps", "no trumps"),
        ("wild-cards", "won by the first wild card", "won by the highest"),
        ("forced-capture", "you must trump", "nobody has to trump"),
        ("everyone-at-once", "adds one, face down", "Play passes clockwise"),
        ("hidden-personal-goal", "special rules hold", "−20"),
        ("fully-cooperative", "differ only in trumps", "−20"),
        ("forced-capture", "Either way, you must beat", "trump). The trick is won"),
        ("try-a-rule", "Positive: +25", "(4 deals)"),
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

    assert order("passing-cards trump-suit", "its suit is trumps") == "before"
    assert order("passing-cards", "names a trump") == "after"


def test_double_and_insurance_are_scored_after_own_points_and_before_sides_share():
    add = "different-powers scoring-cards hidden-identity"
    told = compile_design(design("king", add)).sentences
    steps = [each.title for each in told if each.step is Step.SCORE]
    assert steps[:4] == ["The contract", "High cards", "Double and Insurance", "Secret partners"]
    assert "either perk" not in rulebook("different-powers fully-cooperative")


@pytest.mark.parametrize("goal", ["", "fully-cooperative", "hidden-personal-goal"])
@pytest.mark.parametrize("cards", [0, 8])
@pytest.mark.parametrize(
    "add", ["spare-hand", "hand-management", "chance-with-mitigation", "different-powers"]
)
def test_a_penalty_card_is_defined_before_it_is_used_and_only_if_it_is(add, cards, goal):
    compiled = compile_design(design("king", f"{add} {goal}", hand_sizes=cards))
    perks = perks_for(compiled.rules) if compiled.rules.has_perks else []
    text = " ".join([*(each.text for each in compiled.sentences), *(p.rule for p in perks)])
    defined, mentions = text.count("A penalty card is"), text.count("penalty card")
    assert bool(defined) == (mentions > defined)
    assert not mentions or text.index("penalty card") == text.index("A penalty card is") + 2


def test_only_the_deals_that_a_match_reaches_are_listed():
    assert "Positive (2 deals)" in rulebook(rounds=8)
    assert "Positive (4 deals in a row)" in rulebook(rounds=12)
    assert "Positive" not in rulebook(rounds=6)


def test_who_won_a_deal_is_told_only_where_something_depends_on_it():
    assert "for the deal wins it" not in rulebook("betting-on-your-hand")
    assert "for the deal wins it. " in rulebook("shared-pot")
    assert "the lowest loses it" in rulebook("one-loser")


def test_the_stock_is_spoken_of_only_where_there_is_one():
    assert "stock" not in rulebook("trump-suit")
    assert "no stock" not in rulebook("trump-suit", hand_sizes=8)


def test_a_contract_that_asks_for_predictions_has_a_step_for_them():
    contracts = [{"name": "Exact", "predict": True}, {"name": "Ten", "per_trick": 10}]
    assert "Only in “Exact”. In turn" in rulebook(contracts=contracts)
