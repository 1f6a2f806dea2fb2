import multiprocessing

import pytest

from builder.blocks import place_block
from builder.blocks.opening import new_game, open_game
from builder.ui.export import ExportDialog
from builder.ui.export.preview import Proof
from builder.ui.session import Session

PATIENCE_MS = 90_000
DESIGN, RULEBOOK, REPORT, KIT = range(4)


@pytest.fixture
def dialog_for(qtbot, person):
    dialogs = []

    def open_dialog(session):
        dialogs.append(ExportDialog(session))
        qtbot.addWidget(dialogs[-1])
        dialogs[-1].show()
        return dialogs[-1]

    yield open_dialog
    for dialog in dialogs:
        dialog.reject()


@pytest.fixture
def short(session):
    """Kemps with a word of one letter, whose matches are quick."""
    session.edit("Shorten", session.design.with_setting("word", "A"))
    return session


def test_the_design_is_previewed_and_saved_at_once(dialog_for, person, session, tmp_path):
    session.edit("Add", place_block(session.design, "fun-tension"))
    dialog = dialog_for(session)
    assert "fun-tension" in dialog.preview.source.toPlainText()
    assert "How to play" not in person.reads(dialog)
    person.paths.append(tmp_path / "out.md")
    person.press(dialog, "Save…")
    assert "fun-tension" in open_game(str(tmp_path / "out.md")).design.blocks
    assert "Saved out.md" in person.reads(dialog)


def test_stale_prose_is_rewritten_as_one_undoable_edit(dialog_for, person, qtbot, short):
    before, dialog = short.design, dialog_for(short)
    assert "may no longer match" in person.reads(dialog)
    with qtbot.waitSignal(short.changed, timeout=PATIENCE_MS):
        person.press(dialog, "Rewrite it")
    assert "K-E-M-P-S" not in dialog.preview.source.toPlainText()
    assert "no longer match" not in person.reads(dialog)
    short.undo_stack.undo()
    assert short.design == before


def test_prose_that_is_kept_is_not_questioned_until_the_rules_change(dialog_for, person, short):
    dialog, other = dialog_for(short), dialog_for(short)
    person.press(dialog, "Keep mine")
    for each in (dialog, other, dialog_for(short)):
        assert "no longer match" not in person.reads(each)
    short.edit("Add", place_block(short.design, "take-turns"))
    assert "no longer match" in person.reads(dialog)


def test_a_new_game_is_offered_a_how_to_play(dialog_for, person, qtbot):
    session = Session(new_game("kemps"))
    dialog = dialog_for(session)
    with qtbot.waitSignal(session.changed, timeout=PATIENCE_MS):
        person.press(dialog, "Write it")
    assert "## How to play" in dialog.preview.source.toPlainText()
    assert "How to play" not in person.reads(dialog)


def test_a_rulebook_shows_its_pages_and_saves_them(dialog_for, person, qtbot, short, tmp_path):
    dialog = dialog_for(short)
    dialog.choices.kinds.setCurrentRow(RULEBOOK)
    assert not person.finds(dialog, "Save…").isEnabled()
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    assert f"{len(dialog.findChildren(Proof))} pages" in person.reads(dialog)
    person.paths += [tmp_path / "nowhere" / "rules.pdf", tmp_path / "rules.pdf"]
    person.answers.append("OK")
    person.press(dialog, "Save…")
    assert "folder does not exist" in person.asked[0]
    person.press(dialog, "Save…")
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")
    person.picks(person.finds(dialog, "Format"), "Web page")
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    assert "An example round" in dialog.preview.text.toPlainText()


def test_stopping_or_closing_leaves_no_process_behind(dialog_for, person, qtbot, session):
    others = set(multiprocessing.active_children())
    dialog = dialog_for(session)
    dialog.choices.kinds.setCurrentRow(REPORT)
    qtbot.waitUntil(lambda: "Playing: " in person.reads(dialog), timeout=PATIENCE_MS)
    person.press(dialog, "Stop")
    assert set(multiprocessing.active_children()) <= others
    assert dialog.export is None
    person.press(dialog, "Try again")
    qtbot.waitUntil(lambda: dialog.runner.busy)
    person.press(dialog, "Close")
    assert set(multiprocessing.active_children()) <= others


def test_a_worker_that_dies_is_reported(dialog_for, person, qtbot, session):
    others = set(multiprocessing.active_children())
    dialog = dialog_for(session)
    dialog.choices.kinds.setCurrentRow(KIT)
    qtbot.waitUntil(lambda: dialog.runner.busy)
    (set(multiprocessing.active_children()) - others).pop().kill()
    qtbot.waitUntil(lambda: "stopped before it was done" in person.reads(dialog))
