import os
from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication

from builder.document import PLAYTEST_KEY_NOTICE
from builder.games.open_game import open_game
from builder.paths import EXAMPLES
from builder.ui.files.link_dialog import LinkDialog
from builder.ui.files.recent import recent_files
from builder.ui.start import TableDialog


def edit(window):
    window.session.edit("Feel", window.session.design.with_feeling("tense"))


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    buttons, keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, data, buttons, keys))
    QGuiApplication.processEvents()


def open_recent(window, person, other):
    window.menus.recent.aboutToShow.emit()
    window.menus.recent.actions()[0].trigger()


def open_another(window, person, other):
    person.paths.append(other)
    window.menus.actions["open"].trigger()


WAYS_OUT = {
    "close": lambda window, *_: window.close(),
    "quit": lambda window, *_: window.menus.actions["quit"].trigger(),
    "new": lambda window, *_: window.file_actions.new("king"),
    "open": open_another,
    "recent": open_recent,
    "drop": lambda window, person, other: drop(window, other),
    "example": lambda window, *_: (window.show_start(), window.start_page.posters["king"].click()),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_asks_and_cancel_keeps_the_work(window_on, own_kemps, person, way):
    window = window_on(own_kemps)
    edit(window)
    person.answers.append("Cancel")
    WAYS_OUT[way](window, person, EXAMPLES / "king.md")
    assert "Save the changes to “Kemps”?" in person.asked[0]
    assert window.isVisible()
    assert window.session.design.feelings == ("tense",)


def test_saving_on_the_way_out_saves(window_on, own_kemps, person):
    window = window_on(own_kemps)
    edit(window)
    person.answers.append("Save")
    assert window.close()
    assert open_game(own_kemps).design.feelings == ("tense",)


def test_reopening_the_same_file_after_saving_it_shows_what_was_saved(window_on, own_kemps, person):
    window = window_on(own_kemps)
    edit(window)
    person.answers.append("Save")
    window.file_actions.open(own_kemps)
    assert window.session.design.feelings == ("tense",)
    assert not window.isWindowModified()


def test_cancelling_save_as_on_the_way_out_keeps_the_window_open(window, person):
    edit(window)
    person.answers.append("Save")
    person.paths.append(None)
    assert not window.close()


def test_the_modified_mark_follows_edits_undo_and_saving(window_on, own_kemps, person):
    window = window_on(own_kemps)
    marks = [window.isWindowModified()]
    for step in (
        lambda: edit(window),
        *(lambda k=k: person.keys(k) for k in ("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+S", "Ctrl+Z")),
    ):
        step()
        marks.append(window.isWindowModified())
    assert marks == [False, True, False, True, False, True]


def test_saving_an_example_asks_where_and_never_overwrites_it(window, person, tmp_path):
    before = (EXAMPLES / "kemps.md").read_bytes()
    edit(window)
    person.paths += [EXAMPLES / "kemps.md", tmp_path / "copy.md"]
    person.answers.append("Save As…")
    person.keys("Ctrl+S")
    assert (EXAMPLES / "kemps.md").read_bytes() == before
    assert recent_files(window.session.preferences) == [tmp_path / "copy.md"]


def test_a_failed_save_leaves_the_file_whole_and_offers_save_as(
    window_on, own_kemps, person, monkeypatch
):
    window, before, replace_file = window_on(own_kemps), own_kemps.read_bytes(), os.replace

    def full_disk(source, target):
        if str(target) == str(own_kemps):
            raise OSError(28, "No space left on device")
        replace_file(source, target)

    edit(window)
    monkeypatch.setattr(os, "replace", full_disk)
    person.answers.append("Save As…")
    person.paths.append(own_kemps.with_name("elsewhere.md"))
    assert window.file_actions.save()
    assert own_kemps.read_bytes() == before
    assert open_game(own_kemps.with_name("elsewhere.md")).design.feelings == ("tense",)


def test_an_outside_change_is_noticed_and_can_be_loaded(window_on, own_kemps, person, qtbot):
    window = window_on(own_kemps)
    for title in ("Theirs", "Again"):
        replacement = own_kemps.with_suffix(".tmp")
        replacement.write_text(f"# {title}\n" + own_kemps.read_text().partition("\n")[2])
        replacement.replace(own_kemps)
        qtbot.waitUntil(lambda: "Another program" in person.reads(window.notices))
        person.press(window.notices, "Load that version")
        assert window.session.design.title == title
        assert person.reads(window.notices) == ""


def test_an_outside_change_is_overwritten_only_when_told(window_on, own_kemps, person):
    window = window_on(own_kemps)
    edit(window)
    own_kemps.write_text("# Theirs\n")
    person.answers += ["Cancel", "Replace it"]
    assert not window.file_actions.save()
    assert own_kemps.read_text() == "# Theirs\n"
    assert window.file_actions.save()
    assert open_game(own_kemps).design.feelings == ("tense",)


def test_a_file_that_cannot_be_opened_is_named_and_the_design_stays(window, person, tmp_path):
    edit(window)
    person.answers.append("OK")
    window.file_actions.open(tmp_path / "gone.md")
    assert "gone.md" in person.asked[0]
    assert window.session.design.feelings == ("tense",)


def test_a_damaged_state_offers_the_prose_and_the_block_list(window_on, own_kemps, person):
    own_kemps.write_text(
        own_kemps.read_text() + '\n## Saved state\n\n```json\n{"mechanics": {\n```\n'
    )
    window = window_on("king")
    person.answers.append("Open the prose and block list")
    window.file_actions.open(own_kemps)
    assert "line" in person.asked[0]
    assert "one-loser" in window.session.design.blocks


def test_the_designer_is_told_of_our_key_once(window_on, own_kemps, person):
    window = window_on(own_kemps)
    person.answers.append("OK")
    for word in ("OOPS", "DOH"):
        window.session.edit("Word", window.session.design.with_setting("word", word))
        window.file_actions.save()
    assert len(person.asked) == 1
    assert PLAYTEST_KEY_NOTICE in person.asked[0]


def test_settings_are_restored_from_another_file_undoably(window, own_kemps, person):
    file = open_game(own_kemps)
    file.save(file.design.with_setting("word", "OOPS"))
    person.paths.append(own_kemps)
    window.menus.actions["restore"].trigger()
    assert window.session.compiled.settings["word"] == "OOPS"
    person.keys("Ctrl+Z")
    assert window.session.compiled.settings["word"] == "KEMPS"


def test_a_share_link_goes_out_and_comes_back(window_on, monkeypatch):
    giver = window_on("king")
    giver.menus.actions["share"].trigger()
    taker = window_on("kemps")
    monkeypatch.setattr(LinkDialog, "exec", lambda dialog: True)
    taker.menus.actions["link"].trigger()
    QGuiApplication.clipboard().clear()
    assert taker.session.design.blocks == giver.session.design.blocks


def test_new_starts_an_empty_canvas_on_the_chosen_table(window, person, monkeypatch):
    def pick_tricks(dialog):
        person.press(dialog, "Tricks table")
        return dialog.result()

    monkeypatch.setattr(TableDialog, "exec", pick_tricks)
    person.keys("Ctrl+N")
    assert (window.session.design.blocks, window.session.compiled.game) == ((), "king")
    assert not window.isWindowModified()


def test_a_complete_design_is_locked_until_it_is_developed_further(window, person):
    session = window.session
    window.menus.actions["complete"].trigger()
    assert "Kind of fun" in window.toast.words.text()
    session.edit("Fun", session.design.with_block("fun-tension"))
    window.menus.actions["complete"].trigger()
    assert not session.edit("Retitle", replace(session.design, title="Other"))
    person.press(window.notices, "Develop further")
    assert session.edit("Retitle", replace(session.design, title="Other"))
