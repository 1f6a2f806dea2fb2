"""Install what is missing, then check style, types and imports, and run the tests.

With arguments, run only pytest, with those arguments.
"""

import os
import subprocess
import sys
from pathlib import Path

from environment import ROOT, prepare, tell

_COMPILED = (["tic-tac-toe"], ["oh-hell", "--set", "hand_sizes=[2]", "--set", "rounds=1"])


def start_compiling(python: Path, game: list[str]) -> "subprocess.Popen[bytes]":
    """Otherwise, on a first run, each of pytest's workers compiles the same bots."""
    flags = ["--games=2", "--workers=1", "--bots=expert"]
    command = [str(python), "-m", "builder", "simulate", *game, *flags]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def main() -> int:
    # The tests start hundreds of processes, and each would compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    python = prepare(extras=("dev", "cluster"), if_possible=("oracle", "browser"))
    if sys.argv[1:]:
        return subprocess.call([python, "-m", "pytest", *sys.argv[1:]])
    lint_imports = "from importlinter.cli import lint_imports_command as lint; lint()"
    checks = {
        "lint": ["-m", "ruff", "check"],
        "format": ["-m", "ruff", "format", "--check"],
        "types": ["-m", "mypy"],
        "imports": ["-c", lint_imports],
        "tests": ["-m", "pytest", "-q", "-rfEs", "-n", "auto", "--dist", "worksteal"],
    }
    compiling = [start_compiling(python, game) for game in _COMPILED]
    failed = []
    for name, arguments in checks.items():
        while name == "tests" and compiling:
            compiling.pop().wait()
        tell(f"== {name}")
        if subprocess.call([python, *arguments], cwd=ROOT):
            failed.append(name)
    tell(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
