"""One or two settings, swept into a chart."""

from itertools import starmap
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from builder.errors import BuilderError
from builder.lab.feelings import about_figure
from builder.lab.plots import sweep_chart
from builder.lab.results import caveats_of
from builder.lab.sheets import sweep_csv
from builder.lab.sweep import Sweep, SweepRow, sweep, value_text, values_in
from builder.lab.varying import Variable, variables_of, with_values
from builder.ui.figure_grid import FigureGrid, GridLine
from builder.ui.lab.chart_card import ChartCard
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.lab.picker import LabPicker
from builder.ui.session import Session
from builder.ui.widgets import EmptyState, Label, column, named, page, row, tooltip

_ADVICE = (
    "Pick a setting, a house rule’s number or a card’s copies, and some values with commas between "
    "them. Bots play each with the same luck. A second setting gives a line for each of its values."
)
_CLICK = "Click a row to use it. Brackets hold 95% intervals."
_MOST_CAVEATS, _MOST_FIGURES = 3, 4


class _Dial:
    """A setting, and the values to try."""

    def __init__(self, name: str, blank: dict[str, str]) -> None:
        self._blank = blank
        self._variables: dict[str, Variable] = {}
        self._filled_for: tuple[str, str] | None = None
        self.setting = LabPicker(name, {}, self._fill)
        self.setting.setMaximumWidth(215)
        self.values = named(QLineEdit(), f"{name}: values")
        self.values.setMinimumWidth(110)

    def refresh(self, variables: dict[str, Variable]) -> None:
        self._variables = variables
        self.setting.offer(self._blank | {key: each.label for key, each in variables.items()})
        self._fill()

    def varied(self) -> dict[str, list[Any]]:
        if not (key := self.setting.value):
            return {}
        names, typed = self._variables[key].names, values_in(self.values.text())
        return {key: [names.get(value_text(value), value) for value in typed]}

    def _fill(self) -> None:
        variable = self._variables.get(self.setting.value)
        about = variable.about if variable else ""
        self.values.setVisible(variable is not None)
        self.setting.setToolTip(tooltip(about) if about else "")
        if variable and (self.setting.value, about) != self._filled_for:
            names = {value: name for name, value in variable.names.items()}
            self.values.setText(", ".join(value_text(names.get(v, v)) for v in variable.values))
            self.values.setCursorPosition(0)
        self._filled_for = self.setting.value, about


class SweepPage(Experiment[Sweep]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Sweep", 100, 400, 2000)
        self.first = _Dial("Setting", {})
        self.second = _Dial("Second setting", {"": "no second setting"})
        self.shown = LabPicker("Figure to chart", {}, self._draw)
        self.card, self.grid = ChartCard(self, "sweep"), FigureGrid("Sweep")
        savers = self.save_buttons("sweep", lambda: self.found, sweep_csv)
        self.grid.cellClicked.connect(self._apply)
        self.grid.activated_row.connect(self._apply)
        self.grid.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        outcome = row(spacing=12)
        outcome.addLayout(column(row(Label("Chart"), self.shown, None), self.card), 4)
        outcome.addLayout(column(self.grid, row(Label(_CLICK, "small"), None, *savers)), 6)
        dials = (part for dial in (self.first, self.second) for part in (dial.setting, dial.values))
        empty = EmptyState("lab", "Which value is best?", _ADVICE)
        self.caveats = Label(role="danger", wrap=True)
        whole = column(self.caveats)
        whole.addLayout(outcome, 1)
        self.lay_out((Label("Vary"), *dials), empty, page(whole))

    def refresh(self) -> None:
        super().refresh()
        variables = variables_of(self.session.compiled)
        self.first.refresh(variables)
        self.second.refresh(variables)
        self._list_rows()

    @property
    def is_stale(self) -> bool:
        """Not for using one of its own rows."""
        rows = self.found.rows if self.found else ()
        return super().is_stale and not any(map(self._is_in_use, rows))

    def _is_in_use(self, row: SweepRow) -> bool:
        return row.results.compiled.rules == self.session.compiled.rules

    def work(self) -> Work[Sweep] | None:
        if self.first.setting.value == self.second.setting.value:
            self.session.notice.emit("Pick two different settings.")
            return None
        design, varied = self.session.design, self.first.varied() | self.second.varied()
        return lambda plan, workers, watch, _: sweep(design, varied, plan, workers, watch)

    def show_found(self, found: Sweep) -> None:
        names = (*found.worth_showing(self.session.design), *found.figures)
        # A flat line says nothing, so it opens on a figure that the values move.
        names = tuple(sorted(names, key=lambda name: not found.moves(name)))
        self.shown.offer({name: about_figure(name).label for name in names})
        shown_above = caveats_of(self.session.compiled)
        caveats = [text for text in found.caveats if text not in shown_above]
        self.caveats.setText("\n".join(caveats[:_MOST_CAVEATS]))
        self.caveats.setVisible(bool(caveats))
        self._draw()

    def _draw(self) -> None:
        if self.found is None:
            return
        self.card.show_chart(sweep_chart(self.found, self.shown.value))
        self._list_rows()

    def _list_rows(self) -> None:
        if self.found is None or self.shown.value is None:
            return
        usual = self.found.worth_showing(self.session.design)[:_MOST_FIGURES]
        names = usual if self.shown.value in usual else [*usual[:-1], self.shown.value]
        lines = []
        for each in self.found.rows:
            values = ", ".join(starmap(self.found.in_words, each.settings.items()))
            cells = (values + " (in use)" * self._is_in_use(each), *map(each.cell, names))
            lines.append(GridLine(cells, marked=self._is_in_use(each)))
        self.grid.show_lines(("Values", *(about_figure(name).label for name in names)), lines)

    def _apply(self, place: int) -> None:
        assert self.found is not None
        settings = self.found.rows[place].settings
        try:
            design = with_values(self.session.design, settings)
        except BuilderError as error:
            self.session.notice.emit(str(error))
            return
        self.session.edit(label := self.found.labelled(settings), design)
        if self.session.design == design:
            self.session.notice.emit(f"{label}. Undo takes it back.")
