"""Files as people save them: each is the same design as the clean file, and keeps its form."""

import codecs
import json
import re

import pytest

from builder.document import Unknown
from tests.document.boardgame_builder import upstream_open
from tests.document.support import (
    KEMPS,
    KEMPS_STATE,
    LIST_ONLY,
    changed_lines,
    kemps_with,
    load,
    state_in,
)

CLEAN = load(KEMPS).design


def restated(**style):
    return KEMPS.replace(KEMPS_STATE, json.dumps(json.loads(KEMPS_STATE), **style))


def in_state(old, new):
    assert old in KEMPS_STATE
    return KEMPS.replace(KEMPS_STATE, KEMPS_STATE.replace(old, new))


def mixed_ends(text):
    return "".join(line + ("\r\n" if len(line) % 2 else "\n") for line in text.splitlines())


# Each of these can be applied to an edited file too, which gives the bytes that a save must.
FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no last newline": lambda text: text.rstrip().encode(),
    "text after the fence": lambda text: (text + "\nSent from my phone\n").encode(),
    "a fence after the fence": lambda text: (text + '\n```json\n{"mechanics": {}}\n```\n').encode(),
    "tildes": lambda text: text.replace("```", "~~~").encode(),
    "JSON fence": lambda text: text.replace("```json", "``` JSON ").encode(),
    "bare fence": lambda text: (
        text.replace("```json", "````").replace("\n```\n", "\n````\n").encode()
    ),
    "no state heading": lambda text: re.sub(r"## Saved state\n\n.*\n\n", "", text).encode(),
    "headings in capitals": lambda text: (
        text.replace("Its blocks", "ITS BLOCKS:").replace("Saved state", "SAVED STATE").encode()
    ),
    "deeper headings": lambda text: re.sub("## (Its|Saved)", r"### \1", text).encode(),
    "underlined headings": lambda text: re.sub("(?m)^## (.*)", r"\1\n-----", text).encode(),
    "front matter": lambda text: ("---\ntags: games\n---\n\n" + text).encode(),
}
SPELLINGS = {
    "mixed line ends": mixed_ends(KEMPS),
    "pretty-printed": restated(indent=2),
    "tabs and sorted keys": restated(indent="\t", sort_keys=True),
    "compact": restated(separators=(",", ":")),
    "ids in capitals": in_state('"one-loser"', '"ONE-LOSER"'),
    "a group in capitals": in_state('"timing"', '"Timing"'),
    "display names": in_state('"one-knows-cannot-say"', '"One knows, cannot say"'),
    "one id for a list": in_state('["no-turns"]', '"no-turns"'),
    "a list for one id": in_state('"one-loser"', '["one-loser"]'),
    "an id twice": in_state('["no-turns"]', '["no-turns", "no-turns"]'),
    "the wrong group": in_state('"timing"', '"simulation"'),
    "no-break spaces": LIST_ONLY.replace("# ", "#\xa0").replace("no turns", "no\xa0turns"),
    "no state": LIST_ONLY,
    "a list in capitals": LIST_ONLY.replace("- Timing: no turns", "* **TIMING:** No Turns"),
    "a wrapped list": LIST_ONLY.replace("one knows, cannot", "one knows,\n  cannot"),
    "ids in the list": LIST_ONLY.replace("one loser", "one-loser"),
}


def edited(design):
    return design.with_block("drafting").with_block("fantasy").with_feeling("tense")


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_a_file_in_another_form_is_the_same_design_and_is_saved_in_that_form(form):
    file = load(form(KEMPS))
    assert (file.design, file.warnings) == (CLEAN, ())
    assert file.bytes_for(file.design) == form(KEMPS)
    assert file.bytes_for(edited(CLEAN)) == form(load(KEMPS).bytes_for(edited(CLEAN)).decode())


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_a_file_spelt_another_way_is_the_same_design(text):
    file = load(text)
    assert (file.design, file.warnings) == (CLEAN, ())
    assert file.bytes_for(file.design) == text.encode()
    assert load(file.bytes_for(edited(CLEAN))).design == edited(CLEAN)


@pytest.mark.parametrize(
    "content",
    [*(form(KEMPS) for form in FORMS.values()), *SPELLINGS.values()],
    ids=[*FORMS, *SPELLINGS],
)
def test_an_export_always_opens_upstream_and_save_says_when_its_file_would_not(content, tmp_path):
    file, design = load(content), edited(CLEAN)
    expected = (set(design.blocks), ["tense"])
    assert upstream_open(file.export_bytes(design)) == expected
    notices = file.save(design, tmp_path / "out.md")
    if not notices:
        assert upstream_open((tmp_path / "out.md").read_bytes()) == expected


def test_save_names_what_upstream_would_refuse(tmp_path):
    assert load(KEMPS).save(edited(CLEAN), tmp_path / "clean.md") == ()
    (notice,) = load(FORMS["CRLF"](KEMPS + "Bye")).save(CLEAN, tmp_path / "windows.md")
    assert "line ends" in notice and "text after the saved state" in notice


@pytest.mark.parametrize("form", ["CRLF", "BOM", "UTF-16", "Windows-1252", "tildes", "JSON fence"])
def test_the_export_of_another_form_is_the_clean_file(form):
    assert load(FORMS[form](KEMPS)).export_bytes(CLEAN) == KEMPS.encode()


def test_an_export_keeps_text_that_followed_the_state():
    exported = load(KEMPS + "\nThanks to the club.\n").export_bytes(CLEAN)
    assert load(exported).design.section("Notes") == "Thanks to the club."


@pytest.mark.parametrize("heading", ["## Saved state\n", ""])
def test_an_earlier_json_fence_is_prose(heading):
    example = '```json\n{"mechanics": {"theme": "absurd"}}\n## Its blocks\n```\n\n'
    text = KEMPS.replace("## How to play", example + "## How to play")
    file = load(text.replace("## Saved state\n", heading))
    assert file.design.blocks == CLEAN.blocks
    assert example.encode() in file.bytes_for(edited(file.design))
    assert upstream_open(file.export_bytes(file.design))[0] == set(CLEAN.blocks)


def test_a_json_example_in_a_file_with_no_state_is_not_taken_for_one():
    assert load(LIST_ONLY + '\n```json\n{"score": 3}\n```\n').design.blocks == CLEAN.blocks


def test_a_fence_that_never_closes_does_not_swallow_the_block_list():
    assert load(LIST_ONLY.replace("## How to play", "```\n\n## How")).design.blocks == CLEAN.blocks


def test_an_edit_keeps_each_untouched_lines_own_end():
    before = mixed_ends(KEMPS).encode()
    after = load(before).bytes_for(CLEAN.with_block("race-to-finish"))
    old, new = before.splitlines(keepends=True), after.splitlines(keepends=True)
    differing = [was for was, now in zip(old, new, strict=True) if was != now]
    assert [line[:9] for line in differing] == [b"- Victory", b'{"mechani']


@pytest.mark.parametrize("style", [{"indent": 2}, {"indent": "\t"}, {"separators": (",", ":")}])
def test_the_state_keeps_its_own_layout(style):
    saved = load(restated(**style)).bytes_for(edited(CLEAN).with_setting("players", 6))
    assert json.dumps(state_in(saved), **style).encode() in saved


def test_an_edit_leaves_the_spelling_of_other_groups_alone():
    saved = load(SPELLINGS["ids in capitals"]).bytes_for(edited(CLEAN))
    assert state_in(saved)["mechanics"]["victory-condition"] == "ONE-LOSER"


def test_text_that_the_old_encoding_cannot_hold_is_saved_as_utf8_and_save_says_so(tmp_path):
    path = tmp_path / "눈치 खेल.md"
    notices = load(KEMPS.encode("cp1252")).save(CLEAN.with_title("눈치 — खेल"), path)
    assert path.read_text(encoding="utf-8").startswith("# 눈치 — खेल\n")
    assert "UTF-8" in notices[0]


def test_one_stray_byte_does_not_garble_a_utf8_file():
    data = KEMPS.encode().replace(b"snatches", b"snatch\xe9s")
    file = load(data)
    assert file.design.title == CLEAN.title
    assert "Line 8" in file.warnings[0]
    assert b"snatch\xe9s" in file.bytes_for(edited(file.design))
    only_ascii_is_left = file.design.with_title("Plain")
    assert load(file.bytes_for(only_ascii_is_left)).design == only_ascii_is_left


def test_where_the_list_and_the_state_disagree_the_state_wins():
    file = load(KEMPS.replace("condition: one loser", "condition: most points"))
    assert file.design == CLEAN
    assert "Only in the list: most points. Only in the state: one loser." in file.warnings[0]
    assert load(file.bytes_for(CLEAN.with_feeling("tense"))).warnings == ()


def test_a_name_that_two_blocks_share_is_read_by_its_group():
    rows = "## Its blocks\n\n- Core mechanic: negotiation\n- Kind of fun: negotiation\n"
    assert load(rows).design.blocks == ("negotiation", "fun-negotiation")


def test_a_one_block_group_keeps_its_first_block_and_says_so():
    file = load(in_state('"one-loser"', '["one-loser", "most-points"]'))
    assert file.design == CLEAN
    assert "'most points' is left out" in file.warnings[0]


def test_a_block_that_moves_home_displaces_the_block_of_a_one_block_group():
    state = '```json\n{"mechanics": {"theme": "absurd", "timing": ["poetic"]}}\n```'
    assert load(state).design.blocks == ("poetic",)


def test_what_a_newer_version_wrote_is_shown_as_unknown_and_kept():
    newer = {
        "mechanics": {"core-mechanic": ["juggling", "set-collection"], "weather": ["rain"]},
        "chosenFeelings": ["wistful"],
        "answers": {"set-collection": {"shape": "round"}},
        "tests": {"juggling": {"feelings": [], "stars": 3}},
        "turnHistory": [{"turn": 1, "narration": "", "source": "", "kind": "x", "by": "club"}],
        "palette": {"felt": 3},
        "playtest": {"version": 2, "settings": {"wind": 9}, "pinned": 7, "voices": True},
    }
    text = kemps_with(**newer).replace("## Its", "## Variants\n\nMany.\n\n## Its")
    file = load(text.replace("set collection", "juggling; set collection"))
    assert set(file.design.unknown) == {
        Unknown("block", "juggling"),
        Unknown("group", "weather"),
        Unknown("block", "rain"),
        Unknown("feeling", "wistful"),
        Unknown("answer", "set-collection: shape = round"),
        Unknown("part test", "juggling"),
        Unknown("key", "palette"),
        Unknown("key", "playtest.voices"),
        Unknown("setting", "wind"),
        Unknown("section", "Variants"),
    }
    design = edited(file.design).with_answer("set-collection", "set-type", "running")
    saved = file.bytes_for(design.iterated("More.").with_setting("players", 6))
    assert set(load(saved).design.unknown) == set(file.design.unknown)
    assert b"- Core mechanic: juggling; set collection; drafting\n" in saved
    assert state_in(saved)["turnHistory"][0]["by"] == "club"
    assert state_in(saved)["playtest"]["pinned"] == 7


def test_every_real_file_opens_cleanly_and_an_edit_changes_only_its_list_and_state(shared):
    paths = [shared / "games" / "kemps.md", *(shared / "format" / "samples").glob("[a-z]*.md")]
    for path in paths:
        before = path.read_bytes()
        file = load(before)
        assert file.warnings == ()
        assert file.bytes_for(file.design) == before
        design = file.design.with_block("wild-cards")
        after = file.bytes_for(design)
        gone, come = changed_lines(before, after)
        assert all(line.startswith((b"- Core mechanic", b'{"mechanics"')) for line in gone)
        assert len(come) == (2 if b"Saved state" in before else 6)
        assert upstream_open(after)[0] == set(design.blocks)
        assert load(after).design == design


@pytest.mark.parametrize(
    "text",
    [
        "A sentence that is long enough to be taken for text, with one control code.\n\x1c",
        f"## Its blocks\n```json\n{KEMPS_STATE}\n```\n```json\n",
    ],
)
def test_odd_endings_survive_a_save_and_an_export(text):
    file = load(text)
    design = edited(file.design).with_intro("Hello")
    assert load(file.bytes_for(design)).design == design
    assert load(file.export_bytes(design)).design.blocks == design.blocks
