"""What a seat has been shown and told of the hands of others, before play."""

from builder.engine.cards import HIDDEN, RANKS, Card, is_of
from builder.engine.facts import HOLDS, SHOWN
from builder.engine.view import View


def known_to_hold(view: View, seat: int) -> set[Card]:
    """Cards that it was seen to hold. It may have played or swapped them since."""
    return {*view.hand_of(seat), *view.fact(SHOWN, seat, list[Card]())} - {HIDDEN}


def known_to_lack(view: View, seat: int) -> set[Card]:
    return {card for cards in _answered(view, seat, False) for card in cards}


def holds_one_of_each(view: View, seat: int) -> list[set[Card]]:
    """It held at least one card of each of these sets."""
    return _answered(view, seat, True)


def _answered(view: View, seat: int, answer: bool) -> list[set[Card]]:
    asked = (rank for rank in RANKS if view.fact(HOLDS.about(rank), seat) is answer)
    return [{card for card in view.rules.deck.cards if is_of(card, rank)} for rank in asked]
