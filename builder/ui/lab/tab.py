"""Puts the Lab tab together."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QStackedWidget, QTabBar, QWidget

from builder.lab.house_rules import unforeseen_notice
from builder.lab.results import caveats_of
from builder.ui import notes
from builder.ui.lab.compare_page import ComparePage
from builder.ui.lab.feelings_page import FeelingsPage
from builder.ui.lab.figures_page import FiguresPage
from builder.ui.lab.findings_page import FindingsPage
from builder.ui.lab.monitor import Monitor
from builder.ui.lab.page import LabPage
from builder.ui.lab.people_page import PeoplePage
from builder.ui.lab.suggest_page import SuggestPage
from builder.ui.lab.sweep_page import SweepPage
from builder.ui.lab.versions_page import VersionsPage
from builder.ui.lab.worth_page import WorthPage
from builder.ui.live_column import LiveColumn
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Panel, Stretched, column, named, row

_MOST_CAVEATS = 2


class LabTab(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._monitor = session, Monitor.of(session)
        self._people, self._suggest = PeoplePage(session), SuggestPage(session)
        self.pages: dict[str, LabPage] = {
            "Findings": FindingsPage(session),
            "Figures": FiguresPage(session),
            "Feelings": FeelingsPage(session),
            "Compare": ComparePage(session),
            "Sweep": SweepPage(session),
            "Suggest": self._suggest,
            "Worth": WorthPage(session),
            "People": self._people,
            "Iterate": VersionsPage(session),
        }
        self._bar, stack = named(QTabBar(), "Parts of the lab"), QStackedWidget()
        self._bar.setDrawBase(False)
        self._bar.setUsesScrollButtons(False)
        for name, each in self.pages.items():
            self._bar.addTab(name)
            stack.addWidget(each)
        self._bar.currentChanged.connect(stack.setCurrentIndex)
        self.status, self._progress = Label(role="small"), named(QProgressBar(), "Progress")
        self._progress.setFixedWidth(110)
        self._cancel = Button("Cancel", self._stop, "chip")
        self._resume = Button("Go on", self._monitor.measure, "chip")
        doing = (self.status, self._progress, self._cancel, self._resume)
        self._caveats = LiveColumn(spacing=4, margin=8, snug=True)
        top = Panel("header", row(6, self._bar, None, *doing, 12))
        self.setLayout(column(top, self._caveats, Stretched(stack), spacing=0))
        self.setFocusProxy(self._bar)
        for source in (self._monitor, self._monitor.background, self._monitor.foreground):
            source.changed.connect(self._show_progress)
        session.rules_changed.connect(self._show_caveats)
        self._show_progress()
        self._show_caveats()

    def show_page(self, name: str) -> LabPage:
        self._bar.setCurrentIndex(list(self.pages).index(name))
        return self.pages[name]

    def ask_for_feedback(self) -> None:
        self.show_page("People")
        self._people.record(on_screen=True)

    def suggest_for(self, feeling: str) -> None:
        self.show_page("Suggest")
        self._suggest.form.aim_for(feeling)
        self._suggest.go.setFocus()

    def shut_down(self) -> None:
        self._monitor.shut_down()

    def _show_caveats(self) -> None:
        unforeseen = unforeseen_notice(self._session.compiled)
        caveats = [text for text in caveats_of(self._session.compiled) if text != unforeseen]
        if len(caveats) > _MOST_CAVEATS:
            caveats[1:] = [f"{len(caveats) - 1} cautions are marked on the canvas."]
        caveats += [unforeseen] if unforeseen else []
        self._caveats.describe([partial(notes.banner, "caution", text) for text in caveats])

    def _show_progress(self) -> None:
        monitor = self._monitor
        progress = monitor.foreground.progress or monitor.background.progress
        if progress:
            count = f": {progress.done / progress.total:.0%}" if progress.total else "…"
            self.status.setText(progress.stage + count)
            self._progress.setRange(0, max(1, progress.total))
            self._progress.setValue(progress.done)
        else:
            played = f"{monitor.results.games if monitor.results else 0:,} bot matches"
            self.status.setText(f"{played}. Brackets hold 95% intervals.")
        self._progress.setVisible(progress is not None)
        self._cancel.setVisible(progress is not None)
        self._resume.setVisible(progress is None and not monitor.finished)

    def _stop(self) -> None:
        monitor = self._monitor
        (monitor.foreground if monitor.foreground.progress else monitor.background).cancel()
