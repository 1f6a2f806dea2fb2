"""Puts the Rules tab together."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTabWidget, QWidget

from builder.ui.columns import Columns
from builder.ui.export import ProseBanner
from builder.ui.rules.history import HistorySheet, UnknownSheet
from builder.ui.rules.narrative import NarrativeSheet
from builder.ui.rules.part_tests import PartTestSheet
from builder.ui.rules.prose import ProseSheet
from builder.ui.rules.rulebook import RulebookPane
from builder.ui.rules.sheet import RulesSheet
from builder.ui.session import Session
from builder.ui.widgets import Label, Panel, column, row, scrolling

_SHEETS: dict[str, type[RulesSheet]] = {
    "Prose": ProseSheet,
    "Narrative": NarrativeSheet,
    "Part tests": PartTestSheet,
    "History": HistorySheet,
    "Unknown": UnknownSheet,
}


class RulesTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.rulebook = RulebookPane(session)
        self.sheets = {name: make(session) for name, make in _SHEETS.items()}
        self._pages = QTabWidget()
        # With its own focus proxy, Tab would never leave these pages.
        self._pages.setFocusProxy(None)  # type: ignore[arg-type]
        self._pages.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._pages.tabBar().setAccessibleName("Parts of your file")
        for name, sheet in self.sheets.items():
            self._pages.addTab(scrolling(sheet), name)
        self.drift = ProseBanner(session)
        self.drift.setContentsMargins(14, 4, 14, 0)
        heading = row(Label("Your file", "heading"), Label("in your own words", "muted"), None)
        heading.setContentsMargins(16, 14, 16, 2)
        file = Panel("panel", column(heading, self.drift, self._pages, spacing=0))
        panes = ((self.rulebook, 640), (file, 640))
        self.setLayout(column(Columns(session.preferences, "rules-columns", panes)))
        self._count_unknown()
        session.opened.connect(self._count_unknown)

    def shut_down(self) -> None:
        self.drift.runner.stop()

    def _count_unknown(self) -> None:
        count = len(self._session.design.unknown)
        label = f"Unknown ({count})" if count else "Unknown"
        self._pages.setTabText(list(_SHEETS).index("Unknown"), label)
