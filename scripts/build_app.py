"""Build the double-click app for this system in dist/, and do the main job with it.

It is built in a clean environment, so that only what the app needs goes in. It takes some minutes.
"""

import shutil
import sys
import tempfile
from pathlib import Path

from clean_install import CleanInstall
from environment import ROOT, tell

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
    clean = CleanInstall(folder)
    run, python = clean.run, clean.python
    tell("== the libraries")
    clean.install("--prefer-binary", ROOT, "pyinstaller>=6", "pillow")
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
    run(python, ROOT / "scripts/main_job.py", PROGRAM, PATH="")
    # An archive keeps the links and permissions that a plain upload would lose.
    kind = "zip" if sys.platform == "win32" else "gztar"
    packed = shutil.make_archive(
        str(DIST / f"playtest-builder-{sys.platform}"), kind, DIST, APP.name
    )
    tell(f"The app is {PROGRAM}. To give it to someone, send {packed}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        build(Path(scratch))
