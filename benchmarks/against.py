"""This checkout's speed as a ratio of another's, such as the last release's.

    python benchmarks/against.py OTHER_CHECKOUT [--pairs 7] [--only WHAT…]

The two take turns, each time in a new process, so that a busy machine slows them alike. A batch is
the whole of `simulate` on one worker, after a small one that loads everything. `king-by-card`
is `play_match`, after enough matches to load the compiled policy. The window is timed
from starting Python to its first painting. Below 1, this checkout is the quicker. It fails if the
95% interval of any ratio lies wholly above 1.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
MATCHES = {"kemps": 100, "kent": 100, "king": 600, "king-by-card": 40}
BATCH = """
import contextlib, io, sys, time
from builder.cli import run

def simulate(games):
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        assert run(["simulate", sys.argv[1], "--games", games, "--workers", "1", "--json"]) == 0

simulate("5")
began = time.process_time()
simulate(sys.argv[2])
print(time.process_time() - began)
"""
BY_CARD = """
import sys, time
from pathlib import Path
import builder

if Path(builder.__file__).with_name("games").is_dir():
    from builder.games import compile_design
    from builder.games.matches import play_match
    from builder.games.open_game import open_game
else:  # Where they were in earlier releases.
    from builder.blocks import compile_design
    from builder.blocks.opening import open_game
    from builder.bots import play_match

rules = compile_design(open_game("king").design).rules
for seed, matches in enumerate((25, int(sys.argv[2]))):
    began = time.process_time()
    for index in range(matches):
        play_match(rules, ["casual"] * 4, seed, index)
print(time.process_time() - began)
"""
WINDOW = """
import os, time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMainWindow

def stop():
    print(time.process_time(), flush=True)
    os._exit(0)

QMainWindow.paintEvent = lambda window, event: QTimer.singleShot(0, stop)
from builder.cli import run
run(["kemps"])
os._exit(1)
"""


def seconds(checkout: Path, home: str, what: str) -> dict[str, float]:
    """Caches and settings go in `home`, so that neither checkout is written to."""
    folders = ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "PYTHONPYCACHEPREFIX", "NUMBA_CACHE_DIR")
    environment = {
        "QT_QPA_PLATFORM": "offscreen",
        **os.environ,
        **dict.fromkeys(folders, home),
        "PYTHONPATH": str(checkout),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    batch = BY_CARD if what == "king-by-card" else BATCH
    program = [WINDOW] if what == "window" else [batch, what, str(MATCHES[what])]
    command = [sys.executable, "-c", *program]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE) as process:
        cpu = float(process.stdout.readline())
        elapsed = time.perf_counter() - began
    if what == "window":
        return {"window, CPU": cpu, "window, elapsed": elapsed}
    return {f"{MATCHES[what]} of {what}, CPU": cpu}


def interval(ratios: list[float]) -> tuple[float, float]:
    """Of their geometric mean, by the bootstrap."""
    rng = random.Random(1)
    means = [statistics.geometric_mean(rng.choices(ratios, k=len(ratios))) for _ in range(2000)]
    low, *_, high = statistics.quantiles(means, n=40)
    return low, high


def compare(other: Path, home: str, what: str, pairs: int) -> bool:
    """Whether this checkout is clearly slower."""
    ours, theirs = [], []
    turns = [(HERE, ours), (other, theirs)]
    for _ in range(pairs + 1):
        for checkout, times in turns:
            times.append(seconds(checkout, home, what))
        turns.reverse()
    slower = False
    for name in ours[0]:
        # The first pair only filled the caches.
        here, there = ([each[name] for each in times[1:]] for times in (ours, theirs))
        ratios = [a / b for a, b in zip(here, there, strict=True)]
        low, high = interval(ratios)
        slower |= low > 1
        print(
            f"{name:24} {statistics.median(here):6.2f} s against {statistics.median(there):5.2f} s:"
            f" {statistics.geometric_mean(ratios):.3f} [{low:.3f}, {high:.3f}];"
            f" pairs from {min(ratios):.2f} to {max(ratios):.2f}",
            flush=True,
        )
    return slower


def main() -> int:
    everything = [*MATCHES, "window"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    parser.add_argument("--pairs", type=int, default=7)
    parser.add_argument("--only", nargs="+", choices=everything, default=everything)
    options = parser.parse_args()
    if not (options.other / "builder/cli").is_dir():
        parser.error(f"{options.other} is not a checkout of Playtest Builder")
    if options.pairs < 2:
        parser.error("a spread needs at least 2 pairs")
    with tempfile.TemporaryDirectory() as home:
        other = options.other.resolve()
        slower = [compare(other, home, what, options.pairs) for what in options.only]
    return int(any(slower))


if __name__ == "__main__":
    sys.exit(main())
