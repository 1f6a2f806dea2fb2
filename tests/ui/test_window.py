import multiprocessing
import subprocess
import sys

import pytest
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from builder.art.palette import DARK, LIGHT
from builder.data_folder import data_folder
from builder.ui import about, theme
from builder.ui.design import subjects
from builder.ui.design.feelings_row import FeelingChip
from builder.ui.error_handler import ErrorHandler
from builder.ui.fields import title_field
from builder.ui.preferences import Preferences


def test_a_newcomer_is_led_from_the_start_page_to_a_changed_block_and_a_playtest(
    window_on, person, monkeypatch
):
    window = window_on(None)
    assert not window.menus.actions["save"].isEnabled()
    person.keys("Return")
    guide = window.design_tab().guide
    person.press(guide, "Do it for me")
    assert "race-to-finish" in window.session.design.blocks
    person.press(guide, "Playtest")
    assert window.tabs["Play"].isVisible()
    assert person.reads(window_on("kemps").design_tab().guide) == ""


def test_the_theme_and_the_other_preferences_are_remembered(window):
    for name in ("dark", "four_colour_deck", "reduced_motion"):
        window.menus.actions[name].trigger()
    assert theme.colours() is DARK
    kept = Preferences()
    assert (kept.appearance, kept.four_colour_deck, kept.reduced_motion) == ("dark", True, True)
    window.menus.actions["light"].trigger()
    assert theme.colours() is LIGHT


def test_the_columns_come_back_as_they_were_left(window_on):
    first = window_on("kemps")
    first.resize(first.minimumSize())
    QApplication.processEvents()
    first.design_tab().columns.moveSplitter(300, 1)
    width = first.design_tab().blocks.width()
    first.close()
    assert window_on("kemps").design_tab().blocks.width() == pytest.approx(width, abs=1)
    assert width > 280


@pytest.mark.parametrize(("height", "maximised"), [(720, True), (1080, False)])
def test_a_first_window_never_overhangs_the_screen(window, height, maximised):
    window.hide()
    window.resize(1280, 720)
    window.show_within(QSize(1920, height))
    assert window.isMaximized() == maximised


def test_enter_presses_the_button_that_has_the_focus(window, person):
    feelings = window.design_tab().feelings
    person.qtbot.keyClick(feelings.picker.buttons["tense"], Qt.Key.Key_Return)
    assert "tense" in window.session.design.feelings
    person.qtbot.keyClick(feelings.findChild(FeelingChip), Qt.Key.Key_Return)
    assert window.session.selected == subjects.key(subjects.FEELING, "tense")


def test_a_field_leaves_the_export_keys_to_the_window(session):
    field, control = title_field(session), Qt.KeyboardModifier.ControlModifier
    for key, taken in ((Qt.Key.Key_E, False), (Qt.Key.Key_A, True)):
        assert field.event(QKeyEvent(QEvent.Type.ShortcutOverride, key, control)) == taken


def test_another_design_starts_with_the_whole_palette(window):
    search = window.design_tab().blocks.search
    search.setText("wild")
    window.file_actions.new("king")
    assert search.text() == ""


def test_an_unexpected_error_is_logged_and_shown_once_and_the_design_stays(window, person):
    handler = ErrorHandler(window)
    window.session.edit("Feel", window.session.design.with_feeling("tense"))
    person.answers.append("OK")
    for _ in range(3):
        handler.report(KeyError, KeyError("lost card"), None)
        QApplication.processEvents()
    (shown,) = person.asked
    assert str(data_folder() / "errors.log") in shown
    assert "lost card" in (data_folder() / "errors.log").read_text()
    assert window.isWindowModified()


def test_no_two_commands_share_a_shortcut(window):
    keys = [key.toString() for a in window.menus.actions.values() for key in a.shortcuts()]
    assert len(keys) == len(set(keys))
    assert {"F5", "Ctrl+S", "Ctrl+Z"} <= set(keys)


def test_the_help_boxes_give_the_version_and_the_keys(window, person):
    assert "Version 0." in person.reads(about.About(window))
    assert "F5\nPlaytest" in person.reads(about.Shortcuts(window, window.menus.actions))


@pytest.mark.parametrize("game", ["kemps", "king"])
def test_every_control_has_a_name_and_every_button_is_reached_by_tab(window_on, game):
    window = window_on(game)
    for show in (window.design_tab, lambda: window.show_tab("Rules"), window.show_start):
        show()
        QApplication.processEvents()
        reached = set()
        for _ in range(120):
            QApplication.focusWidget().focusNextChild()
            reached.add(QApplication.focusWidget())
        assert [w for w in reached if not w.accessibleName()] == []
        buttons = [
            b for b in window.findChildren(QAbstractButton) if b.isVisible() and b.isEnabled()
        ]
        assert [b.accessibleName() for b in buttons if b not in reached and not b.group()] == []


def test_a_title_full_of_markup_stays_text(window, person):
    title = "<img src=x> A & B [*]"
    window.session.edit("Retitle", window.session.design.with_title(title))
    showing = [label for label in window.findChildren(QLabel) if title in label.text()]
    assert {label.textFormat() for label in showing} == {Qt.TextFormat.PlainText}
    assert window.windowHandle().title().startswith(title)


def test_the_lab_measures_under_the_canvas_and_closing_leaves_no_process(window_on, person, qtbot):
    others = set(multiprocessing.active_children())
    window = window_on("kemps", lab=True)
    window.session.edit("Feel", window.session.design.with_feeling("tense"))
    qtbot.waitUntil(lambda: "tense" in window.session.feeling_readings, timeout=60_000)
    assert window.design_tab().figures.isVisible()
    assert set(multiprocessing.active_children()) > others
    person.answers.append("Don’t save")
    window.close()
    assert set(multiprocessing.active_children()) <= others


def test_the_first_window_waits_for_no_heavy_library():
    program = (
        "import sys, builder.ui.application;"
        "print(*{'numba', 'numpy', 'pyqtgraph', 'distributed'} & set(sys.modules))"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert loaded.stdout.split() == []
