"""The page of a target feeling."""

from collections.abc import Iterator
from functools import partial

from builder.catalog import FEELINGS
from builder.engine.words import capitalised
from builder.ui.design import changes, subjects
from builder.ui.design.pages import links
from builder.ui.design.pages.parts import aside, card, page_head, words
from builder.ui.live_column import Recipe
from builder.ui.notes import Offer, buttons
from builder.ui.session import Session


def page(session: Session, feeling: str) -> Iterator[Recipe]:
    yield partial(page_head, "feeling", "brass", "Target feeling", FEELINGS[feeling].name, session)
    if reading := session.feeling_readings.get(feeling):
        yield partial(card, "measure", capitalised(reading.word), reading.detail)
    else:
        yield words("Not measured yet: the bots are still playing.")
    yield from links.of_feeling(session, feeling)
    yield aside("A bot’s figure is a hint, not a person’s feeling. Ask people after a playtest.")
    subject = subjects.key(subjects.FEELING, feeling)
    rate = Offer("Rate a playtest", _ask_people, (session,), "question")
    if reading and reading.can_be_searched:
        yield partial(
            buttons, Offer("Find changes that raise it", _suggest, (session, feeling), "lab")
        )
    yield partial(buttons, rate, Offer("Remove", changes.remove, (session, subject), "trash"))


def _suggest(session: Session, feeling: str) -> None:
    session.suggestions_requested.emit(feeling)


def _ask_people(session: Session) -> None:
    session.feedback_requested.emit()
