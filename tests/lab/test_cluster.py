"""Against a real Dask scheduler and real workers, each a process on loopback."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from importlib import import_module

import pytest

from builder.errors import BuilderError
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.workers import workers_for
from builder.paths import EXAMPLES
from tests.scripted import design

SHORT = design(word="AB")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
WITH_THE_APP = f"sys.path.insert(0, {str(EXAMPLES.parent)!r})"
WITHOUT_THE_APP = "sys.modules['builder'] = None"
WITH_ANOTHER_VERSION = f"{WITH_THE_APP}; import builder; builder.__version__ = '0.0.1'"


class Machines:
    def __init__(self, folder, stack):
        self._file = folder / "scheduler.json"
        self._stack = stack

    def scheduler(self, setup=WITH_THE_APP):
        process = self._start("scheduler", setup, "--port", "0")
        while not (self._file.exists() and self._file.read_text().endswith("}")):
            assert process.poll() is None
            time.sleep(0.05)
        self.address = json.loads(self._file.read_text())["address"]
        return process

    def worker(self, setup=WITH_THE_APP):
        return self._start("worker", setup, "--no-nanny", "--nthreads", "1")

    def connected(self):
        """Once a worker is up, however busy this computer is."""
        with import_module("distributed").Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=120)
        return workers_for(scheduler=self.address)

    def _start(self, role, setup, *flags):
        code = f"import sys; {setup}; from distributed.cli.dask_{role} import main; main()"
        process = subprocess.Popen(
            [sys.executable, "-c", code, *LOOPBACK, "--scheduler-file", self._file, *flags],
            cwd=self._file.parent,
            env={**os.environ, "DASK_TEMPORARY_DIRECTORY": str(self._file.parent)},
            stderr=subprocess.DEVNULL,
        )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)
        return process


@pytest.fixture
def machines(tmp_path):
    pytest.importorskip("distributed")
    with ExitStack() as stack:
        yield Machines(tmp_path, stack)


def played(workers, watch=lambda _: None):
    log = []
    return simulate(SHORT, Plan(21, seed=7), workers, watch, log.append).to_json(), "".join(log)


def once(*steps):
    """A watcher that takes these steps at the first news of progress."""
    left = list(steps)

    def watch(_):
        while left:
            left.pop(0)()

    return watch


def test_a_cluster_gives_the_same_figures_and_log_even_if_its_worker_is_replaced(machines):
    machines.scheduler()
    worker = machines.worker()
    with machines.connected() as workers:
        assert played(workers, once(worker.kill, machines.worker)) == played(None)


@pytest.mark.parametrize(
    ("scheduler", "worker", "says"),
    [
        (WITHOUT_THE_APP, WITH_THE_APP, "scheduler at .* does not have Playtest Builder"),
        (WITH_THE_APP, WITHOUT_THE_APP, "worker at .* does not have Playtest Builder"),
        (WITH_THE_APP, WITH_ANOTHER_VERSION, "worker at .* has Playtest Builder 0.0.1"),
    ],
    ids=["scheduler", "worker", "version"],
)
def test_a_machine_without_this_version_of_the_app_is_named(machines, scheduler, worker, says):
    machines.scheduler(scheduler)
    machines.worker(worker)
    with pytest.raises(BuilderError, match=says), machines.connected() as workers:
        played(workers)


def test_a_library_that_a_worker_lacks_is_named(machines):
    machines.scheduler()
    machines.worker()
    with machines.connected() as workers, pytest.raises(BuilderError, match=r"cannot play.*absent"):
        list(workers.results(import_module, ["absent"]))


def test_losing_the_last_worker_ends_in_a_plain_error(machines, monkeypatch):
    monkeypatch.setattr("builder.lab.cluster._TIME_TO_RESTART_S", 1)
    machines.scheduler()
    worker = machines.worker()
    with (
        machines.connected() as workers,
        pytest.raises(BuilderError, match="lost its last worker"),
    ):
        played(workers, once(worker.kill))


def test_losing_the_scheduler_ends_in_a_plain_error(machines):
    scheduler = machines.scheduler()
    machines.worker()
    with (
        machines.connected() as workers,
        pytest.raises(BuilderError, match=f"scheduler at {machines.address} was lost"),
    ):
        played(workers, once(scheduler.kill))


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("builder.lab.cluster._TIMEOUT_S", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(BuilderError, match=f"No Dask scheduler answers at {address}"):
            workers_for(scheduler=address)


@pytest.mark.parametrize(
    ("python", "typed"),
    [("/app/.venv/bin/python", "/app/.venv/bin/python"), ("/my app/python", '"/my app/python"')],
)
def test_without_dask_the_advice_is_to_install_it_into_this_python(monkeypatch, python, typed):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.setattr(sys, "executable", python)
    with pytest.raises(BuilderError) as refusal:
        workers_for(scheduler="unused")
    assert str(refusal.value).endswith(f": {typed} -m pip install distributed")
