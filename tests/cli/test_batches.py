import csv
import json
import subprocess
import sys
from collections import Counter
from dataclasses import replace

import pytest

from builder.games.open_game import open_game

SHORT = ["kemps", "--set", "word=AB", "--games", "4"]


@pytest.mark.parametrize("game", [SHORT, ["king", "--games", "3"]])
def test_the_figures_are_those_of_the_log_and_the_same_without_one(builder, tmp_path, game):
    log = tmp_path / "matches.jsonl"
    printed = builder("simulate", *game, "--json", "--log", log).out
    assert builder("simulate", *game, "--json").out == printed
    figures, lines = json.loads(printed), list(map(json.loads, log.read_text("utf-8").splitlines()))
    ends = [line for line in lines if line["type"] == "match-end"]
    games = figures["games"]
    assert [line["index"] for line in lines if line["type"] == "match"] == list(range(games))
    assert figures["wins"] == [sum(s in end["winners"] for end in ends) / games for s in range(4)]
    assert figures["mean_scores"] == [
        sum(end["scores"][s] for end in ends) / games for s in range(4)
    ]
    assert +Counter(figures["fired"]) == Counter(
        b for line in lines for b in line.get("blocks", ())
    )
    assert all(m["low"] <= m["value"] <= m["high"] for m in figures["metrics"].values())
    assert {"rounds", "minutes", "lead_changes"} <= set(figures["metrics"])
    assert "Confirmed" in builder("replay", log).out


def test_findings_come_first_and_timings_stay_off_the_results(builder):
    out, err = builder("simulate", *SHORT, "--add", "mostly-skill", "--feel", "silly", "--full")
    assert out.index("Findings") < out.index("The expert wins") < out.index("Figures")
    assert "None of these 8 tricks" in out and "Only people can judge" in out
    assert "Played in" in err and "Played in" not in out


def test_a_clash_and_a_stand_in_are_named(builder, tmp_path):
    file = open_game("kemps")
    file.save(replace(file.design, stand_in=True), tmp_path / "other.md")
    out, err = builder("simulate", tmp_path / "other.md", "--games", 1, "--add", "take-turns")
    assert "goes on without" in err
    assert out.startswith("Your blocks, tried on Kemps as a stand-in")


def test_compare_takes_the_flags_as_its_second_side(builder, tmp_path):
    flags = ("--set", "word=A", "--games", 6, "--csv", tmp_path / "out.csv")
    rounds = json.loads(builder("compare", "kemps", *flags, "--json").out)["metrics"]["rounds"]
    assert rounds["a"] >= 5 and rounds["b"] == 1 and rounds["clear"]
    assert (tmp_path / "out.csv").read_text().startswith("metric,a,b,difference,low,high,clear")


def test_a_game_against_itself_shows_no_change(builder):
    out = builder("compare", "kemps", "kemps", "--games", 2).out
    assert "no clear change" in out and "▲" not in out and "▼" not in out


def test_two_versions_with_one_title_are_told_apart(builder, tmp_path):
    builder("edit", "kemps", "--set", "word=A", "-o", tmp_path / "short.md")
    a, b, *_ = builder("compare", "kemps", tmp_path / "short.md", "--games", 1).out.splitlines()
    assert b == "B: Kemps, from short.md." and a[2:] != b[2:]


def test_a_sweep_shows_the_target_feelings(builder):
    assert "Feels tense" in builder("sweep", *SHORT, "--vary", "players=4", "--feel", "tense").out


def test_sweep_saves_a_row_for_each_value(builder, tmp_path):
    out = builder(
        "sweep", "kemps", "--vary", "word=A,=B", "--games", 2, "--csv", tmp_path / "s.csv"
    ).out
    rows = list(csv.DictReader((tmp_path / "s.csv").read_text().splitlines()))
    assert [row["word"] for row in rows] == ["A", "'=B"]
    assert float(rows[0]["rounds"]) == 1 < float(rows[1]["rounds"]) and "Mean length" in out


def test_suggest_prints_the_flag_that_applies_each_change(builder):
    flags = ("--set", "word=A", "--set", "max_rounds=1", "--games", 1, "--workers", 1)
    out = builder("suggest", "kemps", "--feel", "daring", *flags).out
    assert "1. " in out and "   --add " in out and "fresh luck" in out


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["simulate", "kemps", "--games", "0"], 2, "--games"),
        (["simulate", "kemps", "--bots", "casul"], 2, "did you mean casual"),
        (["simulate", "kemps", "--bots", "casual,expert"], 2, "each of the 4 seats"),
        (["simulate", "kemps", "--log", "no/such/folder.jsonl"], 1, "folder does not exist"),
        (["sweep", "kemps", "--vary", "playrs=4"], 2, "did you mean players"),
        (["sweep", "kemps", "--vary", "players=4,5"], 2, "players"),
        (["sweep", "kemps", "--vary", "players="], 2, "some values"),
        (["sweep", "kemps", "--vary", "word=A", "--vary", "word=B"], 2, "varied twice"),
        (["suggest", "kemps"], 2, "--feel"),
    ],
)
def test_wrong_usage_names_its_cause_before_anything_is_played(builder, arguments, status, cause):
    out, err = builder(*arguments, status=status)
    assert cause in err and not out


def test_an_output_never_replaces_the_game_file(builder, tmp_path):
    file, path = open_game("kemps"), tmp_path / "mine.md"
    file.save(file.design, path)
    assert "is the game file" in builder("simulate", path, "--log", path, status=2).err


def test_a_batch_of_kemps_loads_neither_qt_nor_numba():
    script = (
        "import sys; from builder.cli import run; run(['simulate', 'kemps', '--games', '1']);"
        "sys.exit(bool({'PySide6', 'numba'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
