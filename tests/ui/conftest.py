import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from builder.games.open_game import open_game
from builder.paths import EXAMPLES
from builder.ui import theme
from builder.ui.design import DesignTab
from builder.ui.files import choosers
from builder.ui.notes import QuestionBox
from builder.ui.session import Session
from builder.ui.window import Window


@pytest.fixture(autouse=True)
def own_folders(qapp, tmp_path, monkeypatch):
    """Keeps each test's preferences and unsaved work away from the real ones."""
    home = tmp_path / "app"
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(home / "config"))
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    theme.apply("light")


@pytest.fixture
def session_on(qapp):
    """Makes a session on a bundled game, by name."""
    return lambda name: Session(open_game(name))


@pytest.fixture
def session(session_on):
    return session_on("kemps")


class Person:
    """Uses a window with mouse and keys, and answers its questions from a script."""

    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.answers = []
        self.asked = []
        self.paths = []

    def answer(self, question):
        self.asked.append(self.reads(question))
        assert self.answers, f"An unexpected question: {self.asked[-1]}"
        question.show()
        self.press(question, self.answers.pop(0))

    def choose_a_file(self, *_, **__):
        return self.paths.pop(0)

    def reads(self, widget):
        labels = widget.findChildren(QLabel)
        return "\n".join(label.text() for label in labels if label.isVisibleTo(widget))

    def finds(self, widget, name):
        found = [
            inner
            for inner in widget.findChildren(QWidget)
            if inner.accessibleName() == name and inner.isVisibleTo(widget)
        ]
        assert found, f"Nothing is called {name!r}"
        return found[0]

    def press(self, widget, name):
        QApplication.processEvents()
        self.qtbot.mouseClick(self.finds(widget, name), Qt.MouseButton.LeftButton)

    def types(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def keys(self, *chords):
        for chord in chords:
            self.qtbot.keySequence(QApplication.focusWidget(), QKeySequence(chord))

    def picks(self, choice, text):
        choice.setCurrentText(text)
        assert choice.currentText() == text
        choice.activated.emit(choice.currentIndex())

    def drags(self, source, start, target, end):
        there = source.mapFromGlobal(target.mapToGlobal(end))
        self.qtbot.mousePress(source, Qt.MouseButton.LeftButton, pos=start)
        self.qtbot.mouseMove(source, (start + there) / 2)
        self.qtbot.mouseMove(source, there)
        self.qtbot.mouseRelease(source, Qt.MouseButton.LeftButton, pos=there)

    def drags_to_the_canvas(self, tab, block):
        blocks, canvas = tab.blocks.list, tab.canvas.viewport()
        blocks.scrollToItem(tab.blocks.items[block])
        start = blocks.visualItemRect(tab.blocks.items[block]).center()
        self.drags(blocks.viewport(), start, canvas, canvas.rect().center())


@pytest.fixture
def person(qtbot, monkeypatch):
    someone = Person(qtbot)
    monkeypatch.setattr(QuestionBox, "exec", lambda question: someone.answer(question))
    monkeypatch.setattr(choosers, "to_open", someone.choose_a_file)
    monkeypatch.setattr(choosers, "to_save", someone.choose_a_file)
    yield someone
    assert not someone.answers, "A question was never asked"


@pytest.fixture
def window_on(qtbot, person, monkeypatch):
    """Opens a window on a bundled game or a path. Without `lab` no batch is started."""
    windows = []

    def open_window(game, lab=False):
        if not lab:
            monkeypatch.setattr(DesignTab, "mount_figures", lambda tab: None)
        window = Window(open_game(game) if game else None)
        windows.append(window)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        QApplication.processEvents()
        return window

    yield open_window
    for window in windows:
        window.drafts.close()
        window.shut_down()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def window(window_on):
    return window_on("kemps")


@pytest.fixture
def own_kemps(tmp_path):
    """A designer's copy of the example."""
    return Path(shutil.copy(EXAMPLES / "kemps.md", tmp_path / "mine.md"))
