"""Runs one export job at a time in another process, so that stopping it is instant and safe."""

import multiprocessing
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from builder.export import export_jobs

_POLL_MS = 30


class Runner(QObject):
    progressed = Signal(str, int, int)
    finished = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: BaseProcess | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def busy(self) -> bool:
        return self._process is not None

    def start(self, job: Callable[..., Any], *arguments: object) -> None:
        self.stop()
        context = multiprocessing.get_context("spawn")
        self._inbox, outbox = context.Pipe(duplex=False)
        call = (outbox.send, job, *arguments)
        self._process = context.Process(target=export_jobs.run, args=call, daemon=True)
        self._process.start()
        outbox.close()
        self._timer.start()

    def stop(self) -> None:
        if self._process is not None:
            self._timer.stop()
            self._process.kill()
            self._process.join()
            self._process.close()
            self._inbox.close()
            self._process = None

    def _poll(self) -> None:
        try:
            while self._inbox.poll():
                kind, detail = self._inbox.recv()
                if kind != "progress":
                    break
                self.progressed.emit(*detail)
            else:
                return
        except (EOFError, OSError):
            kind, detail = "failed", "The work stopped before it was done."
        self.stop()
        (self.finished if kind == "done" else self.failed).emit(detail)
