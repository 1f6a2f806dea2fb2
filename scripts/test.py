"""Install what is missing, then check style, types and imports, and run the tests.

With arguments, run only pytest, with those arguments.
"""

import subprocess
import sys
from typing import Any

from environment import ROOT, prepare, tell

_COMPILED = (["tic-tac-toe"], ["oh-hell", "--set", "hand_sizes=[2]", "--set", "rounds=1"])


def main() -> int:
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
    # Otherwise, on a first run, each of pytest's workers compiles the same bots.
    simulate = [
        str(python),
        "-m",
        "builder",
        "simulate",
        "--games=2",
        "--workers=1",
        "--bots=expert",
    ]
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    compiling = [subprocess.Popen([*simulate, *game], cwd=ROOT, **quiet) for game in _COMPILED]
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
