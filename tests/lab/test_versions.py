"""Which designs are one version. The frozen files were written by the first release."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from builder.catalog import BLOCKS
from builder.decks import USUAL_ROWS
from builder.document import CardRow, Design, EventRow, HouseRule
from builder.games import compile_design
from builder.games.open_game import open_game
from builder.lab.edit_summary import as_played, edits_between
from builder.lab.people import people_on
from builder.lab.playtests import Version
from builder.lab.version_code import version_code
from tests.house_rules.support import with_rules

FROZEN = Path(__file__).parent / "frozen"
RECORDED = open_game(FROZEN / "recorded-kemps.md").design
CALLS = "When a player calls, they take a letter."
WINS = "When a player wins a round, they lose a letter."


@pytest.mark.parametrize(("game", "code"), [("kemps", "APA9"), ("kent", "6AWX"), ("king", "PX9Y")])
def test_a_design_with_nothing_of_its_own_keeps_its_released_version(game, code):
    released = json.loads((FROZEN / "versions.json").read_bytes())[game]
    assert Version.of(open_game(game).design).rules == released["bundled"]
    assert Version.of(Design(game=game, blocks=tuple(BLOCKS))).rules == released["with_every_block"]
    assert version_code(released["bundled"]) == code


@pytest.mark.parametrize(
    ("design", "tables"),
    [
        (RECORDED, 1),
        (RECORDED.with_setting("wild", "twos"), 1),
        (replace(RECORDED, house_rules=(HouseRule(CALLS),)), 1),
        (with_rules(RECORDED, "When a player rolls 6, they take a letter."), 1),
        (RECORDED.with_setting("wild", "sevens"), 0),
        (with_rules(RECORDED, CALLS), 0),
        (replace(RECORDED, deck=USUAL_ROWS[4:]), 0),
        (replace(RECORDED, events=(EventRow("Calm"),)), 0),
    ],
)
def test_a_released_record_counts_until_the_play_changes(design, tables):
    assert RECORDED.house_rules == (HouseRule("Jokers are wild."),)
    assert people_on(design).tables == tables


def test_a_version_follows_what_decides_the_play_and_not_how_it_looks():
    def version(*rules, **cells):
        deck = (*USUAL_ROWS, replace(CardRow("Fox"), **cells))
        return json.dumps(Version.of(with_rules(replace(RECORDED, deck=deck), *rules)).rules)

    assert version() == version(text="Sly", symbol="🦊", colour="orange")
    assert version(CALLS) == version("when a player calls they take 1 letter")
    others = [version(copies=2), version(name="Owl"), version(value=1), version(colour="red")]
    others += [version(rule=CALLS), version(CALLS), version(CALLS, WINS), version(WINS, CALLS)]
    assert len({version(), *others}) == len(others) + 1


def test_edits_name_house_rules_and_cards():
    both, second = with_rules(RECORDED, CALLS, WINS), with_rules(RECORDED, WINS)
    assert edits_between(second, both) == [f"added house rule 1 (“{CALLS[:-1]}”)"]
    assert edits_between(with_rules(RECORDED, "", WINS), both) == edits_between(second, both)
    assert edits_between(both, second) == [f"removed house rule 1 (“{CALLS[:-1]}”)"]
    other = replace(with_rules(RECORDED, CALLS), deck=USUAL_ROWS[4:])
    assert edits_between(second, other) == [
        f"changed house rule 1 to “{CALLS[:-1]}” and the deck from 52 cards to 48"
    ]
    assert edits_between(RECORDED, with_rules(RECORDED, *[CALLS] * 9)) == ["added 9 house rules"]


def test_an_idle_rule_is_no_edit_to_the_game_as_played():
    idle = with_rules(RECORDED, "When a player melds, they take a letter.")
    assert edits_between(RECORDED, idle)
    assert not edits_between(RECORDED, as_played(idle, compile_design(idle)))
