"""Blocks that travel with their settings: to the shelf and back, or to another design."""

from contextlib import suppress
from dataclasses import replace

from builder.document import Design
from builder.document.canvas import KeptBlock
from builder.errors import UsageError
from builder.games.compiler import compile_design
from builder.games.preview import place_block
from builder.games.settings import checked_setting


def copy_of(design: Design, block: str) -> KeptBlock:
    settings = {
        key: design.settings[key] for key in _keys_of(design, block) & design.settings.keys()
    }
    return KeptBlock(block, dict(sorted(settings.items())), design.answers.get(block, {}))


def with_kept(design: Design, kept: KeptBlock) -> Design:
    """A setting or an answer that does not suit this design is left out."""
    design = place_block(design, kept.block)
    for question, option in kept.answers.items():
        with suppress(UsageError):
            design = design.with_answer(kept.block, question, option)
    for key in sorted(_keys_of(design, kept.block) & kept.settings.keys()):
        with suppress(UsageError):
            checked_setting(key, kept.settings[key], design.game)
            design = design.with_setting(key, kept.settings[key])
    return design


def turned_off(design: Design, block: str) -> Design:
    """The block waits on the shelf, whether it came from the canvas or from the palette."""
    was = design.canvas.on_the_shelf(block)
    if block not in design.blocks:
        return design if was else _shelved(design, KeptBlock(block))
    kept, design = copy_of(design, block), design.without_block(block)
    if was and was.replaced and not design.displaced_by(was.replaced.block):
        others = {key: each for key, each in design.settings.items() if key not in kept.settings}
        design = with_kept(replace(design, settings=others), was.replaced)
    return _shelved(_without_unused(design, kept), kept)


def turned_on(design: Design, block: str) -> Design:
    kept, rival = design.canvas.on_the_shelf(block) or KeptBlock(block), design.displaced_by(block)
    replaced = copy_of(design, rival) if rival else None
    design = with_kept(design, kept)
    if replaced:
        design = _without_unused(design, replaced)
        if was := design.canvas.on_the_shelf(replaced.block):
            design = _shelved(design, replaced)
            # One trial follows another, so what was there before both is what comes back.
            if was.replaced and was.replaced.block != block:
                replaced = was.replaced
    return _shelved(design, replace(kept, replaced=replaced))


def switches(design: Design) -> list[bool]:
    """Whether each thing on the shelf is turned on."""
    blocks = (each.block in design.blocks for each in design.canvas.shelf)
    return [*blocks, *(rule in design.house_rules for rule in design.canvas.shelved_rules)]


def _shelved(design: Design, kept: KeptBlock) -> Design:
    shelf = {each.block: each for each in (*design.canvas.shelf, kept)}
    return replace(design, canvas=replace(design.canvas, shelf=tuple(shelf.values())))


def _keys_of(design: Design, block: str) -> set[str]:
    wire = compile_design(design).wires.get(block)
    return {setting.key for setting in wire.settings} if wire else set()


def _without_unused(design: Design, gone: KeptBlock) -> Design:
    """So that the design is the very version that it was before the block came."""
    in_use = compile_design(design).settings
    for key in gone.settings.keys() - in_use.keys():
        design = design.with_setting(key, None)
    return design
