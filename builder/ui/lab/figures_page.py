"""Every metric with its interval and its definition, and the batch that they come from."""

from dataclasses import replace

from builder.bots import LEVELS
from builder.lab.metrics import metric
from builder.lab.people import people_on
from builder.lab.sheets import results_csv
from builder.ui.figure_grid import FigureGrid, GridLine
from builder.ui.lab.monitor import USUAL_PLAN
from builder.ui.lab.page import LabPage
from builder.ui.lab.picker import LabPicker, batch_sizes
from builder.ui.lab.style_picker import StylePicker
from builder.ui.session import Session
from builder.ui.widgets import Button, Label, column, row, tooltip

_ENOUGH = 0


class FiguresPage(LabPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        sizes = {_ENOUGH: "enough matches", **batch_sizes(USUAL_PLAN.games, 2000, 10_000)}
        self._games = LabPicker("Batch size", sizes, self._plan)
        self._games.setToolTip(tooltip("“Enough” stops when the intervals are narrow."))
        self.style_picker = StylePicker(self._plan)
        self._bots = LabPicker("Bots", {level: f"{level} bots" for level in LEVELS}, self._plan)
        self._bots.show_value(USUAL_PLAN.bots[0])
        self._seed = Label(role="muted")
        again = Button("Other luck", self._next_seed, tip="Play the batch with the next seed")
        self._save_buttons = self.save_buttons("figures", lambda: self.monitor.results, results_csv)
        self.grid = FigureGrid("Figures")
        top = row(
            self._games, self._bots, self.style_picker, again, self._seed, None, *self._save_buttons
        )
        self.setLayout(column(top, self.grid, margin=14, spacing=10))

    def refresh(self) -> None:
        monitor, people = self.monitor, people_on(self.session.design)
        self._seed.setText(f"Seed {monitor.plan.seed}")
        for button in self._save_buttons:
            button.setEnabled(monitor.results is not None)
        said = {"minutes": people.minutes, "rounds": people.rounds}
        changes = monitor.comparison.metrics if monitor.comparison else {}
        lines = []
        for name, figure in (monitor.results.metrics if monitor.results else {}).items():
            about, change, theirs = metric(name), changes.get(name), said.get(name)
            moved = change and (
                about.difference(change.difference) if change.arrow else change.word
            )
            cells = (
                about.label,
                about.amount(figure.value),
                about.interval(figure),
                moved or "",
                theirs.as_amount(about.unit) if theirs else "",
                about.definition,
            )
            lines.append(GridLine(cells, about.definition, bool(change and change.arrow)))
        headings = ("Metric", "Bots", "95% interval", "Since your edit", "People", "What it is")
        self.grid.show_lines(headings, lines)
        for place in (3, 4):
            self.grid.setColumnHidden(place, not any(line.cells[place] for line in lines))

    def _plan(self) -> None:
        games, bots = self._games.value, (self._bots.value,)
        plan = replace(self.monitor.plan, bots=bots, style=self.style_picker.style_picked)
        self.monitor.set_plan(
            replace(plan, games=games or USUAL_PLAN.games, stops_early=games == _ENOUGH)
        )

    def _next_seed(self) -> None:
        self.monitor.set_plan(replace(self.monitor.plan, seed=self.monitor.plan.seed + 1))
