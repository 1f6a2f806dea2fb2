"""The tricks table, of King: deals of tricks, each under a contract."""

from builder.tables.spec import TableSpec
from builder.tables.tricks.blocks import BLOCKS
from builder.tables.tricks.table import TrickTable

SPEC = TableSpec(TrickTable, "a game of tricks", BLOCKS)
