import json
import os
import shutil
import subprocess
import sys

import pytest

from builder.cli import run
from builder.export import sample_matches
from builder.games.open_game import open_game
from builder.paths import EXAMPLES


@pytest.fixture(autouse=True)
def small_exports(qapp, monkeypatch):
    monkeypatch.setattr(sample_matches, "MOST_MATCHES", 2)


def export(line):
    return run(["export", *line.split()])


def test_rewrite_rules_mends_the_prose_and_leaves_the_input_alone(tmp_path, capsys):
    shutil.copy(EXAMPLES / "kemps.md", "mine.md")
    assert export("mine.md --add race-to-finish --rewrite-rules -o out.md --json") == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["as"], result["files"], result["warnings"]) == ("design", ["out.md"], [])
    exported = open_game("out.md").design
    assert "K-E-M-P-S wins" in exported.section("How to play")
    assert exported.fact("Time").startswith("about ")
    assert (tmp_path / "mine.md").read_bytes() == (EXAMPLES / "kemps.md").read_bytes()


@pytest.mark.parametrize(
    ("out", "opening"), [("r.md", b"# Kent"), ("r.HTM", b"<!doctype html>"), ("r.pdf", b"%PDF")]
)
def test_the_format_follows_the_extension(tmp_path, out, opening):
    assert export(f"kent --set word=NO --as rulebook -o {out}") == 0
    assert (tmp_path / out).read_bytes().startswith(opening)
    assert [path.name for path in tmp_path.iterdir()] == [out]


def test_a_report_takes_the_batch_flags(tmp_path):
    assert export("kemps --set word=A --as report --games 2 --seed 5 --bots random -o r.md") == 0
    assert "--games 2 --seed 5 --bots random" in (tmp_path / "r.md").read_text(encoding="utf-8")
    assert (tmp_path / "r-images" / "length.png").is_file()


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("--as kit -o kit.md", 2, "is written as .pdf"),
        ("--keep-prose --rewrite-rules -o a.md", 2, "not both"),
        ("--as rulebook --keep-prose -o a.md", 2, "goes with --as design"),
        ("--as poster -o a.md", 2, "rulebook"),
        ("--as rulebook --people 30 -o a.md", 2, "goes with --as kit"),
        ("--as kit --people 3 -o a.pdf", 2, "needs 4 players"),
        ("--as rulebook -o mine.md", 2, "is the game file"),
        ("--as report -o nowhere/a.html", 1, "folder does not exist"),
    ],
)
def test_a_bad_request_names_its_cause_and_writes_nothing(tmp_path, capsys, line, status, cause):
    shutil.copy(EXAMPLES / "kemps.md", "mine.md")
    assert export(f"mine.md --set word=A {line}") == status
    assert cause in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["mine.md"]
    assert (tmp_path / "mine.md").read_bytes() == (EXAMPLES / "kemps.md").read_bytes()


def test_a_kit_is_made_with_no_display(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    bare = {name: value for name, value in os.environ.items() if name not in hidden}
    line = "-m builder export kemps --set word=A --as kit --paper letter -o kit.pdf"
    done = subprocess.run([sys.executable, *line.split()], env=bare, capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (0, 1), done.stderr
    assert b"/MediaBox [0 0 612" in (tmp_path / "kit.pdf").read_bytes()
