"""Bad files: repaired where there is one reading, and otherwise refused by name and line."""

import os
import re

import pytest

from builder.document import BadFile, DamagedState
from builder.document.storage import LARGEST_FILE
from builder.games.open_game import open_game
from tests.document.boardgame_builder import upstream_open
from tests.document.support import KEMPS, KEMPS_STATE, STATE_LINE, kemps_with, load

CLEAN = load(KEMPS).design


def with_state(state):
    return KEMPS.replace(KEMPS_STATE, state)


def curled(state):
    return re.sub(r'"([^"]*)"', r"“\1”", state)


@pytest.mark.parametrize(
    ("state", "damage"),
    [
        (curled(KEMPS_STATE), "curly quotes"),
        (KEMPS_STATE.replace('"timing"', '"timing”'), "curly quotes"),
        (KEMPS_STATE.replace('"one-loser"', "„one-loser“"), "curly quotes"),
        (KEMPS_STATE.replace('"', "'"), "single quotes"),
        (KEMPS_STATE[:-1] + ",\n}", "a trailing comma"),
        (KEMPS_STATE.replace('"no-turns"', '"no-turns", '), "a trailing comma"),
        (KEMPS_STATE.replace(" ", "\u00a0"), "a special space"),
        (KEMPS_STATE.replace("false", "False"), "a miswritten true"),
        (KEMPS_STATE.replace('"locked"', "locked"), "a name without quotes"),
        (KEMPS_STATE + " // mine", "a comment"),
    ],
)
def test_damage_with_one_reading_is_repaired_with_a_warning(state, damage):
    file = load(with_state(state))
    assert file.design == CLEAN
    assert damage in file.warnings[0] and f"line {STATE_LINE}" in file.warnings[0]
    assert file.bytes_for(CLEAN) == with_state(state).encode()
    assert upstream_open(file.bytes_for(CLEAN.with_feeling("fast")))[1] == ["fast"]


@pytest.mark.parametrize("quotes", ['""', "“”"])
def test_a_repair_leaves_the_text_inside_strings_alone(quotes):
    story = "Say “go”, then grab [a, ] // True isn’t 'it'"
    state = f'{{"narrative": {quotes[0]}{story}{quotes[1]},}}'
    assert load(with_state(state)).design.narrative == story


@pytest.mark.parametrize(
    ("state", "line", "column", "cause"),
    [
        ('{"locked": false\n "tests": {}}', 1, 2, "a comma or a closing bracket is missing"),
        ('{\n“locked”: False, "a": [1,], "b" 2}', 1, 33, "a colon is missing"),
        ('{"turnNumber": NaN}', 0, 16, "NaN is not a number"),
        ('{"turnNumber": 1e999}', 0, 16, "1e999 is not a number"),
        ('{"turnNumber": ' + "9" * 5000 + "}", 0, 16, "is not a number"),
        ('{"mechanics": {"timing": ["no-\nturns"]}}', 0, 31, "a line break"),
        ('{"mechanics": {', 0, 16, "cut short"),
        ("{} {}", 0, 4, "more text follows"),
        ("", 0, 1, "it is empty"),
        ('{"a": ' + "[" * 100 + "]" * 100 + "}", 0, 106, "more than 100 levels"),
        ("[" * 100_000, 0, 101, "more than 100 levels"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_other_damage_is_named_by_line_and_column(state, line, column, cause):
    with pytest.raises(DamagedState) as refusal:
        load(with_state(state))
    assert f"game.md, line {STATE_LINE + line}, column {column}:" in str(refusal.value)
    assert cause in str(refusal.value)


def test_a_hundred_levels_are_allowed():
    text = with_state('{"a": ' + "[" * 99 + "]" * 99 + "}")
    assert b"[" * 99 in load(text).bytes_for(CLEAN)


def test_a_file_cut_off_anywhere_in_its_state_is_refused_as_cut_short_or_misspelt():
    start = KEMPS.index(KEMPS_STATE)
    for end in range(start + 1, start + len(KEMPS_STATE)):
        with pytest.raises(DamagedState, match=f"line {STATE_LINE},.*(cut short|misspelt)"):
            load(KEMPS[:end])


@pytest.mark.parametrize("fence", ["\n```\n", "```json\n"])
def test_a_whole_state_opens_without_its_fence(fence):
    file = load(KEMPS.replace(fence, "\n"))
    assert file.design == CLEAN
    assert "fence" in file.warnings[0]
    assert load(file.bytes_for(CLEAN.with_feeling("fast"))).design.feelings == ("fast",)


@pytest.mark.parametrize(
    ("state", "says"),
    [
        ('{\n"locked": "yes"}', "'locked' must be true or false, not \"yes\""),
        ('{\n"mechanics": 7}', "'mechanics' must be an object"),
        ('{"mechanics": {"timing": ["no-turns",\n3]}}', "'mechanics.timing[1]' must be text"),
        ('{\n"turnNumber": -1}', "'turnNumber' must be 0 or more"),
        ('{"playtest": {\n"settings": []}}', "'playtest.settings' must be an object"),
        ('{"playtest": {"settings": {\n"players": 99}}}', "'players' must be"),
        ("\nnull", "the saved state must be an object"),
    ],
)
def test_a_wrong_type_or_a_setting_out_of_range_is_named_with_its_line(state, says):
    with pytest.raises(DamagedState) as refusal:
        load(with_state(state))
    assert str(refusal.value).startswith(f"game.md, line {STATE_LINE + 1}: ")
    assert says in str(refusal.value)


@pytest.mark.parametrize("text", [KEMPS[:-40], kemps_with(locked=3)])
def test_the_prose_and_block_list_of_a_damaged_file_can_be_opened_and_saved_whole(text):
    file = load(text, without_state=True)
    assert file.design == CLEAN
    assert file.bytes_for(CLEAN) == KEMPS.encode()
    assert file.needs_path


@pytest.mark.parametrize("damage", ["{", '```json\n{"mech', "{ } oops"])
def test_the_sections_after_a_damaged_state_are_not_lost_with_it(damage):
    file = load(f"## Saved state\n{damage}\n## Notes\n\nMine.\n", without_state=True)
    assert load(file.bytes_for(file.design)).design.section("Notes") == "Mine."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bytes(range(256)) * 4, "binary file"),
        (b"\0" * 64, "binary file"),
        (KEMPS.encode("utf-16")[:-1], "binary file"),
        (KEMPS.encode() + b"\0", "line 50: a zero byte"),
        (b'{"type": "match", "version": 1}\n', "a match log"),
        (b"%PDF-1.7 rules", "a PDF"),
        (b"PK\x03\x04 rules", "word processor"),
        (b"x" * (LARGEST_FILE + 1), "over 10 MB"),
    ],
    ids=lambda value: str(value[:12]),
)
def test_what_is_not_a_game_file_is_refused_by_name(tmp_path, data, cause):
    path = tmp_path / "thing.md"
    path.write_bytes(data)
    with pytest.raises(BadFile, match=f"thing.md.*{cause}"):
        open_game(path)
    assert path.read_bytes() == data


def test_a_folder_and_a_missing_path_are_refused_by_name(tmp_path):
    with pytest.raises(BadFile, match=f"{tmp_path.name} is a folder"):
        open_game(tmp_path)
    with pytest.raises(BadFile, match=r"gone\.md does not exist"):
        open_game(tmp_path / "gone.md")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="no named pipes here")
def test_a_pipe_is_refused_instead_of_waited_on(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(BadFile, match="a pipe"):
        open_game(tmp_path / "pipe")


def test_a_state_whose_heading_lost_its_marks_leaves_the_same_prose_once_mended(tmp_path):
    path = tmp_path / "mine.md"
    prose = KEMPS.partition("## Saved state")[0]
    path.write_bytes(f"{prose}##\n Saved state\n\nAs data.\n\n```json\n-1\n```\n".encode())
    file = open_game(path, without_state=True)
    assert load(file.bytes_for(file.design)).design.sections == file.design.sections
