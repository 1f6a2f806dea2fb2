"""Build the wheel, install it in a clean environment, and use it from another folder.

With an argument, such as a git URL, install that instead.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, python_in, tell

# Runs the real `builder` command, and reports its windows once the event loop has turned.
OPEN_THE_WINDOW = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from builder.cli import main

def report():
    print([each.windowTitle() for each in QApplication.topLevelWidgets() if each.isVisible()])
    QApplication.exit(0)

run_loop = QApplication.exec
QApplication.exec = staticmethod(lambda: QTimer.singleShot(1000, report) or run_loop())
main()
"""


def check(folder: Path, requirement: str | None) -> None:
    own_folders = {f"XDG_{name}_HOME": str(folder / name) for name in ("CONFIG", "DATA", "CACHE")}
    environment = {**os.environ, **own_folders, "QT_QPA_PLATFORM": "offscreen"}
    environment.pop("PYTHONPATH", None)

    def run(*command: str | Path) -> str:
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=900
        )
        if done.returncode or "Traceback" in done.stderr:
            sys.exit(f"{done.stdout}{done.stderr}\nFailed: {' '.join(map(str, command))}")
        return done.stdout

    python = python_in(folder / "venv")
    run(sys.executable, "-m", "venv", folder / "venv")
    if requirement is None:
        run(python, "-m", "pip", "wheel", "--no-deps", ROOT)
        requirement = str(next(folder.glob("*.whl")))
    run(python, "-m", "pip", "install", "--no-compile", requirement)
    titles = run(python, "-c", OPEN_THE_WINDOW)
    if "Kemps" not in titles:
        sys.exit(f"The window did not open on Kemps: {titles}")
    figures = run(python.with_name("builder"), "simulate", "king", "--games", "10", "--json")
    if json.loads(figures)["unfinished"]:
        sys.exit(f"King did not finish: {figures}")
    tell("Installed in a clean environment, it opens the window and simulates King.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(scratch), sys.argv[1] if sys.argv[1:] else None)
