"""The shared blocks and the themes, with decks of a designer's own."""

import json
import re
from dataclasses import replace

import pytest

from builder.blocks import Standing
from builder.blocks.declaration import Feature
from builder.blocks.rules import SHARED
from builder.document import CardRow
from builder.engine.match import Match
from builder.games import compile_design
from tests.blocks.test_redeals import check
from tests.house_rules.support import with_rules
from tests.house_rules.test_any_rules import check_invention
from tests.leaks import Past
from tests.live.remote import Room
from tests.scripted import design

RANKS = ("Cub", "Scout", "Hunter", "Elder", "1", "7", "Queen", "Ace")
ANIMALS = tuple(
    CardRow(suit=suit, rank=rank) for suit in ("Lions", "Owls", "Sea foxes", "猫") for rank in RANKS
)
NAMES = ("Dragon", "Thank You", "Queen Bee", "Imp", "Old oak", "Fish", "龍", "Troll")
NAMED = tuple(CardRow(name, copies=6) for name in NAMES)
MIXED = (*ANIMALS, *(CardRow(suit="Bats", rank=rank) for rank in RANKS), CardRow("Joker", copies=2))
WITH_HANDS = [block for block, rule in SHARED.items() if Feature.HANDS in rule.uses]
NAMING_KINDS = ["deduction", "ask-for-cards", "negotiation"]
_GAMES = {"animals": ("king", ANIMALS), "named": ("kemps", NAMED), "mixed": ("kemps", MIXED)}


def on(deck, blocks, **settings):
    game, rows = _GAMES[deck]
    return replace(design(game, blocks, **{"max_rounds": 1, **settings}), deck=rows)


@pytest.mark.parametrize("deck", _GAMES)
@pytest.mark.parametrize("block", WITH_HANDS)
def test_a_block_that_uses_hands_plays_replays_and_leaks_nothing(block, deck):
    compiled, _ = check_invention(on(deck, block))
    assert compiled.deck_fault == ""
    assert compiled.wires[block].standing is Standing.ACTIVE


@pytest.mark.parametrize("deck", _GAMES)
def test_a_person_is_never_shown_an_id_or_a_key(deck):
    compiled = compile_design(on(deck, " ".join(NAMING_KINDS)))
    room, said = Room(compiled.rules), set()
    room.host.speed = 8

    def read(frame):
        labels = [button["label"] for button in frame["prompt"]["buttons"]]
        lines = [line["text"] for line in frame["commentary"]]
        said.update((frame["narration"], frame["prompt"]["text"], *labels, *lines))

    def has_had_an_answer(frame):
        return frame["reveal"] or any(zone["id"].startswith("answers") for zone in frame["zones"])

    frame = room.play_until(has_had_an_answer, read)[0]
    assert any(" asked " in words for words in said)
    ids = [card for card in compiled.rules.deck.cards if "-" in card]
    assert not re.findall("|".join(["(?:rank|suit|card):\\w", *ids]), " ".join(said))
    cards = json.loads(json.dumps(frame))["look"]["cards"]
    assert [card["id"] for card in cards] == list(compiled.rules.deck.cards)


def test_the_leak_check_knows_a_card_by_its_id_or_name_and_not_by_a_chance_word():
    made = replace(
        on("named", ""), deck=(*NAMED, CardRow("2", copies=4), CardRow("Cards", copies=4))
    )
    past = Past(Match(compile_design(made).rules))
    assert past.cards_in({"cards": 2, "text": "Cards went to 2 players, Dragon or no."}) == set()
    named = {"value": [["cards"]], "text": "A drew the Dragon, Old oak and the 2."}
    assert past.cards_in(named) == {"cards", "dragon", "old-oak", "card-2"}


@pytest.mark.parametrize("deck", ["animals", "mixed"])
def test_redealing_the_unseen_cards_changes_nothing(deck):
    check(compile_design(on(deck, "passing-cards")).rules)


@pytest.mark.parametrize("block", NAMING_KINDS)
def test_a_block_that_has_players_name_a_rank_is_idle_with_too_many_to_choose_from(block):
    many = tuple(CardRow(f"Beast {number}", copies=4) for number in range(31))
    wire = compile_design(replace(design("kemps", block), deck=many)).wires[block]
    assert (wire.standing, "more than 30" in wire.why) == (Standing.IDLE, True)


def test_a_rule_that_names_a_card_of_an_idle_deck_blames_the_deck():
    made = replace(design("king"), deck=NAMED)
    compiled = compile_design(with_rules(made, "When a player takes a Dragon, they lose 5 points."))
    assert compiled.deck_fault
    assert compiled.house_rules[0].why.startswith("Your deck is idle")


def test_the_rulebook_speaks_of_no_suits_where_there_are_none():
    text = compile_design(on("named", "negotiation")).wires["negotiation"].text
    assert "suit" not in text
    assert "asked for by its name" in text


def test_a_theme_leaves_the_designers_words_alone_and_dresses_the_rest():
    sentence = "When a player wins a round, whoever holds a heart gains 1 point."
    made = with_rules(design("king", "fantasy"), sentence)
    assert compile_design(made).look.dress(f"{sentence} A jack.") == f"{sentence} An imp."
    look = compile_design(on("named", "fantasy")).look
    assert look.dress("the QUEEN BEE and a spade") == "the QUEEN BEE and a moon"
    assert compile_design(on("animals", "fantasy")).look.dress("queen of Owls") == "witch of Owls"
