"""The error handler logs an unexpected error and shows it in plain words. The design stays open."""

import sys
import traceback
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from builder.data_folder import data_folder
from builder.errors import BuilderError
from builder.ui import notes


class ErrorHandler(QObject):
    _happened = Signal(str, str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._seen: set[str] = set()
        # Queued, because the error may have come from painting or from another thread.
        self._happened.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.report

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        if isinstance(error, BuilderError):
            self._happened.emit("That could not be done", str(error))
            return
        account = "".join(traceback.format_exception(kind, error, trace))
        if account in self._seen:  # A fault in painting would otherwise return with every frame.
            return
        self._seen.add(account)
        detail = (
            "Your design is still open, and can be saved as usual.\n\n"
            f"{kind.__name__}: {str(error)[:300]}\n\n{_logged(account)}"
        )
        self._happened.emit("Something went wrong in Playtest Builder", detail)

    def _show(self, news: str, detail: str) -> None:
        notes.tell(self._window, news, detail)


def _logged(account: str) -> str:
    log = data_folder() / "errors.log"
    try:
        log.parent.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="replace") as stream:
            stream.write(f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}\n{account}\n")
    except OSError as failure:
        return f"The details could not be written to {log}: {failure.strerror}."
    return f"The details are in {log}."
