"""Whatever another program does to the open file, neither version is lost unasked."""

import pytest

from builder.data_folder import data_folder
from builder.games.open_game import open_game
from builder.paths import EXAMPLES
from builder.ui.files import watch

KEMPS, KING = ((EXAMPLES / name).read_bytes() for name in ("kemps.md", "king.md"))


@pytest.fixture
def path(tmp_path):
    (tmp_path / "games").mkdir()
    (path := tmp_path / "games" / "mine.md").write_bytes(KEMPS)
    return path


@pytest.fixture
def window(window_on, path, monkeypatch):
    monkeypatch.setattr(watch, "_DELAY_MS", 20)
    monkeypatch.setattr(watch, "_POLL_MS", 100)
    return window_on(path)


@pytest.fixture
def notice(window, person, qtbot):
    return lambda words: qtbot.waitUntil(lambda: words in person.reads(window.notices))


def test_keep_mine_makes_the_design_unsaved_until_it_is_saved(window, path, person, notice):
    path.write_bytes(KING)
    notice("Another program")
    person.press(window.notices, "Keep mine")
    assert window.isWindowModified()
    assert person.reads(window.notices) == ""
    person.answers += ["Save", "Replace it"]
    assert window.close()
    assert "mine.md holds another version" in person.asked[0]
    assert path.read_bytes() == KEMPS
    assert not window.isWindowModified()


def test_a_later_change_is_offered_after_keep_mine(window, path, person, notice):
    for theirs in (KING, KING + b"\n"):
        path.write_bytes(theirs)
        notice("Another program")
        person.press(window.notices, "Keep mine")


def test_an_unedited_design_closes_quietly_over_a_newer_file(window, path, notice):
    path.write_bytes(KING)
    notice("Another program")
    assert window.close()
    assert path.read_bytes() == KING


def test_a_deleted_file_is_noticed_and_can_be_saved_again(window, path, person, notice):
    path.unlink()
    notice("mine.md has been deleted or moved")
    assert window.isWindowModified()
    person.press(window.notices, "Save it again")
    assert path.read_bytes() == KEMPS
    assert (person.reads(window.notices), window.isWindowModified()) == ("", False)


def test_closing_asks_even_before_the_deletion_is_noticed(window, path, person):
    path.unlink()
    person.answers.append("Cancel")
    assert not window.close()
    assert "the only copy" in person.asked[0]


def test_a_folder_that_is_moved_away_and_back_is_followed(window, path, person, notice, qtbot):
    moved = path.parent.rename(path.parent.with_name("moved"))
    notice("deleted or moved")
    moved.rename(path.parent)
    qtbot.waitUntil(lambda: not window.isWindowModified())
    assert person.reads(window.notices) == ""
    assert not list(data_folder().glob("unsaved/*.json"))


@pytest.mark.parametrize("fate", ["deleted", "replaced"])
def test_the_only_copy_outlives_a_killed_window(window_on, window, path, person, notice, fate):
    design = window.session.design
    if fate == "deleted":
        path.unlink()
        notice("deleted or moved")
    else:
        path.write_bytes(KING)
        notice("Another program")
        person.press(window.notices, "Keep mine")
    assert list(data_folder().glob("unsaved/*.json"))
    window.drafts._recovery._lock.close()
    person.answers.append("Recover it")
    again = window_on("kent")
    assert (again.session.design, again.isWindowModified()) == (design, True)
    assert list(data_folder().glob("unsaved/*.json"))


@pytest.mark.parametrize("answer", ["Save mine as…", "Discard mine", "Cancel"])
def test_loading_that_version_never_offers_to_save_over_it(window, path, person, notice, answer):
    window.session.edit("Feel", mine := window.session.design.with_feeling("tense"))
    path.write_bytes(KING)
    notice("Another program")
    person.answers.append(answer)
    person.paths.append(kept := path.with_name("kept.md"))
    person.press(window.notices, "Load that version")
    assert path.read_bytes() == KING
    assert window.session.design == (mine if answer == "Cancel" else open_game(path).design)
    saved = [open_game(kept).design] if kept.exists() else []
    assert saved == ([mine] if answer == "Save mine as…" else [])
