"""A window to pose for a picture."""

import time
from collections.abc import Callable
from typing import Any, Self

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from builder.games.changes import Changes
from builder.games.open_game import open_game
from builder.ui.lab.monitor import Monitor
from builder.ui.preferences import Preferences
from builder.ui.window import Window

_PATIENCE_S = 900


class Stage:
    window: Window

    def __enter__(self) -> Self:
        self._app = QApplication.instance() or QApplication([])
        return self

    def __exit__(self, *_: object) -> None:
        if hasattr(self, "window"):
            self.window.drafts.close()
            self.window.shut_down()
            self.window.hide()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open(self, game: str | None, **changes: Any) -> Window:
        """The changes are those of `Changes`, and are shown as if they had been saved."""
        file = open_game(game) if game else None
        if file:
            file.design = Changes(**changes).applied_to(file.design)
        Preferences().remember("first-steps-done", True)
        self.window = Window(file)
        self.window.resize(1280, 720)
        self.window.show()
        self.wait(0.2)
        return self.window

    def change(self, **changes: Any) -> None:
        session = self.window.session
        session.edit("Change", Changes(**changes).applied_to(session.design))

    def wait(self, seconds: float) -> None:
        end = time.monotonic() + seconds
        self.wait_until(lambda: time.monotonic() > end)

    def wait_until(self, is_ready: Callable[[], object]) -> None:
        end = time.monotonic() + _PATIENCE_S
        while not is_ready():
            if time.monotonic() > end:
                raise SystemExit("The window never came to the pose.")
            self._app.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.01)

    def measure(self, in_full: bool = False) -> Monitor:
        """Until the strip's batch is whole, or the expert has played too."""
        lab = Monitor.of(self.window.session)
        self.wait_until(lambda: lab.results and lab.results.is_whole and not lab.timing.progress)
        self.wait_until(lambda: lab.finished if in_full else lab.comparison or not lab.earlier)
        lab.background.cancel()
        return lab
