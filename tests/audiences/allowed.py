"""The terms in which the leak check says who may see an event, and which cards it may name."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


def everyone(past, data):
    return past.seats


def nobody(past, data):
    return set()


def owner(past, data):
    return {data["seat"]}


def side(past, data):
    return past.side_of(data["seat"])


def seats_named(data):
    return [int(seat) for seat in re.findall(r"\{(\d+)\}", data.get("text", ""))]


def first_named(past, data):
    return set(seats_named(data)[:1])


def no_cards(past, data):
    return set()


def cards_under(*keys):
    return lambda past, data: past.cards_in([data.get(key) for key in keys])


def answered(past, *kinds):
    """The cards named in this round's answers of these kinds."""
    choices = (e.data for e in past.round if e.type == "choice")
    return past.cards_in([each["answer"] for each in choices if each["kind"] in kinds])


def asked_for(past, data):
    """A card that has no rank is asked for by its name, which says nothing of where it is."""
    return answered(past, "question", "ask-for", "want", "want-instead", "demand")


class Allowed(NamedTuple):
    """Both functions take the `Past` and the event's data."""

    seats: Callable
    cards: Callable = no_cards
    tells_of_hands: bool = False
    """Whether the rules have it depend on cards that it does not name, as a true answer does."""


PUBLIC = Allowed(everyone)
PUBLIC_CARDS = Allowed(everyone, cards_under("value"))
LOG_ONLY = Allowed(nobody, lambda past, data: past.cards_in(data))
OWN_ANSWER = Allowed(owner, cards_under("answer"))
SIDES_ANSWER = Allowed(side)


@dataclass(frozen=True)
class Audiences:
    """Each key is a regular expression for the whole of a name."""

    events: Mapping[str, Allowed] = field(default_factory=dict)
    facts: Mapping[str, Allowed] = field(default_factory=dict)
    choices: Mapping[str, Allowed] = field(default_factory=dict)
    """By the kind of decision."""
    lines: Mapping[str, Allowed] = field(default_factory=dict)
    """Commentary, by its text. Any other line must be for everyone, and name no card."""
    fixed_words: Callable = lambda rules: ()
    """Names in the rules that mention a card, and say nothing of where it is."""
