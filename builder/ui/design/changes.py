"""The edits that the Design tab makes, each as one step of undo."""

from dataclasses import replace
from functools import reduce
from typing import Any

from PySide6.QtWidgets import QWidget

from builder.blocks.compiled import Fix
from builder.catalog import BLOCKS, FEELINGS, GAMES
from builder.document import Design
from builder.errors import BuilderError
from builder.games import checked_setting, place_block, preview
from builder.games.declared import BUNDLED
from builder.tables import spec_of
from builder.ui import notes
from builder.ui.design import arranging, subjects
from builder.ui.design.arranging import Places
from builder.ui.design.plan import Tile, socket_of
from builder.ui.design.words import losses, quoted
from builder.ui.session import Session


def previewed_tile(session: Session, subject: str | None) -> Tile | None:
    """The tile that a block from the palette would become."""
    if subject not in BLOCKS or subject in session.compiled.wires:
        return None
    block, wire = BLOCKS[subject], preview(session.design, subject).wire
    return Tile(block.id, block.group, block.name, wire.brief or wire.text, socket_of(wire))


def place(session: Session, block: str, parent: QWidget, at: Places | None = None) -> None:
    """Add a block, asking first if that would cost something that could be kept."""
    outcome = preview(session.design, block)
    if outcome.offer is None or session.design.locked:
        add(session, block, None, at)
        return
    question, keep = f"{quoted(block)} would end the signals", outcome.offer.label
    if answer := notes.ask(parent, question, losses(outcome), keep, "Play without them"):
        add(session, block, outcome.offer if answer == keep else None, at)


def add(session: Session, block: str, also: Fix | None = None, at: Places | None = None) -> None:
    before = session.design
    rival = before.displaced_by(block)
    design = place_block(before, block)
    design = replace(design, canvas=replace(design.canvas, places=at)) if at else design
    if session.edit(f"Add {quoted(block)}", also.applied_to(design) if also else design):
        session.select(block)
        if design.game != before.game:
            session.notice.emit(f"The design has moved to the table of {GAMES[design.game].name}.")
        elif rival:
            session.notice.emit(f"{quoted(block)} has replaced {quoted(rival)}.")


def add_all(session: Session, label: str) -> None:
    """The blocks of the bundled game that the design is played on."""
    blocks = BUNDLED[session.design.game].blocks.split()
    session.edit(label, reduce(Design.with_block, blocks, session.design))


def remove(session: Session, subject: str) -> None:
    design = session.design
    match subjects.split(subject):
        case subjects.FEELING, feeling:
            label, edited = f"Remove “{FEELINGS[feeling].name}”", design.without_feeling(feeling)
        case subjects.HOUSE_RULE, _:
            arranging.remove(session, [subject], "Remove a house rule")
            return
        case subjects.NOTE | subjects.SHELF, _:
            arranging.remove(session, [subject])
            return
        case "", block if block in design.blocks:
            label, edited = f"Remove {quoted(block)}", design.without_block(block)
        case "", block if block in session.compiled.wires:
            session.notice.emit("A default stands in until you add another block in its place.")
            return
        case kind, _ if kind in subjects.RULE_KINDS.values() or subject == subjects.DECK:
            session.notice.emit("This belongs to your cards. Remove it in the Cards tab.")
            return
        case _:
            return
    if session.edit(label, edited) and session.selected == subject:
        session.select(None)


def apply_fix(session: Session, fix: Fix) -> None:
    session.edit(fix.label, fix.applied_to(session.design))


def toggle_pin(session: Session, block: str) -> None:
    pin = block not in session.design.pinned
    label = f"{'Pin' if pin else 'Unpin'} {quoted(block)}"
    session.edit(label, session.design.with_pin(block, pin))


def toggle_feeling(session: Session, feeling: str) -> None:
    if feeling in session.design.feelings:
        remove(session, subjects.key(subjects.FEELING, feeling))
    else:
        session.edit(f"Add “{FEELINGS[feeling].name}”", session.design.with_feeling(feeling))


def set_setting(session: Session, key: str, label: str, value: Any, merge: bool = False) -> None:
    """None goes back to the default."""
    try:
        if value is not None:
            checked_setting(key, value, session.design.game)
    except BuilderError as refusal:
        session.notice.emit(str(refusal))
    else:
        edited = session.design.with_setting(key, value)
        editors = spec_of(session.compiled.rules).editors
        for supplied in editors.reset_by_preset if key == "preset" else ():
            edited = edited.with_setting(supplied, None)
        session.edit(f"Change {label.lower()}", edited, key if merge else "")


def switch_game(session: Session, game: str) -> None:
    session.edit(f"Play it on {GAMES[game].name}", session.design.played_on(game))


def claim(session: Session) -> None:
    session.edit("This is my game", session.design.claimed())


def show_me(session: Session, credited: str) -> None:
    session.show_me_requested.emit(credited)


def show_cards(session: Session, source: str, row: int) -> None:
    session.cards_requested.emit(source, row)


def mark_complete(session: Session) -> None:
    try:
        session.edit("Mark complete", session.design.completed())
    except BuilderError as refusal:
        session.notice.emit(str(refusal))


def develop_further(session: Session) -> None:
    session.edit("Develop further", session.design.developed_further())
