"""Saving a file that is made from the design, such as a spreadsheet, a chart or a replay."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from builder.document import keeping_replaced
from builder.errors import BuilderError
from builder.ui import notes
from builder.ui.files import choosers
from builder.ui.session import Session

_KINDS = {
    ".csv": "Spreadsheets (*.csv)",
    ".json": "JSON (*.json)",
    ".jsonl": choosers.REPLAYS,
    ".png": "Pictures (*.png)",
}


def ask_to_save(
    parent: QWidget, session: Session, title: str, suggested: Path, write: Callable[[Path], object]
) -> Path | None:
    """Where it was saved, if it was. A copy is kept of any design that it replaces."""
    if not (path := choosers.to_save(parent, suggested, title, _KINDS[suggested.suffix])):
        return None
    try:
        with keeping_replaced(path, only_designs=True) as replaced:
            write(path)
    except BuilderError as error:
        notes.tell(parent, "Not saved", str(error))
        return None
    misnamed = choosers.misnamed(path, suggested.suffix)
    session.notice.emit(" ".join([f"Saved {path.name}.", *misnamed, *replaced]))
    return path
