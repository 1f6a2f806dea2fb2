"""The dice table, of Pig: throw on for more points, or bank them before a bust."""

from builder.tables.dice.blocks import BLOCKS
from builder.tables.dice.table import DiceTable
from builder.tables.spec import TableSpec

SPEC = TableSpec(DiceTable, "a game of dice", BLOCKS)
