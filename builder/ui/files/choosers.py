"""The system's dialogs for choosing a file."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

GAME_FILES = "Game files (*.md *.markdown *.txt);;All files (*)"
REPLAYS = "Match logs (*.jsonl);;All files (*)"


def to_open(parent: QWidget, title: str, folder: Path, kinds: str = GAME_FILES) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), kinds)
    return Path(name) if name else None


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
    chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    return chosen
