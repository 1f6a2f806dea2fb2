"""The designer's event deck, at every table."""

from collections import Counter
from dataclasses import replace

import pytest

from builder.blocks import Standing
from builder.document import EventRow
from builder.engine.phases import variants
from builder.games import compile_design
from tests.house_rules.test_any_rules import check_invention
from tests.live.remote import Room
from tests.scripted import design, staged

BLOCK = "events-and-shocks"
CALM, GIFT = EventRow("Calm"), EventRow("Gift", 1, "Everyone gains 1 stake.")


def with_events(game, *events, add="", **settings):
    return replace(design(game, f"{BLOCK} {add}", **settings), events=events)


def turned(rules):
    round_ = staged(rules)
    variants.turn_event_card(round_)
    return round_


def test_each_card_comes_up_as_often_as_it_has_copies():
    rules = compile_design(with_events("king", replace(CALM, copies=3), GIFT)).rules
    round_, seen = staged(rules), Counter()
    for _ in range(400):
        round_.rules = rules
        variants.turn_event_card(round_)
        seen[round_.rules.event_turned] += 1
    assert 270 < seen["calm"] == 400 - seen["gift"] < 330


def test_a_card_may_have_the_effect_of_a_usual_one_under_its_own_name():
    twice = turned(compile_design(with_events("king", EventRow("Gold", 1, "High stakes"))).rules)
    assert {(line.why, line.amount) for line in twice.ledger.multipliers} == {("Gold", 2)}
    passing = turned(compile_design(with_events("king", EventRow("Gale", 1, "upheaval"))).rules)
    assert passing.rules.cards_passed == 2


def test_a_usual_effect_that_a_block_already_has_is_left_out_with_a_warning():
    gale = EventRow("Gale", 1, "Upheaval")
    compiled = compile_design(with_events("king", gale, CALM, add="passing-cards"))
    assert [card.title for card in variants.event_cards(compiled.rules)] == ["Calm"]
    assert ["“Gale” is left out" in caution for caution in compiled.cautions] == [True]


@pytest.mark.parametrize("game", ["kemps", "king", "pig"])
def test_an_effect_happens_at_once_in_the_rounds_that_turn_it_and_in_no_other(game):
    several = "best-of-several-games" if game == "pig" else ""
    made = with_events(game, GIFT, CALM, add=several, max_rounds=3, target_score=20)
    cards, paid = [], []
    for seed in range(1, 4):
        for event in check_invention(made, "random", seed)[1].events:
            if event.type == "shock":
                cards.append(event.data["card"])
                paid.append("calm")
            elif event.type == "score" and event.data["why"] == "Gift":
                paid[-1] = "gift"
    assert cards == paid
    assert set(cards) == {"calm", "gift"}


def test_a_sentence_holds_only_in_its_round():
    fours = EventRow("Fours", 1, "When a player rolls 4, they take another turn.")
    made = with_events("pig", fours, CALM, add="best-of-several-games", target_score=30, rounds=7)
    fired, card = Counter(), ""
    for event in check_invention(made)[1].events:
        card = event.data["card"] if event.type == "shock" else card
        fired[card] += "event-rule-fours" in event.blocks
    assert fired["fours"] > 0
    assert dict(fired)["calm"] == 0


def test_the_cards_are_listed_in_the_paragraph_and_shown_when_turned_in_their_own_words():
    odd = EventRow("{0} the Queen", 2, "Everyone gains 1 stake.")
    compiled = compile_design(with_events("pig", odd, add="fantasy"))
    words = "{\u20600} the Queen"
    assert compiled.wires[BLOCK].text.endswith(f"- {words} (2 cards): Everyone gains 1 stake.")
    room = Room(compiled.rules, look=compiled.look)
    frame = room.play_until(lambda frame: "decision" in frame["prompt"])[0]
    [tile] = [p["tile"] for zone in frame["zones"] if zone["id"] == "event" for p in zone["pieces"]]
    assert (tile["title"], tile["text"]) == (words, "Everyone gains 1 stake.")
    assert f"{words}: Everyone gains 1 stake." in [line["text"] for line in frame["commentary"]]


@pytest.mark.parametrize("events", [(), (EventRow("Storm", 1, "It rains."),)])
def test_at_a_table_with_no_usual_events_the_block_is_idle_until_a_card_plays(events):
    compiled = compile_design(with_events("pig", *events))
    assert compiled.wires[BLOCK].standing is Standing.IDLE
    assert not (compiled.rules.shocks or compiled.rules.own_events)
