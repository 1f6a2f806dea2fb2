"""The pages of a note, of what is on the shelf, and of several things at once."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.catalog import BLOCKS
from builder.document import Design, HouseRule
from builder.engine.words import counted
from builder.games import compile_design, kept_blocks
from builder.ui.design import arranging, changes, clipboard, shelf, subjects
from builder.ui.design.pages.parts import aside, card, page_head, words
from builder.ui.design.words import quoted
from builder.ui.fields import TextField
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.session import Session

_HEADINGS = {True: "It is on", False: "When it is on"}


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


def shelved_block_page(session: Session, block: str) -> Iterator[Recipe]:
    design, is_on = session.design, block in session.design.blocks
    yield partial(page_head, "shelf", "muted", "On the shelf", BLOCKS[block].name, session)
    with_it = session.compiled if is_on else compile_design(kept_blocks.turned_on(design, block))
    wire = with_it.wires[block]
    yield partial(card, wire.connection, _HEADINGS[is_on], wire.brief or wire.text)
    if rival := design.displaced_by(block):
        yield words(f"{quoted(rival)} makes room while it is on.")
    yield aside("It keeps its settings while it is off. The strip below shows what it changes.")
    yield _switch(session, block, Offer("Its settings", session.select, (block,), "set-up"))


def shelved_rule_page(session: Session, name: str, rule: HouseRule) -> Iterator[Recipe]:
    in_play = session.design.house_rules
    yield partial(page_head, "shelf", "muted", "On the shelf", "A house rule", session)
    yield partial(card, "rule", _HEADINGS[rule in in_play], rule.text)
    yield aside("While it is off, it is neither played nor printed.")
    key = subjects.key(subjects.HOUSE_RULE, (*in_play, rule).index(rule))
    yield _switch(session, name, Offer("Edit it", session.select, (key,), "pencil"))


def _switch(session: Session, name: str, while_on: Offer) -> Recipe:
    is_on, key = shelf.is_on(session.design, name), subjects.key(subjects.SHELF, name)
    return partial(
        buttons,
        Offer("Turn off" if is_on else "Turn on", shelf.switch, (session, name)),
        *[while_on] * is_on,
        Offer("Take off the shelf", changes.remove, (session, key), "trash"),
    )


def several_page(session: Session) -> Iterator[Recipe]:
    selection = session.selection
    yield partial(page_head, "fit", "accent", "Selected", counted(len(selection), "thing"), session)
    yield aside(
        "Drag any of them to move them all. What you copy can be pasted into another design."
    )
    shelvable = shelf.fit_for_it(session.design, selection)
    yield partial(
        buttons,
        Offer("Copy", clipboard.copy, (session,)),
        *[Offer("Put on the shelf", shelf.put, (session, shelvable), "shelf")] * bool(shelvable),
        Offer("Remove", arranging.remove, (session, selection), "trash"),
    )
