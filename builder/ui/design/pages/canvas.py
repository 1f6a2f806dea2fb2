"""The pages of a note, of a block on the shelf, and of several things at once."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.catalog import BLOCKS
from builder.document import Design
from builder.engine.words import counted
from builder.games import compile_design, kept_blocks
from builder.ui.design import arranging, changes, clipboard, subjects
from builder.ui.design.pages.parts import aside, card, page_head, words
from builder.ui.design.words import quoted
from builder.ui.fields import TextField
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.session import Session


def note_page(session: Session, index: int) -> Iterator[Recipe]:
    yield partial(page_head, "note", "brass", "On the canvas", "Note", session)
    yield partial(_note_field, session, index)
    yield aside(
        "Notes are saved in your file. They are not part of the rules, and are not printed."
    )
    key = subjects.key(subjects.NOTE, index)
    yield partial(buttons, Offer("Remove", changes.remove, (session, key), "trash"))


def _note_field(session: Session, index: int) -> QWidget:
    def read(design: Design) -> str:
        return "".join(note.text for note in design.canvas.notes[index : index + 1])

    return TextField(
        session, f"Note {index + 1}", read, partial(arranging.with_note, index=index), 6
    )


def shelf_page(session: Session, block: str) -> Iterator[Recipe]:
    design, is_on = session.design, block in session.design.blocks
    yield partial(page_head, "shelf", "muted", "On the shelf", BLOCKS[block].name, session)
    wire = (
        session.compiled if is_on else compile_design(kept_blocks.turned_on(design, block))
    ).wires[block]
    yield partial(
        card, wire.connection, "It is on" if is_on else "When it is on", wire.brief or wire.text
    )
    if rival := design.displaced_by(block):
        yield words(f"{quoted(rival)} makes room while it is on, and comes back afterwards.")
    yield aside("It keeps its settings while it is off. The strip below shows what it changes.")
    yield partial(
        buttons,
        Offer("Turn off" if is_on else "Turn on", arranging.switch, (session, block)),
        *[Offer("Its settings", session.select, (block,), "set-up")] * is_on,
        Offer(
            "Take off the shelf",
            changes.remove,
            (session, subjects.key(subjects.SHELF, block)),
            "trash",
        ),
    )


def several_page(session: Session) -> Iterator[Recipe]:
    selection = session.selection
    yield partial(page_head, "fit", "accent", "Selected", counted(len(selection), "thing"), session)
    yield aside(
        "Drag any of them to move them all. What you copy can be pasted into another design."
    )
    placed = tuple(arranging.placed_among(session, selection))
    yield partial(
        buttons,
        Offer("Copy", clipboard.copy, (session,)),
        *[Offer("Put on the shelf", arranging.shelve, (session, placed), "shelf")] * bool(placed),
        Offer("Remove", arranging.remove, (session, selection), "trash"),
    )
