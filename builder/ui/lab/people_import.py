"""Importing playtests from a spreadsheet, with the questions that it may raise."""

import secrets
from collections.abc import Mapping
from pathlib import Path

from PySide6.QtWidgets import QWidget

from builder.document.storage import read_bytes
from builder.engine.words import counted, listed
from builder.errors import BuilderError
from builder.lab.cells import AmbiguousError
from builder.lab.playtest_import import ImportPlan, plan_import
from builder.lab.playtest_sheet import Imported, read_sheet
from builder.lab.playtests import (
    Version,
    versions_on_offer,
)
from builder.ui import notes
from builder.ui.files import choosers
from builder.ui.lab.monitor import Monitor
from builder.ui.session import Session

_SHEETS = "Spreadsheets (*.csv *.tsv *.txt);;All files (*)"
_REPLACE, _KEEP_BOTH, _OTHER_PEOPLE = "Replace", "Keep both", "Other people"
_MOST_ASKED_ABOUT = 8


def import_playtests(parent: QWidget, session: Session) -> None:
    path = choosers.to_open(parent, "Import playtests", session.folder, _SHEETS)
    earlier = Monitor.of(session).earlier
    before = earlier.design if earlier else None
    versions = versions_on_offer(session.design, session.file.design, before)
    try:
        imported = _read(parent, path, versions) if path else None
    except BuilderError as error:
        notes.tell(parent, "Nothing was imported", str(error))
        return
    if imported:
        _add(parent, session, imported)


def _read(parent: QWidget, path: Path, versions: Mapping[str, Version]) -> Imported | None:
    data = read_bytes(path)
    answers: dict[str, str] = {}
    while True:
        try:
            return read_sheet(data, path.name, versions, answers)
        except AmbiguousError as error:
            question, choices = error.doubt
            answers[question] = notes.ask(parent, question, str(error), *choices)
            if not answers[question]:
                return None


def _add(parent: QWidget, session: Session, imported: Imported) -> None:
    plan = plan_import(session.design, imported.playtests)
    answer = _ask_about_corrections(parent, plan) if plan.corrections else _KEEP_BOTH
    if not answer:
        return
    replaced = len(plan.corrections) if answer == _REPLACE else 0
    added = sum(len(each.tables) for each in plan.new) + len(plan.corrections) - replaced
    group = secrets.token_hex(8) if answer == _OTHER_PEOPLE else ""
    session.edit("Import playtests", plan.replacing() if replaced else plan.keeping_both(group))
    news = f"Imported {counted(added, 'table')}"
    if replaced:
        news = (
            f"{news} and updated {replaced}" if added else f"Updated {counted(replaced, 'table')}"
        )
    if codes := sorted({each.version.code for each in imported.playtests} - {""}):
        news += f" of version{'s' * (len(codes) > 1)} {listed(codes)}"
    if plan.repeated:
        news += "; the rest were already in your file"
    if imported.warnings:
        notes.tell(parent, news, "\n".join(imported.warnings))
    else:
        session.notice.emit(f"{news}.")


def _ask_about_corrections(parent: QWidget, plan: ImportPlan) -> str:
    names = [
        f"{playtest.date or 'No date'}, "
        + (f"table {table.name[:40]}" if table.name else "a table with no number")
        for _, playtest in plan.corrections
        for table in playtest.tables
    ]
    more = ["…"] if names[_MOST_ASKED_ABOUT:] else []
    detail = (
        "Your file has other figures for the same day and rules:",
        "\n".join([*names[:_MOST_ASKED_ABOUT], *more]),
        "Replace them if this sheet corrects them. Keep both if the same people played again. "
        "If this is another class, choose Other people, and its tables are counted apart.",
    )
    question = f"Replace {counted(len(names), 'table')} already in your file?"
    return notes.ask(parent, question, "\n\n".join(detail), _REPLACE, _KEEP_BOTH, _OTHER_PEOPLE)
