"""The window. Importing this package does not load Qt; `run` does."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from builder.document import GameFile


def run(game: "GameFile | Path | None" = None) -> int:
    """Open the window on a game, or on the start page. Returns the exit status.

    A path is opened by the window, which then shows any fault in it.
    """
    from builder.ui.application import main

    return main(game)
