"""The page of a block, whether it is on the canvas, a default, or still in the palette."""

from collections.abc import Iterable, Iterator
from functools import partial

from builder.blocks.compiled import Clash, Connection, Standing, Wire
from builder.catalog import BLOCKS, GROUPS
from builder.engine.words import capitalised
from builder.games import preview
from builder.tables import spec_of
from builder.ui.design import changes, shelf
from builder.ui.design.pages import links
from builder.ui.design.pages.controls import AnswerRow, setting_rows
from builder.ui.design.pages.parts import (
    aside,
    caption,
    card,
    offers_of,
    page_head,
    rule_text,
    words,
)
from builder.ui.design.tiles import VERDICT_ICONS
from builder.ui.design.words import CONNECTIONS, losses, quoted, without
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons, note
from builder.ui.session import Session
from builder.ui.widgets import Button, Label

EVENTS_BLOCK = "events-and-shocks"


def page(session: Session, block: str) -> Iterator[Recipe]:
    group = GROUPS[BLOCKS[block].group]
    yield partial(page_head, group.id, group.id, group.label, BLOCKS[block].name, session)
    yield partial(Label, BLOCKS[block].means, "muted", True)
    if block in session.design.blocks:
        yield from _placed(session, session.compiled.wires[block])
    elif block in session.compiled.wires:
        yield from _default(session, session.compiled.wires[block])
    else:
        yield from _offered(session, block)


def _placed(session: Session, wire: Wire) -> Iterator[Recipe]:
    block = wire.block
    yield from _clashes(session, (c for c in session.compiled.clashes if block in c.blocks))
    if wire.standing is Standing.LEFT_OUT:
        yield aside("Until then, playtests go on without this block.")
    if wire.standing is Standing.IDLE:
        yield partial(note, "caution", "Idle", wire.why, *offers_of(session, wire.fixes))
    rules = session.compiled.rules
    if wire.settings and (warnings := list(spec_of(rules).blocks.warnings(rules))):
        yield partial(note, "caution", "Worth knowing", "\n\n".join(warnings))
    if block == EVENTS_BLOCK:
        events = Offer("Edit the event cards", changes.show_cards, (session, "event", -1), "deal")
        yield partial(buttons, events)
    yield from _connection(session, wire)
    if reading := session.block_readings.get(block):
        yield partial(
            card, VERDICT_ICONS[reading.verdict], capitalised(reading.word), reading.detail
        )
    yield from _settings(session, wire)
    if questions := BLOCKS[block].questions:
        yield caption("Questions")
        for question in questions:
            yield partial(AnswerRow, session, block, question, question.id in wire.live_questions)
    yield caption("Without it")
    yield words(without(session.design, block))
    yield from links.of_rule(session, block)
    pinned = block in session.design.pinned
    pin = Offer("Unpin" if pinned else "Pin", changes.toggle_pin, (session, block), "pin")
    shelve = Offer("Put on the shelf", shelf.put, (session, (block,)), "shelf")
    yield partial(buttons, Offer("Remove", changes.remove, (session, block), "trash"), shelve, pin)
    yield aside("The lab’s suggestions leave a pinned block alone.")
    yield from _whole_rule(wire)


def _default(session: Session, wire: Wire) -> Iterator[Recipe]:
    why = "No block on the canvas decides this, so the table plays it by default."
    adopt = Offer("Make it my choice", changes.add, (session, wire.block))
    yield partial(note, "note", "A default", why, adopt)
    yield from _connection(session, wire)
    yield from _settings(session, wire)
    yield from _whole_rule(wire)


def _offered(session: Session, block: str) -> Iterator[Recipe]:
    outcome = preview(session.design, block)
    wire = outcome.wire
    heading = "Its rule would be" if wire.step else CONNECTIONS[wire.connection]
    yield partial(card, wire.connection, heading, wire.brief or wire.text)
    if wire.standing is Standing.IDLE:
        yield partial(note, "caution", "It would be idle", wire.why)
    elif wire.connection is Connection.QUESTION:
        yield aside(wire.why)
    for clash in outcome.clashes:
        yield partial(note, "alarm", "It would clash", clash.why)
    if outcome.replaces or outcome.lost:
        title = f"It replaces {quoted(outcome.replaces)}" if outcome.replaces else "It has a cost"
        yield partial(note, "caution" if outcome.lost else "note", title, losses(outcome))
    label = "Swap it in" if outcome.replaces else "Add to the canvas"
    yield partial(_adder, session, label, block)
    if outcome.offer:
        yield partial(
            buttons, Offer(outcome.offer.label, changes.add, (session, block, outcome.offer))
        )
    yield from _whole_rule(wire)


def _whole_rule(wire: Wire) -> Iterator[Recipe]:
    """Last on the page, where it cannot push the controls out of sight."""
    if wire.brief and wire.brief != wire.text:
        yield caption("The whole rule")
        yield rule_text(wire.text)


def _adder(session: Session, label: str, block: str) -> Button:
    return Button(label, partial(changes.add, session, block), "primary", "plus")


def _clashes(session: Session, clashes: Iterable[Clash]) -> Iterator[Recipe]:
    for clash in clashes:
        yield partial(note, "alarm", "Clash", clash.why, *offers_of(session, clash.fixes))


def _connection(session: Session, wire: Wire) -> Iterator[Recipe]:
    plays = wire.step is not None and wire.standing in (Standing.ACTIVE, Standing.DEFAULT)
    show = [Offer("Show me", changes.show_me, (session, wire.block), "play")] if plays else []
    heading = "Its rule here" if wire.step else CONNECTIONS[wire.connection]
    yield partial(card, wire.connection, heading, wire.brief or wire.text, *show)
    if wire.connection is Connection.QUESTION:
        yield aside(wire.why)
        if wire.fixes:
            yield partial(buttons, *offers_of(session, wire.fixes))


def _settings(session: Session, wire: Wire) -> Iterator[Recipe]:
    if wire.settings:
        yield caption("Settings")
        yield from setting_rows(session, wire.settings)
