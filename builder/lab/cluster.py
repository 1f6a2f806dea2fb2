"""Playing matches on a Dask cluster."""

import logging
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future
from contextlib import contextmanager
from pkgutil import resolve_name

import builder
from builder.errors import BuilderError, UsageError
from builder.lab.workers import WorkerPool, _DoneT, _JobT

_TIMEOUT_S = 5
_TIME_TO_RESTART_S = 20
_CHECK_EVERY_S = 1


class Cluster(WorkerPool):
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client, KilledWorker
        except ImportError:
            python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
            advice = f"{python} -m pip install distributed"
            raise UsageError(f"--scheduler needs Dask. Install it with: {advice}") from None
        # It would print a traceback for each failure that is put into words below.
        logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
        self._address = address
        try:
            self._client = Client(address, timeout=_TIMEOUT_S, set_as_default=False)
        except ValueError:
            raise UsageError(f"'{address}' is not an address like tcp://HOST:8786.") from None
        except OSError:
            raise BuilderError(f"No Dask scheduler answers at {address}.") from None
        try:
            with self._failures_explained():
                self._check_the_machines()
                self.count = max(1, sum(self._client.nthreads().values()))
        except BaseException:
            self._client.close()
            raise
        self._lost = (KilledWorker,)
        self._executor: Executor = self._client.get_executor(pure=False)

    def submit(self, work: Callable[[_JobT], _DoneT], job: _JobT) -> Future[_DoneT]:
        with self._failures_explained():
            return self._executor.submit(work, job)

    def close(self) -> None:
        """The scheduler then drops this client's jobs."""
        self._client.close()

    def _check_the_machines(self) -> None:
        """The scheduler unpacks each job too, so it needs the app as much as the workers do."""
        try:
            self._client.wait_for_workers(1, timeout=_TIMEOUT_S)
        except TimeoutError:
            raise BuilderError(f"The Dask scheduler at {self._address} has no workers.") from None
        ask = (resolve_name, "builder:__version__")
        try:
            version = self._client.run_on_scheduler(*ask)
        except (ImportError, AttributeError):
            version = None
        _require_this_version(f"The Dask scheduler at {self._address}", version)
        for worker, version in self._client.run(*ask, on_error="return").items():
            _require_this_version(f"The Dask worker at {worker}", version)

    def _wait_for(self, future: Future[_DoneT]) -> _DoneT:
        """Dask itself would wait for ever for a worker to come back."""
        without_workers = 0
        with self._failures_explained():
            while without_workers < _TIME_TO_RESTART_S:
                try:
                    return future.result(_CHECK_EVERY_S)
                except TimeoutError:
                    has_workers = self._client.nthreads()
                    without_workers = 0 if has_workers else without_workers + _CHECK_EVERY_S
        raise BuilderError(
            f"The Dask scheduler at {self._address} lost its last worker, "
            f"and none came back in {_TIME_TO_RESTART_S} seconds."
        )

    @contextmanager
    def _failures_explained(self) -> Iterator[None]:
        try:
            yield
        except ImportError as error:
            raise BuilderError(f"A Dask worker cannot play ({error}). {_advice()}") from None
        except Exception as error:
            # Dask raises errors of many kinds once its connection is gone.
            if isinstance(error, CancelledError | OSError) or self._client.status != "running":
                lost = f"The connection to the Dask scheduler at {self._address} was lost."
                raise BuilderError(lost) from None
            raise


def _require_this_version(machine: str, version: object) -> None:
    if not isinstance(version, str):
        raise BuilderError(f"{machine} does not have Playtest Builder. {_advice()}")
    if version != builder.__version__:
        raise BuilderError(f"{machine} has Playtest Builder {version}. {_advice()}")


def _advice() -> str:
    return f"Install Playtest Builder {builder.__version__} on the scheduler and on every worker."
