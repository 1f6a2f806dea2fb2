"""Logs are confirmed, refused with their line, scrubbed and taken over."""

import json
from copy import deepcopy
from functools import cache
from pathlib import Path

import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.catalog import GAMES
from builder.cli import run
from builder.engine import log, replay
from builder.engine.view import all_seeing_view
from builder.errors import BuilderError
from builder.games.logs import check, read_log, record_of
from builder.games.matches import play_match, runner_for
from builder.paths import SCHEMAS
from tests.scripted import casual_match, design, replayed, rules


@cache
def _text(game):
    return log.as_text(log.lines_of(casual_match(design(game, max_rounds=2))))


def lines(game="kemps"):
    return [json.loads(line) for line in _text(game).splitlines()]


def first(logged, kind):
    return next(place for place, line in enumerate(logged) if line["type"] == kind)


def fault_in(logged):
    with pytest.raises(log.LogError) as caught:
        replay.confirm(record_of(logged))
    return caught.value


@pytest.mark.parametrize("game", GAMES)
def test_every_line_fits_the_published_schemas(game):
    schema, logged = json.loads((SCHEMAS / "log.schema.json").read_text()), lines(game)
    validator = jsonschema.Draft202012Validator(schema)
    for line in {line["type"]: line for line in logged}.values():
        validator.validate(line)
    jsonschema.validate(logged[0]["rules"], json.loads((SCHEMAS / "rules.schema.json").read_text()))
    declared = {*rules(game).table.event_keys, *rules(game).table.unchecked_events}
    assert {line["type"] for line in logged[1:]} <= declared


@pytest.mark.parametrize(
    ("game", "kind", "change"),
    [
        ("kemps", "swap", lambda line: line.update(take=line["give"])),
        ("kemps", "swap", lambda line: line.update(seat=7)),
        ("kemps", "swap", lambda line: line.update(ms=-5)),
        ("kemps", "middle", lambda line: line["cards"].reverse()),
        ("kemps", "round", lambda line: line["hands"].reverse()),
        ("kemps", "round-end", lambda line: line.update(scores=[9] * 4)),
        ("kemps", "call", lambda line: line.update(call="own")),
        ("kemps", "call", lambda line: line.update(call="stop", side=1.0 - line["seat"] % 2)),
        ("kemps", "match-end", lambda line: line.update(winners=[0])),
        ("kent", "chance", lambda line: line.update(outcome="AS AS AS AS")),
        ("king", "play", lambda line: line.update(seat=(line["seat"] + 1) % 4)),
        ("king", "play", lambda line: line.update(card="1X")),
        ("king", "trick", lambda line: line.update(seat=(line["seat"] + 1) % 4)),
    ],
)
def test_an_altered_log_is_refused_at_the_line_that_was_altered(game, kind, change):
    logged = lines(game)
    place = first(logged, kind)
    change(logged[place])
    assert fault_in(logged).line == place + 1


@pytest.mark.parametrize("key", ["blocks", "seen_by", "text", "label"])
@pytest.mark.parametrize("junk", [3, None, [[]]])
def test_a_key_that_no_rule_reads_must_still_have_its_type(key, junk):
    logged = lines()
    logged[30][key] = junk
    assert fault_in(logged).line == 31


def test_a_missing_line_and_one_after_the_end_are_named():
    logged = lines("king")
    place = first(logged, "play")
    assert fault_in(logged[:place] + logged[place + 1 :]).line == place + 1
    assert "already over" in fault_in([*logged, logged[place]]).cause


def test_types_and_keys_from_a_later_release_are_skipped_and_wording_may_change():
    logged = [{**line, "mood": 1, "text": "other words"} for line in lines()]
    logged = [line for line in logged if line["type"] != "note" or "fact" in line]
    logged[20:20] = [{"type": "weather"}, {"type": "note", "text": "It rained."}]
    logged[0]["rules"]["weather"] = "rain"
    assert replay.confirm(record_of(logged)).result


_JUNK = st.none() | st.booleans() | st.integers(-3, 30) | st.sampled_from(["", "AS", [], [[]], {}])


@settings(max_examples=150)
@given(st.sampled_from(["kemps", "king"]), st.data())
def test_any_damaged_value_gets_a_clean_refusal_or_does_no_harm(game, data):
    logged = lines(game)
    line = data.draw(st.sampled_from([logged[0], logged[0]["rules"]]) | st.sampled_from(logged))
    line[data.draw(st.sampled_from(sorted(line.keys() - {"type"})))] = deepcopy(data.draw(_JUNK))
    try:
        record = record_of(logged)
        match = replay.confirm(record)
    except BuilderError as refusal:
        assert "ine " in str(refusal)
    else:
        assert all_seeing_view(record.rules, match.events).board.result


def test_scrubbing_shows_all_hands_at_any_moment():
    record = record_of(lines())
    moment = first(record.lines, "swap")
    swap = record.lines[moment]
    before, after = (
        all_seeing_view(record.rules, record.events[:n]).hand_of(swap["seat"])
        for n in (moment, moment + 1)
    )
    assert set(before) - set(after) == set(swap["give"])
    assert set(after) - set(before) == set(swap["take"])


@pytest.mark.parametrize("game", GAMES)
def test_a_match_can_be_taken_over_at_any_moment_and_its_new_log_replays(game):
    record = record_of(lines(game))
    for moment in range(0, len(record.lines), 23):
        players = ["casual"] * record.rules.players
        match = runner_for(replay.resume(record, moment), players).finish()
        assert match.events[:moment] == record.events[:moment]
        assert replayed(match).result == match.result


@pytest.mark.parametrize("blocks", ["drafting try-a-rule", "spare-hand take-turns bluffing"])
def test_bots_can_sit_down_at_every_moment_of_a_changed_game(blocks):
    played = play_match(rules(add=blocks, max_rounds=2), ["casual"] * 4)
    record = record_of(log.lines_of(played))
    second_round = [n for n, event in enumerate(played.events) if event.type == "round-start"][1]
    for moment in range(second_round - 5, min(second_round + 60, len(played.events)), 2):
        assert runner_for(replay.resume(record, moment), ["casual"] * 4).finish().round.number == 2


def test_a_line_may_lack_its_wording_but_no_other_key():
    bare = [{k: v for k, v in line.items() if k not in ("text", "label")} for line in lines()]
    record = record_of(bare)
    replay.confirm(record)
    assert all_seeing_view(record.rules, record.events).board.result
    place = first(bare, "reveal")
    del bare[place]["call"]
    assert fault_in(bare).line == place + 1


def test_the_command_confirms_a_log_and_names_the_first_bad_line(tmp_path, capsys):
    path, logged = tmp_path / "two.jsonl", lines() + lines("king")
    path.write_bytes(b"\xef\xbb\xbf" + log.as_text(logged).replace("\n", "\r\n").encode())
    assert run(["replay", str(path)]) == 0
    assert "2 matches" in capsys.readouterr().out
    place = first(logged, "trick")
    logged[place]["seat"] = 9
    path.write_text(log.as_text(logged), encoding="utf-8")
    assert run(["replay", str(path), "--json"]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["line"] == place + 1
    assert f"two.jsonl, line {place + 1}" in err


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no 'match' event"),
        (b"\xff\xfe\x00", "not UTF-8"),
        (b'{"type": "match"', "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[1]", "no 'type'"),
        (b'{"type": "match", "version": 99}', "newer"),
        (b"x" * log.LONGEST_LINE, "too long"),
        (_text("kemps").rsplit("\n", 2)[0].encode(), "breaks off"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_whole_log_is_refused_with_its_cause(tmp_path, capsys, content, cause):
    (tmp_path / "bad.jsonl").write_bytes(content)
    assert run(["replay", str(tmp_path / "bad.jsonl")]) == 1
    assert cause in capsys.readouterr().err


def test_a_folder_and_a_missing_log_are_named(tmp_path, capsys):
    assert [run(["replay", str(path)]) for path in (tmp_path, tmp_path / "gone")] == [1, 1]
    assert {"folder.", "directory."} <= set(capsys.readouterr().err.split())


def test_a_log_written_by_the_first_release_still_replays():
    records = read_log(Path(__file__).parent / "frozen/log-v1.jsonl")
    checked = list(map(check, records))
    ends = [each.events[-1].data for each in checked]
    assert [(end["scores"], end["winners"]) for end in ends] == [
        ([1, 0, 1, 0], [1, 3]),
        ([1, 0, 1, 0], [0, 2]),
        ([-60, -120, 0, -80], [2]),
    ]
    # The third has blocks that have since been revised.
    assert [each.confirmed for each in checked] == [True, True, False]
