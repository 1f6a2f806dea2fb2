"""Who may know what at the tricks table, for the leak check."""

from tests.audiences.allowed import (
    OWN_ANSWER,
    PUBLIC,
    PUBLIC_CARDS,
    SIDES_ANSWER,
    Allowed,
    Audiences,
    cards_under,
    everyone,
    owner,
)
from tests.leaks import SHARED

_SCORE = SHARED.events["score"]


def _scored_cards(past, data):
    declared = [e.data["value"] for e in past.round if e.data.get("fact") == "declared"]
    return _SCORE.cards(past, data) | past.cards_in(declared)


def _declared(past, data):
    return past.cards_in(past.latest("choice", kind="declare", seat=data["seat"]))


def _sides(past, data):
    """Secret partners are named only once the deal is over."""
    return set() if data["text"] and not past.latest("trick") else past.seats


AUDIENCES = Audiences(
    events={
        "contract|trick": PUBLIC,
        "play|trump": Allowed(everyone, cards_under("card")),
        "score": _SCORE._replace(cards=_scored_cards),
    },
    facts={
        "names-trump|leader|predicted|doubles|double|regions": PUBLIC,
        "task|task-..": PUBLIC_CARDS,
        "declared": Allowed(everyone, _declared),
        "sides": Allowed(_sides, tells_of_hands=True),
        "buried": Allowed(owner, cards_under("value")),
        "queens": Allowed(owner),
    },
    choices={
        "contract|declare|leader|pie|play|predict|trump|use-double": OWN_ANSWER,
        "double-rival|redouble": SIDES_ANSWER,
    },
    fixed_words=lambda rules: [contract.name for contract in rules.contracts],
)
