"""Edits to what lies on the canvas: moves, notes, and removing several things at once."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from builder.document import Design
from builder.document.canvas import FARTHEST, Note, Place
from builder.ui.design import shelf, subjects
from builder.ui.session import Session

Places = Mapping[str, Place]
_NOW_LOOSE = "Blocks now stay where you put them. Tidy brings the lanes back."


def place_of(box: QRectF) -> Place:
    return Place(*within_reach(box.topLeft()), round(box.width()))


def with_canvas(design: Design, **parts: Any) -> Design:
    return replace(design, canvas=replace(design.canvas, **parts))


def move(
    session: Session,
    boxes: Mapping[str, QRectF],
    moved: Collection[str],
    by: QPointF,
    merge: str = "",
) -> None:
    """`boxes` has everything. Moving one tile fixes them all, or the lanes would close up."""
    canvas = session.design.canvas
    now = {key: place_of(box.translated(by * (key in moved))) for key, box in boxes.items()}
    notes = tuple(
        Note(note.text, now.pop(subjects.key(subjects.NOTE, index))[:2])
        for index, note in enumerate(canvas.notes)
    )
    places = dict(canvas.places)
    if tiles := [key for key in moved if key in now]:
        places |= now
        places |= {key: places.pop(key) for key in tiles}  # The last lies on top.
    edited = with_canvas(session.design, places=places, notes=notes)
    if moved and session.edit("Move", edited, merge) and places and not canvas.places:
        session.notice.emit(_NOW_LOOSE)


def is_tidy(design: Design) -> bool:
    return not (design.canvas.places or any(note.at for note in design.canvas.notes))


def tidy(session: Session) -> None:
    notes = tuple(Note(note.text) for note in session.design.canvas.notes)
    session.edit("Tidy", with_canvas(session.design, places={}, notes=notes))


def add_note(session: Session, at: QPointF | None = None) -> None:
    notes = session.design.canvas.notes
    note = Note("", None if at is None else within_reach(at))
    if session.edit("Add a note", with_canvas(session.design, notes=(*notes, note))):
        session.select(subjects.key(subjects.NOTE, len(notes)))


def with_note(design: Design, text: str, index: int) -> Design:
    notes = enumerate(design.canvas.notes)
    edited = tuple(note._replace(text=text) if at == index else note for at, note in notes)
    return with_canvas(design, notes=edited)


def remove(session: Session, selection: Collection[str], label: str = "Remove") -> None:
    """Defaults, and what belongs to the cards, stay."""
    placed = [key for key in selection if key in session.design.blocks]
    design = shelf.without(reduce(Design.without_block, placed, session.design), selection)
    rules = subjects.among(subjects.HOUSE_RULE, design.house_rules, selection, wanted=False)
    notes = subjects.among(subjects.NOTE, design.canvas.notes, selection, wanted=False)
    if session.edit(label, with_canvas(replace(design, house_rules=rules), notes=notes)):
        session.select(None)


def within_reach(point: QPointF) -> tuple[int, int]:
    x, y = (round(min(max(each, -FARTHEST), FARTHEST)) for each in (point.x(), point.y()))
    return x, y
