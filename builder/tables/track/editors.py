"""The track's part in the inspector: its squares are clicked, and given a meaning."""

from builder.tables.editors import SquareEditor, TableEditors
from builder.tables.track.plan import plan_of
from builder.tables.track.settings import JUMPS, MARKS

EDITORS = TableEditors(
    squares=SquareEditor(
        plan=plan_of,
        block="special-squares",
        jumps=JUMPS.key,
        marks=MARKS,
        rule="When a player lands on square {}, they move 2 forward.",
    ),
    placeholders={"routes": "1-4, 9-20; 5-20"},
)
