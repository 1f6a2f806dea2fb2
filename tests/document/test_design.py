import base64
import json
from dataclasses import replace

import pytest

from builder import document
from builder.document import BadFile, Design, HistoryEntry, Report, share_link, tag_names, tags
from builder.errors import UsageError
from builder.games.open_game import open_game

DESIGN = Design().with_block("no-turns").with_block("fun-tension").with_feeling("tense")


def link_to(payload):
    code = base64.urlsafe_b64encode(json.dumps(payload).encode()).decode().rstrip("=")
    return f"https://boardgame.syntax.prayasabhinav.net/#play/{code}"


def test_adding_to_a_one_block_group_replaces_its_block_with_its_answers_and_pin():
    design = Design().with_block("most-points").with_pin("most-points")
    design = design.with_answer("most-points", "visibility", "hidden").with_block("one-loser")
    assert design == Design(blocks=("one-loser",))


def test_iterate_counts_a_turn_and_remembers_the_canvas():
    design = DESIGN.iterated("First.").with_block("drafting")
    assert (design.turn, design.history) == (1, (HistoryEntry(1, "First."),))
    assert (design.previous_blocks, design.previous_feelings) == (DESIGN.blocks, ("tense",))
    assert Design().with_block("drafting").iterated("").history[0].source == "empty"


def test_mark_complete_needs_a_kind_of_fun_and_changes_no_turn():
    with pytest.raises(UsageError, match="Kind of fun"):
        DESIGN.without_block("fun-tension").completed()
    design = DESIGN.completed("Done.")
    assert (design.locked, design.turn, design.previous_blocks) == (True, 0, ())
    assert design.history == (HistoryEntry(0, "Done.", kind="complete"),)


def test_a_complete_design_can_be_playtested_but_not_changed_until_it_is_developed_further():
    locked = DESIGN.completed()
    assert not locked.allows(locked.with_block("drafting"))
    assert locked.allows(replace(locked, played=({"minutes": 9},)))
    assert locked.allows(locked.developed_further())
    with pytest.raises(UsageError, match="marked complete"):
        locked.iterated("")
    assert [each.kind for each in locked.developed_further().iterated("").history] == [
        "complete",
        "turn",
    ]


def test_a_report_outlives_its_block():
    design = Design().with_block("bidding").with_report("bidding", Report(note="Loud."))
    assert [test.id for test in document.tests_for(design.without_block("bidding"))] == ["bidding"]


def test_a_new_fact_or_section_takes_its_usual_place():
    design = Design().with_fact("Time", "1").with_fact("Age", "8").with_fact("Players", "2")
    assert [fact.label for fact in design.facts] == ["Players", "Time", "Age"]
    design = design.with_section("HOW TO PLAY", "a").with_section("What you need", "b")
    design = design.with_section("How to play", "c")
    assert [(s.heading, s.text) for s in design.sections] == [
        ("What you need", "b"),
        ("HOW TO PLAY", "c"),
    ]


def test_a_tag_is_an_exact_name_and_is_stale_when_it_is_not_on_the_canvas():
    design = replace(DESIGN, narrative="@no turns, @Tense, @tensely, @one knows, cannot say")
    assert [(tag.id, tag.stale, design.narrative[tag.start : tag.end]) for tag in tags(design)] == [
        ("no-turns", False, "@no turns"),
        ("tense", False, "@tense"),
        ("one-knows-cannot-say", True, "@one knows, cannot say"),
    ]
    assert set(tag_names(design)) == {"tense", "tension", "no turns"}


def test_a_share_link_is_compact_json_with_a_list_for_every_group():
    design = Design().with_block("abstract").with_feeling("tense")
    code = share_link(design.with_section("After playing, talk about", "- Trop long ?\n- é"))
    code = code.removeprefix("https://boardgame.syntax.prayasabhinav.net/#play/")
    assert "=" not in code
    assert base64.urlsafe_b64decode(code + "==").decode() == (
        '{"b":{"theme":["abstract"]},"a":{},"f":["tense"],"q":["Trop long ?","é"]}'
    )


def test_a_share_link_opens_as_a_new_design_with_all_that_it_carries():
    king = open_game("king").design.with_feeling("clever")
    king = king.with_answer("most-points", "visibility", "hidden")
    file = open_game(share_link(king))
    assert file.needs_path
    for field in ("blocks", "feelings", "answers", "game"):
        assert getattr(file.design, field) == getattr(king, field)
    assert file.design.sections == king.sections[-1:]


def test_a_share_link_drops_what_upstream_drops():
    groups = {"theme": ["nope", "absurd", "poetic"], "timing": ["drafting"]}
    design = open_game(link_to({"b": groups, "f": ["odd"], "q": [" ", *["x" * 400] * 20]})).design
    assert (design.blocks, design.feelings) == (("absurd",), ())
    assert design.sections[0].text.splitlines() == ["- " + "x" * 300] * 12


@pytest.mark.parametrize(
    "link", [link_to({"b": {"theme": "absurd"}}), link_to([]), link_to({"f": ["tense"]})[:-5]]
)
def test_a_damaged_share_link_is_refused(link):
    with pytest.raises(BadFile, match="share link"):
        open_game(link)
