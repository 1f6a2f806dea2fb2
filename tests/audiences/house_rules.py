"""Who may know what of house rules and the designer's event cards, for the leak check."""

import re

from builder.house_rules.played import all_rules
from tests.audiences.allowed import OWN_ANSWER, PUBLIC, Allowed, Audiences, everyone, seats_named


def _at_work(past):
    return [rule for rule in all_rules(past.rules) if rule.id in past.credited]


def may_show(past, data=None):
    """The cards that the rule at work looks for in a hand: all, if it has a hand shown."""
    shown = set()
    for rule in _at_work(past):
        for path, part in rule.sentence.walk():
            if part.word == "show-hand":
                return set(past.rules.deck.cards)
            if path[:1] != ("moment",):
                shown |= rule.cards(part.cards)
    return shown


def _sees_change(past, data):
    is_score = re.search(r" (points?|stakes?|letters?|life|lives)\.$", data["text"])
    if not (is_score and past.rules.secret_scores):
        return past.seats
    return past.side_of(seats_named(data)[0])


def _designers_words(rules):
    played = (rule.text for rule in all_rules(rules))
    on_cards = (rule.name for rule in all_rules(rules) if rule.language.card)
    return [*played, *on_cards, *(event.name for event in rules.own_events)]


EVENT_CARD = Allowed(everyone, lambda past, data: {event.id for event in past.rules.own_events})
"""An event may have the same name, and so the same id, as a card of the deck."""

AUDIENCES = Audiences(
    events={"shock": EVENT_CARD},
    facts={"shock": EVENT_CARD, "counters|house-pot|turn-order|used-.+": PUBLIC},
    choices={"house-may|house-player": OWN_ANSWER},
    lines={
        r".+: \{\d+\} held no .+": Allowed(everyone, may_show, tells_of_hands=True),
        r".+: \{\d+\} (gained|lost|took) .+": Allowed(_sees_change),
    },
    fixed_words=_designers_words,
)
