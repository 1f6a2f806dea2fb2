"""Who may know what of the table's task and its traitor, for the leak check."""

from tests.audiences.allowed import (
    OWN_ANSWER,
    PUBLIC,
    PUBLIC_CARDS,
    Allowed,
    Audiences,
    cards_under,
    everyone,
    nobody,
)

AUDIENCES = Audiences(
    facts={
        "tasks|spoiled": PUBLIC,
        "why-failed|tasks-on-offer": PUBLIC_CARDS,
        "set-called": Allowed(everyone, cards_under("value"), tells_of_hands=True),
        "suspects|unmasking": Allowed(
            lambda past, data: past.seats if past.match_is_over else set()
        ),
        "the-traitor": Allowed(nobody),
        "role": Allowed(lambda past, data: past.seats if past.match_is_over else {data["seat"]}),
    },
    choices={"accuse|take-task": OWN_ANSWER},
)
