"""Opening the window on a game, or playing a few bot matches where there is no display.

It does without Typer, which would add to the time that the window takes to open.
"""

import ctypes
import importlib
import os
import sys
from pathlib import Path

from builder.cli import run
from builder.cli.output import note
from builder.document import DamagedState, GameFile
from builder.games.open_game import open_game

FIRST_GAME = "kemps"
_QUICK_PLAYTEST = 100


def opened(game: str, without_state: bool = False) -> GameFile:
    try:
        return open_game(game, without_state)
    except DamagedState as error:
        offer = "To open its prose and block list instead, add --without-state."
        raise DamagedState(f"{error}\n{offer}") from None


def launch(game: str = FIRST_GAME, without_state: bool = False) -> int:
    """Returns the exit status."""
    file = opened(game, without_state)
    if obstacle := _why_no_window():
        note(f"{obstacle}, so here is a quick bot playtest instead.")
        flags = ["--games", str(_QUICK_PLAYTEST)]
        if without_state:
            flags.append("--without-state")
        return run(["simulate", *flags, "--", game])
    from builder import ui

    return ui.run(file)


def _why_no_window() -> str | None:
    """Asked beforehand, because Qt aborts the process when it cannot show a window."""
    platform = os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY") or "xcb"
    if platform != "xcb" or sys.platform != "linux":
        return None
    no_display = "There is no display to open the window on"
    if not os.environ.get("DISPLAY"):
        return no_display
    try:
        if not _x_server_answers():
            return no_display
        for folder in importlib.import_module("PySide6").__path__:
            for plugin in Path(folder).glob("Qt/plugins/platforms/libqxcb.so"):
                ctypes.CDLL(str(plugin))
    except OSError as error:
        return f"The window needs a system library that is missing ({error})"
    return None


def _x_server_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    # It stays open: a server that loses its only client resets, and would turn Qt away.
    return not xcb.xcb_connection_has_error(connection)
