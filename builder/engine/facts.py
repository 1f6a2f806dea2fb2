"""Facts: what a rule notes about a seat or the table. Each declares who may know it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, Self, TypeVar

from builder.engine.cards import Card
from builder.engine.events import EVERYONE, NOBODY, Audience
from builder.engine.rules import Rules

T = TypeVar("T")


class Known(Enum):
    TO_ALL = auto()
    TO_OWNER = auto()
    TO_SIDE = auto()
    """To the seats that share a score with its owner."""
    TO_NOBODY = auto()


def _as_it_is(value: Any) -> Any:
    return value


@dataclass(frozen=True)
class Fact(Generic[T]):
    name: str
    known: Known | tuple[int, ...]
    lasting: bool = False
    """Whether it outlives the round."""
    from_json: Callable[[Any], T] = _as_it_is

    def about(self, subject: str) -> Self:
        """One of a family of facts, such as one for each rank."""
        return replace(self, name=f"{self.name}-{subject}")

    def shown_to(self, audience: Audience) -> Self:
        """The same fact, where a rule shows it to others than usual."""
        return replace(self, known=Known.TO_ALL if audience is None else audience)

    def audience(self, owner: int | None, rules: Rules) -> Audience:
        if isinstance(self.known, tuple):
            return self.known
        if self.known is Known.TO_ALL:
            return EVERYONE
        if self.known is Known.TO_NOBODY or owner is None:
            return NOBODY
        return (owner,) if self.known is Known.TO_OWNER else rules.standing_side_of(owner)


class Bet(NamedTuple):
    stakes: int
    still_in: bool


SIDES = Fact[list[list[int]]]("sides", Known.TO_ALL)
"""Who plays with whom in this round, where that is not who shares a score."""
ALONE = Fact[bool]("alone", Known.TO_ALL)
TIME_LIMIT = Fact[int]("limit", Known.TO_ALL)
EVENT_CARD = Fact[str]("shock", Known.TO_ALL)

SHOWN = Fact[list[Card]]("shown", Known.TO_NOBODY)
"""Cards of a hand that were shown. Each showing names its audience."""
MENDS_LEFT = Fact[int]("mends", Known.TO_ALL, lasting=True)

POWER = Fact[str]("power", Known.TO_ALL, lasting=True)
EARNED_PERKS = Fact[list[str]]("earned", Known.TO_ALL, lasting=True)
UNUSED_PERKS = Fact[list[str]]("unused", Known.TO_ALL, lasting=True)
PURSE = Fact[int]("purse", Known.TO_ALL, lasting=True)

BET = Fact("bet", Known.TO_ALL, from_json=Bet._make)
POT = Fact[int]("pot", Known.TO_ALL, lasting=True)
RIDING = Fact[int]("riding", Known.TO_ALL, lasting=True)

TASKS_SO_FAR = Fact[list[int]]("tasks", Known.TO_ALL, lasting=True)
"""Those done, and those failed."""
TASKS_SPOILED = Fact[int]("spoiled", Known.TO_ALL, lasting=True)
TRAITOR = Fact[int | None]("the-traitor", Known.TO_NOBODY, lasting=True)
ROLE = Fact[str]("role", Known.TO_OWNER, lasting=True)
