"""Every rule block is enrolled here, on each of its tables, with the companions that it needs."""

from dataclasses import replace

import pytest

from builder.blocks import Standing
from builder.bots import Bot
from builder.engine import moments
from builder.engine.moments import Phase
from builder.games import compile_design
from builder.games.declared import RULES
from builder.games.matches import play_match
from builder.tables import TABLES
from builder.tables.swap.bots.bot import SwapBot
from tests.leaks import leaks
from tests.scripted import at_a_full_table, casual_match, design, replayed, with_companions

MATCHES = 25
"""At most; the first that shows the rule at work is enough."""

every_rule = pytest.mark.parametrize(
    ("block", "table"), [(block, table) for table in RULES for block in RULES[table]]
)


@pytest.fixture
def guessed(monkeypatch):
    """The kinds of decision that any bot has answered at random."""
    kinds, at_random = set(), Bot.choose_at_random

    def noted(bot, decision):
        kinds.add(decision.kind)
        return at_random(bot, decision)

    monkeypatch.setattr(Bot, "choose_at_random", noted)
    return kinds


def experience(match):
    """What seats were asked, answered and shown of cards and scores, and how it all came out."""
    keys, rows = match.rules.table.event_keys, []
    for event in match.events:
        shows_cards = event.data.get("fact") == "shown"
        if event.type in keys and (shows_cards or event.type not in ("note", "chance", "shock")):
            values = [event.data.get(key) for key in (*keys[event.type], "choices")]
            rows.append((event.type, event.ms, event.seen_by, values))
    return rows


def without(block, table):
    """The same design with no such rule. None where the table cannot be played without it."""
    made = with_companions(block, table).without_block(block)
    if not RULES[table][block].default_for:
        return made
    # Left out, it would still apply, so another block has to take its place.
    for rival in RULES[table]:
        wires = compile_design(made.with_block(rival)).wires
        if block not in wires and wires[rival].standing is Standing.ACTIVE:
            return made.with_block(rival)
    return None


@every_rule
def test_a_rule_block_is_told_fires_finishes_replays_and_leaks_nothing(block, table, guessed):
    compiled = compile_design(with_companions(block, table))
    assert not compiled.clashes
    told = "\n".join(s.text for s in compiled.sentences if block in s.blocks)
    assert told == compiled.wires[block].text != ""

    for index in range(MATCHES):
        match = play_match(compiled.rules, ["casual"] * compiled.rules.players, index=index)
        assert not match.result.unfinished
        if any(block in event.blocks for event in match.events):
            break
    else:
        pytest.fail("it caused no event")
    assert replayed(match).result == match.result
    assert leaks(match) == []
    assert not guessed


@every_rule
def test_a_rule_block_changes_the_game_unless_it_is_what_the_table_always_does(block, table):
    made = with_companions(block, table)
    if (other := without(block, table)) is None:
        placed, left_out = (compile_design(d).rules for d in (made, made.without_block(block)))
        assert replace(placed, sources={}) == replace(left_out, sources={})
        return
    assert any(
        experience(casual_match(made, index)) != experience(casual_match(other, index))
        for index in range(MATCHES)
    )


@every_rule
def test_a_rule_block_plays_replays_and_leaks_nothing_at_a_full_table(block, table, guessed):
    made = at_a_full_table(with_companions(block, table))
    match = casual_match(made, max_rounds=2)
    assert match.rules.players == made.settings["players"]
    assert replayed(match).result == match.result
    assert leaks(match) == []
    assert not guessed


def test_commentary_alone_is_no_change_to_the_game(monkeypatch):
    plain, table = casual_match(design()), TABLES["swap"].table
    remark = Phase("", lambda round_: round_.context.announce("What a deal!"))
    monkeypatch.setattr(table, "phases", {**table.phases, moments.POINTS_SHARED: (remark,)})
    chatty = casual_match(design())
    assert len(chatty.events) > len(plain.events)
    assert experience(chatty) == experience(plain)


def test_a_decision_that_bots_have_no_answer_for_is_noticed(monkeypatch, guessed):
    monkeypatch.delitem(SwapBot.choices, "give-cards")
    casual_match(design(add="passing-cards"), max_rounds=1)
    assert guessed == {"give-cards"}
