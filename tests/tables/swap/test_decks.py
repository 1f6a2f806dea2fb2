"""A designer's deck at the swap table: its sets, its faults, and the words for it."""

from dataclasses import replace

import pytest

from builder.blocks import Standing
from builder.document import CardRow
from builder.export.example import worked_example
from builder.export.sample_matches import SampleMatches
from builder.games import compile_design
from builder.tables.swap.sets import Target
from tests.export.test_example import told as told_in
from tests.leaks import leaks
from tests.scripted import Table, casual_match, design, replayed
from tests.tables.swap.support import ruled


def grid(suits, ranks):
    return tuple(CardRow(suit=suit, rank=str(rank)) for suit in suits.split() for rank in ranks)


ANIMALS = grid("lions owls foxes frogs bears", range(1, 11))
NAMED = tuple(
    CardRow(name, copies=5) for name in ["Dragon", "Elf", "Giant", "Imp", "Newt", "Troll", "Witch"]
)
AGES = grid("lions owls foxes frogs", ["Egg", "Cub", "Youth", "Adult", "Elder", "Ghost"])


def made(deck, *args, **kwargs):
    return replace(design(*args, **kwargs), deck=deck)


def compiled(*args, **kwargs):
    return compile_design(made(*args, **kwargs))


def is_a_set(deck, kind, hand):
    return Target.of(compiled(deck).rules, kind, None).is_met(hand.split())


def test_five_animal_suits_with_two_wild_jokers_and_a_costly_card():
    deck = (*ANIMALS, CardRow("Joker", copies=2), CardRow("Hunter"))
    texts = "Jokers are wild.", "When a player calls, whoever holds the Hunter takes a letter."
    hands = {0: "7-lions 7-bears joker joker", 2: "hunter 1-owls 3-owls 5-owls"}
    game = ruled(*texts, hands=hands, stock="", made=made(deck))
    game.call(2, "partner")
    assert game.scores == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("deck", "kind", "hand", "is_met"),
    [
        (NAMED, "matching", "imp imp imp imp", True),
        (NAMED, "matching", "imp imp imp elf", False),
        (NAMED, "running", "dragon elf giant imp", False),
        (AGES, "running", "egg-owls cub-owls youth-lions adult-owls", True),
        (AGES, "running", "elder-owls ghost-owls egg-owls cub-owls", False),
        (ANIMALS, "diverse", "7-bears 8-owls 9-lions 10-frogs", True),
        (ANIMALS, "diverse", "7-bears 8-owls 9-lions 10-bears", False),
        (ANIMALS, "suited", "1-bears 2-bears 3-bears 4-bears", True),
        ((*ANIMALS, CardRow("Imp")), "running", "8-owls 9-owls 10-owls imp", False),
        ((*ANIMALS, CardRow("Imp", rank="4")), "running", "1-owls 2-owls 3-owls imp", True),
        ((*ANIMALS, CardRow("Imp", rank="4")), "diverse", "1-owls 2-lions 3-bears imp", False),
    ],
)
def test_a_set_is_judged_by_the_decks_own_ranks_and_suits(deck, kind, hand, is_met):
    assert is_a_set(deck, kind, hand) == is_met


def test_a_deck_that_is_too_small_is_refused_with_the_numbers():
    found = compiled(AGES, players=6)
    assert "24 cards, and 6 players need at least 28: 24 for 6 hands" in found.deck_fault
    assert found.rules.deck.faces == ()
    assert compiled(AGES[:20]).deck_fault == ""
    assert "1 for the shared card" in compiled(AGES[:20], add="shared-cards").deck_fault


def test_a_deck_that_makes_no_set_is_refused_unless_wild_cards_complete_one():
    three_suits = grid("lions owls foxes", range(1, 11))
    assert "No set can be made" in compiled(three_suits).deck_fault
    assert compiled(three_suits, add="wild-cards", wild="jokers").deck_fault == ""
    for kind, fault in (("running", False), ("diverse", True)):
        answers = {"set-collection": {"set-type": kind}}
        assert bool(compiled(three_suits, answers=answers).deck_fault) == fault


def test_a_large_table_shuffles_two_decks_unless_one_is_enough():
    large = grid("lions owls foxes frogs bears", range(1, 21))
    copies = [compiled(deck, "kent", players=10).rules.deck.copies for deck in (ANIMALS, large)]
    assert copies == [2, 1]


@pytest.mark.parametrize(
    ("deck", "block", "why"),
    [
        (NAMED, "pattern-building", "four ranks in a row"),
        (NAMED, "change-the-rules", "only one kind"),
        (NAMED, "try-a-rule", "only one kind"),
        (NAMED, "scoring-cards", "at least five"),
        (NAMED, "wild-cards", "none of the cards"),
    ],
)
def test_a_block_that_the_deck_cannot_serve_is_idle(deck, block, why):
    found = compiled(deck, add=block)
    assert found.wires[block].standing is Standing.IDLE and why in found.wires[block].why
    assert found.rules.deck.faces


def test_the_set_changes_only_among_those_that_the_deck_makes():
    deck = tuple(replace(row, copies=2) for row in grid("lions owls", range(1, 9)))
    game = Table(compiled(deck, add="change-the-rules").rules)
    for _ in range(4):
        game.run_out()
        game.next_round()
    played = [event.data["terms"] for event in game.logged("round-end")]
    assert played == ["matching", "running", "suited", "matching"]


def test_the_designer_chooses_the_wild_cards():
    found = compiled(NAMED, add="wild-cards", wild="dragons")
    assert found.wires["wild-cards"].text.startswith("Dragons are wild: each stands for")
    assert found.rules.wild_cards == {"dragon"}


def test_the_rules_describe_the_designers_deck():
    def told(*args, **kwargs):
        return " ".join(sentence.text for sentence in compiled(*args, **kwargs).sentences)

    assert "four copies of one card" in told(NAMED)
    runs = told(AGES, add="change-the-rules scoring-cards")
    assert "in this order: Egg, Cub, Youth, Adult, Elder, Ghost" in runs
    assert "high cards are Youths, Adults, Elders and Ghosts" in runs
    kent = told(NAMED, "kent")
    assert "teams by lot" in kent and "first dealer by lot" in kent
    assert not {"ace", "aces", "twos", "red"} & set(f"{runs} {kent}".lower().split())


@pytest.mark.parametrize(
    "chosen",
    [
        made(ANIMALS, add="wild-cards scoring-cards", wild="jokers"),
        made(NAMED, "kent", "deduction taking-the-pile"),
        made(NAMED, "kent", "hidden-personal-goal", "race-to-finish", players=12),
        made((*AGES, *NAMED), add="change-the-rules shared-cards"),
        made(grid(" ".join(f"s{n}x" for n in range(50)), range(1, 21)), add="change-the-rules"),
    ],
)
def test_bots_play_a_designers_deck_and_the_match_replays_and_leaks_nothing(chosen):
    match = casual_match(chosen, max_rounds=3)
    assert match.rules.deck.faces and any(event.type == "swap" for event in match.events)
    assert leaks(match) == [] and replayed(match).events == match.events


def test_a_round_is_retold_though_its_call_came_before_any_middle_was_flipped():
    found = compiled(NAMED, "kent")
    game = Table(found.rules, {0: "imp imp imp imp"})
    game.call(2, "partner")
    events = [event for event in game.events if event.type != "middle"]
    parts = worked_example(found, SampleMatches(1, (events,)))
    assert "the call was right" in told_in(parts)
