"""Workers, which play matches: in this process, in spawned ones, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any, Self, TypeVar

from builder.errors import BuilderError

_JobT = TypeVar("_JobT")
_DoneT = TypeVar("_DoneT")

_RETRIES = 3
_GRACE_S = 0.3
_MOST_PROCESSES_ON_WINDOWS = 61


def cores() -> int:
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


class Workers:
    """Does each job in this process. Its subclasses hand them to an executor."""

    count = 1

    def results(
        self, work: Callable[[_JobT], _DoneT], jobs: Iterable[_JobT], ahead: int = 2
    ) -> Iterator[_DoneT]:
        """In the order of the jobs, which are drawn only so many `ahead` for each worker."""
        return map(work, jobs)

    def close(self) -> None:
        """Leaves no process behind."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def workers_for(count: int = 1, scheduler: str | None = None) -> Workers:
    if scheduler:
        from builder.lab.cluster import Cluster

        return Cluster(scheduler)
    return Processes(count) if count > 1 else Workers()


class WorkerPool(Workers):
    """Hands out the jobs, and hands a job out again if its worker is lost."""

    _lost: tuple[type[BaseException], ...] = (BrokenExecutor,)

    def results(
        self, work: Callable[[_JobT], _DoneT], jobs: Iterable[_JobT], ahead: int = 2
    ) -> Iterator[_DoneT]:
        waiting: deque[tuple[_JobT, Future[_DoneT]]] = deque()
        for job in jobs:
            waiting.append((job, self.submit(work, job)))
            if len(waiting) >= ahead * self.count:
                yield self._oldest(work, waiting)
        while waiting:
            yield self._oldest(work, waiting)

    def submit(self, work: Callable[[_JobT], _DoneT], job: _JobT) -> Future[_DoneT]:
        raise NotImplementedError

    def _wait_for(self, future: Future[_DoneT]) -> _DoneT:
        return future.result()

    def _oldest(
        self, work: Callable[[_JobT], _DoneT], waiting: deque[tuple[_JobT, Future[_DoneT]]]
    ) -> _DoneT:
        job, future = waiting.popleft()
        for _ in range(_RETRIES):
            try:
                return self._wait_for(future)
            except self._lost:
                future = self.submit(work, job)
        raise BuilderError(f"A worker died {_RETRIES} times on the same matches. Is memory short?")


class Processes(WorkerPool):
    """Started when first needed, and again if one of them dies. Any thread may use them."""

    def __init__(self, count: int) -> None:
        self.count = min(count, _MOST_PROCESSES_ON_WINDOWS) if sys.platform == "win32" else count
        self._executor: Executor | None = None
        self._parent_pipe: tuple[Any, ...] = ()
        self._busy: list[Future[Any]] = []
        self._lock = threading.Lock()
        self._closed = False

    def submit(self, work: Callable[[_JobT], _DoneT], job: _JobT) -> Future[_DoneT]:
        with self._lock:
            if self._closed:
                raise BuilderError("The lab has been closed.")
            try:
                return self._submit(work, job)
            except BrokenExecutor:
                self._stop()
                return self._submit(work, job)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._stop()

    def _submit(self, work: Callable[[_JobT], _DoneT], job: _JobT) -> Future[_DoneT]:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._parent_pipe = context.Pipe(duplex=False)
            self._executor = ProcessPoolExecutor(
                self.count, context, _exit_with_parent, self._parent_pipe[:1]
            )
        with _interrupts_held_back():
            future = self._executor.submit(work, job)
            self._busy = [future, *(other for other in self._busy if not other.done())]
        return future

    def _stop(self) -> None:
        if self._executor is None:
            return
        try:
            wait(self._busy, _GRACE_S)
        finally:
            for end in self._parent_pipe:
                end.close()
            # A worker may end halfway through sending a result. While this process also holds
            # that pipe open, the executor would wait for the rest for ever.
            vars(self._executor)["_result_queue"]._writer.close()
            self._executor.shutdown()
            self._executor = None


def _exit_with_parent(parent_pipe: Connection) -> None:
    """A worker lives until the other end closes, as it does however the parent ends."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            parent_pipe.recv()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _interrupts_held_back() -> Iterator[None]:
    """A new worker inherits this, so Ctrl-C cannot make it print a traceback as it starts."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
