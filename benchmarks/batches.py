"""How fast batches run, each against its target.

    python benchmarks/batches.py [king] [kemps] [workers] [memory]

`king` needs OpenSpiel (the `oracle` extra). `memory` plays 110,000 matches, and takes minutes.
Real time is play alone, by the rounds' own clock: no shuffling, dealing or huddles.
Rates are in CPU time, the median of rounds taken in turn; `workers` needs two idle cores.
"""

import contextlib
import io
import statistics
import subprocess
import sys
import time

from builder.cli import run

ROUNDS = 5
KING_DEALS = 10
PEAK_MEMORY = """
import resource, sys
from builder.cli import run
run(["simulate", "king", "--workers", "2", "--games", sys.argv[1]])
for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN):
    print(resource.getrusage(who).ru_maxrss)
"""


def cpu_seconds(game: str, games: int) -> float:
    """For the whole of `simulate`, with every metric and its duels."""
    flags = ["--games", str(games), "--workers", "1", "--json"]
    began = time.process_time()
    with (
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        assert run(["simulate", game, *flags]) == 0
    return time.process_time() - began


def hearts_deals_a_second() -> float:
    import open_spiel

    began = time.process_time()
    return open_spiel.from_python() / (time.process_time() - began)


def judged(what: str, value: float, target: float, met: bool) -> bool:
    print(f"{what}: {value:,.2f} (target {target:,}) {'met' if met else 'MISSED'}\n")
    return met


def king(games: int = 1000) -> bool:
    cpu_seconds("king", 5)
    turns = [(games / cpu_seconds("king", games), hearts_deals_a_second()) for _ in range(ROUNDS)]
    matches, theirs = map(statistics.median, zip(*turns, strict=True))
    print(
        f"King through simulate: {matches:,.0f} matches, {matches * KING_DEALS:,.0f} deals a second"
    )
    print(f"OpenSpiel hearts, random moves from Python: {theirs:,.0f} deals a second")
    ratio = statistics.median(ours * KING_DEALS / peer for ours, peer in turns)
    return judged("King's share of OpenSpiel's rate", ratio, 0.6, ratio >= 0.6)


def kemps(games: int = 100) -> bool:
    from builder.games import compile_design
    from builder.games.matches import play_quickly
    from builder.games.open_game import open_game
    from builder.lab.trials import Job, MainTrial, run_job

    rules = compile_design(open_game("kemps").design).rules
    job, rates = Job(rules, MainTrial(("casual",) * 4), 1, range(games)), []
    matches = (play_quickly(rules, job.trial.players, job.seed, index) for index in job.indices)
    table_ms = sum(e.ms for match in matches for e in match.events if e.type == "reveal")
    for _ in range(ROUNDS):
        began = time.process_time()
        run_job(job)
        rates.append(table_ms / 1000 / (time.process_time() - began))
    rate = statistics.median(rates)
    print(f"Kemps with every metric: {rate * games / (table_ms / 1000):.0f} matches a second")
    return judged("Times faster than a real table", rate, 20_000, rate >= 20_000)


def workers(games: int = 1000) -> bool:
    """Whole commands, so that both start with cold caches."""

    def seconds(count: int) -> float:
        flags = ["--games", str(games), "--workers", str(count), "--json"]
        began = time.perf_counter()
        command = [sys.executable, "-m", "builder", "simulate", "kemps", *flags]
        outputs.add(subprocess.check_output(command, stderr=subprocess.DEVNULL))
        return time.perf_counter() - began

    outputs: set[bytes] = set()
    turns = [(seconds(1), seconds(2)) for _ in range(3)]
    assert len(outputs) == 1
    for alone, shared in turns:
        print(f"{games} matches of Kemps: {alone:.1f} s with one worker, {shared:.1f} s with two")
    gain = statistics.median(alone / shared for alone, shared in turns)
    return judged("Gain from a second worker", gain, 1.6, gain >= 1.6)


def memory() -> bool:
    peaks = []
    for games in (10_000, 100_000):
        out = subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, str(games)], text=True)
        unit = 2**20 if sys.platform == "darwin" else 2**10
        own, worker = (int(size) / unit for size in out.splitlines()[-2:])
        print(
            f"{games:,} matches of King: peak {own:.0f} MB in the command, {worker:.0f} MB a worker"
        )
        peaks.append((own, worker))
    growth = max(large / small for small, large in zip(*peaks, strict=True))
    return judged("Growth in memory", growth, 1.1, growth <= 1.1)


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (king, kemps, workers, memory)}
    outcomes = [benchmarks[name]() for name in sys.argv[1:] or benchmarks]
    sys.exit(not all(outcomes))
