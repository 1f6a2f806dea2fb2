from collections import Counter
from dataclasses import fields

import pytest

from builder.blocks import Standing
from builder.bots.choices.perks import CHOICES
from builder.engine.decisions import pick_option
from builder.engine.events import EVERYONE
from builder.engine.phases import variants
from builder.games import compile_design
from builder.tables.swap.sets import TARGET_NAMES
from builder.tables.tricks.bots.bot import TrickBot
from tests.engine.phases.pausing import played
from tests.engine.phases.support import dealt
from tests.scripted import casual_match, design, rules


def test_the_table_votes_on_the_next_variant_and_votes_are_shown_once_all_are_in():
    offer = {kind: TARGET_NAMES[kind] for kind in ("matching", "running", "suited")}
    round_ = dealt("try-a-rule", variants_on_offer=offer)
    played(variants.choose(round_), (0, "matching"), (1, "suited"), (2, "running"), (3, "suited"))
    told = [e.data.get("fact", e.type) for e in round_.context.events]
    assert round_.variant == "suited"
    assert "choice" not in told[told.index(variants.VOTE.name) :]


def test_the_leader_chooses_the_next_variant_but_not_the_last_one_again():
    round_ = dealt("powerful-make-the-rules", scores=[2, 1, 2, 1], variants_on_offer=TARGET_NAMES)
    played(variants.choose(round_), (3, "suited"))
    assert round_.variant == "suited"
    [again] = played(variants.choose(round_), (1, "running"))
    assert again.options == ("matching", "running", "diverse")


def test_the_last_variant_is_barred_even_where_that_leaves_only_one():
    offer = {kind: TARGET_NAMES[kind] for kind in ("matching", "suited")}
    round_ = dealt("try-a-rule", variants_on_offer=offer)
    played(variants.choose(round_), *((seat, "suited") for seat in range(4)))
    assert played(variants.choose(round_)) == []
    assert round_.variant == "matching"


def test_a_contracts_tile_says_what_it_scores_unless_that_does_not_count():
    def tile(block):
        king = rules("king", block)
        return king.table.variants(king)["no-queens"].tile

    assert (tile("").text, tile("").foot) == ("−50 for each queen.", "−200 in all")
    assert "50" not in tile("hidden-personal-goal").text


@pytest.mark.parametrize(("own", "wanted"), [(-200, "no-king-of-hearts"), (200, "no-hearts")])
def test_a_bot_that_trails_votes_for_big_swings_and_one_that_leads_for_small(own, wanted):
    context = dealt("try-a-rule", "king").context
    context.emit("round-start", {"number": 8, "dealer": 3}, EVERYONE)
    context.emit("tally", {"seats": [0, 1, 2, 3], "scores": [own, 0, 0, 0]}, EVERYONE)
    ballot = pick_option(0, "terms", "", dict.fromkeys(("no-hearts", "no-king-of-hearts"), ""))
    bots = (TrickBot("casual", context.views.seats[0], seed) for seed in range(20))
    assert Counter(CHOICES["terms"](bot, ballot) for bot in bots) == {wanted: 20}


def test_an_event_card_changes_one_rule_for_its_round_only():
    round_, texts = dealt("events-and-shocks"), set()
    for _ in range(60):
        round_.rules = round_.context.rules
        variants.turn_event_card(round_)
        now, usual = round_.rules, round_.context.rules
        changed = [f.name for f in fields(now) if getattr(now, f.name) != getattr(usual, f.name)]
        assert len({*changed} - {"sources"}) + (round_.ledger.multipliers[-1].amount == 2) == 1
        texts.add(round_.context.events[-1].data["text"])
    assert len(texts) == len(round_.rules.table.event_cards)


@pytest.mark.parametrize(
    ("game", "changes", "card"),
    [
        ("kemps", {"add": "traitor"}, "high-stakes"),
        ("king", {"players": 6}, "windfall"),
        ("king", {"players": 5}, "spotlight"),
    ],
)
def test_an_event_card_that_could_not_be_played_is_left_out(game, changes, card):
    assert card in [each.id for each in variants.event_cards(rules(game))]
    assert card not in [each.id for each in variants.event_cards(rules(game, **changes))]


def test_with_no_event_left_to_turn_the_block_is_idle_and_the_match_plays():
    blocks = "events-and-shocks passing-cards swapping-cards full-information wild-cards traitor"
    made = design("king", blocks)
    assert compile_design(made).wires["events-and-shocks"].standing is Standing.IDLE
    assert casual_match(made, max_rounds=1).result is not None
