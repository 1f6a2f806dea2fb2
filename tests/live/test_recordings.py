import json
from pathlib import Path

import pytest

from builder.cli import run
from builder.engine.log import LogError, as_text, lines_of
from builder.games.logs import OLDER_RULES
from builder.games.matches import play_match
from builder.live import recordings
from builder.live.host import Host
from builder.live.shared_screen import SharedScreen
from builder.tables.swap import pool
from builder.tables.swap.table import SwapTable
from tests.live.remote import Room
from tests.scripted import rules

RELEASED_LOG = Path(__file__).parents[1] / "engine/frozen/log-v1.jsonl"


@pytest.fixture
def confirmed_once_saved(tmp_path, capsys):
    """Saves a replay, and says whether `builder replay`, which must accept it, confirms it."""

    def save(playback):
        recordings.save(playback, tmp_path / "saved.jsonl")
        assert run(["replay", str(tmp_path / "saved.jsonl"), "--json"]) == 0
        return json.loads(capsys.readouterr().out)["confirmed"]

    return save


@pytest.fixture
def older_log(tmp_path, monkeypatch):
    lines = lines_of(play_match(rules(word="AB"), ["casual"] * 4))
    draw = pool.Pool._draw
    monkeypatch.setattr(pool.Pool, "_draw", lambda self, count: draw(self, count)[::-1])
    monkeypatch.setattr(SwapTable, "revision", SwapTable.revision + 1)
    (tmp_path / "older.jsonl").write_text(as_text(lines), encoding="utf-8")
    return tmp_path / "older.jsonl"


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_a_live_match_that_is_saved_between_rounds_is_confirmed(game, confirmed_once_saved):
    room = Room(rules(game), seed=2**64 - 1)
    room.play_until(lambda frame: frame["reveal"])
    assert confirmed_once_saved(recordings.of_game(SharedScreen(room.host), "Mine"))


@pytest.mark.parametrize("index", range(2))
def test_a_released_log_is_saved_and_taken_over_and_saved_again(index, confirmed_once_saved):
    """The third match in the file has blocks that have since been revised."""
    playback, _ = recordings.of_file(RELEASED_LOG, index)
    assert confirmed_once_saved(playback)
    playback.go_to(playback.stops[-8])
    assert playback.can_be_taken_over
    host = Host(*playback.taken_over())
    assert confirmed_once_saved(recordings.of_game(SharedScreen(host), "Taken over"))


def test_a_log_that_breaks_off_between_steps_is_saved_as_in_progress(
    tmp_path, confirmed_once_saved
):
    lines = lines_of(play_match(rules(), ["casual"] * 4))
    end = next(at for at, line in enumerate(lines) if line["type"] == "round-end")
    (tmp_path / "cut.jsonl").write_text(as_text(lines[: end + 1]), encoding="utf-8")
    assert confirmed_once_saved(recordings.of_file(tmp_path / "cut.jsonl", 0)[0])


def test_a_log_of_older_rules_is_watched_says_so_and_cannot_be_taken_over(
    older_log, confirmed_once_saved
):
    playback, _ = recordings.of_file(older_log, 0)
    assert OLDER_RULES in playback.caption
    assert not playback.can_be_taken_over
    playback.go_to(playback.stops[-1])
    assert "won the match" in playback.frame()["reveal"]["title"]
    assert not confirmed_once_saved(playback)


def spoil(log, type_, change):
    lines = [json.loads(line) for line in log.read_text(encoding="utf-8").splitlines()]
    spoilt = [{**line, **change} if line["type"] == type_ else line for line in lines]
    log.write_text(as_text(spoilt), encoding="utf-8")


def test_a_gesture_that_no_face_can_make_is_left_out_of_an_older_log(older_log):
    spoil(older_log, "gesture", {"gesture": "cartwheel"})
    playback, _ = recordings.of_file(older_log, 0)
    for stop in playback.stops:
        playback.go_to(stop)
        assert "cartwheel" not in json.dumps(playback.frame())


@pytest.mark.parametrize(
    ("type_", "change"),
    [
        ("middle", {"cards": ["ZZ"] * 4}),
        ("call", {"seat": 9}),
        ("score", {"why": None}),
        ("reveal", {"held_since": [[0, "soon"]]}),
    ],
)
def test_a_log_of_older_rules_that_cannot_be_drawn_is_refused(older_log, type_, change):
    spoil(older_log, type_, change)
    with pytest.raises(LogError, match=r"older\.jsonl"):
        recordings.of_file(older_log, 0)
