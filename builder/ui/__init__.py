"""The window. Importing this package does not load Qt; `run` does."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from builder.document import GameFile


def run(game: "GameFile | None" = None) -> int:
    """Open the window on a game, or on the start page. Returns the exit status."""
    from builder.ui.application import main

    return main(game)
