"""The rulebook as it stands, generated from the rules that are played."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from builder.ui.session import Session
from builder.ui.text_view import TextView
from builder.ui.widgets import Label, column, row


class RulebookPane(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.book = TextView("Rulebook")
        self.book.document().setDocumentMargin(26)
        heading = row(Label("Rulebook", "heading"), Label("written from the blocks", "muted"), None)
        self.setLayout(column(heading, self.book, margin=14))
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        if self.isVisible():
            self.book.setPlainText("\n\n".join(s.text for s in self._session.compiled.sentences))

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()
