"""Copy and paste: blocks with their settings, house rules and notes, between any two designs."""

import json
from dataclasses import replace
from functools import reduce
from typing import Any

from PySide6.QtCore import QMimeData, QPointF
from PySide6.QtGui import QGuiApplication

from builder.catalog import BLOCKS
from builder.document.canvas import KeptBlock, Note, parts_in, rule_from_json
from builder.engine.words import listed
from builder.games import kept_blocks
from builder.ui.design import arranging, subjects
from builder.ui.design.words import quoted
from builder.ui.session import Session

KIND = "application/x-playtest-builder+json"
_LONGEST_TEXT = 2000
_STAGGER = QPointF(18, 18)


def copy(session: Session) -> bool:
    design, selection = session.design, session.selection
    blocks = [
        kept_blocks.copy_of(design, key) for key in selection if key in session.compiled.wires
    ]
    shelved = map(design.canvas.on_the_shelf, subjects.names_of(subjects.SHELF, selection))
    blocks += [replace(each, replaced=None) for each in shelved if each]
    rules = subjects.among(subjects.HOUSE_RULE, design.house_rules, selection)
    rules += subjects.among(subjects.SHELF, design.canvas.shelved_rules, selection)
    notes = subjects.among(subjects.NOTE, design.canvas.notes, selection)
    if not (blocks or rules or notes):
        return False
    copied = {
        "blocks": [each.to_json() for each in blocks],
        "house_rules": [vars(rule) for rule in rules],
        "notes": [note.text for note in notes],
    }
    data = QMimeData()
    data.setData(KIND, json.dumps(copied).encode())
    names = (BLOCKS[each.block].name for each in blocks)
    data.setText(
        "\n".join((*names, *(rule.text for rule in rules), *(note.text for note in notes)))
    )
    QGuiApplication.clipboard().setMimeData(data)
    return True


def cut(session: Session) -> None:
    if copy(session):
        arranging.remove(session, session.selection, "Cut")


def can_paste() -> bool:
    return any(_on_the_clipboard().values())


def paste(session: Session, at: QPointF | None = None) -> None:
    """Notes come at that point, or where there is room. Text from another program becomes one."""
    copied, before = _on_the_clipboard(), session.design
    blocks = parts_in(copied, "blocks", KeptBlock.from_json)
    rules = parts_in(copied, "house_rules", rule_from_json)
    texts = parts_in(
        copied, "notes", lambda text: text[:_LONGEST_TEXT] if type(text) is str else None
    )
    notes = [
        Note(text, None if at is None else arranging.within_reach(at + _STAGGER * number))
        for number, text in enumerate(texts)
    ]
    design = reduce(kept_blocks.with_kept, blocks, before)
    design = arranging.with_canvas(design, notes=(*before.canvas.notes, *notes))
    design = replace(design, house_rules=(*before.house_rules, *rules))
    if design == before:
        session.notice.emit(
            "That is on the canvas already." if blocks else "There is nothing to paste."
        )
    elif session.edit("Paste", design):
        new_rules = range(len(before.house_rules), len(design.house_rules))
        new_notes = range(len(before.canvas.notes), len(design.canvas.notes))
        session.select_several(
            (
                *(each.block for each in blocks),
                *(subjects.key(subjects.HOUSE_RULE, place) for place in new_rules),
                *(subjects.key(subjects.NOTE, place) for place in new_notes),
            )
        )
        if gone := [quoted(block) for block in before.blocks if block not in design.blocks]:
            session.notice.emit(f"{listed(gone)} had to make room.")


def _on_the_clipboard() -> dict[str, Any]:
    data = QGuiApplication.clipboard().mimeData()
    if data is None or not data.hasFormat(KIND):
        return {"notes": [data.text()]} if data and data.text().strip() else {}
    try:
        copied = json.loads(bytes(data.data(KIND).data()))
    except (ValueError, RecursionError):
        return {}
    return copied if type(copied) is dict else {}
