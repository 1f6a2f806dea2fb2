"""Importing playtests from a spreadsheet, with the questions that it may raise."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from builder.document.storage import read_bytes
from builder.engine.words import capitalised, counted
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
from builder.ui.session import Session

_SHEETS = "Spreadsheets (*.csv *.tsv *.txt);;All files (*)"
_REPLACE, _KEEP_BOTH = "Replace", "Keep both"
_MOST_ASKED_ABOUT = 8


def import_playtests(parent: QWidget, session: Session) -> None:
    path = choosers.to_open(parent, "Import playtests", session.folder, _SHEETS)
    version = path and _version_played(parent, session)
    try:
        imported = _read(parent, path, version) if path and version else None
    except BuilderError as error:
        notes.tell(parent, "Nothing was imported", str(error))
        return
    if imported:
        _add(parent, session, imported)


def _version_played(parent: QWidget, session: Session) -> Version | None:
    versions = versions_on_offer(session.design, session.file.design)
    offered = {capitalised(label): each for label, each in list(versions.items())[:3]}
    if len(offered) == 1:
        return next(iter(offered.values()))
    detail = "People's figures are shown only beside the rules that they played."
    return offered.get(notes.ask(parent, "Which version was played?", detail, *offered))


def _read(parent: QWidget, path: Path, version: Version) -> Imported | None:
    data = read_bytes(path)
    answers: dict[str, str] = {}
    while True:
        try:
            return read_sheet(data, path.name, version, answers)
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
    session.edit("Import playtests", plan.replacing() if replaced else plan.keeping_both())
    news = f"Imported {counted(added, 'table')}"
    if replaced:
        news = (
            f"{news} and updated {replaced}" if added else f"Updated {counted(replaced, 'table')}"
        )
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
        "Replace them if this sheet corrects them. Keep both if these are other matches.",
    )
    question = f"Replace {counted(len(names), 'table')} already in your file?"
    return notes.ask(parent, question, "\n\n".join(detail), _REPLACE, _KEEP_BOTH)
