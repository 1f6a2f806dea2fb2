"""One process for whatever takes time: the expert's search, a hint, finding a moment to show."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from operator import call
from typing import ParamSpec, TypeVar

from builder.lab.workers import Processes

P = ParamSpec("P")
T = TypeVar("T")
WARMING_UP = "The expert is warming up. The first time on a computer, that can take half a minute."


class Worker(Executor):
    def __init__(self) -> None:
        self._process = Processes(1)
        self._warm_ups: dict[Callable[[], None], Future[None]] = {}

    @property
    def warming_up(self) -> bool:
        """Whether every job must wait until the expert's search has been compiled, or loaded."""
        return not all(future.done() for future in self._warm_ups.values())

    def warm_up(self, job: Callable[[], None] | None) -> None:
        if job and job not in self._warm_ups:
            self._warm_ups[job] = self.submit(job)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job: Callable[[], T] = partial(fn, *args, **kwargs)
        return self._process.submit(call, job)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._process.close()
