import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import time

import pytest

from builder.errors import BuilderError
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.workers import Processes, hire
from tests.scripted import design

SHORT, PLAN = design(word="AB"), Plan(21, seed=7)


@pytest.fixture(scope="module")
def alone():
    return played(None)


def played(workers, watch=lambda _: None):
    log = []
    return simulate(SHORT, PLAN, workers, watch, log.append).to_json(), "".join(log)


def test_a_worker_that_dies_costs_a_retry_and_not_a_figure(alone):
    before, killed = set(multiprocessing.active_children()), []

    def kill_one(progress):
        if progress.done > 5 and not killed:
            killed.append((set(multiprocessing.active_children()) - before).pop())
            killed[0].kill()

    with hire(2) as workers:
        assert played(workers, kill_one) == alone
    assert killed and set(multiprocessing.active_children()) <= before


def test_work_that_kills_every_worker_ends_in_a_plain_error():
    with Processes(1) as workers, pytest.raises(BuilderError, match="died 3 times"):
        list(workers.results(os._exit, [1]))


def test_a_batch_is_cancelled_by_its_watcher():
    seen = []

    def cancel(progress):
        seen.append(progress)
        raise InterruptedError

    with pytest.raises(InterruptedError):
        simulate(SHORT, Plan(10**9), watch=cancel)
    assert [progress.done for progress in seen] == [1]


@pytest.mark.skipif(sys.platform == "win32", reason="process groups are POSIX")
@pytest.mark.parametrize("ending", ["Ctrl-C", "killed"])
def test_no_process_outlives_the_command(ending, tmp_path):
    log = tmp_path / "log.jsonl"
    flags = ["--games", "100000", "--workers", "2", "--log", log]
    command = subprocess.Popen(
        [sys.executable, "-m", "builder", "simulate", "kemps", *flags],
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while command.poll() is None and not any(each.stat().st_size for each in tmp_path.iterdir()):
        time.sleep(0.05)
    if ending == "Ctrl-C":
        os.killpg(command.pid, signal.SIGINT)
    else:
        command.kill()
    # Every worker shares this pipe, so it closes only when the last of them has gone.
    _, errors = command.communicate(timeout=60)
    if ending == "Ctrl-C":
        assert (command.returncode, errors.strip()) == (130, b"")
        assert not list(tmp_path.iterdir())


def test_a_dask_cluster_gives_the_same_figures_and_log(alone):
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}
    local["scheduler_kwargs"] = {"dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(
            n_workers=2, threads_per_worker=1, processes=False, **local
        ) as cluster,
        hire(scheduler=cluster.scheduler_address) as workers,
    ):
        assert workers.count == 2
        assert played(workers) == alone


def test_a_scheduler_that_does_not_answer_is_named(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("builder.lab.workers._CLUSTER_PATIENCE_S", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        with pytest.raises(BuilderError, match=f"No Dask scheduler answers at {address}"):
            hire(scheduler=address)


def test_without_dask_the_error_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(BuilderError, match=r"playtest-builder\[cluster\]"):
        hire(scheduler="unused")
