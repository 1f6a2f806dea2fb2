"""Build the double-click app for this system in dist/, and do the main job with it.

It is built in a clean environment, so that only what the app needs goes in. It takes some minutes.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, python_in, tell
from system_packages import provide_qt_libraries

NAME = "Playtest Builder"
DIST = ROOT / "dist"
APP = DIST / (f"{NAME}.app" if sys.platform == "darwin" else NAME)
PROGRAM = APP / {"darwin": f"Contents/MacOS/{NAME}", "win32": f"{NAME}.exe"}.get(sys.platform, NAME)
LEFT_OUT = ("distributed", "tkinter", "PIL")
DRAW_THE_ICON = """
from PySide6.QtGui import QGuiApplication
from builder.art.icons import app_icon

app = QGuiApplication(["icon", "-platform", "offscreen"])
app_icon().pixmap(512).save("icon.png")
"""


def build(folder: Path) -> None:
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*command: str | Path, **more: str) -> None:
        if subprocess.call(command, cwd=folder, env=environment | more):
            sys.exit(f"Failed: {' '.join(map(str, command))}")

    python = python_in(folder / "venv")
    run(sys.executable, "-m", "venv", folder / "venv")
    tell("== the libraries")
    run(python, "-m", "pip", "install", "-q", "--prefer-binary", ROOT, "pyinstaller>=6", "pillow")
    if sys.platform == "linux":
        provide_qt_libraries(folder / "venv", may_install=True)
    tell("== the app")
    run(python, "-c", DRAW_THE_ICON)
    run(
        *(python, "-m", "PyInstaller", ROOT / "scripts/app/start.py", "--name", NAME),
        *("--windowed", "--argv-emulation", "--noconfirm", "--log-level", "WARN"),
        *(["--icon", str(folder / "icon.png")] if sys.platform != "linux" else []),
        *("--additional-hooks-dir", ROOT / "scripts/app", "--distpath", DIST),
        *(f"--exclude-module={module}" for module in LEFT_OUT),
    )
    tell("== the main job, with no Python on the PATH")
    own_folders = {f"XDG_{name}_HOME": str(folder / name) for name in ("CONFIG", "DATA", "CACHE")}
    job = ROOT / "scripts/main_job.py"
    run(python, job, PROGRAM, PATH="", QT_QPA_PLATFORM="offscreen", **own_folders)
    # An archive keeps the links and permissions that a plain upload would lose.
    kind = "zip" if sys.platform == "win32" else "gztar"
    packed = shutil.make_archive(
        str(DIST / f"playtest-builder-{sys.platform}"), kind, DIST, APP.name
    )
    tell(f"The app is {PROGRAM}. To give it to someone, send {packed}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        build(Path(scratch))
