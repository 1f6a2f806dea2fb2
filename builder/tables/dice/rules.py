"""The rules of the dice table."""

from dataclasses import dataclass

from builder.engine.turns import TurnRules

ROLL, BANK = "roll", "bank"


@dataclass(frozen=True, kw_only=True)
class DiceRules(TurnRules):
    dice: int = 1
    faces: int = 6
    bust_face: int = 1
    """If any die shows it, the turn's points are lost."""
    turns_each: int = 0
    """0 plays until a side has banked `target_score`."""
