"""What placing a block would do, said before it is placed."""

from dataclasses import dataclass, replace

from builder.blocks.compiled import Clash, Fix, Standing, Wire
from builder.blocks.compiler import compile_design
from builder.catalog import GAMES
from builder.document import Design

KEEP_SIGNALS = Fix("Keep the signals as a setting", settings={"keep_signals": True})


@dataclass(frozen=True)
class Preview:
    design: Design
    """With the block placed."""
    wire: Wire
    clashes: tuple[Clash, ...]
    """The clashes that are new."""
    replaces: str | None
    lost: tuple[Wire, ...]
    """The rules that would no longer be played."""
    offer: Fix | None
    """A way to keep some of what would be lost."""


def place_block(design: Design, block: str) -> Design:
    """The one way to add a block. Trick-taking brings its table, unless a game was chosen."""
    placed = design.with_block(block)
    if block == "trick-taking" and GAMES[design.game].table != "tricks" and not design.game_chosen:
        return replace(placed, game="king")
    return placed


def preview(design: Design, block: str) -> Preview:
    placed = place_block(design, block)
    before, after = compile_design(design), compile_design(placed)
    playing = {name for name, wire in after.wires.items() if wire.standing is Standing.ACTIVE}
    lost = tuple(
        wire
        for name, wire in before.wires.items()
        if wire.step and wire.standing is Standing.ACTIVE and name not in playing
    )
    can_keep = (
        before.rules.signals
        and not after.rules.signals
        and compile_design(KEEP_SIGNALS.applied_to(placed)).rules.signals
    )
    return Preview(
        design=placed,
        wire=after.wires[block],
        clashes=tuple(clash for clash in after.clashes if clash not in before.clashes),
        replaces=design.displaced_by(block),
        lost=lost,
        offer=KEEP_SIGNALS if can_keep else None,
    )
