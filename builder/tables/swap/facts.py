"""The facts that are noted at the swap table."""

from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.facts import Fact, Known


class BarredCall(NamedTuple):
    round: int
    call: str


SIGNALS = Fact[list[str]]("signals", Known.TO_SIDE, lasting=True)
DECOYS = Fact[list[str]]("decoys", Known.TO_SIDE, lasting=True)
"""Both are noted about a side's first seat."""

SEATING = Fact[list[int]]("seating", Known.TO_ALL)
CUT = Fact[list[tuple[int, Card]]]("cut", Known.TO_ALL)
TARGET = Fact[str]("target", Known.TO_ALL)
SHARED_CARD = Fact[Card]("shared-card", Known.TO_ALL)
TASK_MIDDLES = Fact[int]("task", Known.TO_ALL)

DOUBLE = Fact[str]("double", Known.TO_ALL)
PROMISE = Fact[str]("promise", Known.TO_ALL)
CHALLENGED = Fact[bool]("challenged", Known.TO_ALL)
"""Each is a side's answer, noted about its first seat."""

SLAPPED = Fact[int]("slapped", Known.TO_ALL)
"""The seat's place among the slaps, from 1."""
SLAPPED_DOWN = Fact[list[Card]]("slapped-down", Known.TO_ALL)
PROMISE_KEPT = Fact[bool]("promise-kept", Known.TO_ALL)
LOT = Fact[list[Card]]("lot", Known.TO_ALL)
"""The card of the middle that the seat drew by lot, or none for a pass."""
CARDS_OF_A_SET = Fact[int]("cards-of-a-set", Known.TO_ALL)
FROM_THE_PILE = Fact[list[Card]]("from-the-pile", Known.TO_ALL)
HEAD_START = Fact[bool]("head-start", Known.TO_ALL)
MAY_CANCEL = Fact[bool]("cancel", Known.TO_ALL)
SWAPS_LEFT = Fact[int]("swaps-left", Known.TO_ALL)

BARRED_CALL = Fact("barred", Known.TO_ALL, lasting=True, from_json=BarredCall._make)
MAY_NOT_CALL = Fact[bool]("hushed", Known.TO_ALL)
CLAIM_WAS_TRUE = Fact[bool]("claim", Known.TO_ALL)

WAITS_TO_CALL = Fact[bool]("waits-to-call", Known.TO_ALL)
"""A house rule has given the seat another's hand, since its last middle was dealt."""
HELD_BACK = Fact[bool]("held-back", Known.TO_OWNER)
"""`about` a ban's id: it has kept the seat from a card in this round."""
TURNS_TO_MISS = Fact[int]("turns-to-miss", Known.TO_ALL, lasting=True)
TURNS_OWED = Fact[int]("turns-owed", Known.TO_ALL, lasting=True)
REVERSED = Fact[bool]("reversed", Known.TO_ALL)
