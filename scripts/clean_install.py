"""A new virtual environment in a scratch folder, which sees nothing of the user's own."""

import os
import subprocess
import sys
from pathlib import Path

from environment import python_in
from system_packages import provide_qt_libraries

_LEFT_OUT = ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE")


def own_folders(folder: Path) -> dict[str, str]:
    """Variables that keep the app's preferences, drafts and caches in this folder."""
    return {f"XDG_{name}_HOME": str(folder / name) for name in ("CONFIG", "DATA", "CACHE")}


class CleanInstall:
    def __init__(self, folder: Path) -> None:
        self._folder, self._venv = folder, folder / "venv"
        self.python = python_in(self._venv)
        self.pip = (self.python, "-m", "pip")
        self.run(sys.executable, "-m", "venv", self._venv)

    def run(self, *command: str | Path, **variables: str) -> None:
        """Silent, unless it fails."""
        own = own_folders(self._folder) | {"QT_QPA_PLATFORM": "offscreen"} | variables
        environment = {name: value for name, value in os.environ.items() if name not in _LEFT_OUT}
        done = subprocess.run(
            command, cwd=self._folder, env=environment | own, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(f"{done.stdout}{done.stderr}\nFailed: {' '.join(map(str, command))}")

    def install(self, *arguments: str | Path) -> None:
        self.run(*self.pip, "install", *arguments)
        if sys.platform == "linux":
            provide_qt_libraries(self._venv, may_install=True)
