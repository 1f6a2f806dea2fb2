"""What the swap table's blocks do where every move is made by lot."""

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need, Text

CHOICES = Need(
    lambda rules: not rules.by_lot,
    "It needs players who choose their moves and calls, and here chance makes them all.",
    Fix("Let the players choose", remove=("chance-alone-decides",)),
)


def unless_by_lot(usual: Text, by_lot: str) -> Text:
    """For a block that a game is built on, and so is never idle."""
    return lambda w: by_lot if w.rules.by_lot else w.say(usual)
