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


BURIED = Fact[list[Card]]("buried", Known.TO_OWNER)
BLACK_QUEENS_HELD = Fact[int]("queens", Known.TO_OWNER)

TASK = Fact("task", Known.TO_ALL, from_json=lambda duties: list(map(Duty._make, duties)))
DUTY = Fact[Card]("task", Known.TO_ALL)
"""About a card: a badge on the seat that must capture it."""
NAMES_TRUMP = Fact[int]("names-trump", Known.TO_ALL)
LEADER = Fact[int]("leader", Known.TO_ALL)
PREDICTED = Fact[int]("predicted", Known.TO_ALL)
DECLARED = Fact[list[Card]]("declared", Known.TO_ALL)
DOUBLE = Fact("doubles", Known.TO_ALL, from_json=Double._make)
DOUBLES_OWN_RESULT = Fact[bool]("double", Known.TO_ALL)
REGIONS = Fact[list[int]]("regions", Known.TO_ALL, lasting=True)
