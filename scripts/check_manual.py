"""Run every command that the manual shows, page by page, each page in an empty folder.

It takes some minutes. The window and a host pass if they stay open. The host binds to loopback.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from clean_install import own_folders
from environment import ROOT, tell

_OURS = re.compile(r"(builder|python3 scripts/run\.py)( |$)")
_STAYS_OPEN_S = 8
_MADE_IN_THE_WINDOW = {
    "tutorial.md": ["builder edit kemps --add race-to-finish -o dragon-hoard.md"],
}


def commands_in(page: Path) -> list[str]:
    blocks = re.findall(r"^```sh\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)
    return [line for block in blocks for line in block.splitlines()]


def arguments_of(command: str) -> list[str] | None:
    """None for what this cannot run: installing, testing, and playing on a cluster."""
    if not (ours := _OURS.match(command)) or "--scheduler" in command:
        return None
    return shlex.split(command[ours.end() :], comments=True)


def fault_of(arguments: list[str], folder: Path) -> str:
    environment = {**os.environ, **own_folders(folder), "QT_QPA_PLATFORM": "offscreen"}
    is_hosting = arguments[:1] == ["host"]
    stays_open = is_hosting or not arguments
    loopback = ["--bind", "127.0.0.1", "--port", "0"] if is_hosting else []
    try:
        done = subprocess.run(
            [sys.executable, ROOT / "scripts/run.py", *arguments, *loopback],
            cwd=folder,
            env=environment,
            capture_output=True,
            text=True,
            timeout=_STAYS_OPEN_S if stays_open else None,
        )
    except subprocess.TimeoutExpired:
        return ""
    if done.returncode or stays_open or "Traceback" in done.stderr:
        return f"{done.stderr}It ended with status {done.returncode}."
    return ""


def main() -> None:
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))):
        with tempfile.TemporaryDirectory() as folder:
            for command in (*_MADE_IN_THE_WINDOW.get(page.name, ()), *commands_in(page)):
                arguments = arguments_of(command)
                tell(f"{page.name}: {'not run: ' if arguments is None else ''}{command}")
                if arguments is not None and (fault := fault_of(arguments, Path(folder))):
                    sys.exit(fault)
    tell("Every command that was run worked.")


if __name__ == "__main__":
    main()
