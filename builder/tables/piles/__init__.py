"""The piles table: cards in turn, from a hand to a pile or to melds."""

from builder.tables.piles.blocks import BLOCKS
from builder.tables.piles.table import PilesTable
from builder.tables.spec import TableSpec

SPEC = TableSpec(PilesTable, "a card game of drawing and playing in turn", BLOCKS)
