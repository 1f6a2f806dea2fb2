"""The system's dialogs for choosing a file."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import QFileDialog, QWidget

from builder.ui.files.recent import recent_files
from builder.ui.preferences import Preferences
from builder.ui.widgets import run_dialog

GAME_FILES = "Game files (*.md *.markdown *.txt);;All files (*)"
REPLAYS = "Match logs (*.jsonl);;All files (*)"
SPREADSHEETS = "Spreadsheets (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)"


def first_folder(preferences: Preferences) -> Path:
    """Where a file dialog starts: never among the bundled examples."""
    for path in recent_files(preferences):
        if path.parent.is_dir():
            return path.parent
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return Path(documents) if Path(documents).is_dir() else Path.home()


def to_open(parent: QWidget, title: str, folder: Path, kinds: str = GAME_FILES) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)
    return Path(name) if name else None


def misnamed(path: Path, *suffixes: str) -> list[str]:
    """A warning, if a file was saved under an ending that is none of its format's."""
    fits = path.suffix.lower() in suffixes
    return [] if fits else [f"It is a {suffixes[0]} file, despite its name."]


def to_save(
    parent: QWidget,
    suggested: Path,
    title: str = "Save the design as",
    kinds: str = "Game files (*.md)",
) -> Path | None:
    dialog = QFileDialog(parent, title, str(suggested), kinds)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    # Added by the dialog, so that it asks before replacing the name that is really written.
    dialog.setDefaultSuffix(suggested.suffix)
    return Path(dialog.selectedFiles()[0]) if run_dialog(dialog) else None
