"""`builder [GAME]`, with its flags."""

from typing import Annotated

import typer

import builder
from builder.cli.launch import FIRST_GAME, launch
from builder.cli.options import GAME_HELP, WithoutState
from builder.cli.output import say


def command(
    game: Annotated[str, typer.Argument(metavar="[GAME]", help=GAME_HELP)] = FIRST_GAME,
    without_state: WithoutState = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Open the window."""
    if version:
        say(f"Playtest Builder {builder.__version__}")
        return
    raise typer.Exit(launch(game, without_state))
