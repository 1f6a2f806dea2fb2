"""Nothing is lost: not to a failed save, another editor or a killed process."""

import errno
import os
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

import pytest

from builder.document import ChangedOnDisk, SaveFailed, write_atomically
from builder.document.recovery import Recovery
from builder.document.storage import LARGEST_FILE
from builder.games.open_game import new_game, open_draft, open_game
from tests.document.support import FROZEN, KEMPS

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    path = tmp_path / "games" / "mine.md"
    path.write_bytes(KEMPS.encode())
    return path


@pytest.fixture
def recovery(tmp_path):
    recovery = Recovery(tmp_path / "drafts")
    yield recovery
    recovery.close()


@contextmanager
def running(code, *arguments):
    """A process that has printed a line, and is killed on the way out."""
    start = "import sys, time; from pathlib import Path; from builder.games.open_game import *\n"
    command = [sys.executable, "-c", start + code, *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout.readline()
            yield
        finally:
            process.kill()


def tense(file):
    return file.design.with_feeling("tense")


def test_undoing_after_a_save_and_saving_again_gives_the_first_bytes(path):
    file = open_game(path)
    first = file.design
    file.save(tense(file))
    assert file.design == open_game(path).design != first
    file.save(first)
    assert path.read_bytes() == KEMPS.encode()


@posix
def test_a_save_keeps_permissions_and_symbolic_links(path):
    link = path.with_name("link.md")
    link.symlink_to(path)
    path.chmod(0o640)
    file = open_game(link)
    file.save(tense(file))
    assert link.is_symlink()
    assert path.stat().st_mode & 0o777 == 0o640
    assert open_game(path).design.feelings == ("tense",)


def test_a_full_disk_leaves_the_old_file_whole_and_the_design_unsaved(path, monkeypatch):
    def full(handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    file = open_game(path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveFailed, match=r"mine\.md .*the disk is full"):
        file.save(tense(file))
    assert (path.read_bytes(), file.design.feelings) == (KEMPS.encode(), ())
    assert list(path.parent.iterdir()) == [path]


def test_saving_into_a_missing_folder_or_onto_a_folder_says_so(path):
    with pytest.raises(SaveFailed, match="its folder does not exist"):
        write_atomically(path.parent / "gone" / "x.md", b"")
    with pytest.raises(SaveFailed, match="could not be saved"):
        write_atomically(path.parent, b"")


def test_a_change_by_another_editor_is_never_silently_overwritten(path):
    file, stamp = open_game(path), path.stat()
    path.write_bytes(KEMPS.encode())
    assert not file.changed_on_disk()
    theirs = KEMPS.replace("10 min", "12 min").encode()
    path.write_bytes(theirs)
    os.utime(path, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    with pytest.raises(ChangedOnDisk):
        file.save(tense(file), path.parent / "." / path.name)
    assert path.read_bytes() == theirs
    file.save(tense(file), overwrite=True)
    assert not file.changed_on_disk()


def test_a_bundled_example_is_never_overwritten(monkeypatch, path):
    monkeypatch.setattr("builder.document.storage.EXAMPLES", path.parent)
    example = path.rename(path.with_name("kemps.md"))
    file = open_game("kemps")
    assert file.needs_path
    with pytest.raises(SaveFailed, match="bundled example"):
        file.save(tense(file), overwrite=True)
    assert example.read_bytes() == KEMPS.encode()
    file.save(tense(file), path)
    assert not file.needs_path


def test_what_could_not_be_opened_again_is_not_saved(path):
    file = open_game(path)
    with pytest.raises(SaveFailed, match="'players' must be"):
        file.save(file.design.with_setting("players", 99))
    with pytest.raises(SaveFailed, match="10 MB"):
        file.save(replace(file.design, played=({"notes": "x" * LARGEST_FILE},)))
    assert path.read_bytes() == KEMPS.encode()


def test_a_suggested_name_is_safe_in_any_script():
    file = new_game()
    assert file.suggested_name(file.design.with_title("../Hi: there? — tagline")) == "hi-there.md"
    assert file.suggested_name(file.design.with_title("ताश खेल")) == "ताश-खेल.md"


@pytest.mark.parametrize(
    ("step", "feelings"), [("fsync", ()), ("replace", ()), ("open", ("fast",))]
)
def test_a_process_killed_at_any_step_of_a_save_leaves_a_whole_file(path, step, feelings):
    code = """
import os
file = open_game(sys.argv[1])
design = file.design.with_feeling("fast")
def stall(*arguments):
    print(flush=True)
    time.sleep(60)
setattr(os, sys.argv[2], stall)
file.save(design)
"""
    with running(code, path, step):
        pass
    assert open_game(path).design.feelings == feelings


def test_a_later_save_clears_away_what_a_killed_save_left(path):
    code = """
import os
file = open_game(sys.argv[1])
os.fsync = lambda handle: (print(flush=True), time.sleep(60))
file.save(file.design)
"""
    with running(code, path):
        pass
    (leftover,) = set(path.parent.iterdir()) - {path}
    write_atomically(path, b"While it might still be another window's save.")
    assert leftover.exists()
    anothers = path.with_name(".mine.md.tmp")
    anothers.touch()
    for each in (leftover, anothers):
        os.utime(each, (0, 0))
    write_atomically(path, b"Long after.")
    assert set(path.parent.iterdir()) == {path, anothers}


def test_work_in_a_killed_process_is_offered_but_not_while_that_process_lives(path, recovery):
    code = """
from builder.document.recovery import Recovery
file, recovery = open_game(sys.argv[1]), Recovery(Path(sys.argv[2]))
design = file.design.with_title("Unsaved").with_setting("players", 6)
for count in range(10**6):
    recovery.keep(file, design.with_fact("Edits", str(count)))
    if count == 3:
        print(flush=True)
"""
    other = new_game()
    recovery.keep(other, tense(other))
    with running(code, path, path.parents[1] / "drafts"):
        assert recovery.abandoned() == []
    (draft,) = recovery.abandoned()
    file, design = open_draft(draft)
    assert (draft.title, draft.path, design.settings) == ("Unsaved", path, {"players": 6})
    assert int(design.fact("Edits")) >= 3
    assert file.design == open_game(path).design
    path.write_bytes(b"Changed since.")
    assert file.changed_on_disk()
    draft.discard()
    assert recovery.abandoned() == []


def test_a_draft_goes_when_the_work_is_saved_or_undone(path, recovery, tmp_path):
    file = open_game(path)
    recovery.keep(file, tense(file))
    assert list(tmp_path.glob("drafts/*.json"))
    recovery.keep(file, file.design)
    assert not list(tmp_path.glob("drafts/*.json"))


def test_the_first_version_of_a_draft_opens_and_unreadable_ones_are_left_alone(recovery, tmp_path):
    folder, frozen = tmp_path / "drafts", (FROZEN / "draft-1.json").read_text()
    folder.mkdir()
    (folder / "a.json").write_text(frozen)
    (folder / "b.json").write_text(frozen.replace('"version": 1', '"version": 2'))
    (folder / "c.json").write_text(frozen[:50])
    (draft,) = recovery.abandoned()
    file, design = open_draft(draft)
    assert (file.needs_path, file.design.blocks, design.blocks) == (True, (), ("drafting",))
    assert len(list(folder.glob("*.json"))) == 3
