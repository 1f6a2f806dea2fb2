"""Build the wheel, install it in a clean environment, and do the main job from another folder."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from clean_install import CleanInstall
from environment import ROOT, tell
from floors import pins


def check(folder: Path, requirement: str | None, on_floors: bool) -> None:
    clean = CleanInstall(folder)

    def builds_of(name: str) -> list[str]:
        # Unlike `pip index`, pip's refusal of a version lists only those built for this Python.
        ask = (*clean.pip, "install", "--dry-run", "--only-binary", ":all:", f"{name}<0")
        refusal = subprocess.run(ask, capture_output=True, text=True).stderr
        return refusal.partition("(from versions: ")[2].partition(")")[0].split(", ")

    if requirement is None:
        clean.run(*clean.pip, "wheel", "--no-deps", ROOT)
        requirement = str(next(folder.glob("*.whl")))
    pinned = pins(builds_of) if on_floors else []
    tell(f"== a clean install, with {' '.join(pinned) or 'the newest libraries'}")
    clean.install("--no-compile", requirement, *pinned)
    clean.run(clean.python, ROOT / "scripts" / "main_job.py")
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
