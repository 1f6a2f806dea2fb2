"""A designer's deck: its rows checked, turned into a `Deck`, and read from spreadsheets."""

from builder.decks.cells import with_cell
from builder.decks.rows import (
    USUAL_ROWS,
    RowFault,
    deck_of,
    event_faults_in,
    face_of,
    faults_in,
    summary,
)
from builder.decks.sheets import Imported, csv_of, pasted_cells, read_file, read_pasted

__all__ = [
    "USUAL_ROWS",
    "Imported",
    "RowFault",
    "csv_of",
    "deck_of",
    "event_faults_in",
    "face_of",
    "faults_in",
    "pasted_cells",
    "read_file",
    "read_pasted",
    "summary",
    "with_cell",
]
