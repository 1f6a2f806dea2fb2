from random import Random

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
)

from builder.catalog import BLOCKS
from builder.games.open_game import open_game
from builder.ui.columns import tab_stops
from builder.ui.design import changes

LEADS_ELSEWHERE = (
    "Show me",
    "Playtest",
    "Rate a playtest",
    "Rewrite it",
    "Two versions side by side",
)


def fiddle_with(control, person, chance):
    control.setFocus()
    if isinstance(control, QAbstractButton):
        if control.accessibleName() not in LEADS_ELSEWHERE:
            control.click()
    elif isinstance(control, QComboBox) and control.count():
        person.picks(control, control.itemText(chance.randrange(control.count())))
    elif isinstance(control, QSpinBox):
        control.setValue(chance.choice([control.minimum(), control.maximum(), control.value() + 1]))
    elif isinstance(control, QLineEdit | QPlainTextEdit):
        person.types(chance.choice(["3", "{x}", "# <i>"]))
    else:
        person.keys(chance.choice(["Down", "Up", "Right", "Left", "Delete", "Escape"]))


@pytest.mark.qt_log_ignore("This plugin does not support")
@pytest.mark.parametrize("game", ["kemps", "king"])
def test_whatever_is_fiddled_with_is_marked_saved_and_undone(window_on, person, tmp_path, game):
    window, chance = window_on(game), Random(game)
    session = window.session
    opened = session.design
    for _ in range(120):
        tab = window.show_tab("Rules" if chance.random() < 0.2 else "Design")
        if chance.random() < 0.1:
            changes.add(session, chance.choice(list(BLOCKS)))
        fiddle_with(chance.choice(list(tab_stops(tab))), person, chance)
        if popup := QApplication.activePopupWidget():
            popup.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert window.isWindowModified() == (session.design != opened)

    assert session.undo_stack.count() > 15
    (tmp_path / "fiddled.md").write_bytes(session.file.bytes_for(session.design))
    assert open_game(tmp_path / "fiddled.md").design == session.design
    session.undo_stack.setIndex(0)
    assert session.design == opened
