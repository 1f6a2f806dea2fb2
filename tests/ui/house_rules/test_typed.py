import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from builder.ui.house_rules.typed import SentenceBox, SentenceEdit
from builder.ui.widgets import column, page


@pytest.fixture
def box(qtbot, session_on):
    menus = session_on("king").compiled.menus
    box = SentenceBox(SentenceEdit("Sentence", lambda: menus))
    window = page(column(box, QLineEdit(), None))
    qtbot.addWidget(window)
    window.setFixedSize(300, 400)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    box.edit.setFocus()
    yield box


def offered(box):
    rows = box.edit.list
    return [rows.item(row).text() for row in range(rows.count())] if rows.isVisible() else []


def marked(box):
    return [mark.cursor.selectedText() for mark in box.edit.extraSelections()]


def test_a_sentence_is_completed_with_keys_and_clicks(box, person, qtbot):
    heard = []
    box.edit.edited.connect(heard.append)
    person.types("whe")
    assert offered(box) == ["When"]
    assert not marked(box)
    person.keys("Tab")
    person.types("a round e")
    person.keys("Return")
    person.types("every")
    assert offered(box) == ["everyone", "everyone else"]
    rows = box.edit.list
    at = rows.visualItemRect(rows.item(1)).center()
    qtbot.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=at)
    person.types("gain two points")
    assert heard[-1] == "When a round ends everyone else gain two points"
    assert box.edit.said() == "When a round ends, everyone else gains 2 points."


def test_enter_ends_a_whole_sentence_though_more_could_follow(box, person, qtbot):
    person.types("When a round ends, they gain 2 points ")
    assert "and" in offered(box)
    with qtbot.waitSignal(box.edit.finished, timeout=0):
        person.keys("Return")
    assert box.edit.text() == "When a round ends, they gain 2 points "
    assert not offered(box)


def test_the_word_where_reading_stopped_is_marked_and_explained(box, person):
    box.edit.show_text("When a round ends, they gain 2 🪙 and sneeze loudly")
    person.keys("Tab")
    assert marked(box) == ["🪙"]
    box.edit.show_text("When a round ends, if the contract is “🪙🪙”, they sneeze loudly")
    assert marked(box) == ["sneeze"]
    assert "Reading stopped at “sneeze”. Next could come" in person.reads(box)


def test_an_unfinished_sentence_is_marked_only_once_it_is_left(box, person):
    person.types("When a round ends, they gain ")
    assert person.reads(box).startswith("Next could come a number")
    assert not marked(box)
    person.keys("Esc", "Tab")
    assert marked(box) == ["gain"]
    assert "stops too soon" in person.reads(box)
