"""The swap table, of Kemps and Kent: cards are swapped with a middle until someone calls a set."""

from builder.tables.spec import TableSpec
from builder.tables.swap.blocks import BLOCKS
from builder.tables.swap.table import SwapTable

SPEC = TableSpec(SwapTable, "a game of swapping cards", BLOCKS)
