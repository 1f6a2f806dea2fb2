"""How a block is declared and resolved into rules, and the blocks that work at any table."""

from builder.blocks.compiled import Clash, Compiled, Connection, Fix, Sentence, Standing, Step, Wire
from builder.blocks.setting import Setting

__all__ = [
    "Clash",
    "Compiled",
    "Connection",
    "Fix",
    "Sentence",
    "Setting",
    "Standing",
    "Step",
    "Wire",
]
