"""The pages of the places where wires end: a step of the game, and an outlet."""

from collections.abc import Iterator
from functools import partial

from builder.blocks.compiled import Connection, Step
from builder.ui.design import own_rules, subjects
from builder.ui.design.pages.parts import (
    aside,
    caption,
    links_to,
    page_head,
    rule_text,
    words,
)
from builder.ui.design.words import CONNECTIONS, gist_of
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.session import Session

_OUTLETS = {
    Connection.MEASURE: "A measure is a claim about your game. Bots play it many times, "
    "and the lab confirms the claim, contradicts it, or says that it cannot yet tell.",
    Connection.LOOK: "A theme changes the felt, any cards, and the words of the rulebook.",
    Connection.QUESTION: "Some things cannot honestly be simulated by bots. "
    "Each becomes a question for the people who have just played.",
}


def step_page(session: Session, name: str) -> Iterator[Recipe]:
    step, compiled = Step(name), session.compiled
    place = f"Step {compiled.steps.index(step) + 1} of {len(compiled.steps)}"
    yield partial(page_head, name, "accent", place, step.label, session)
    said = [sentence for sentence in compiled.sentences if sentence.step is step]
    played = [sentence.text for sentence in said if sentence.simulated]
    if gist := gist_of(compiled, step):
        yield words(gist)
    yield from (words(f"Not simulated: {each.text}") for each in said if not each.simulated)
    if not said:
        yield words("Nothing happens at this step yet. Add a block, or write a house rule.")
    links = links_to(session, (w.block for w in compiled.wires.values() if w.step is step))
    links += (
        Offer(wire.name, session.select, (subjects.of_rule(wire),), "pencil")
        for wire in compiled.house_rules
        if wire.step is step
    )
    if links:
        yield caption("Wired here")
        yield partial(buttons, *links)
    yield caption("Your own words")
    yield partial(
        buttons, Offer("Write a house rule", own_rules.write_new, (session, step), "pencil")
    )
    if gist != " ".join(played):
        yield caption("The whole step")
        yield from map(rule_text, played)


def outlet_page(session: Session, name: str) -> Iterator[Recipe]:
    connection = Connection(name)
    yield partial(page_head, name, "accent", f"{name}s", CONNECTIONS[connection], session)
    yield words(_OUTLETS[connection])
    yield caption("Wired here")
    if blocks := [w.block for w in session.compiled.wires.values() if w.connection is connection]:
        yield partial(buttons, *links_to(session, blocks))
    else:
        yield aside("Nothing yet. In the palette, such blocks carry the icon above.")
