"""One or two settings, swept into a chart."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit

from builder.blocks import Compiled, Setting
from builder.lab.feelings import about_figure, target_figures
from builder.lab.plots import sweep_chart
from builder.lab.sheets import sweep_csv
from builder.lab.sweep import Sweep, sweep, value_text, values_in, values_worth_trying
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.lab.parts import ChartCard, FigureGrid, GridLine, LabPicker, named
from builder.ui.session import Session
from builder.ui.widgets import EmptyState, Label, column, page, row

_ADVICE = (
    "Pick a setting and some values, with commas between them. Bots play each with the same luck. "
    "A second setting gives a line for each of its values."
)


class _Dial:
    """A setting, and the values to try."""

    def __init__(self, session: Session, name: str, blank: dict[str, str]) -> None:
        self._session, self._blank = session, blank
        self._filled_for: str | None = None
        self.setting = LabPicker(name, {}, self._fill)
        self.setting.setMaximumWidth(190)
        self.values = named(QLineEdit(), f"{name}: values")
        self.values.setMinimumWidth(110)

    def refresh(self) -> None:
        labels = {key: each.label for key, each in _settings(self._session.compiled).items()}
        self.setting.offer(self._blank | labels)
        self._fill()

    def varied(self) -> dict[str, list[Any]]:
        return {self.setting.value: values_in(self.values.text())} if self.setting.value else {}

    def _fill(self) -> None:
        key, compiled = self.setting.value, self._session.compiled
        self.values.setVisible(bool(key))
        if key and key != self._filled_for:
            values = values_worth_trying(_settings(compiled)[key], compiled.settings[key])
            self.values.setText(", ".join(map(value_text, values)))
            self.values.setCursorPosition(0)
        self._filled_for = key


def _settings(compiled: Compiled) -> dict[str, Setting]:
    own = (setting for wire in compiled.wires.values() for setting in wire.settings)
    simple = ("number", "switch", "choice", "word")
    return {each.key: each for each in (*own, *compiled.table_settings) if each.kind in simple}


class SweepPage(Experiment[Sweep]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Sweep", 100, 400, 2000)
        self.first = _Dial(session, "Setting", {})
        self.second = _Dial(session, "Second setting", {"": "no second setting"})
        self.shown = LabPicker("Figure to chart", {}, self._draw)
        self.card, self.grid = ChartCard(self, "sweep"), FigureGrid("Sweep")
        savers = self.savers("sweep", lambda: self.found, sweep_csv)
        outcome = row(spacing=12)
        outcome.addWidget(self.card, 5)
        outcome.addLayout(column(self.shown, self.grid, row(*savers)), 3)
        dials = (part for dial in (self.first, self.second) for part in (dial.setting, dial.values))
        empty = EmptyState("lab", "Which value is best?", _ADVICE)
        self.lay_out((Label("Vary"), *dials), empty, page(outcome))

    def refresh(self) -> None:
        super().refresh()
        self.first.refresh()
        self.second.refresh()

    def work(self) -> Work[Sweep] | None:
        if self.first.setting.value == self.second.setting.value:
            self.session.notice.emit("Pick two different settings.")
            return None
        return partial(sweep, self.session.design, self.first.varied() | self.second.varied())

    def show_found(self, found: Sweep) -> None:
        names = (*target_figures(self.session.design), "minutes", *found.figures)
        self.shown.offer({name: about_figure(name).label for name in names})
        self._draw()

    def _draw(self) -> None:
        if self.found is None:
            return
        name, about = self.shown.value, about_figure(self.shown.value)
        self.card.show_chart(sweep_chart(self.found, name))
        lines = []
        for settings, results in self.found.rows:
            figure = about.described(results.figures[name]) if name in results.figures else "–"
            lines.append(GridLine((", ".join(map(value_text, settings.values())), figure)))
        self.grid.show_lines(("Values", "Bots (95% interval)"), lines)
