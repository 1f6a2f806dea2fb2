"""A page on which a designer sets something up, runs it, and reads what came of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QLineEdit, QStackedWidget, QWidget

from builder.engine.rules import Rules
from builder.lab.study import Plan, Watch
from builder.lab.workers import Workers
from builder.ui.lab.page import LabPage
from builder.ui.lab.picker import LabPicker, batch_sizes
from builder.ui.session import Session
from builder.ui.widgets import Button, EmptyState, Label, LayoutPart, column, row

Found = TypeVar("Found")
Work = Callable[[Plan, Workers, Watch, Callable[[Found], object]], Found]
"""The last is given whatever it has found so far."""

_STALE = "You have changed the rules since this was played. Run it again to bring it up to date."
_WAIT = "You can go on working: what they find will be here."


class Experiment(LabPage, Generic[Found]):
    def __init__(self, session: Session, verb: str, *sizes: int) -> None:
        super().__init__(session)
        self.found: Found | None = None
        self._verb, self._has_result = verb, False
        self.games = LabPicker("Batch size", batch_sizes(*sizes))
        self.go = Button(verb, self._start, "primary")
        self._played_on = session.compiled.rules
        self._stale = Label(_STALE, "danger")
        self._stack = QStackedWidget()
        self._waiting = EmptyState("lab", "Bots are playing", _WAIT)
        self._save_buttons: list[Button] = []
        session.opened.connect(self._forget)
        self.monitor.foreground.changed.connect(self._show_state)

    def lay_out(
        self,
        controls: Sequence[LayoutPart],
        empty: QWidget,
        outcome: QWidget,
        save_buttons: Iterable[Button] = (),
        above: Sequence[LayoutPart] = (),
    ) -> None:
        self._save_buttons = list(save_buttons)
        self._stack.addWidget(empty)
        self._stack.addWidget(outcome)
        self._stack.addWidget(self._waiting)
        top = row(*controls, self.games, self.go, None, *self._save_buttons)
        for control in controls:
            if isinstance(control, QLineEdit):
                top.setStretchFactor(control, 3)
        self.setLayout(column(*above, top, self._stale, self._stack, margin=14, spacing=10))

    def work(self) -> Work[Found] | None:
        """What the controls ask for. It is done in another thread."""
        raise NotImplementedError

    def show_found(self, found: Found) -> None:
        raise NotImplementedError

    @property
    def plan(self) -> Plan:
        return replace(self.monitor.plan, games=self.games.value, full=False, stops_early=False)

    @property
    def is_stale(self) -> bool:
        return self._played_on != self.session.compiled.rules

    def refresh(self) -> None:
        self._show_state()

    def _show_state(self) -> None:
        running = self.monitor.busy_with == self._verb
        is_waiting = running and not self._has_result
        ready = self.found is not None and not is_waiting
        self._stack.setCurrentIndex(self._stack.indexOf(self._waiting) if is_waiting else ready)
        self._stale.setVisible(ready and self.is_stale)
        for button in self._save_buttons:
            button.setVisible(ready and not running)

    def _start(self) -> None:
        if work := self.work():
            monitor, plan, self._has_result = self.monitor, self.plan, False
            monitor.start_task(
                self._verb,
                lambda run: work(plan, monitor.workers, run.watch, run.report),
                partial(self._receive, self.session.compiled.rules),
            )

    def _receive(self, rules: Rules, found: Found) -> None:
        self.found, self._played_on, self._has_result = found, rules, True
        self.show_found(found)
        self.refresh()

    def _forget(self) -> None:
        self.found = None
