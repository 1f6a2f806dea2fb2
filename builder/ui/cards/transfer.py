"""Bringing a sheet in from a spreadsheet's file, and saving it as one."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from builder.decks import csv_of, read_file
from builder.document.storage import write_atomically
from builder.errors import BuilderError
from builder.ui import notes
from builder.ui.cards.sheets import AnySheet
from builder.ui.files import choosers
from builder.ui.files.saving import ask_to_save

_LAST_FOLDER = "deck-folder"


def ask_to_import(parent: QWidget, sheet: AnySheet) -> None:
    title = f"Import the {sheet.noun}"
    if path := choosers.to_open(parent, title, _folder(sheet), choosers.SPREADSHEETS):
        import_file(parent, sheet, path)


def import_file(parent: QWidget, sheet: AnySheet, path: Path) -> None:
    try:
        imported = read_file(path, sheet.kind)
    except BuilderError as refusal:
        notes.tell(parent, "Nothing was imported", f"{refusal}\n\nYour {sheet.noun} is as it was.")
        return
    sheet.session.preferences.remember(_LAST_FOLDER, str(path.parent))
    if sheet.rows == imported.rows:
        sheet.session.notice.emit(f"Your {sheet.noun} is already the same as {path.name}.")
    take(parent, sheet, f"Import the {sheet.noun}", imported.rows, imported.warnings)


def take(
    parent: QWidget, sheet: AnySheet, label: str, rows: Sequence[Any], warnings: Sequence[str]
) -> None:
    """Rows with faults are taken too, to be mended in the grid."""
    if sheet.write(label, rows) and warnings:
        notes.tell(parent, f"Your {sheet.noun} has {sheet.summary()}", "\n\n".join(warnings))


def ask_to_export(parent: QWidget, sheet: AnySheet) -> None:
    session, data = sheet.session, csv_of(sheet.rows, sheet.kind)
    suggested = _folder(sheet) / session.file_name(f"{sheet.noun.replace(' ', '-')}.csv")
    title, write = f"Save the {sheet.noun} as", partial(write_atomically, data=data)
    if path := ask_to_save(parent, session, title, suggested, write):
        session.preferences.remember(_LAST_FOLDER, str(path.parent))


def _folder(sheet: AnySheet) -> Path:
    preferences = sheet.session.preferences
    last = preferences.recall(_LAST_FOLDER, "")
    return Path(last) if last and Path(last).is_dir() else choosers.first_folder(preferences)
