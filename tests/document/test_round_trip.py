"""Whatever is designed or typed comes back from the file as it was."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from builder.catalog import BLOCKS, FEELINGS, GAMES, PART_TESTS
from builder.document import HouseRule, Report
from builder.document.escaping import escaped, unescaped
from builder.document.parts import PROSE_HEADINGS
from builder.errors import UsageError
from builder.games.open_game import new_game
from tests.document.boardgame_builder import upstream_open
from tests.document.support import KEMPS, KEMPS_STATE, LIST_ONLY, SAVED_DESIGN, load

AWKWARD = [
    *("\n", "\n\n", "\r\n", " ", "    ", "\t", "\\", "#", "# ", "## ", "|", "=1+1", "===", "---"),
    *("```", "```json\n", "~~~", "\n```\n", "<b>", "<!--", "![a](http://example.invalid/a.png)"),
    *("## Its blocks\n", "## Saved state\n", "Saved state", "- Timing: no turns", "- From: me"),
    *(
        "Made with boardgameBuilder 1.",
        '{"mechanics": {}}',
        "word",
        "눈치",
        "é",
        "@tense",
        "\u2028",
        "#\xa0",
    ),
]
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=6).map("".join)
blocks = st.sampled_from(sorted(BLOCKS))
feelings = st.sampled_from(sorted(FEELINGS))
answers = st.sampled_from(
    [(b.id, q.id, o.id) for b in BLOCKS.values() for q in b.questions for o in q.options]
)
reports = st.builds(Report, st.just(("tense",)), st.sampled_from(["yes", None]), texts)


def edit(method, *arguments):
    return st.tuples(st.just(method), st.tuples(*arguments))


OTHER_EDITS = {
    "drop a block": lambda d, n: d.without_block(d.blocks[n % len(d.blocks)]) if d.blocks else d,
    "answer": lambda d, answer: d.with_block(answer[0]).with_answer(*answer),
    "narrate": lambda d, text: replace(d, narrative=text),
    "stand in": lambda d, flag: replace(d, stand_in=flag),
    "house rule": lambda d, text: replace(d, house_rules=(*d.house_rules, HouseRule(text, "end"))),
    "reverse sections": lambda d: replace(d, sections=d.sections[::-1]),
    "record a playtest": lambda d, record: replace(d, played=(*d.played, record)),
    "drop facts": lambda d: replace(d, facts=()),
}
edits = st.one_of(
    edit("with_block", blocks),
    edit("drop a block", st.integers(0, 9)),
    edit("with_feeling", feelings),
    edit("without_feeling", feelings),
    edit("answer", answers),
    edit("with_setting", st.just("players"), st.sampled_from([4, 6, None])),
    edit("played_on", st.sampled_from(sorted(GAMES))),
    edit("stand in", st.booleans()),
    edit("house rule", texts),
    edit("with_pin", blocks),
    edit("record a playtest", st.fixed_dictionaries({"notes": texts})),
    edit("with_report", st.sampled_from(["bidding", *PART_TESTS]), st.none() | reports),
    edit("narrate", texts),
    edit("iterated", texts),
    edit("completed", texts),
    edit("with_title", texts),
    edit("with_intro", texts),
    edit("with_fact", st.sampled_from(["From", "Time", "Age"]) | texts, st.none() | texts),
    edit("with_section", st.sampled_from(PROSE_HEADINGS) | texts, st.none() | texts),
    edit("reverse sections"),
    edit("drop facts"),
)
STARTS = {
    "known game": KEMPS.encode(),
    "list only": LIST_ONLY.rstrip().replace("\n", "\r\n").encode("cp1252"),
    "saved design": SAVED_DESIGN.encode(),
    "state only": f"```json\n{KEMPS_STATE}\n```".encode(),
    "own Markdown": KEMPS.replace(
        "- a 52", "### Cards\n\n```\n## x\n```\n\n<br>\n\n- a 52"
    ).encode()
    + b"\n## Notes\n\nMine",
    "plain text": b"Rules\n\nFollow suit.",
    "empty": b"",
    "new": new_game("king").saved_bytes,
}


def applied(design, name, arguments):
    try:
        return (OTHER_EDITS.get(name) or getattr(type(design), name))(design, *arguments)
    except UsageError:
        return design


@pytest.mark.parametrize("start", STARTS.values(), ids=STARTS)
@settings(max_examples=40)
@given(st.lists(edits, min_size=1, max_size=8))
def test_any_edits_come_back_from_the_file_and_undoing_them_gives_its_bytes(start, steps):
    file = load(start)
    design = file.design
    for step in steps:
        design = applied(design, *step)
    reopened = load(file.bytes_for(design))
    assert reopened.design == design
    assert not any("disagree" in warning for warning in reopened.warnings)
    exported = file.export_bytes(design)
    assert upstream_open(exported) == (set(design.blocks), list(design.feelings))
    assert load(exported).design.title == design.title
    assert file.bytes_for(file.design) == start
    assert load(reopened.bytes_for(file.design)).design == file.design


@settings(max_examples=300)
@given(texts)
def test_escaping_can_be_undone(text):
    assert unescaped(escaped(text)) == text


@settings(max_examples=150)
@given(texts)
def test_typed_text_never_becomes_a_heading_a_fence_html_or_an_image(text):
    file = load(KEMPS)
    design = (
        file.design.with_title(text).with_fact("From", text).with_section("What you need", text)
    )
    tokens = MarkdownIt().parse(file.export_bytes(design).decode())
    kinds = [each.type for token in tokens for each in (token, *(token.children or ()))]
    assert (kinds.count("heading_open"), kinds.count("fence")) == (7, 1)
    assert not {"html_block", "html_inline", "image"} & set(kinds)


def test_editing_a_section_leaves_its_own_markdown_working():
    file = load(STARTS["own Markdown"])
    longer = file.design.section("What you need") + "\n- a <b>bell"
    saved = file.bytes_for(file.design.with_section("What you need", longer))
    assert b"### Cards\n\n```\n## x\n```\n\n<br>" in saved
    assert b"- a \\<b>bell" in saved
