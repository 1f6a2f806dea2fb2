from dataclasses import replace

import pytest
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QApplication, QTabWidget

from builder.document import Report
from builder.games.open_game import open_game
from builder.ui.text_view import TextView

AWKWARD = "<b>x</b> | =1 ```json "


def show_sheet(window, name):
    tab = window.show_tab("Rules")
    tab.findChild(QTabWidget).setCurrentIndex(list(tab.sheets).index(name))
    return tab.sheets[name]


def type_into(person, sheet, name, text):
    person.finds(sheet, name).setFocus()
    person.keys("Ctrl+A")
    person.types(text)


@pytest.mark.parametrize(
    ("field", "read"),
    [
        ("Title", lambda design: design.title),
        ("Players", lambda design: design.fact("Players")),
        ("Introduction", lambda design: design.intro),
        ("How to play", lambda design: design.section("How to play")),
    ],
)
def test_prose_is_typed_saved_as_typed_and_undone_in_one_step(
    window_on, own_kemps, person, field, read
):
    window = window_on(own_kemps)
    sheet = show_sheet(window, "Prose")
    type_into(person, sheet, field, AWKWARD)
    assert window.isWindowModified()
    person.keys("Ctrl+Z")
    assert not window.isWindowModified()
    person.keys("Ctrl+Shift+Z", "Ctrl+S")
    assert read(open_game(own_kemps).design) == AWKWARD.strip()


def test_looking_at_every_sheet_modifies_nothing(window):
    tab = window.show_tab("Rules")
    for name in tab.sheets:
        show_sheet(window, name)
        QApplication.processEvents()
    assert window.session.undo_stack.count() == 0


def test_facts_and_sections_are_added_and_removed(window, person):
    sheet = show_sheet(window, "Prose")
    person.press(sheet, "Add a fact")
    type_into(person, sheet, "Add a section: its name", "Variants")
    person.keys("Return")
    person.press(sheet, "Remove Made by")
    person.press(sheet, "Remove the section What you need")
    design = window.session.design
    assert (design.fact("Rules from"), design.section("Variants")) == ("", "")
    assert (design.fact("Made by"), design.section("What you need")) == (None, None)


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_a_tag_is_completed_and_marked_stale_when_its_block_leaves(window, person, qtbot):
    sheet = show_sheet(window, "Narrative")
    field = person.finds(sheet, "Narrative")
    qtbot.keyClicks(field, "With @no t")
    qtbot.keyClick(field.completer.popup(), "\r")
    assert window.session.design.narrative == "With @no turns"
    window.session.edit("Remove", window.session.design.without_block("no-turns"))
    (mark,) = field.extraSelections()
    assert (mark.cursor.selectedText(), mark.format.fontStrikeOut()) == ("@no turns", True)
    assert "Not on the canvas" in person.reads(sheet)


def test_a_part_test_is_reported(window_on, person):
    window = window_on("king")
    sheet = show_sheet(window, "Part tests")
    # boardgameBuilder prints the note as the answer to this.
    assert "What would you change next time?" in person.reads(sheet)
    person.press(sheet, "sneaky")
    person.picks(person.finds(sheet, "The asymmetry test: did it match?"), "Partly")
    type_into(person, sheet, "Note on The asymmetry test", "Slow")
    assert window.session.design.tests == {"hidden-hands": Report(("sneaky",), "partly", "Slow")}


def test_history_is_edited_and_the_previous_blocks_can_be_gone_back_to(window, person):
    session = window.session
    first = session.design.blocks
    session.edit("Iterate", session.design.iterated("First").with_block("race-to-finish"))
    sheet = show_sheet(window, "History")
    type_into(person, sheet, "Turn 1", "Second thoughts")
    person.press(sheet, "Go back to those")
    person.press(sheet, "no turns")
    assert session.design.history[0].narration == "Second thoughts"
    assert session.design.blocks == first
    assert set(first) - set(session.design.previous_blocks) == {"no-turns"}


def test_a_complete_design_cannot_be_typed_in(window, person):
    window.session.edit("Lock", replace(window.session.design, locked=True))
    sheet = show_sheet(window, "Prose")
    type_into(person, sheet, "Title", "Other")
    assert person.finds(sheet, "Title").text() == window.session.file.design.title


def test_what_a_newer_version_wrote_is_shown_as_unknown(window_on, tmp_path, person):
    path = tmp_path / "newer.md"
    state = '{"mechanics": {"timing": ["warp-time"]}, "moods": 1}'
    path.write_text(f"# Newer\n\n## Saved state\n\n```json\n{state}\n```\n")
    shown = person.reads(show_sheet(window_on(path), "Unknown"))
    assert "Unknown block: warp-time" in shown
    assert "Unknown key: moods" in shown


@pytest.mark.parametrize("address", ["{}", "file://{}"])
def test_a_text_view_reads_no_picture_from_the_disk(qtbot, tmp_path, address):
    picture = QImage(300, 300, QImage.Format.Format_RGB32)
    picture.fill(0)
    picture.save(str(tmp_path / "secret.png"))
    html = f'<img src="{address.format(tmp_path / "secret.png")}">'
    unsealed, view = QTextDocument(), TextView("Page")
    unsealed.setHtml(html)
    view.setHtml(html)
    view.document().setTextWidth(500)
    assert 0 < view.document().size().height() < 300 < unsealed.size().height()
