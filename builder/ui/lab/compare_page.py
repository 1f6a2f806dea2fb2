"""The design beside another version, or another game, on the same deals."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from builder.catalog import GAMES
from builder.document import Design
from builder.errors import BuilderError
from builder.games.open_game import open_game
from builder.lab.comparison import CAUTION, Comparison, compare
from builder.lab.sheets import comparison_csv
from builder.lab.versions import differences, last_version
from builder.ui import notes
from builder.ui.files import choosers
from builder.ui.lab.experiment import Experiment, Work
from builder.ui.lab.parts import FigureGrid, GridLine, LabPicker
from builder.ui.session import Session
from builder.ui.widgets import EmptyState, Label, column, page, tooltip

_ADVICE = "Pick a version and press Compare. Both get the same luck, so it mostly cancels out."
_STYLES = "Shows whether the result is the game’s, or only a habit of the bots. It takes longer."
_SAVED, _EARLIER, _ITERATED, _FILE = "saved", "earlier", "iterated", "file"


class ComparePage(Experiment[Comparison]):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "Compare", 400, 2000, 10_000)
        self.other = LabPicker("Compare with", {})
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
            self.savers("comparison", lambda: self.found, comparison_csv),
        )

    def refresh(self) -> None:
        super().refresh()
        choices = {_SAVED: "the file as saved"}
        if self.monitor.earlier:
            choices[_EARLIER] = "the design before your edit"
        if self.session.design.turn:
            choices[_ITERATED] = "the blocks of the last Iterate"
        games = {game.id: game.name for game in GAMES.values()}
        self.other.offer({**choices, **games, _FILE: "another file…"})

    def work(self) -> Work[Comparison] | None:
        try:
            other = self._other_design()
        except BuilderError as error:
            notes.tell(self, "That file cannot be compared", str(error))
            return None
        if other is None:
            return None
        self._edits = differences(other, self.session.design)
        known = self.monitor.measured_already(self.plan)
        return partial(
            compare, other, self.session.design, known=known, in_every_style=self.styles.isChecked()
        )

    def _other_design(self) -> Design | None:
        session, picked = self.session, self.other.value
        self._other_name = self.other.currentText()
        if picked == _FILE:
            path = choosers.to_open(self, "Compare with", self.folder)
            self._other_name = path.name if path else ""
            return open_game(path).design if path else None
        if picked in GAMES:
            return open_game(picked).design
        if picked == _EARLIER and self.monitor.earlier:
            return self.monitor.earlier.design
        saved = session.file.design
        return last_version(session.design, saved) if picked == _ITERATED else saved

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
        other = self._other_name[0].upper() + self._other_name[1:40]
        headings = ("Bots' figure", other, "Your design", "Difference (95% interval)", "Change")
        self.grid.show_lines((*headings, "In other styles" if found.styles else ""), lines)
