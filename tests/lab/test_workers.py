import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from builder.errors import BuilderError
from builder.lab.results import simulate
from builder.lab.study import Plan
from builder.lab.workers import Processes, workers_for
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

    with workers_for(2) as workers:
        assert played(workers, kill_one) == alone
    assert killed and set(multiprocessing.active_children()) <= before


def test_work_that_kills_every_worker_ends_in_a_plain_error():
    with Processes(1) as workers, pytest.raises(BuilderError, match="died 3 times"):
        list(workers.results(os._exit, [1]))


CLOSED_WHILE_A_RESULT_IS_HALF_SENT = """
import pathlib, time
from builder.lab.workers import Processes

job = '''
import multiprocessing.connection
def send_half(pipe, data):
    import os, pathlib, time
    os.write(pipe.fileno(), data[: len(data) // 2])
    pathlib.Path("half sent").touch()
    time.sleep(600)
multiprocessing.connection.Connection._send = send_half
'''
with Processes(1) as workers:
    workers.submit(exec, job)
    while not pathlib.Path("half sent").exists():
        time.sleep(0.05)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="its pipes carry only whole messages")
def test_closing_ends_even_while_a_worker_is_halfway_through_sending_a_result(tmp_path):
    command = [sys.executable, "-c", CLOSED_WHILE_A_RESULT_IS_HALF_SENT]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")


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


@pytest.mark.parametrize(("platform", "count"), [("win32", 61), ("linux", 64)])
def test_no_more_processes_are_asked_for_than_the_system_allows(monkeypatch, platform, count):
    monkeypatch.setattr(sys, "platform", platform)
    assert workers_for(64).count == count
