"""What each block does to the rules, and the rules in words."""

from builder.blocks.compiled import Clash, Compiled, Connection, Fix, Sentence, Standing, Step, Wire
from builder.blocks.compiler import compile_design, connection_of
from builder.blocks.preview import Preview, place_block, preview
from builder.blocks.registry import SETTINGS, checked_setting
from builder.blocks.setting import Setting

__all__ = [
    "SETTINGS",
    "Clash",
    "Compiled",
    "Connection",
    "Fix",
    "Preview",
    "Sentence",
    "Setting",
    "Standing",
    "Step",
    "Wire",
    "checked_setting",
    "compile_design",
    "connection_of",
    "place_block",
    "preview",
]
