"""Every rule block is enrolled here, on each of its tables, with the companions that it needs."""

from dataclasses import replace

import pytest

from builder.games import compile_design
from builder.games.declared import RULES
from builder.games.matches import play_match
from tests.scripted import leaks, replayed, with_companions

RIVAL_OF_A_DEFAULT = {
    "direct-confrontation": "team-vs-team",
    "hidden-hands": "full-information",
    "most-points": "one-loser",
    "no-turns": "take-turns",
    "take-turns": "everyone-at-once",
    "set-collection": "pattern-building",
    "trick-taking": "forced-capture",
}
MATCHES = 25
"""At most; the first that shows the rule at work is enough."""


def experience(match):
    """All that the seats saw and did, without the credits."""
    return [replace(event, blocks=()) for event in match.events]


@pytest.mark.parametrize(
    ("block", "table"), [(block, table) for table in RULES for block in RULES[table]]
)
def test_a_rule_block_fires_finishes_replays_leaks_nothing_and_changes_the_game(block, table):
    design = with_companions(block, table)
    other = design.without_block(block)
    if RULES[table][block].default_for:
        other = other.with_block(RIVAL_OF_A_DEFAULT[block])
    compiled, without = compile_design(design), compile_design(other).rules
    assert not compiled.clashes
    told = " ".join(s.text for s in compiled.sentences if block in s.blocks)
    assert told == compiled.wires[block].text != ""

    fired = changed = False
    for index in range(MATCHES):
        match = play_match(compiled.rules, ["casual"] * 4, index=index)
        assert not match.result.unfinished
        fired = fired or any(block in event.blocks for event in match.events)
        changed = changed or experience(match) != experience(
            play_match(without, ["casual"] * 4, index=index)
        )
        if fired and changed:
            break
    assert fired
    assert changed
    assert replayed(match).result == match.result
    assert leaks(match) == []
