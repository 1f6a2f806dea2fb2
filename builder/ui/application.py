"""Start Qt, and run the window until it closes."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from builder.art.icons import app_icon
from builder.document import GameFile
from builder.ui.error_handler import ErrorHandler
from builder.ui.window import Window


def main(game: GameFile | Path | None) -> int:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Playtest Builder")
    app.setWindowIcon(app_icon())
    window = Window(None if isinstance(game, Path) else game)
    ErrorHandler(window).install()
    window.show_within(window.screen().availableSize())
    _stop_on_signals(window)
    if isinstance(game, Path):
        QTimer.singleShot(0, lambda: window.file_actions.open(game))
    try:
        return app.exec()
    finally:
        window.shut_down()


def _stop_on_signals(window: Window) -> None:
    """Ctrl-C ends the app without a question: unsaved work is offered at the next start."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda received, _: QApplication.exit(128 + received))
    # Python sees a signal only while it is running, which an idle Qt never lets it do.
    wake_up = QTimer(window, interval=250)
    wake_up.timeout.connect(lambda: None)
    wake_up.start()
