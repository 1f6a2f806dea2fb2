"""Two versions side by side: their blocks, their figures, and Play on each."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from builder.document import Design
from builder.engine.words import sentences
from builder.games import compile_design
from builder.lab.comparison import Comparison, compare
from builder.lab.feelings import FEELING, about_figure, target_figures
from builder.lab.results import Results
from builder.ui.design.paired_tiles import PairedTiles, rows_of
from builder.ui.lab.monitor import Monitor
from builder.ui.lab.version_picker import VersionPicker
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, Panel, clear, column, row, scrolling

_TASK = "Side by side"
_ABREAST, _MOST_FIGURES = 3, 6


class SideBySide(QWidget):
    def __init__(self, session: Session, leave: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._monitor, self._leave = session, Monitor.of(session), leave
        self._design: Design | None = None
        self._compared: object = None
        self.other, self.tiles = VersionPicker(session, self._pick), PairedTiles()
        self._name, self.gist = Label(role="muted"), Label(wrap=True)
        self._figures = QGridLayout(), QGridLayout()
        theirs = Button("Play", lambda: session.trial_requested.emit(self._design), glyph="play")
        ours = Button("Play", session.playtest_requested.emit, glyph="play")
        theirs.setAccessibleName("Play the other version")
        ours.setAccessibleName("Play your design")
        back = Button("Back to the canvas", leave, "quiet", "close")
        top, figures = row(spacing=0), row(spacing=28)
        top.addLayout(row(self.other, self._name, None, theirs, margin=14), 1)
        top.addLayout(row(Label("Your design now", "heading"), None, back, ours, margin=14), 1)
        for grid in self._figures:
            grid.setContentsMargins(12, 8, 12, 2)
            grid.setVerticalSpacing(0)
            figures.addWidget(Panel("card", grid), 1)
        foot = Panel("footer", column(figures, self.gist, margin=14))
        whole = column(Panel("header", top), spacing=0)
        whole.addWidget(scrolling(self.tiles), 1)
        whole.addWidget(foot)
        self.setLayout(whole)
        session.rules_changed.connect(self._refresh)
        session.opened.connect(self._forget)

    def showEvent(self, event: QShowEvent) -> None:
        self.other.refresh()
        if self._design is None or not self.other.asks_for_a_file:
            self._pick()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

    def _forget(self) -> None:
        self._design = self._compared = None
        self.other.setCurrentIndex(0)

    def _pick(self) -> None:
        if picked := self.other.version():
            name, self._design = picked
            self._name.setText(name[:40] * self.other.asks_for_a_file)
            self._refresh()

    def _refresh(self) -> None:
        other, design, monitor = self._design, self._session.design, self._monitor
        if other is None or not self.isVisible():
            return
        self.tiles.show_rows(rows_of(other, design))
        subject = (
            compile_design(other).rules,
            self._session.compiled.rules,
            design.feelings,
            design.played,
        )
        if subject == self._compared:
            return
        self._compared = None
        for grid in self._figures:
            clear(grid)
        self.gist.setText("Bots are playing both…")
        plan = replace(monitor.plan, full=False)
        known = monitor.measured_already(plan)
        monitor.start_task(
            _TASK,
            lambda run: compare(other, design, plan, monitor.workers, run.watch, known=known),
            lambda found: self._show(found, subject),
        )

    def _show(self, found: Comparison, subject: object) -> None:
        self._compared = subject
        wanted = (
            *target_figures(self._session.design)[:_ABREAST],
            "minutes",
            *found.headlines,
            "seat_gap",
            "comebacks",
            "skill",
        )
        names = [name for name in dict.fromkeys(wanted) if name in found.changes][:_MOST_FIGURES]
        for grid, results in zip(self._figures, (found.a, found.b), strict=True):
            for place, name in enumerate(names):
                mark = found.changes[name].word[0] * bool(
                    found.changes[name].arrow and results is found.b
                )
                for down, label in enumerate(_figure(name, results, mark)):
                    grid.addWidget(label, place // _ABREAST * 4 + down, place % _ABREAST)
                grid.setRowMinimumHeight(place // _ABREAST * 4 + 3, 6)
                grid.setColumnStretch(place % _ABREAST, 1)
        others = ", ".join(
            f"{about_figure(name).label} {change.word[0]}"
            for name, change in found.headlines.items()
            if name not in names
        )
        caveats = dict.fromkeys(found.a.caveats + found.b.caveats)
        more = f"Not shown above: {others}." if others else ""
        self.gist.setText(sentences(*found.gist, more, found.method, *caveats))


def _figure(name: str, results: Results, mark: str) -> tuple[Label, Label, Label]:
    about, figure = about_figure(name), results.figures[name]
    value, aside = f"{about.amount(figure.value)} {mark}", about.interval(figure)
    if said := results.people.ratings.get(name.removeprefix(FEELING)):
        value, aside = f"{said.mean:.1f} of 5", f"by people; bots: {about.number(figure.value)}"
    return Label(about.label, "small"), Label(value, "heading"), Label(aside, "small")
