"""The rules for cards, perks and events say what can apply, in the order in which it happens."""

import pytest

from builder.blocks import Step
from builder.engine import moments
from builder.engine.phases.perks import perks_of
from builder.engine.phases.variants import event_cards
from builder.games import compile_design
from tests.scripted import design, rules


def told(game, add, step, **settings):
    compiled = compile_design(design(game, add=add, **settings))
    return [each.text for each in compiled.sentences if each.step is step]


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_an_event_that_acts_before_play_has_its_place_in_the_order(game):
    blocks = "events-and-shocks drafting negotiation"
    played = rules(game, blocks)
    options = [phase.option for phase in played.table.phases[moments.DEALT]]
    events = [card.title for card in event_cards(played) if card.change.keys() & options]
    steps = told(game, blocks, Step.BEFORE_PLAY)
    assert "Upheaval" in events
    for words, step in zip(["pack", *events, "one trade"], steps, strict=False):
        assert words in step


def test_the_spare_hand_is_told_before_the_deal_that_it_precedes():
    deal = " ".join(told("king", "spare-hand", Step.DEAL))
    assert deal.count("spare hand") == 1
    assert deal.index("spare hand") < deal.index("12 cards")


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, []),
        ({"hand_sizes": [8]}, ["stock", "penalty card"]),
        ({"hand_sizes": [8, 13]}, ["stock", "penalty card", "too few"]),
    ],
)
def test_a_redraw_speaks_only_of_a_stock_that_there_can_be(settings, said):
    mend = told("king", "chance-with-mitigation", Step.BEFORE_PLAY, **settings)[0]
    for text in (mend, perks_of(rules("king", **settings))["exchange"].rule):
        assert [words for words in ("stock", "penalty card", "too few") if words in text] == said


@pytest.mark.parametrize(("add", "is_narrow"), [("", False), ("bluffing", True)])
def test_pardon_names_stop_calls_only_where_it_covers_no_other(add, is_narrow):
    assert ("stop call" in perks_of(rules("kemps", add))["cancel"].rule) == is_narrow
