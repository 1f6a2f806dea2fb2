"""The ids of moves at the piles table: a verb, and after spaces whatever it needs."""

from builder.engine.cards import Card

DRAW, TAKE_TOP, TAKE_PILE, PASS = "draw", "take-top", "take-pile", "pass"
CHALLENGE, BELIEVE = "challenge", "believe"
PLAY, BLUFF, SHED = "play", "bluff", "shed"
"""Each is followed by a card."""
MELD = "meld"
"""By its cards."""
ADD = "add"
"""By the meld's place, counted from 0, and a card."""
ASK = "ask"
"""By a seat and a rank."""
NAME = "name"
"""By a suit."""


def move_of(verb: str, *words: object) -> str:
    return " ".join((verb, *map(str, words)))


def cards_in(move: str) -> list[Card]:
    """Those that it takes from the hand."""
    verb, *words = move.split(" ")
    return words if verb in (PLAY, BLUFF, SHED, MELD) else words[1:] if verb == ADD else []
