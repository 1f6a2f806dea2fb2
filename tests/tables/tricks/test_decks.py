"""A designer's deck at the tricks table."""

import re
from dataclasses import replace

import pytest

from builder.blocks import Standing
from builder.decks import USUAL_ROWS
from builder.document import CardRow
from builder.games.matches import play_match
from builder.tables.tricks.editors import ContractEditor
from tests.leaks import leaks
from tests.scripted import replayed
from tests.tables.tricks.deals import ANIMALS, PIQUET, Deal, compiled, king, rows

NO_QUEENS = tuple(row for row in USUAL_ROWS if row.rank != "Q")


def rulebook(**changes):
    return " ".join(sentence.text for sentence in compiled(**changes).sentences)


@pytest.mark.parametrize(
    ("deck", "fault"),
    [
        (rows("a b c d bears", "1 2 3"), "at most 4 suits, and the deck has 5: bears"),
        (rows("a b", " ".join(map(str, range(1, 15)))), "at most 13 ranks, and the deck has 14"),
        ((*PIQUET[1:], replace(PIQUET[0], copies=2)), "2 copies of the seven of clubs"),
        ((*PIQUET, CardRow("Dragon", "clubs")), "the Dragon has no rank"),
        ((*PIQUET, CardRow("Joker")), "the joker has no suit or rank"),
        ((*ANIMALS, CardRow("Rex", "lions", "3")), "three of lions and the Rex have the same"),
        (PIQUET[:11], "11 cards, too few to deal: 4 players need at least 12"),
    ],
)
def test_a_deck_that_does_not_fit_says_why_and_the_usual_one_is_dealt(deck, fault):
    made = compiled(deck=deck)
    assert fault in made.deck_fault
    assert made.rules == king()


def test_the_lowest_cards_are_left_out_to_make_the_deal_even():
    text = rulebook(deck=PIQUET, players=5)
    assert "take out the seven of clubs and the seven of diamonds." in text
    assert "deal 6 cards each" in text


def test_ranks_rise_in_the_decks_order_and_its_suits_are_followed_and_trumped():
    deck = rows("lions owls foxes", "Cub Scout Chief Elder")
    hands = ("scout-lions cub-owls", "chief-lions scout-owls", "cub-lions cub-foxes")
    deal = Deal(*hands, deck=deck, contract="positive")
    assert list(deal.asked.labels.values()) == ["lions", "owls", "foxes", "no trump"]
    deal.say("suit:fox").play("scout-lions")
    assert deal.why_not("scout-owls") == "You must follow suit: lions were led."
    assert deal.play("chief-lions cub-lions scout-owls cub-foxes cub-owls").winners == [1, 2]


def test_other_suits_and_the_highest_ranks_stand_in_and_contracts_are_named_for_them():
    text = rulebook(deck=ANIMALS)
    assert "No foxes: −20 for each fox. You may not lead foxes" in text
    assert "No nines or sevens: −30 for each nine or seven." in text
    assert "No nine of foxes: −160 for the nine of foxes." in text
    deal = Deal("10-owls", "8-owls", "8-foxes", "1-lions", deck=ANIMALS, contract="no-queens")
    assert deal.finish().logged("score") == [{"seat": 0, "amount": -100, "why": "2 eights at −50"}]


def test_a_contract_whose_cards_the_deck_lacks_is_left_out_and_it_is_said():
    made = compiled(deck=NO_QUEENS)
    assert made.rules.rounds == 9
    assert "“No queens” is not played, since the deck has no card" in rulebook(deck=NO_QUEENS)
    editor = ContractEditor()
    labels = [getattr(row, "label", "") for row in editor.rows(editor.new("no-queens"), made)]
    assert "Each queen (not in the deck)" in labels


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"add": "hidden-identity", "deck": NO_QUEENS}, "queens of clubs and spades"),
        ({"add": "set-collection", "deck": PIQUET[8:]}, "four suits"),
        ({"add": "trump-suit", "deck": PIQUET[8:], "trump": "C"}, "lacks the suit"),
        ({"add": "wild-cards", "deck": PIQUET}, "none of the cards"),
        ({"add": "wild-cards", "wild": "jokers"}, "none of the cards"),
    ],
)
def test_a_block_that_needs_other_cards_is_idle(changes, why):
    wire = compiled(**changes).wires[changes["add"]]
    assert wire.standing is Standing.IDLE and why in wire.why


def test_the_wild_cards_block_takes_the_cards_of_its_setting():
    changes = {"add": "wild-cards", "wild": "the queen of spades"}
    deal = Deal("AC 2S", "2C QS", "3C 4S", "4C 5S", contract="no-men", **changes)
    assert deal.play("AC QS 3C 4C").winners == [1]
    assert "The queen of spades is wild." in rulebook(**changes)


@pytest.mark.parametrize(
    "add",
    [
        "trump-suit declaring-combinations scoring-cards set-collection area-control",
        "fully-cooperative one-knows-cannot-say forced-capture",
        "hidden-personal-goal pattern-building wild-cards hand-management",
    ],
)
def test_nothing_speaks_of_the_usual_cards_or_of_keys_when_animals_are_dealt(add):
    match = play_match(king(add, deck=ANIMALS[:-2], max_rounds=5), ["casual"] * 4)
    assert (replayed(match).events, leaks(match)) == (match.events, [])
    told = (event.data.get("text") or event.data.get("why", "") for event in match.events)
    text = " ".join((*told, rulebook(deck=ANIMALS[:-2], add=add)))
    usual = r"\b(?:club|diamond|heart|spade|jack|queen|king|ace)s?\b|(?:suit|rank):\S|\d-[a-z]"
    assert re.findall(usual, text, re.IGNORECASE) == []
