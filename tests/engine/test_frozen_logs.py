"""Logs that a release wrote open in every later one."""

import gzip
import json

import pytest

from builder.cli import run
from tests.frozen_logs import FOLDER, wanted


def test_every_game_preset_rule_block_and_answer_has_a_frozen_log():
    missing = [str(path.relative_to(FOLDER)) for path in wanted() if not path.exists()]
    assert missing == [], "Run: python -m tests.frozen_logs"


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("*/*.gz")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_frozen_log_is_confirmed(path, tmp_path, capsys):
    plain = tmp_path / "match.jsonl"
    plain.write_bytes(gzip.decompress(path.read_bytes()))
    assert run(["replay", str(plain), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["matches"] == 1
