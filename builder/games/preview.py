"""What placing a block would do, said before it is placed."""

from dataclasses import dataclass, replace

from builder.blocks.compiled import Clash, Fix, Standing, Wire
from builder.document import Design
from builder.games.compiler import compile_design
from builder.games.declared import first_game_at, spec_of_game
from builder.tables import TABLES


@dataclass(frozen=True)
class Preview:
    design: Design
    """With the block placed."""
    wire: Wire
    clashes: tuple[Clash, ...]
    """The clashes that are new."""
    replaces: str | None
    stays: bool
    """The block that it replaces would still be played, as the table's default."""
    lost: tuple[Wire, ...]
    """The rules that would no longer be played."""
    offer: Fix | None
    """A way to keep some of what would be lost."""


def place_block(design: Design, block: str) -> Design:
    """The one way to add a block. A core block may bring its table, unless a game was chosen."""
    placed = design.with_block(block)
    for spec in TABLES.values():
        calls_for_it = spec.blocks.core_block_brings_table and block == spec.blocks.core_block
        if calls_for_it and spec is not spec_of_game(design.game) and not design.game_chosen:
            return replace(placed, game=first_game_at(spec.id), like=None)
    return placed


def preview(design: Design, block: str) -> Preview:
    placed = place_block(design, block)
    before, after = compile_design(design), compile_design(placed)
    in_play = (Standing.ACTIVE, Standing.DEFAULT)
    playing = {name for name, wire in after.wires.items() if wire.standing in in_play}
    lost = tuple(
        wire
        for name, wire in before.wires.items()
        if wire.step and wire.standing is Standing.ACTIVE and name not in playing
    )
    keepers = (
        fix
        for option, fix in spec_of_game(design.game).blocks.keepers.items()
        if getattr(before.rules, option)
        and not getattr(after.rules, option, True)
        and getattr(compile_design(fix.applied_to(placed)).rules, option)
    )
    return Preview(
        design=placed,
        wire=after.wires[block],
        clashes=tuple(clash for clash in after.clashes if clash not in before.clashes),
        replaces=design.displaced_by(block),
        stays=design.displaced_by(block) in playing,
        lost=lost,
        offer=next(keepers, None),
    )
