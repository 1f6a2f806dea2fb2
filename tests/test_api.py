import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import builder
from builder.cli import run
from tests.document.support import KEMPS, kemps_with

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_documented_example_runs_and_a_longer_word_makes_a_longer_game(capsys):
    exec(re.search(r"```python\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[1], {})
    short, long = map(float, re.findall(r": ([\d.]+) min", capsys.readouterr().out))
    assert short < long
    owl = builder.load(Path("owl.md"))
    assert (owl.title, owl.feelings, owl.settings["word"]) == ("Owl", ("tense",), "OWL")
    assert "race-to-finish" in owl.blocks


def test_simulate_gives_what_the_command_prints(capsys):
    assert run(["simulate", "kemps", "--games", "5", "--seed", "7", "--json"]) == 0
    assert builder.load("kemps").simulate(5, seed=7) == json.loads(capsys.readouterr().out)


def test_a_change_leaves_the_first_version_alone_and_takes_numpys_numbers():
    kemps = builder.load("kemps")
    assert kemps.change(settings={"players": np.int64(6)}).settings["players"] == 6
    assert kemps.settings["players"] == 4


def test_a_clash_is_a_warning_and_an_unknown_id_is_an_error():
    kemps = builder.load("kemps")
    assert kemps.warnings == ()
    assert kemps.change(add=["take turns"]).warnings
    with pytest.raises(builder.BuilderError, match="did you mean drafting"):
        kemps.change(add="draftin")


def test_saving_a_copy_does_not_blind_a_game_to_changes_in_its_own_file():
    Path("mine.md").write_bytes(KEMPS.encode())
    mine = builder.load("mine.md")
    mine.change(feel="fast").save("mine.md")
    mine.save("copy.md")
    Path("mine.md").write_text("Theirs.")
    with pytest.raises(builder.BuilderError, match="another program"):
        mine.save("mine.md")


def test_a_change_to_a_complete_design_is_not_saved():
    Path("done.md").write_bytes(kemps_with(locked=True).encode())
    with pytest.raises(builder.BuilderError, match="marked complete"):
        builder.load("done.md").change(feel="fast").save("done.md")


def test_importing_the_package_loads_none_of_its_rooms():
    code = "import builder, sys; print(*sorted(m for m in sys.modules if m.startswith('builder')))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed.split() == ["builder", "builder.errors"]


def test_a_path_may_start_at_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    builder.load("kemps").change(title="At home").save("~/mine.md")
    assert (tmp_path / "mine.md").exists()
    assert builder.load("~/mine.md").title == builder.load(Path("~/mine.md")).title == "At home"
