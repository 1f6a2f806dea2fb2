"""The grid table: pieces that are placed or moved on a board of cells."""

from builder.tables.grid.blocks import BLOCKS
from builder.tables.grid.table import GridTable
from builder.tables.spec import TableSpec

SPEC = TableSpec(GridTable, "a game of pieces on a board", BLOCKS)
