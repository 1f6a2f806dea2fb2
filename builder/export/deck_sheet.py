"""The deck as a spreadsheet, which `--deck` and the Cards tab read back."""

from builder.decks import USUAL_ROWS, csv_of, summary
from builder.document import CardRow, Design
from builder.export.printed_deck import require_cards
from builder.export.request import Export, Format
from builder.games import compile_design


def deck_sheet(design: Design) -> Export:
    """Rows with faults are written too, so that they can be mended elsewhere."""
    if not design.deck:
        require_cards(design, compile_design(design))
    rows = design.deck or USUAL_ROWS
    return Export(Format.CSV, csv_of(rows, CardRow), summary=f"{summary(rows)}.")
