"""Every output is written the same way, and none loses what was there."""

import errno
import json
import os
import sys
from pathlib import Path

import pytest

import builder
from builder.cli import run
from builder.document import ChangedOnDisk, SaveFailed, storage, write_atomically
from builder.games.open_game import open_game
from tests.document.support import KEMPS

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")

OUTPUTS = [
    "edit king -o",
    "simulate kemps --games 1 --log",
    "simulate kemps --games 1 --csv",
    "compare kemps --add drafting --games 2 --csv",
    "sweep kemps --vary players=4 --games 2 --csv",
]


@pytest.fixture(autouse=True)
def mine(in_an_empty_folder):
    Path("mine.md").write_bytes(KEMPS.encode())
    return Path("mine.md")


def folder():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def succeeds(command):
    assert run(command.split()) == 0


@pytest.mark.parametrize("command", OUTPUTS)
def test_an_output_over_a_different_design_warns_and_keeps_a_copy(command, mine, capsys):
    succeeds(f"{command} mine.md")
    warning = "Warning: mine.md held a different design. A copy of it is kept as mine.md.1.bak."
    assert warning in capsys.readouterr().err
    assert Path("mine.md.1.bak").read_bytes() == KEMPS.encode() != mine.read_bytes()


def test_the_warning_is_in_the_json_and_in_the_python_notices(capsys):
    succeeds("edit king -o mine.md --json")
    assert "mine.md.1.bak" in json.loads(capsys.readouterr().out)["warnings"][-1]
    assert "mine.md.2.bak" in builder.load("kent").save("mine.md")[-1]
    assert builder.load("mine.md.2.bak").title == builder.load("king").title


def test_a_script_that_runs_again_keeps_one_copy_of_each_thing_replaced():
    Path("mine.md.1.bak").write_text("Somebody's own.")
    for game in ("king", "king", "kent", "king", "kent", "kent"):
        succeeds(f"edit {game} -o mine.md")
    king, kent = (storage.bundled_path(game).read_bytes() for game in ("king", "kent"))
    assert folder() == {
        "mine.md": kent,
        "mine.md.1.bak": b"Somebody's own.",
        "mine.md.2.bak": KEMPS.encode(),
        "mine.md.3.bak": king,
        "mine.md.4.bak": kent,
    }


def test_no_copy_is_kept_where_nothing_is_lost(capsys):
    Path("empty.md").touch()
    Path("twin.md").write_bytes(KEMPS.encode())
    for out in ("empty.md", "twin.md", "twin.md", "./mine.md"):
        succeeds(f"edit mine.md --feel tense -o {out}")
    for seed in (1, 2):
        succeeds(f"simulate kemps --games 1 --seed {seed} --csv a.csv --log a.jsonl")
    assert builder.load("mine.md").change(feel="fast").save("mine.md") == ()
    assert set(folder()) == {"mine.md", "empty.md", "twin.md", "a.csv", "a.jsonl"}
    assert "copy" not in capsys.readouterr().err


def test_plain_rules_under_a_design_are_kept_too_however_long_their_name():
    rules = Path("é" * 125 + ".txt")
    rules.write_text("Deal four cards each.")
    succeeds(f"edit king -o {rules}")
    assert [copy.read_text() for copy in Path().glob("*.bak")] == ["Deal four cards each."]


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_failed_save_leaves_the_folder_as_it_was(step, monkeypatch, capsys):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, step, full)
    assert run(["edit", "king", "-o", "mine.md"]) == 1
    assert "mine.md could not be saved: the disk is full" in capsys.readouterr().err
    assert folder() == {"mine.md": KEMPS.encode()}


@posix
def test_a_copy_is_as_private_as_its_original(mine):
    mine.chmod(0o640)
    succeeds("edit king -o mine.md")
    assert Path("mine.md.1.bak").stat().st_mode & 0o777 == 0o640


@posix
@pytest.mark.parametrize("command", OUTPUTS)
def test_every_output_follows_a_symbolic_link_and_keeps_permissions(command):
    target, link = Path("target"), Path("link")
    target.write_text("old")
    target.chmod(0o640)
    link.symlink_to(target)
    succeeds(f"{command} link")
    assert link.is_symlink()
    assert target.read_bytes() != b"old"
    assert target.stat().st_mode & 0o777 == 0o640


def test_a_slow_log_is_not_taken_for_the_remains_of_a_killed_save(mine):
    with storage.writing_atomically(Path("slow.jsonl")) as log:
        os.utime(log.name, (0, 0))
        write_atomically(mine, b"Meanwhile.")
        log.write(b"Whole.")
    assert Path("slow.jsonl").read_bytes() == b"Whole."


@pytest.mark.skipif(sys.platform != "linux", reason="Python has extended attributes only there")
def test_a_save_keeps_extended_attributes(mine):
    try:
        os.setxattr(mine, "user.xdg.tags", b"class 7")
    except OSError:
        pytest.skip("this disk has no extended attributes")
    succeeds("edit mine.md --feel tense -o mine.md")
    assert os.getxattr(mine, "user.xdg.tags") == b"class 7"


def held_open(monkeypatch, times):
    """Windows' refusal to replace a file that another program has open."""
    refusal = PermissionError(errno.EACCES, "Access is denied")
    refusal.winerror = 5
    refusals, replace = [refusal] * times, os.replace

    def refuse(*paths):
        if refusals:
            raise refusals.pop()
        replace(*paths)

    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr(storage.time, "sleep", lambda seconds: None)


def test_a_file_that_is_held_open_for_a_moment_is_saved(mine, monkeypatch):
    held_open(monkeypatch, times=2)
    write_atomically(mine, b"New.")
    assert folder() == {"mine.md": b"New."}


def test_a_file_that_stays_open_elsewhere_is_not_called_read_only(mine, monkeypatch):
    held_open(monkeypatch, times=100)
    with pytest.raises(SaveFailed, match="another program has it open"):
        write_atomically(mine, b"New.")
    assert folder() == {"mine.md": KEMPS.encode()}


def test_another_name_for_the_open_file_is_still_checked_for_changes(mine):
    """A hard link stands for Mine.md on a disk that ignores letter case."""
    file = open_game(mine)
    os.link(mine, "other-name.md")
    mine.write_text("Theirs.")
    with pytest.raises(ChangedOnDisk):
        file.save(file.design, "other-name.md")


def test_another_name_for_a_bundled_example_is_refused(mine, monkeypatch):
    monkeypatch.setattr(storage, "EXAMPLES", Path())
    os.link(mine, "kemps.md")
    with pytest.raises(SaveFailed, match="bundled example"):
        write_atomically(mine, b"New.")
