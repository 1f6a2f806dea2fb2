"""Install what is missing, then check style, types and imports, and run the tests.

With arguments, run only pytest, with those arguments.
"""

import subprocess
import sys

from environment import ROOT, prepare, tell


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
    failed = []
    for name, arguments in checks.items():
        tell(f"== {name}")
        if subprocess.call([python, *arguments], cwd=ROOT):
            failed.append(name)
    tell(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
