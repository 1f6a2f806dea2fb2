"""Decks, event decks and rules that play, in the game file."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from builder.document import CardRow, EventRow, GameFile, HouseRule, upstream
from builder.document.recovery import Recovery
from builder.games.open_game import KNOWLEDGE, open_draft, open_game, restore_settings

KEMPS = open_game("kemps")
OWN = replace(
    KEMPS.design,
    deck=(CardRow("Fox", copies=4), CardRow("fox", copies=-1), CardRow(), CardRow(suit="Lions")),
    events=(EventRow("Storm", 2, "not a sentence"),),
    house_rules=(HouseRule("Jokers are wild.", plays=True), HouseRule("Jokers are wild.")),
)
MARKUP = st.sampled_from(["\n```\n", "```json\n", "\n## Saved state\n", "<b>", "\u2028", "\ud800"])
TEXTS = st.lists(MARKUP | st.text(max_size=3), max_size=3).map("".join)


def reopened(data):
    return GameFile(data, None, KNOWLEDGE)


def key_of(data):
    return json.loads(data.decode().split("```json\n")[1].split("\n```")[0])["playtest"]


def with_key(**key):
    data = KEMPS.bytes_for(KEMPS.design.with_setting("word", "A"))
    return reopened(data.replace(b'"settings": {"word": "A"}', json.dumps(key)[1:-1].encode()))


def test_faulty_rows_are_stored_too_and_plain_rules_as_they_always_were():
    data = KEMPS.bytes_for(OWN)
    assert (reopened(data).design, reopened(data).warnings) == (OWN, ())
    assert key_of(data)["version"] == 1
    assert key_of(data)["deck"][2:] == [{}, {"suit": "Lions"}]
    assert key_of(data)["house_rules"][1] == {"text": "Jokers are wild.", "step": "play"}


def test_going_back_to_the_usual_deck_leaves_no_trace():
    file = reopened(KEMPS.bytes_for(OWN))
    assert not {"deck", "events"} & set(key_of(file.bytes_for(replace(OWN, deck=(), events=()))))
    assert file.bytes_for(KEMPS.design) == KEMPS.saved_bytes


@settings(max_examples=25)
@given(TEXTS, TEXTS, st.integers())
def test_any_text_comes_back_and_is_never_markdown(name, text, number):
    design = replace(KEMPS.design, deck=(CardRow(name, value=number, text=text),))
    data = KEMPS.bytes_for(replace(design, events=(EventRow(name, number, text),)))
    assert reopened(data).design.deck == design.deck
    assert not upstream.obstacles(reopened(data).opened)
    was, now = (MarkdownIt().parse(each.decode()) for each in (KEMPS.saved_bytes, data))
    assert [token.type for token in now] == [token.type for token in was]


def test_damaged_values_warn_and_outlive_edits():
    rows = [{"name": "Fox", "copies": "many", "art": "x.png"}, 7, {"rank": 2, "copies": "3"}]
    file = with_key(deck=rows, events="storm", house_rules=[{"text": "Hum.", "plays": "yes"}])
    fox, other = file.design.deck
    assert (fox, other) == (CardRow("Fox"), CardRow(rank="2", copies=3))
    assert (file.design.events, file.design.house_rules) == ((), (HouseRule("Hum."),))
    for word in ('copies = "many"', "deck.art", "row 2: 7", '"storm"', 'plays = "yes"'):
        assert word in " ".join(file.warnings)
    edited = replace(file.design, deck=(replace(fox, name="Owl"), other), events=(EventRow("A"),))
    key = key_of(file.bytes_for(edited))
    assert key["deck"] == [{**rows[0], "name": "Owl"}, rows[2], 7]
    assert key["events"] == [{"name": "A"}, "storm"]
    assert key["house_rules"] == [{"text": "Hum.", "plays": "yes"}]


@pytest.mark.parametrize("stored", [None, 0, "", {}, [[]], [{"name": [], "value": 1.5}], True])
def test_whatever_stands_for_the_deck_opens_and_is_kept(stored):
    file = with_key(deck=stored)
    assert key_of(file.bytes_for(file.design.with_setting("word", "B")))["deck"] == stored


def test_a_draft_and_a_copy_bring_them_back(tmp_path):
    recovery = Recovery(tmp_path)
    recovery.keep(KEMPS, OWN)
    (record,) = tmp_path.glob("*.json")
    (tmp_path / "left.json").write_bytes(record.read_bytes())
    recovery.close()
    assert [open_draft(draft)[1] for draft in recovery.abandoned()] == [OWN]
    (copy := tmp_path / "copy.md").write_bytes(KEMPS.bytes_for(OWN))
    assert restore_settings(KEMPS.design, copy) == OWN
