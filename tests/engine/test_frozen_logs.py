"""Logs that a release wrote open in every later one."""

import gzip
import json

import pytest

from builder.blocks.looks import PLAIN
from builder.cli import run
from builder.engine.replay import watch
from builder.games.logs import record_of
from builder.live.frames import frame_of
from builder.live.seat_feed import SeatFeed
from builder.live.wording import Wording
from tests.frozen_logs import FOLDER, is_of_present_rules, lines_in, wanted

_EVENTS_SHOWN = 30


def test_every_game_preset_rule_block_and_answer_has_a_frozen_log():
    missing = [str(path.relative_to(FOLDER)) for path in wanted() if not path.exists()]
    assert missing == [], "Run: python -m tests.frozen_logs"


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*/*.gz")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_frozen_log_is_confirmed_unless_its_rules_have_been_revised(path, tmp_path, capsys):
    plain = tmp_path / "match.jsonl"
    plain.write_bytes(gzip.decompress(path.read_bytes()))
    assert run(["replay", str(plain), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["matches"], report["ok"]) == (1, True)
    is_a_bundled_game = path.parent.name in ("games", "presets")
    assert report["confirmed"] or not (is_a_bundled_game or is_of_present_rules(lines_in(path)))


@pytest.mark.parametrize("folder", sorted(path.name for path in FOLDER.iterdir() if path.is_dir()))
def test_every_frozen_log_can_be_watched_with_no_rule_of_play(folder):
    for path in (FOLDER / folder).glob("*.gz"):
        record = record_of(lines_in(path))
        assert watch(record) == record.events, path.name


@pytest.mark.parametrize("table", ["swap", "tricks"])
def test_the_things_of_todays_blocks_can_be_made_from_a_log_of_older_rules(table):
    logs = map(lines_in, sorted((FOLDER / table).glob("*.gz"))[::2])
    older = [record_of(lines) for lines in logs if not is_of_present_rules(lines)]
    assert older
    for record in older:
        rules = record.rules
        feed = SeatFeed(rules, Wording(PLAIN, rules.players), None, all_seeing=True)
        ends = [at + 1 for at, e in enumerate(record.events) if e.type in ("note", "round-end")]
        for end in ends[:_EVENTS_SHOWN]:
            feed.watch(record.events[feed.offered : end])
        assert frame_of(feed, feed.seen[-1].ms)["seats"]
