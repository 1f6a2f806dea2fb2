"""A window to pose for a picture, and several images laid out as one."""

import time
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, Self, TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from builder.games.changes import Changes
from builder.games.open_game import open_game
from builder.ui.lab.monitor import Monitor
from builder.ui.preferences import Preferences
from builder.ui.window import Window

_PATIENCE_S = 900
_GAP = 14
_Widget = TypeVar("_Widget", bound=QWidget)


def tiled(images: Sequence[QImage], columns: int, behind: str, width: int = 0) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    images = [image.scaledToWidth(width or image.width(), smooth) for image in images]
    across, down = images[0].width() + _GAP, images[0].height() + _GAP
    rows = ceil(len(images) / columns)
    whole = QImage(columns * across + _GAP, rows * down + _GAP, QImage.Format.Format_RGB32)
    whole.fill(QColor(behind))
    with QPainter(whole) as painter:
        for place, image in enumerate(images):
            painter.drawImage(
                _GAP + place % columns * across, _GAP + place // columns * down, image
            )
    return whole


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

    def named(self, name: str, kind: type[_Widget]) -> _Widget:
        return next(one for one in self.window.findChildren(kind) if one.accessibleName() == name)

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
