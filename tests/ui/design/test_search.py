import json

import pytest

from builder.catalog import BLOCKS
from builder.paths import RESOURCES
from builder.ui.design.search import blocks_for, parts_for


@pytest.mark.parametrize(
    ("typed", "block"),
    [
        ("dice", "roll-and-move"),
        ("roll and", "roll-and-move"),
        ("joker", "wild-cards"),
        ("JOKERS", "wild-cards"),
        ("wild", "wild-cards"),
        ("meeple", "worker-placement"),
        ("simultanious", "everyone-at-once"),
    ],
)
def test_peoples_words_find_the_block(window, person, typed, block):
    person.keys("Ctrl+F")
    person.types(typed)
    person.keys("Return")
    assert block in window.session.design.blocks


def test_escape_in_the_search_box_clears_it_and_shows_the_games_settings(window, person):
    person.keys("Ctrl+F")
    person.types("joker")
    assert "Wild cards" in person.reads(window.design_tab().inspector)
    person.keys("Esc")
    assert not window.design_tab().blocks.search.text()
    assert "Wild cards" not in person.reads(window.design_tab().inspector)


def test_every_block_is_found_first_by_its_own_name():
    for id_, block in BLOCKS.items():
        found = blocks_for(block.name, "swap")
        assert BLOCKS[max(found, key=found.get)].name == block.name, id_


def test_deck_finds_the_deck(window, person):
    person.keys("Ctrl+F")
    person.types("deck")
    person.keys("Return")
    assert window.tabs["Cards"].isVisible() and not window.session.modified


@pytest.mark.parametrize("typed", ["", "?!", "zzzz"])
def test_nonsense_finds_nothing(typed):
    assert blocks_for(typed, "swap") == parts_for(typed) == {}


def test_the_other_words_are_all_for_real_blocks():
    assert set(json.loads((RESOURCES / "search-words.json").read_bytes())["blocks"]) <= set(BLOCKS)
