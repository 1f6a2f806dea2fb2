"""A design's own rules by id, and the design without some of them."""

from collections.abc import Collection
from dataclasses import replace

from builder.blocks import Compiled, Standing
from builder.catalog import BLOCKS
from builder.document import Design
from builder.games import compile_design


def rules_in(compiled: Compiled) -> dict[str, str]:
    """By id, the names of the house rules that play, and of the rule blocks on the canvas."""
    active = (w for w in compiled.wires.values() if w.step and w.standing is Standing.ACTIVE)
    house_rules = {wire.id: wire.name for wire in compiled.house_rules if wire.plays}
    return house_rules | {wire.block: BLOCKS[wire.block].name.capitalize() for wire in active}


def compiled_without(design: Design, compiled: Compiled, ids: Collection[str]) -> Compiled | None:
    """None if the table would only put one back, or if one is written on a card."""
    wires = [wire for wire in compiled.house_rules if wire.id in ids]
    places = {wire.place for wire in wires if wire.source == "list"}
    if len(places) < len(wires):
        return None
    # As plain text, so that the other rules keep their ids.
    rules = (
        replace(r, plays=r.plays and at not in places) for at, r in enumerate(design.house_rules)
    )
    design = replace(design, house_rules=tuple(rules))
    for block in compiled.wires.keys() & set(ids):
        design = design.without_block(block)
    after = compile_design(design)
    return after if after.wires.keys().isdisjoint(ids) else None
