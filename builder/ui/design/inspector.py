"""The inspector: all about whatever is selected, or about the game when nothing is."""

from collections.abc import Iterable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit

from builder.catalog import BLOCKS
from builder.ui.columns import tab_stops
from builder.ui.design import own_rules, shelf, subjects
from builder.ui.design.pages import block, canvas, entry, feeling, game, own_rule, step
from builder.ui.design.pages.stores import entry_list_of
from builder.ui.house_rules.sentence import SentenceWords
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.session import Session
from builder.ui.widgets import Panel, column, scrolling

_LAID_OUT_MS = 10


class Inspector(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._subject: str | None = None
        self._place_on_the_games_page = 0
        self.contents = LiveColumn(margin=14)
        self._scroller = scrolling(self.contents)
        self.setLayout(column(self._scroller))
        self.setAccessibleName("Inspector")
        self.setMinimumWidth(290)
        self._follow()
        session.changed.connect(self._follow)
        session.readings_changed.connect(self._follow)
        session.selection_changed.connect(self._show_the_selection)
        session.opened.connect(self._to_the_top)

    def enter(self) -> None:
        """Focus goes to where one would type, or else to the first control."""
        stops = list(tab_stops(self.contents))
        if stops:
            words = (stop for stop in stops if isinstance(stop, SentenceWords | QPlainTextEdit))
            next(words, stops[0]).setFocus()

    def _show_the_selection(self) -> None:
        bar, selected = self._scroller.verticalScrollBar(), self._session.selected
        if self._subject is None:
            self._place_on_the_games_page = bar.value()
        self._subject = selected
        self._follow()
        bar.setValue(0)
        if selected is None:  # Back from an entry, say: the list is where it was left.
            QTimer.singleShot(_LAID_OUT_MS, self, self._scroll_back)
        for field in self.contents.findChildren(QPlainTextEdit):
            if field.isVisible() and not field.toPlainText():
                field.setFocus()

    def _to_the_top(self) -> None:
        self._place_on_the_games_page = 0
        self._scroller.verticalScrollBar().setValue(0)

    def _scroll_back(self) -> None:
        if self._subject is None:
            self._scroller.verticalScrollBar().setValue(self._place_on_the_games_page)

    def _follow(self) -> None:
        self.contents.describe(list(self._page()))

    def _page(self) -> Iterable[Recipe]:
        session = self._session
        if session.selection[1:]:
            return canvas.several_page(session)
        if rule := own_rules.rule_at(session, session.selected):
            return own_rule.page(rule)
        if session.selected == subjects.DECK and session.design.deck:
            return own_rule.deck_page(session)
        for wire in session.compiled.house_rules:
            if wire.source == "values" and subjects.of_rule(wire) == session.selected:
                return own_rule.values_page(session, wire)
        return self._other_page()

    def _other_page(self) -> Iterable[Recipe]:
        session = self._session
        match subjects.split(session.selected):
            case "", name if name in BLOCKS:
                return block.page(session, name)
            case subjects.NOTE, index if int(index) < len(session.design.canvas.notes):
                return canvas.note_page(session, int(index))
            case subjects.SHELF, name if session.design.canvas.on_the_shelf(name):
                return canvas.shelved_block_page(session, name)
            case subjects.SHELF, name if rule := shelf.rule_called(session.design, name):
                return canvas.shelved_rule_page(session, name, rule)
            case subjects.STEP, name if name in session.compiled.steps:
                return step.step_page(session, name)
            case subjects.OUTLET, connection:
                return step.outlet_page(session, connection)
            case subjects.FEELING, name if name in session.design.feelings:
                return feeling.page(session, name)
            case kind, index if entries := entry_list_of(session, kind):
                if int(index) < len(entries.read()):
                    return entry.page(entries, int(index))
        return game.page(session)
