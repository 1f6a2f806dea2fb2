"""One process for whatever takes time: the expert's search, a hint, the hunt for a moment."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from operator import call
from typing import ParamSpec, TypeVar

from builder.lab.workers import Processes

P = ParamSpec("P")
T = TypeVar("T")


class Worker(Executor):
    def __init__(self) -> None:
        self._process = Processes(1)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        job: Callable[[], T] = partial(fn, *args, **kwargs)
        return self._process.submit(call, job)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        self._process.close()
