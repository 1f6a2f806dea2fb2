"""The rules of the dice table."""

from dataclasses import dataclass
from functools import cached_property

from builder.engine.rules_json import bounded
from builder.engine.turns import TurnRules
from builder.tables.dice.boxes import Box

MOST_DICE, MOST_FACES, MOST_THROWS, MOST_BOXES, LARGEST_POOL = 6, 12, 6, 16, 18


@dataclass(frozen=True, kw_only=True)
class DiceRules(TurnRules):
    dice: int = bounded(1, 1, MOST_DICE)
    faces: int = 6
    die_faces: tuple[int, ...] = ()
    """With none, they count from 1 to `faces`."""
    pushes: bool = True
    """Whether a player may throw on, at the risk of a bust."""
    bust_face: int = 1
    """If any die shows it, the turn's points are lost."""
    keeps: bool = False
    throws_each: int = bounded(1, 1, MOST_THROWS)
    """Those of a turn that cannot bust, where dice are kept or boxes filled."""
    boxes: tuple[Box, ...] = ()
    pool: int = bounded(0, 0, LARGEST_POOL)
    """With one, a turn begins by taking dice from a throw of so many."""
    exact: bool = False
    turns_each: int = 0
    """0 plays until a side has banked `target_score`, or the cards are full."""

    @cached_property
    def die(self) -> tuple[int, ...]:
        return tuple(sorted(self.die_faces or range(1, self.faces + 1)))

    @property
    def adds_throws(self) -> bool:
        """As in Pig. Otherwise only the dice that a turn ends with count."""
        return not (self.keeps or self.boxes)
