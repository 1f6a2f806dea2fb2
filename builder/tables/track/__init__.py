"""The track table: a race of pieces along numbered squares."""

from builder.tables.spec import TableSpec
from builder.tables.track.blocks import BLOCKS
from builder.tables.track.table import TrackTable

SPEC = TableSpec(TrackTable, "a race along a track", BLOCKS)
