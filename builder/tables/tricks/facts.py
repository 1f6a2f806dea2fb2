"""The facts that are noted at the tricks table."""

from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.facts import Fact, Known


class Double(NamedTuple):
    doubler: int
    rival: int
    factor: int


class Duty(NamedTuple):
    """Part of the table's task: this seat must capture this card."""

    seat: int
    card: Card


class Signal(NamedTuple):
    card: Card
    place: str
    """Among its holder's cards of that suit: highest, lowest or only."""


BURIED = Fact[list[Card]]("buried", Known.TO_OWNER)
TAKEN_BACK = Fact[list[Card]]("taken-back", Known.TO_OWNER)
"""The cards of this hand that were buried in the last deal."""
SIGNAL = Fact("suit-signal", Known.TO_SIDE, from_json=Signal._make)
FACE_DOWN = Fact[int]("face-down", Known.TO_ALL)
"""The trick, counted from 0, to which a seat last put a card face down."""
EXCHANGED = Fact[int]("exchanged", Known.TO_ALL)
"""The namer of trumps, with whom this seat exchanged hands."""
BLACK_QUEENS_HELD = Fact[int]("queens", Known.TO_OWNER)

TASK = Fact("task", Known.TO_ALL, from_json=lambda duties: list(map(Duty._make, duties)))
NAMES_TRUMP = Fact[int]("names-trump", Known.TO_ALL)
LEADER = Fact[int]("leader", Known.TO_ALL)
PREDICTED = Fact[int]("predicted", Known.TO_ALL)
BAGS = Fact[int]("bags", Known.TO_ALL, lasting=True)
"""A side's overtricks since it last paid for them, noted about its first seat."""
DECLARED = Fact[list[Card]]("declared", Known.TO_ALL)
DOUBLE = Fact("doubles", Known.TO_ALL, from_json=Double._make)
HANDS_MOVED = Fact[int]("hands-moved", Known.TO_ALL)
"""How many cards had been played when a house rule last moved hands."""
HELD_BACK = Fact[int]("held-back", Known.TO_OWNER)
"""The trick in which a ban last kept a seat from playing a card."""
DOUBLES_OWN_RESULT = Fact[bool]("double", Known.TO_ALL)
REGIONS = Fact[list[int]]("regions", Known.TO_ALL, lasting=True)
