"""Where the app keeps its own files, such as unsaved work and the error log."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths

APP = "playtest-builder"


def data_folder() -> Path:
    base = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(base) / APP
