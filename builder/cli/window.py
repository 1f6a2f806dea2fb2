"""`builder [GAME]`: open the window, or play a few bot matches where there is no display."""

import os
import sys
from typing import Annotated

import typer

import builder
from builder.blocks.opening import open_game
from builder.cli import run
from builder.cli.options import GAME_HELP
from builder.cli.output import note, say

_QUICK_PLAYTEST = 100


def command(
    game: Annotated[str, typer.Argument(metavar="[GAME]", help=GAME_HELP)] = "kemps",
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Open the window."""
    if version:
        say(f"Playtest Builder {builder.__version__}")
        return
    file = open_game(game)
    if not has_display():
        note("There is no display to open the window on, so here is a quick bot playtest.")
        raise typer.Exit(run(["simulate", "--games", str(_QUICK_PLAYTEST), "--", game]))
    from builder import ui

    raise typer.Exit(ui.run(file))


def has_display() -> bool:
    if sys.platform in ("win32", "darwin"):
        return True
    return any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
