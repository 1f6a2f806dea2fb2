"""The rulebook as it stands, generated from the rules that are played."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from builder.export import Opened, as_rich_text, rulebook
from builder.export.paper.zones import with_zones_drawn
from builder.ui import theme
from builder.ui.session import Session
from builder.ui.text_view import TextView
from builder.ui.widgets import Label, column, row

_PAUSE_IN_TYPING_MS = 200


class RulebookPane(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown = ""
        self.book = TextView("Rulebook")
        self.book.document().setDocumentMargin(22)
        self._source = Label(role="muted")
        heading = row(Label("Rulebook", "heading"), self._source, None)
        self.setLayout(column(heading, self.book, margin=14))
        self._soon = QTimer(self, singleShot=True, interval=_PAUSE_IN_TYPING_MS)
        self._soon.timeout.connect(self._follow)
        session.changed.connect(self._soon.start)
        session.preferences.changed.connect(self._soon.start)

    def _follow(self) -> None:
        if not self.isVisible():
            return
        design, compiled = self._session.design, self._session.compiled
        own = "your own prose, since the playtest is a stand-in"
        self._source.setText(own if compiled.stand_in else "written from the rules that are played")
        book = rulebook(design, compiled, opened=Opened.of(self._session.file))
        book = with_zones_drawn(book, self._session.preferences.four_colour_deck)
        html = as_rich_text(book, theme.colours())
        if html != self._shown:
            self._shown = html
            place = self.book.verticalScrollBar().value()
            self.book.setHtml(html)
            self.book.verticalScrollBar().setValue(place)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
