"""`builder [GAME]`: open the window, or play a few bot matches where there is no display."""

import ctypes
import importlib
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

import builder
from builder.cli import run
from builder.cli.options import GAME_HELP, WithoutState, opened
from builder.cli.output import note, say

_QUICK_PLAYTEST = 100


def command(
    game: Annotated[str, typer.Argument(metavar="[GAME]", help=GAME_HELP)] = "kemps",
    without_state: WithoutState = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Open the window."""
    if version:
        say(f"Playtest Builder {builder.__version__}")
        return
    file = opened(game, without_state)
    if obstacle := _why_no_window():
        note(f"{obstacle}, so here is a quick bot playtest instead.")
        flags = ["--games", str(_QUICK_PLAYTEST)]
        if without_state:
            flags.append("--without-state")
        raise typer.Exit(run(["simulate", *flags, "--", game]))
    from builder import ui

    raise typer.Exit(ui.run(file))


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
