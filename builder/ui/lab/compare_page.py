"""The design beside another version, or another game, on the same deals."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from builder.engine.words import capitalised
from builder.lab.comparison import CAUTION, Comparison, compare
from builder.lab.edit_summary import differences
from builder.lab.sheets import comparison_csv
from builder.ui.figure_grid import FigureGrid, GridLine
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.lab.version_picker import VersionPicker
from builder.ui.session import Session
from builder.ui.widgets import EmptyState, Label, column, page, tooltip

_ADVICE = "Pick a version and press Compare. Both get the same luck, so it mostly cancels out."
_STYLES = "Shows whether the result is the game’s, or only a habit of the bots. It takes longer."


class ComparePage(Experiment[Comparison]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Compare", 400, 2000, 10_000)
        self.other = VersionPicker(session)
        self._other_name = ""
        self._edits: list[str] = []
        self.styles = QCheckBox("in every style of bot")
        self.styles.setChecked(True)
        self.styles.setToolTip(tooltip(_STYLES))
        self.differences, self.summary = Label(role="heading", wrap=True), Label(wrap=True)
        self._method, self.grid = Label(role="small", wrap=True), FigureGrid("Comparison")
        self.lay_out(
            (Label("Your design against"), self.other, self.styles),
            EmptyState("lab", "Did that change do what you hoped?", _ADVICE),
            page(column(self.differences, self.summary, self.grid, self._method)),
            self.save_buttons("comparison", lambda: self.found, comparison_csv),
        )

    def refresh(self) -> None:
        super().refresh()
        self.other.refresh()

    def work(self) -> Work[Comparison] | None:
        if (picked := self.other.version()) is None:
            return None
        self._other_name, other = picked
        self._edits = differences(other, self.session.design)
        known = self.monitor.measured_already(self.plan)
        return partial(
            compare, other, self.session.design, known=known, in_every_style=self.styles.isChecked()
        )

    def show_found(self, found: Comparison) -> None:
        caveats = (f"In {self._other_name}: {caveat}" for caveat in found.a.caveats)
        is_the_same = found.a.compiled.rules == found.b.compiled.rules
        no_edits = "The two have the same rules." if is_the_same else f"Against {self._other_name}."
        self.differences.setText(f"You {'; '.join(self._edits)}." if self._edits else no_edits)
        self.summary.setText("\n".join(filter(None, (*found.gist, found.of_styles, *caveats))))
        self._method.setText(f"{found.method} {CAUTION}")
        lines = [
            GridLine(
                (m.label, m.amount(c.a), m.amount(c.b), m.difference(c.difference), c.word, styles),
                m.definition,
                bool(c.arrow),
            )
            for m, c, styles in found.rows()
        ]
        other = capitalised(self._other_name[:40])
        headings = ("Bots' figure", other, "Your design", "Difference (95% interval)", "Change")
        self.grid.show_lines((*headings, "In other styles" if found.styles else ""), lines)
