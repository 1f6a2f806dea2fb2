"""Puts the Cards tab together: a page for the deck, and one for the event deck."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QFocusEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from builder.ui.cards import transfer
from builder.ui.cards.page import SheetPage
from builder.ui.cards.sheets import DeckSheet, EventSheet
from builder.ui.session import Session
from builder.ui.widgets import Button, EmptyState, column, page, row

_SHEETS = {"card": "Deck", "event": "Events"}


class CardsTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._source = "card"
        self._followed: tuple[object, ...] = ()
        self.pages: dict[str, SheetPage] = {
            sheet.source: SheetPage(sheet, self._switch(sheet.source))
            for sheet in (DeckSheet(session), EventSheet(session))
        }
        self._no_cards = EmptyState(
            "deal",
            "This game is played without cards",
            "So it has no deck to edit. It can still have event cards, which change a round.",
            Button("Write event cards", partial(self.show_row, "event"), "primary"),
        )
        self._stack = QStackedWidget()
        for widget in (*self.pages.values(), self._no_cards):
            self._stack.addWidget(widget)
        self.setLayout(column(self._stack))
        session.changed.connect(self._follow)
        session.opened.connect(self._start_afresh)
        session.preferences.changed.connect(self._follow)

    @property
    def page(self) -> SheetPage:
        return self.pages[self._source]

    def _switch(self, shown: str) -> QWidget:
        buttons = []
        for source, name in _SHEETS.items():
            button = Button(name, partial(self.show_row, source), "tab")
            button.setCheckable(source == shown)
            button.setChecked(source == shown)
            button.clicked.connect(partial(button.setChecked, source == shown))
            buttons.append(button)
        return page(row(*buttons, spacing=2))

    def show_row(self, source: str, row: int = -1) -> None:
        self._session.command_coming.emit()
        self._source = source
        self._follow()
        if row >= 0:
            self.page.grid.go_to(row, self.page.sheet.sentence_column)
        self.setFocus()

    def ask_for_a_deck(self) -> None:
        self.show_row("card")
        transfer.ask_to_import(self, self.page.sheet)

    def import_file(self, path: Path) -> None:
        """Into the sheet that is showing."""
        transfer.import_file(self, self.page.sheet, path)

    def _start_afresh(self) -> None:
        self._source = "card"
        for each in self.pages.values():
            each.grid.editor.end(keep=False)
            each.grid.cells.forget_refused()
            each.grid.go_to(0, "name")

    def _follow(self) -> None:
        """Only while it can be seen, since a large deck is slow to check."""
        session = self._session
        state = (
            self._source,
            session.compiled,
            session.design.locked,
            session.preferences.four_colour_deck,
        )
        if not self.isVisible() or [*map(id, state)] == [*map(id, self._followed)]:
            return
        self._followed = state
        self.page.grid.cells.follow()
        has_cards = session.compiled.rules.deck.cards or session.design.deck
        is_empty = self._source == "card" and not has_cards
        self._stack.setCurrentWidget(self._no_cards if is_empty else self.page)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.page.isVisible():
            self.page.grid.setFocus()
