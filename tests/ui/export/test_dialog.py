import multiprocessing
from dataclasses import replace
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from builder.decks import read_file
from builder.document import CardRow
from builder.games import place_block
from builder.games.open_game import new_game, open_game
from builder.ui.export import ExportDialog, ProseBanner
from builder.ui.export.preview import SheetPreview
from builder.ui.files.saving import ask_to_save
from builder.ui.session import Session

PATIENCE_MS = 90_000
pytestmark = pytest.mark.qt_log_ignore("This plugin does not support")
DESIGN, RULEBOOK, REPORT, KIT, CARDS, DECK = range(6)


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
    assert not dialog.review.changes.isVisible()
    person.paths.append(tmp_path / "out.md")
    person.press(dialog, "Save…")
    assert "fun-tension" in open_game(str(tmp_path / "out.md")).design.blocks
    assert "Saved out.md" in person.reads(dialog)


@pytest.fixture
def banner(qtbot, short):
    banner = ProseBanner(short)
    qtbot.addWidget(banner)
    banner.show()
    yield banner
    banner.runner.stop()


def test_stale_prose_is_rewritten_and_shown_before_anything_can_be_saved(
    dialog_for, person, qtbot, short, tmp_path
):
    before, dialog = short.design, dialog_for(short)
    assert "Timing the game…" in person.reads(dialog)
    assert not person.finds(dialog, "Save…").isEnabled()
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    shown = dialog.review.changes.toPlainText()
    assert shown.index("K-E-M-P-S loses") < shown.index("Whoever spells A loses")
    person.paths.append(tmp_path / "out.md")
    person.press(dialog, "Save…")
    exported = open_game(tmp_path / "out.md").design
    assert "K-E-M-P-S" not in exported.section("How to play")
    assert exported.fact("Time").startswith("about ")
    assert short.design == before


def test_the_tick_box_keeps_the_prose_and_lists_what_differs(dialog_for, person, short):
    dialog = dialog_for(short)
    person.finds(dialog, "Keep the prose").click()
    exported = dialog.export.content.decode()
    assert short.design.section("How to play") in exported
    assert "Whoever spells A loses" in exported.partition("## What differs in this version")[2]
    assert not dialog.runner.busy


def test_own_prose_gains_what_differs_even_after_a_save(dialog_for, person, tmp_path):
    file = open_game("kemps")
    own = file.design.with_title("Nab").with_fact("From", None)
    file.save(own.with_section("How to play", "Nab cards."), tmp_path / "nab.md")
    session = Session(open_game(tmp_path / "nab.md"))
    session.edit("Add", place_block(session.design, "wild-cards"))
    session.file.save(session.design)
    dialog = dialog_for(session)
    assert person.finds(dialog, "Keep the prose").isChecked()
    assert "Nab cards." in dialog.export.content.decode()
    assert "Twos are wild" in dialog.review.changes.toPlainText()


@pytest.mark.parametrize("reopened", [False, True])
def test_a_new_game_gets_a_how_to_play(dialog_for, person, qtbot, tmp_path, reopened):
    session = Session(new_game("kemps"))
    session.edit("Add", place_block(session.design, "one-loser").with_setting("word", "A"))
    if reopened:
        session.file.save(session.design, tmp_path / "new.md")
        session = Session(open_game(tmp_path / "new.md"))
    dialog = dialog_for(session)
    assert not person.finds(dialog, "Keep the prose").isChecked()
    assert "has no prose" in person.reads(dialog)
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    assert "## How to play" in dialog.preview.source.toPlainText()


def test_the_banner_rewrites_as_one_undoable_edit_while_the_window_waits(
    banner, person, qtbot, short
):
    before = short.design
    assert "no longer matches" in person.reads(banner)
    with qtbot.waitSignal(short.changed, timeout=PATIENCE_MS):
        person.press(banner, "Rewrite it")
        assert QApplication.activeModalWidget() is not None
    assert QApplication.activeModalWidget() is None
    assert "K-E-M-P-S" not in short.design.section("How to play")
    assert "no longer match" not in person.reads(banner)
    short.undo_stack.undo()
    assert short.design == before


def test_a_rewrite_that_is_cancelled_changes_nothing(banner, person, short):
    before = short.design
    person.press(banner, "Rewrite it")
    QApplication.activeModalWidget().close()
    assert not banner.runner.busy
    assert short.design == before


def test_prose_that_is_kept_is_not_questioned_until_the_rules_change(banner, person, short):
    person.press(banner, "Keep mine")
    assert "no longer match" not in person.reads(banner)
    short.edit("Add", place_block(short.design, "take-turns"))
    assert "no longer match" in person.reads(banner)


def test_a_rulebook_shows_its_pages_and_saves_them(dialog_for, person, qtbot, short, tmp_path):
    dialog = dialog_for(short)
    dialog.choices.kinds.setCurrentRow(RULEBOOK)
    assert not person.finds(dialog, "Save…").isEnabled()
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    assert f"{len(dialog.findChildren(SheetPreview))} pages" in person.reads(dialog)
    person.paths += [tmp_path / "nowhere" / "rules.pdf", tmp_path / "rules.pdf"]
    person.answers.append("OK")
    person.press(dialog, "Save…")
    assert "folder does not exist" in person.asked[0]
    person.press(dialog, "Save…")
    assert (tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")
    person.picks(person.finds(dialog, "Format"), "Web page")
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    assert "An example round" in dialog.preview.text.toPlainText()


def test_the_format_follows_a_typed_extension(dialog_for, person, qtbot, short, tmp_path):
    dialog = dialog_for(short)
    dialog.choices.kinds.setCurrentRow(RULEBOOK)
    person.picks(person.finds(dialog, "Format"), "Web page")
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    for name, opening in (("r.pdf", b"%PDF"), ("r.md", b"# Kemps"), ("r.htm", b"<!doctype")):
        person.paths.append(tmp_path / name)
        person.press(dialog, "Save…")
        assert (tmp_path / name).read_bytes().startswith(opening)
    person.paths.append(tmp_path / "r.docx")
    person.answers.append("OK")
    person.press(dialog, "Save…")
    assert "is written as .pdf, .html or .md" in person.asked[0]
    assert not (tmp_path / "r.docx").exists()


def test_any_other_file_that_is_saved_under_a_wrong_ending_says_so(person, session, tmp_path):
    said = []
    session.notice.connect(said.append)
    for name in ("deck.CSV", "deck.xlsx"):
        person.paths.append(tmp_path / name)
        ask_to_save(None, session, "Save", tmp_path / "deck.csv", Path.touch)
    assert said == ["Saved deck.CSV.", "Saved deck.xlsx. It is a .csv file, despite its name."]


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


def test_the_cards_and_the_deck_are_previewed_and_saved(
    dialog_for, person, qtbot, session, tmp_path, monkeypatch
):
    rows = (CardRow("<i>Guard</i>", copies=3), CardRow("Spy"))
    session.edit("Deck", replace(session.design, deck=rows))
    dialog = dialog_for(session)
    dialog.choices.kinds.setCurrentRow(DECK)
    assert "<i>Guard</i>" in dialog.preview.text.toPlainText()
    person.paths.append(tmp_path / "out.csv")
    person.press(dialog, "Save…")
    assert read_file(tmp_path / "out.csv", CardRow).rows == rows

    dialog.choices.kinds.setCurrentRow(CARDS)
    qtbot.waitUntil(lambda: dialog.export is not None, timeout=PATIENCE_MS)
    assert len(dialog.preview.findChildren(SheetPreview)) == 1
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(tmp_path))
    person.press(dialog, "Save…")
    (folder,) = tmp_path.glob("*-cards")
    assert {"back.png", "spy.png"} < {path.name for path in folder.iterdir()}


def test_a_game_without_cards_has_no_deck_to_save(dialog_for, person, session_on):
    dialog = dialog_for(session_on("pig"))
    dialog.choices.kinds.setCurrentRow(DECK)
    assert "no cards" in person.reads(dialog)
    assert not person.finds(dialog, "Save…").isEnabled()
