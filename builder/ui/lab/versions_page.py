"""Iterate, and the versions that it has recorded."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.document import Design, HistoryEntry
from builder.engine.words import counted
from builder.lab.edit_summary import edits_between
from builder.lab.playtests import playtests_of
from builder.lab.versions import last_version, narrate, unmeasured
from builder.ui.lab.page import LabPage
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.session import LOCKED_NOTICE, Session
from builder.ui.widgets import Button, EmptyState, Label, Panel, Stretched, column, row, scrolling

_ADVICE = (
    "Iterate records the design as a version in your file, with what changed and what the bots "
    "found that it did."
)
_ITERATE = "Iterate"
_MOST_SHOWN = 50
_LONGEST_SHOWN = 2000


class VersionsPage(LabPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opened = session.file.design
        self._iterated: dict[int, Design] = {}
        """By turn. Unlike the file's history, these keep their settings."""
        self._pending = Label(wrap=True)
        self._list = LiveColumn(spacing=6)
        iterate = Button("Iterate", self.iterate, "primary", "plus", _ADVICE)
        top = row(iterate, 4, Stretched(self._pending))
        self.setLayout(column(top, scrolling(self._list), margin=14, spacing=10))
        session.opened.connect(self._forget)

    def refresh(self) -> None:
        design = self.session.design
        since = f"turn {design.turn}" if design.turn else "you opened it"
        edits = "; ".join(edits_between(self._last(), design))
        self._pending.setText(f"Since {since}, you {edits or 'have changed nothing'}.")
        turns = [each.version.turn for each in playtests_of(design)]
        recipes: list[Recipe] = [
            partial(_card, entry, turns.count(entry.turn))
            for entry in design.history[: -_MOST_SHOWN - 1 : -1]
        ]
        if len(design.history) > _MOST_SHOWN:
            recipes.append(partial(Label, "Older versions are under Rules, in History.", "muted"))
        self._list.describe(recipes or [partial(EmptyState, "book", "No versions yet", _ADVICE)])

    def iterate(self) -> None:
        """The version is recorded at once, so that nothing done while the bots play can lose it."""
        session, monitor = self.session, self.monitor
        design, last = session.design, self._last()
        if design.locked:
            session.notice.emit(LOCKED_NOTICE)
            return
        if monitor.busy_with == _ITERATE and not edits_between(last, design):
            session.notice.emit(f"The bots are still measuring turn {design.turn}.")
            return
        version = design.iterated(unmeasured(last, design))
        self._iterated[version.turn] = version
        session.edit(_ITERATE, version, merge=_undo_step(version.history[-1]))
        session.notice.emit(f"Recorded as turn {version.turn}. The bots’ figures will follow.")
        plan = replace(monitor.plan, full=False)
        known = monitor.measured_already(plan)
        monitor.start_task(
            _ITERATE,
            lambda run: narrate(last, design, plan, monitor.workers, run.watch, known),
            partial(self._add_figures, version.history[-1]),
        )

    def _add_figures(self, entry: HistoryEntry, narration: str) -> None:
        session, design = self.session, self.session.design
        if design.locked or entry not in design.history:
            why = "the design is marked complete" if design.locked else "it was edited or removed"
            session.notice.emit(f"The bots’ figures were not added to turn {entry.turn}: {why}.")
            return
        measured = replace(entry, narration=narration)
        history = tuple(measured if each == entry else each for each in design.history)
        session.edit("Add the bots’ figures", replace(design, history=history), _undo_step(entry))
        session.notice.emit(f"Turn {entry.turn} has the bots’ figures.")

    def _last(self) -> Design:
        design = self.session.design
        return last_version(design, self._iterated.get(design.turn, self._opened))

    def _forget(self) -> None:
        self._opened, self._iterated = self.session.design, {}


def _undo_step(entry: HistoryEntry) -> str:
    """A version and its figures are undone together, if no edit came between."""
    return f"iterate {entry.turn}"


def _card(entry: HistoryEntry, playtests: int) -> QWidget:
    played = f"{counted(playtests, 'playtest')} with people" if playtests else ""
    heading = row(Label(entry.label, "heading"), Label(played, "small"), None)
    words = Label(entry.narration[:_LONGEST_SHOWN], wrap=True)
    return Panel("card", column(heading, words, spacing=4, margin=12))
