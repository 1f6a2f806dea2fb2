"""A background task: the lab's work, driven from a thread so that the window never waits for it."""

from collections.abc import Callable
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from builder.errors import BuilderError
from builder.lab.study import Progress
from builder.ui import threads

_POLL_MS = 40
_PAUSE_S = 0.05


class CancelledError(Exception):
    pass


class Run:
    """The thread's end of a task. It touches no Qt object."""

    def __init__(self, paused: Event) -> None:
        self.cancelled = Event()
        self.messages: SimpleQueue[tuple[str, Any]] = SimpleQueue()
        self._paused = paused

    def watch(self, progress: Progress) -> None:
        self.messages.put(("progress", progress))
        while self._paused.is_set() and not self.cancelled.wait(_PAUSE_S):
            pass
        if self.cancelled.is_set():
            raise CancelledError

    def report(self, interim: object) -> None:
        self.messages.put(("report", interim))

    def do(self, work: Callable[["Run"], object]) -> None:
        try:
            self.messages.put(("done", work(self)))
        except Exception as fault:
            self.messages.put(("fault", fault))


class BackgroundTask(QObject):
    """One piece of work at a time. Nothing more is heard from one that is cancelled."""

    changed = Signal()
    """It started, moved on or stopped."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.progress: Progress | None = None
        """None while there is nothing to do."""
        self._paused = Event()
        self._run: Run | None = None
        self._on_result: Callable[[Any], object] = print
        self._threads: list[Thread] = []
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def paused(self) -> bool:
        return self._paused.is_set()

    def pause(self, paused: bool) -> None:
        if paused != self.paused:
            (self._paused.set if paused else self._paused.clear)()
            self.changed.emit()

    def start(self, work: Callable[[Run], object], on_result: Callable[[Any], object]) -> None:
        """`on_result` is given whatever the work reports, and at last what it returns."""
        self.cancel()
        self._run, self._on_result = Run(self._paused), on_result
        self.progress = Progress("Starting", 0, 0)
        thread = Thread(target=self._run.do, args=(work,), daemon=True)
        self._threads = [thread, *filter(Thread.is_alive, self._threads)]
        threads.start(thread)
        self._timer.start()
        self.changed.emit()

    def cancel(self) -> None:
        if self._run:
            self._run.cancelled.set()
            self._run = self.progress = None
            self._timer.stop()
            self.changed.emit()

    def join(self) -> None:
        for thread in self._threads:
            threads.join(thread)

    def _poll(self) -> None:
        run, latest = self._run, {}
        while run and not run.messages.empty():
            kind, value = run.messages.get()
            latest[kind] = value
        if "progress" in latest:
            self.progress = latest["progress"]
            self.changed.emit()
        if "done" in latest or "fault" in latest:
            self.cancel()
        if isinstance(fault := latest.get("fault"), BuilderError):
            self.failed.emit(str(fault))
        elif fault:
            raise fault
        elif "done" in latest or "report" in latest:
            self._on_result(latest.get("done", latest.get("report")))
