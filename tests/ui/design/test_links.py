"""Links between rules and feelings, and two versions side by side."""

from dataclasses import replace

import pytest

from builder.document import HouseRule
from builder.lab.study import Plan
from builder.ui.lab import monitor
from tests.ui.design.test_arranging import click

PATIENCE = 120_000


@pytest.fixture(autouse=True)
def short_batches(monkeypatch):
    monkeypatch.setattr(monitor, "USUAL_PLAN", Plan(40))


def test_a_feeling_is_linked_to_the_block_that_moves_it_with_the_measured_effect(
    window_on, person, qtbot
):
    window = window_on("king", lab=True)
    session, tab = window.session, window.design_tab()
    rule = HouseRule("When a round starts, they gain 1 coin.", plays=True)
    design = replace(session.design, feelings=("lucky",), house_rules=(rule,))
    session.edit("Change", design.with_block("chance-alone-decides"))
    person.press(tab, "Links")
    qtbot.waitUntil(lambda: bool(session.effects and session.effects.games), timeout=PATIENCE)
    linked = {other for _, kind, other in tab.canvas.links_shown() if kind == "moves"}
    assert "chance-alone-decides" in linked and "house-rule:0" not in linked
    assert session.effects.clear("chance-alone-decides")["lucky"].difference.value < 0
    click(person, tab, "chance-alone-decides")
    assert "Measured without it" in person.reads(tab.inspector)


def test_a_block_is_linked_to_the_one_that_it_needs(window_on, person):
    window = window_on("kemps")
    session, tab = window.session, window.design_tab()
    needing, kind, needed, _ = next(link for link in session.links if link.kind == "needs")
    assert tab.canvas.links_shown() == []
    click(person, tab, needing)
    assert (needing, kind, needed) in tab.canvas.links_shown()
    session.edit("Remove", session.design.without_block(needed))
    assert all(needed not in link for link in tab.canvas.links_shown())


def test_side_by_side_marks_what_differs_measures_both_and_plays_either(window_on, person, qtbot):
    window = window_on("king", lab=True)
    session, tab = window.session, window.design_tab()
    before = session.compiled.rules
    session.edit("Add", session.design.with_block("doubling-the-stakes"))
    person.press(tab, "Two versions side by side")
    two = tab.side_by_side
    assert two.tiles.accessibleName() == "What differs. doubling the stakes: only here"
    qtbot.waitUntil(lambda: person.reads(two).count("Mean length") == 2, timeout=PATIENCE)
    for button, rules in (("the other version", before), ("your design", session.compiled.rules)):
        window.show_tab("Design")
        person.press(two, f"Play {button}")
        qtbot.waitUntil(lambda r=rules: window.tabs["Play"].live.host.rules == r)
    window.show_tab("Design")
    two.other.setFocus()
    person.keys("Esc")
    assert tab.canvas.isVisible() and "doubling-the-stakes" in session.design.blocks
