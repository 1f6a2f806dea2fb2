"""Who may know what at the tricks table, for the leak check."""

from builder.tables.tricks.dealing import first_dealers_card
from builder.tables.tricks.words import scoring_of, special_rules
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
    side,
)
from tests.leaks import SHARED

_SCORE = SHARED.events["score"]


def _scored_cards(past, data):
    declared = [e.data["value"] for e in past.round if e.data.get("fact") == "declared"]
    priced = {key for c in past.rules.contracts for key in past.rules.places.all_meant(c.cards)}
    return _SCORE.cards(past, data) | past.cards_in(declared) | priced & _played(past, data)


def _played(past, data):
    return {event.data["card"] for event in past.round if event.type == "play"}


def _declared(past, data):
    return set(past.latest("choice", kind="declare", seat=data["seat"])["answer"].split())


def _sides(past, data):
    """Secret partners are named only once the deal is over."""
    return set() if data["text"] and not past.latest("trick") else past.seats


def _told_of(contract, rules):
    return scoring_of(contract, rules), *special_rules(contract, rules)


AUDIENCES = Audiences(
    events={
        "contract|refill": PUBLIC,
        "trick": Allowed(everyone, _played),
        "play|trump": Allowed(everyone, cards_under("card")),
        "score": _SCORE._replace(cards=_scored_cards),
    },
    facts={
        "bags|names-trump|leader|predicted|doubles|double|regions|exchanged|face-down": PUBLIC,
        "hands-moved": PUBLIC,
        "task": PUBLIC_CARDS,
        "declared": Allowed(everyone, _declared),
        "sides": Allowed(_sides, tells_of_hands=True),
        "buried|taken-back": Allowed(owner, cards_under("value")),
        "suit-signal": Allowed(side, cards_under("value"), tells_of_hands=True),
        "queens|held-back": Allowed(owner),
    },
    choices={
        "bury|suit-signal|contract|declare|leader|pie|play|predict|trump|use-double": OWN_ANSWER,
        "house-use": OWN_ANSWER,
        "double-rival|redouble": SIDES_ANSWER,
    },
    fixed_words=lambda rules: [
        *(text.rstrip(".") for contract in rules.contracts for text in _told_of(contract, rules)),
        *(contract.name for contract in rules.contracts),
        f"until the {rules.deck.name(first_dealers_card(rules))} fell",
    ],
)
