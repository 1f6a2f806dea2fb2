"""Build the wheel, install it in a clean environment, and do the main job from another folder."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, python_in, tell
from floors import pins
from system_packages import provide_qt_libraries


def check(folder: Path, requirement: str | None, on_floors: bool) -> None:
    own_folders = {f"XDG_{name}_HOME": str(folder / name) for name in ("CONFIG", "DATA", "CACHE")}
    environment = {**os.environ, **own_folders, "QT_QPA_PLATFORM": "offscreen"}
    environment.pop("PYTHONPATH", None)

    def run(*command: str | Path) -> str:
        done = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, timeout=1800
        )
        if done.returncode:
            sys.exit(f"{done.stdout}{done.stderr}\nFailed: {' '.join(map(str, command))}")
        return done.stdout

    def builds_of(name: str) -> list[str]:
        # Unlike `pip index`, pip's refusal of a version lists only those built for this Python.
        ask = (*pip, "install", "--dry-run", "--only-binary", ":all:", f"{name}<0")
        refusal = subprocess.run(ask, capture_output=True, text=True).stderr
        return refusal.partition("(from versions: ")[2].partition(")")[0].split(", ")

    python = python_in(folder / "venv")
    pip = (python, "-m", "pip")
    run(sys.executable, "-m", "venv", folder / "venv")
    if requirement is None:
        run(*pip, "wheel", "--no-deps", ROOT)
        requirement = str(next(folder.glob("*.whl")))
    pinned = pins(builds_of) if on_floors else []
    tell(f"== a clean install, with {' '.join(pinned) or 'the newest libraries'}")
    run(*pip, "install", "--no-compile", requirement, *pinned)
    if sys.platform == "linux":
        provide_qt_libraries(folder / "venv", may_install=True)
    run(python, ROOT / "scripts" / "main_job.py")
    tell("It opens, edits, simulates, exports and hosts a game, and shows the window.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requirement", nargs="?", help="install this instead, such as a git URL")
    parser.add_argument(
        "--floors", action="store_true", help="use the oldest libraries that pyproject.toml allows"
    )
    given = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        check(Path(scratch), given.requirement, given.floors)
