"""Iterate, and the versions that it has recorded."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.document import Design, HistoryEntry
from builder.engine.events import counted
from builder.lab.playtests import playtests_of
from builder.lab.versions import edits_between, last_version, narrate
from builder.ui.lab.parts import Page
from builder.ui.live_column import LiveColumn, Recipe
from builder.ui.session import LOCKED_NOTICE, Session
from builder.ui.widgets import Button, EmptyState, Label, Panel, column, row, scrolling

_ADVICE = (
    "Iterate records the design as a version in your file, with what changed and what the bots "
    "found that it did."
)
_MOST_SHOWN = 50
_LONGEST_SHOWN = 2000


class VersionsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._opened = session.file.design
        self._iterated: dict[int, Design] = {}
        """By turn. Unlike the file's history, these keep their settings."""
        self._pending = Label(wrap=True)
        self._list = LiveColumn(spacing=6)
        top = row(Button("Iterate", self.iterate, "primary", "plus", _ADVICE), 4)
        top.addWidget(self._pending, 1)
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
        design, last, monitor = self.session.design, self._last(), self.monitor
        if design.locked:
            self.session.notice.emit(LOCKED_NOTICE)
            return
        plan = replace(monitor.plan, full=False)
        known = monitor.measured_already(plan)
        monitor.take_on(
            "Iterate",
            lambda run: narrate(last, design, plan, monitor.workers, run.watch, known),
            partial(self._record, design),
        )

    def _record(self, measured: Design, narration: str) -> None:
        design = self.session.design
        if design.locked or edits_between(measured, design):
            self.session.notice.emit("The design changed while it was measured. Iterate again.")
        elif self.session.edit("Iterate", version := design.iterated(narration)):
            self._iterated[version.turn] = version
            self.session.notice.emit(f"Recorded as turn {version.turn}.")

    def _last(self) -> Design:
        design = self.session.design
        return last_version(design, self._iterated.get(design.turn, self._opened))

    def _forget(self) -> None:
        self._opened, self._iterated = self.session.design, {}


def _card(entry: HistoryEntry, playtests: int) -> QWidget:
    played = f"{counted(playtests, 'playtest')} with people" if playtests else ""
    heading = row(Label(entry.label, "heading"), Label(played, "small"), None)
    words = Label(entry.narration[:_LONGEST_SHOWN], wrap=True)
    return Panel("card", column(heading, words, spacing=4, margin=12))
