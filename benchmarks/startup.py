"""How long the window takes to open, beside an empty PySide6 window.

    python benchmarks/startup.py [RUNS]

Each time runs from starting a new Python process to the end of its window's first painting.
A first, untimed run caches the bytecode, as installing does.
The target is twice the empty window's time, plus half a second.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time

STOP_WHEN_PAINTED = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

def paint_then_stop(window, event):
    QTimer.singleShot(0, lambda: os._exit(0))

QMainWindow.paintEvent = paint_then_stop
"""
PROGRAMS = {
    "empty window": "app = QApplication([]); w = QMainWindow(); w.show(); app.exec()",
    "builder": "from builder.cli import run; run(['kemps']); os._exit(1)",
}


def seconds_to_open(program: str, home: str) -> float:
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "PYTHONPYCACHEPREFIX"), home)
    environment = os.environ | folders | {"PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", STOP_WHEN_PAINTED + program], env=environment, check=True)
    return time.perf_counter() - start


def main(runs: int) -> int:
    with tempfile.TemporaryDirectory() as home:
        turns = [[seconds_to_open(p, home) for p in PROGRAMS.values()] for _ in range(runs + 1)]
    warm = turns[1:]
    empty, ours = (statistics.median(times) for times in zip(*warm, strict=True))
    allowed = 2 * empty + 0.5
    print(f"Median of {runs} runs, taken in turn")
    print(f"empty window  {empty:.2f} s")
    print(f"builder       {ours:.2f} s  ({ours / allowed:.0%} of the {allowed:.2f} s allowed)")
    return int(ours > allowed)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 9))
