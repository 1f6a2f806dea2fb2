"""Who may know what of cards that change hands or are shown, for the leak check."""

import re

from tests.audiences.allowed import (
    OWN_ANSWER,
    PUBLIC,
    Allowed,
    Audiences,
    everyone,
    first_named,
    seats_named,
    side,
)


def _showing(past):
    """The event that led to cards being shown."""
    aside = ("dealt", "hand")
    earlier = (e for e in reversed(past.round) if e.type not in aside)
    return next(e.data for e in earlier if e.data.get("fact") != "shown")


def shown_to(past, data):
    cause = _showing(past)
    if cause.get("kind") == "show":
        return side(past, data)
    if re.search("peeked at the cards of|exchanged hands with", cause.get("text", "")):
        return set(seats_named(cause)) - {data["seat"]}
    return set()


def shown_cards(past, data):
    if _showing(past).get("kind") == "show":
        return {past.latest("choice", kind="show", seat=data["seat"])["answer"]}
    return set(past.latest("hand", seat=data["seat"])["cards"])


def _answer_of_first_named(kind):
    def cards(past, data):
        return past.cards_in(past.latest("choice", kind=kind, seat=seats_named(data)[0]))

    return cards


def _traders(past, data):
    return {*first_named(past, data), past.latest("choice")["seat"]}


def _traded(past, data):
    given = _answer_of_first_named("give-cards")(past, data)
    return given | past.cards_in(past.latest("choice"))


def _spare_hand(past, data):
    dealt = past.latest("round")
    stock = dealt["stocks"][dealt["dealer"]] if "stocks" in dealt else dealt["stock"]
    return set(dealt.get("spare") or stock[:4])


AUDIENCES = Audiences(
    facts={
        "mends": PUBLIC,
        "holds-.": Allowed(everyone, tells_of_hands=True),
        "shown": Allowed(shown_to, shown_cards),
    },
    choices={
        "accept|draft|give-card|give-cards|mend|offer": OWN_ANSWER,
        "question|rival|show|spare|sweeten|want": OWN_ANSWER,
    },
    lines={
        r".* got the .* for the .*": Allowed(_traders, _traded),
        r".* drafted the .*": Allowed(
            lambda past, data: past.seats if past.rules.draft in ("open", "snake") else set(),
            _answer_of_first_named("draft"),
        ),
        r".* offered .*": Allowed(everyone, _answer_of_first_named("give-cards")),
        r".* took the spare hand: .*": Allowed(everyone, _spare_hand),
        r".* asked .* for .*": Allowed(everyone, tells_of_hands=True),
    },
)
