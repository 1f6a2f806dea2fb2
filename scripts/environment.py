"""Sets up .venv, and on Linux the system libraries that Qt needs. Standard library only."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

# Before the rest is loaded, which an older Python cannot do.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Playtest Builder needs Python 3.11 or later: https://www.python.org/downloads/")

from system_packages import provide_qt_libraries

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def python_in(venv: Path) -> Path:
    return venv / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def tell(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def quietly(*command: "str | Path") -> bool:
    """Run a set-up step, leaving standard output and input to the program itself."""
    return subprocess.call(command, stdout=sys.stderr, stdin=subprocess.DEVNULL, cwd=ROOT) == 0


def prepare(extras: Sequence[str] = (), if_possible: Sequence[str] = ()) -> Path:
    """The Python of a .venv that has the project and these extras. Instant once it is set up."""
    python, stamp = python_in(VENV), VENV / "installed.txt"
    # An editable install points at its folder, so a moved checkout needs installing again.
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    done = set(stamp.read_text().split()) if stamp.exists() and python.exists() else set()
    done = done if project in done else set()
    if not {project, *extras, *if_possible} <= done:
        _install(python, extras, if_possible)
        done |= {project, *extras, *if_possible}
        stamp.write_text("\n".join(sorted(done)))
    if sys.platform == "linux" and "system" not in done:
        # One attempt only: a package manager that fails must not slow every start.
        complete = provide_qt_libraries(VENV, may_install="system-tried" not in done)
        stamp.write_text("\n".join(sorted({*done, "system" if complete else "system-tried"})))
    return python


def _install(python: Path, extras: Sequence[str], if_possible: Sequence[str]) -> None:
    tell("Setting up .venv. The first time, this takes a minute or two.")
    has_pip = python.exists() and any(python.parent.glob("pip*"))
    if not has_pip and not quietly(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Could not create .venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    project = f".[{','.join(extras)}]" if extras else "."
    # A library's newest release may have no build for this machine, where an older one has.
    if not quietly(*pip, "--prefer-binary", "--editable", project):
        sys.exit(
            "Could not install the libraries: pip says why above. The usual causes are no "
            "connection, or a Python so new that a library has no build for it yet."
        )
    for extra in if_possible:
        if not quietly(*pip, "--only-binary", ":all:", "--editable", f".[{extra}]"):
            tell(f"The '{extra}' extra has no build for this machine, so its tests are skipped.")
