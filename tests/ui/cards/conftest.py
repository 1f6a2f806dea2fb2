import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu


class Designer:
    """A person who uses the Cards tab."""

    def __init__(self, window, person):
        self.window, self.person, self.session = window, person, window.session

    def opens_the_cards(self):
        self.person.press(self.window.header, "Cards")
        return self

    @property
    def tab(self):
        return self.window.tabs["Cards"]

    @property
    def page(self):
        return self.tab.page

    @property
    def deck(self):
        return self.session.design.deck

    @property
    def reads(self):
        return self.person.reads(self.window)

    def presses(self, name):
        self.person.press(self.tab, name)

    def clicks(self, row, column, held=Qt.KeyboardModifier.NoModifier):
        grid = self.page.grid
        self.person.qtbot.mouseClick(
            grid.viewport(), Qt.MouseButton.LeftButton, held, self._middle_of(row, column)
        )

    def _middle_of(self, row, column):
        grid = self.page.grid
        index = grid.cells.index(row, grid.sheet.columns.index(column))
        grid.scrollTo(index)
        return grid.visualRect(index).center()

    def selects(self, first, last):
        self.clicks(*first)
        self.clicks(*last, Qt.KeyboardModifier.ShiftModifier)

    def types(self, text):
        """Key by key, since the first one opens the cell's editor."""
        for letter in text:
            self.person.keys("Return") if letter == "\n" else self.person.types(letter)

    def enters(self, row, column, text):
        self.clicks(row, column)
        self.types(f"{text}\n")

    def replaces(self, field, text):
        self.presses(field)
        self.person.keys("Ctrl+A")
        self.types(f"{text}\n")

    def picks_from_the_menu(self, row, command):
        self.page.grid.customContextMenuRequested.emit(self._middle_of(row, "name"))
        self.picks(QApplication.activePopupWidget(), command)

    def picks(self, menu: QMenu, command):
        action = next(each for each in menu.actions() if each.text() == command)
        place = menu.actionGeometry(action).center()
        self.person.qtbot.mouseClick(menu, Qt.MouseButton.LeftButton, pos=place)
        self.activates_the_window()

    def activates_the_window(self):
        """With no window manager, nothing else does so after a popup."""
        self.window.activateWindow()
        self.person.qtbot.waitUntil(self.window.isActiveWindow)

    def pastes(self, text):
        QApplication.clipboard().setText(text)
        self.person.keys("Ctrl+V")


@pytest.fixture
def designer_of(window_on, person):
    return lambda game: Designer(window_on(game), person).opens_the_cards()


@pytest.fixture
def newcomer(window_on, person):
    return Designer(window_on(None), person)


@pytest.fixture
def designer(designer_of):
    return designer_of("kemps")
