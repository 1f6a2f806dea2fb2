"""The strip under the canvas: the main figures, and what the last edit did to them."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from builder.catalog import GAMES
from builder.engine.words import counted
from builder.lab.differences import NO_CLEAR_CHANGE
from builder.lab.edit_summary import as_played, edits_between
from builder.lab.feelings import CANNOT_TELL, FEELING, about_figure, target_figures
from builder.lab.house_rules import unforeseen
from builder.lab.metrics import count_of_length, unfair_gaps
from builder.lab.playtests import HIGHEST_RATING
from builder.tables import spec_of
from builder.ui import theme
from builder.ui.lab.monitor import Monitor
from builder.ui.painting import rounded, write
from builder.ui.session import Session
from builder.ui.widgets import Panel, Stretched, row, tooltip

_HEIGHT = 62
_STATUS_WIDTH, _CELL_WIDTH = 226, 168
_DRAMA = ("lead_changes", "skill", "comebacks", "settled")
_DECISIONS = ("idle_seconds", "choices")
_MOST_CELLS, _MOST_TARGETS = 8, 2
_SLOW_START_MS = 4000
"""By then, the bots are most likely being compiled."""


class _Cell(QWidget):
    """Three lines: what it is, its figure with an aside, and a remark."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = self.figure = self.aside = self.remark = ""
        self._marked = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def say(self, heading: str, figure: str, aside: str, remark: str, marked: bool = False) -> None:
        self.heading, self.figure, self.aside, self.remark = heading, figure, aside, remark
        self._marked = marked
        self.setAccessibleName(", ".join(filter(None, (heading, figure, aside, remark))))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = theme.colours(), self.width() - 8
        taken = QFontMetricsF(theme.font(15, True)).horizontalAdvance(self.figure) + 6
        with QPainter(self) as painter:
            write(painter, QRectF(0, 5, width, 14), self.heading, colours.muted, 11)
            write(painter, QRectF(0, 20, width, 20), self.figure, colours.ink, 15, True)
            write(painter, QRectF(taken, 22, width - taken, 19), self.aside, colours.muted, 11)
            ink = colours.ink if self._marked else colours.muted
            write(painter, QRectF(0, 41, width, 15), self.remark, ink, 11, self._marked)


class FiguresStrip(Panel):
    def __init__(self, session: Session) -> None:
        self.status, self.cells = _Cell(), [_Cell() for _ in range(_MOST_CELLS)]
        super().__init__("footer", row(16, self.status, *map(Stretched, self.cells), spacing=0))
        self._session, self._monitor = session, Monitor.of(session)
        self.setAccessibleName("The bots' figures")
        self.setFixedHeight(_HEIGHT)
        self.status.setFixedWidth(_STATUS_WIDTH)
        self.status.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self._slow_start = QTimer(self, singleShot=True, interval=_SLOW_START_MS)
        self._slow_start.timeout.connect(lambda: self._show_status(is_slow=True))
        self._monitor.changed.connect(self._refresh)
        self._monitor.background.changed.connect(self._show_status)
        self._refresh()

    def shut_down(self) -> None:
        self._monitor.shut_down()

    def _refresh(self) -> None:
        self._show_status()
        room = max(1, (self.width() - _STATUS_WIDTH) // _CELL_WIDTH)
        names = self._worth_showing(min(room, _MOST_CELLS))
        for place, cell in enumerate(self.cells):
            cell.setVisible(place < len(names))
            if place < len(names):
                self._show(cell, names[place])

    def _worth_showing(self, room: int) -> list[str]:
        """The target feelings, fairness and length. Among the rest, a figure that moved takes
        the place of one that did not."""
        results, comparison = self._monitor.results, self._monitor.comparison
        figures = results.metrics if results else {}
        unfair = unfair_gaps(figures) if results and results.is_whole else []
        fairness = "table_wins" if "table_wins" in figures else "seat_gap"
        always = [*(unfair or [fairness])[:1], "minutes"]
        rules = self._session.compiled.rules
        if "unfinished" in figures and figures["unfinished"].value:
            always.insert(0, "unfinished")
        others = (count_of_length(rules), *_DRAMA, *spec_of(rules).measures.headlines, *_DECISIONS)
        usual = [name for name in (*always, *others) if name in figures or not results]
        targets = target_figures(self._session.design)[:_MOST_TARGETS]
        moved = comparison.headlines if comparison else {}
        order = list(dict.fromkeys((*targets, *usual, *moved)))
        first = (*targets, *always)
        kept = sorted(order, key=lambda name: (name not in first, name not in moved))[:room]
        return [name for name in order if name in kept]

    def _show(self, cell: _Cell, name: str) -> None:
        monitor, about = self._monitor, about_figure(name)
        figure = monitor.results and monitor.results.figures.get(name)
        before = monitor.before and monitor.before.figures.get(name)
        change = monitor.comparison and monitor.comparison.changes.get(name)
        remark, tip = f"was {about.amount(before.value)}" if before else "", about.definition
        if change:
            step = about.step(abs(change.difference.value), "")
            if not about.is_rough:
                remark = f"{step}, {remark}"
            elif about.amount(change.a) == about.amount(change.b):
                remark = "slightly"
            remark = f"{change.word[0]} {remark}" if change.arrow else NO_CLEAR_CHANGE
            tip += f"\n\nThe change is {about.difference(change.difference)}."
        value, interval = (
            (about.amount(figure.value), about.interval(figure)) if figure else ("…", "")
        )
        heading, results = about.label, monitor.results
        if results and results.is_whole and name in unfair_gaps(results.metrics):
            heading += ": unfair"
        elif results and results.is_whole and name == "seat_gap":
            heading += ": within luck"
        if results and about.is_rough:
            interval = (
                "" if remark else "at people’s pace" if results.pace.tables else "at a guessed pace"
            )
        is_a_feeling = name.startswith(FEELING)
        if is_a_feeling and figure == CANNOT_TELL:
            value, interval, remark = "Ask people", "bots cannot tell", ""
        if (
            results
            and is_a_feeling
            and (said := results.people.ratings.get(name.removeprefix(FEELING)))
        ):
            rating = f"{said.mean:.1f} of {HIGHEST_RATING}"
            cell.say(
                heading, rating, "by people", f"bots: {value}" if figure != CANNOT_TELL else ""
            )
            tip = f"People: {said.as_rating()}.\n\n{tip}"
        elif remark:
            cell.say(heading, value, interval, remark, bool(change and change.arrow))
        else:
            cell.say(heading, value, "", interval)
        cell.setToolTip(tooltip(f"{tip}\n\nA figure from bots, with its 95% interval."))

    def _show_status(self, *, is_slow: bool = False) -> None:
        monitor, compiled = self._monitor, self._session.compiled
        played = monitor.results.games if monitor.results else 0
        of = "" if monitor.results and monitor.results.is_whole else f"of {monitor.plan.games:,}"
        heading = (
            f"Stand-in: tried on {GAMES[compiled.game].name}"
            if compiled.stand_in
            else "Bot matches"
        )
        now = as_played(self._session.design, compiled)
        edits = edits_between(as_played(*monitor.earlier), now) if monitor.earlier else []
        since = f"since you {'; '.join(edits)}" if edits else ""
        if monitor.background.paused and monitor.background.progress:
            of += " (paused)"
        remark = since or "with 95% intervals"
        if rules := len(unforeseen(compiled)):
            caution = f"Bots cannot foresee {counted(rules, 'rule')}"
            heading, remark = (heading, caution) if compiled.stand_in else (caution, remark)
            of = of or "matches"
        if not played and is_slow and not monitor.background.paused:
            remark = "a first run can take a minute"
        elif not played:
            self._slow_start.start()
        self.status.say(heading, f"{played:,}", of, monitor.failure or remark)
        notes = [monitor.failure, since and f"Changes are shown {since}."]
        notes += monitor.results.caveats if monitor.results else []
        self.status.setToolTip(tooltip("\n".join(filter(None, (*notes, "The Lab tab has more.")))))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        progress = self._monitor.background.progress
        results = self._monitor.results
        if progress and progress.total and not (results and results.is_whole):
            done = QRectF(0, 0, self.width() * progress.done / progress.total, 2)
            with QPainter(self) as painter:
                rounded(painter, done, 1, theme.colours().accent)
