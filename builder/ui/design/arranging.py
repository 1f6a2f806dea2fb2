"""Edits to what lies on the canvas: moves, notes, the shelf, and several things at once."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from PySide6.QtCore import QPointF, QRectF

from builder.document import Design
from builder.document.canvas import FARTHEST, Note, Place
from builder.engine.words import counted
from builder.games import kept_blocks
from builder.ui.design import subjects
from builder.ui.design.words import quoted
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
    """`boxes` has every tile. Moving one fixes them all, or the lanes would close up under it."""
    canvas = session.design.canvas
    notes, places = list(canvas.notes), dict(canvas.places)
    for at in map(int, subjects.names_of(subjects.NOTE, moved)):
        notes[at] = Note(notes[at].text, *within_reach(QPointF(*notes[at][1:]) + by))
    if not boxes.keys().isdisjoint(moved):
        places |= {k: place_of(box.translated(by * (k in moved))) for k, box in boxes.items()}
    edited = with_canvas(session.design, places=places, notes=tuple(notes))
    if session.edit("Move", edited, merge) and places and not canvas.places:
        session.notice.emit(_NOW_LOOSE)


def tidy(session: Session) -> None:
    session.edit("Tidy", with_canvas(session.design, places={}))


def add_note(session: Session, at: QPointF) -> None:
    notes = session.design.canvas.notes
    note = Note("", *within_reach(at))
    if session.edit("Add a note", with_canvas(session.design, notes=(*notes, note))):
        session.select(subjects.key(subjects.NOTE, len(notes)))


def with_note(design: Design, text: str, index: int) -> Design:
    notes = enumerate(design.canvas.notes)
    edited = tuple(note._replace(text=text) if at == index else note for at, note in notes)
    return with_canvas(design, notes=edited)


def shelve(session: Session, blocks: Collection[str]) -> None:
    label = f"Put {counted(len(blocks), 'block')} on the shelf"
    if blocks and session.edit(label, reduce(kept_blocks.turned_off, blocks, session.design)):
        session.select_several(subjects.key(subjects.SHELF, block) for block in blocks)
        for block in (block for block in blocks if block in session.compiled.wires):
            session.notice.emit(f"The table still plays {quoted(block)} by default.")


def switch(session: Session, block: str) -> None:
    design = session.design
    if block in design.blocks:
        session.edit(f"Turn off {quoted(block)}", kept_blocks.turned_off(design, block))
        return
    rival = design.displaced_by(block)
    if session.edit(f"Turn on {quoted(block)}", kept_blocks.turned_on(design, block)) and rival:
        session.notice.emit(f"{quoted(rival)} makes room, until you turn {quoted(block)} off.")


def placed_among(session: Session, selection: Collection[str]) -> list[str]:
    return [subject for subject in selection if subject in session.design.blocks]


def remove(session: Session, selection: Collection[str], label: str = "Remove") -> None:
    """Defaults, and what belongs to the cards, stay."""
    design = reduce(Design.without_block, placed_among(session, selection), session.design)
    design = reduce(kept_blocks.off_the_shelf, subjects.names_of(subjects.SHELF, selection), design)
    rules = subjects.among(subjects.HOUSE_RULE, design.house_rules, selection, wanted=False)
    notes = subjects.among(subjects.NOTE, design.canvas.notes, selection, wanted=False)
    if session.edit(label, with_canvas(replace(design, house_rules=rules), notes=notes)):
        session.select(None)


def within_reach(point: QPointF) -> tuple[int, int]:
    x, y = (round(min(max(each, -FARTHEST), FARTHEST)) for each in (point.x(), point.y()))
    return x, y
