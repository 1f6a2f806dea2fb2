"""Who may know what at the swap table, for the leak check."""

from builder.house_rules.played import all_rules
from tests.audiences.allowed import (
    OWN_ANSWER,
    PUBLIC,
    PUBLIC_CARDS,
    SIDES_ANSWER,
    Allowed,
    Audiences,
    cards_under,
    everyone,
    first_named,
    side,
)
from tests.audiences.cards import shown_cards, shown_to

_OPEN_ACTS = ("rummage", "use")


def _earned_a_turn(past, data):
    """One card is shown, to prove that the last swap matched it."""
    return past.rules.extra_turn and past.latest("swap") and len(data["value"]) == 1


def _shown_to(past, data):
    return past.seats if _earned_a_turn(past, data) else shown_to(past, data)


def _shown_cards(past, data):
    return set(data["value"]) if _earned_a_turn(past, data) else shown_cards(past, data)


def _cards_turned_up(past, data):
    """Those that have lain face up in a middle in this round."""
    shown = [e.data for e in past.round if e.type in ("middle", "turn-up", "swap") and e.reaches(0)]
    return past.cards_in(shown)


def _drawn_and_named(past, data):
    at_work = (rule for rule in all_rules(past.rules) if rule.id in past.credited)
    moments = ((rule, rule.sentence.moment) for rule in at_work)
    return {card for r, m in moments if m and m.word == "draws" for card in r.cards(m.cards)}


AUDIENCES = Audiences(
    events={
        "pass|gesture|call|face-down|last-chance": PUBLIC,
        "swap": Allowed(everyone, cards_under("take", "give")),
        "signalled": Allowed(side),
        "turn-up": Allowed(
            everyone, lambda past, data: {data["card"]} | set(_cards_turned_up(past, data))
        ),
        "middle": Allowed(
            lambda past, data: set() if past.rules.turn_up_s else past.seats, cards_under("cards")
        ),
        "reveal": Allowed(everyone, cards_under("hands"), tells_of_hands=True),
    },
    facts={
        "seating|target|task|double|promise|head-start|swaps-left|barred|backed|hushed": PUBLIC,
        "challenged|slapped|promise-kept": PUBLIC,
        "waits-to-call|turns-to-miss|turns-owed|reversed": PUBLIC,
        "cut|shared-card|from-the-pile|slapped-down|lot": PUBLIC_CARDS,
        "cards-of-a-set": Allowed(
            lambda past, data: past.seats if past.rules.by_lot else set(), tells_of_hands=True
        ),
        "cancel|claim": Allowed(everyone, tells_of_hands=True),
        "held-back-.+": Allowed(lambda past, data: {data["seat"]}, tells_of_hands=True),
        "signals": Allowed(side),
        "decoys": Allowed(side),
        "shown": Allowed(_shown_to, _shown_cards, tells_of_hands=True),
    },
    choices={
        "second|slap|take-cards": OWN_ANSWER,
        "signals|decoys|keep-signal|confident|accept-double|promise|challenge": SIDES_ANSWER,
        "act": Allowed(
            lambda past, data: past.seats if data["answer"][0] in _OPEN_ACTS else {data["seat"]},
            cards_under("answer"),
        ),
    },
    lines={
        r".+: \{\d+\} drew the .+": Allowed(everyone, _drawn_and_named, tells_of_hands=True),
        r".* completed .*": Allowed(first_named),
        r"\{\d+\} signalled\.": Allowed(first_named),
        r".* chose the .*, so nobody got it\.": Allowed(everyone, _cards_turned_up),
    },
)
