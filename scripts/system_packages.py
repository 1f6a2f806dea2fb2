"""Finds which system libraries Qt lacks on Linux, and installs them where that is allowed."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

# Qt's own error blames xcb-cursor whichever library is missing, so ldd is asked instead.
_QT_FILES = (
    "lib/libQt6Widgets.so.6",
    "plugins/platforms/libqoffscreen.so",
    "plugins/platforms/libqxcb.so",
)
_FONT = "a font"
_FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")
_DEBIAN_EXCEPTIONS = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
    _FONT: "fonts-dejavu-core",
}
_ARCH = (
    "dbus fontconfig glib2 libglvnd libxkbcommon-x11 ttf-dejavu xcb-util-cursor "
    "xcb-util-image xcb-util-keysyms xcb-util-renderutil xcb-util-wm"
)


def provide_qt_libraries(venv: Path, may_install: bool) -> bool:
    """True if nothing is missing now. Otherwise the one command to run has been printed."""
    lacking = _missing(venv)
    if not lacking:
        return True
    commands = install_commands(lacking)
    prefix = _as_administrator() if may_install else None
    if commands and prefix is not None:
        print(f"Installing what Qt needs: {', '.join(lacking)}.", file=sys.stderr, flush=True)
        for command in commands:
            subprocess.call(
                [*prefix, *command],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"},
            )
        if not _missing(venv):
            return True
    advice = " && ".join(f"sudo {shlex.join(command)}" for command in commands)
    advice = f"Run:\n  {advice}" if advice else "Install them with your package manager."
    print(f"The window needs {', '.join(lacking)}. {advice}", file=sys.stderr, flush=True)
    return False


def install_commands(lacking: list[str]) -> list[list[str]]:
    if shutil.which("apt-get"):
        packages = sorted(set(map(debian_package, lacking)))
        install = ["apt-get", "install", "-y", "--no-install-recommends", *packages]
        return [["apt-get", "update"], install]
    provides = ["dejavu-sans-fonts" if name == _FONT else f"{name}()(64bit)" for name in lacking]
    if shutil.which("dnf"):
        return [["dnf", "install", "-y", *provides]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *_ARCH.split()]]
    return []


def debian_package(library: str) -> str:
    """Debian names a library's package after its file: libEGL.so.1 is in libegl1."""
    name, _, version = library.lower().partition(".so.")
    return _DEBIAN_EXCEPTIONS.get(library, name + "-" * name[-1].isdigit() + version)


def _missing(venv: Path) -> list[str]:
    files = [path for name in _QT_FILES for path in venv.glob(f"lib/*/*/PySide6/Qt/{name}")]
    report = ""
    if files and shutil.which("ldd"):
        english = {**os.environ, "LC_ALL": "C"}
        report = subprocess.run(["ldd", *files], capture_output=True, text=True, env=english).stdout
    lacking = sorted(set(re.findall(r"(\S+) => not found", report)))
    folders = (Path(folder).expanduser() for folder in _FONT_FOLDERS)
    has_font = any(any(folder.rglob("*.[ot]t[fc]")) for folder in folders)
    return lacking if has_font else [*lacking, _FONT]


def _as_administrator() -> "list[str] | None":
    """What to put before a command, or None if a password would be asked for."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        return []
    sudo = ["sudo", "-n"]
    if (
        shutil.which("sudo")
        and subprocess.run([*sudo, "true"], capture_output=True).returncode == 0
    ):
        return sudo
    return None
