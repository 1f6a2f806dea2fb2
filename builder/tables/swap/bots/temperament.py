"""The traits of each level at the swap table: speed, attention, memory and bluffing."""

from typing import NamedTuple

from builder.bots.style import Style
from builder.tables.swap.rules import SwapRules


class Temperament(NamedTuple):
    reaction_ms: float
    attention: float
    """The chance of noticing a gesture, when not reaching for a card."""
    recalls_cleared: float
    """The chance of remembering a card that was cleared."""
    recalls_takes: float
    """The chance of remembering a card that a rival took."""
    misreads: float
    """The chance of taking a partner's fidget for the signal."""
    hunch: float
    """The chance of calling on a rival's gesture for no good reason."""
    jumpiness: float
    """The chance of calling on a rival who repeats a gesture."""
    bluffs: bool


TRAITS_USED = ("reaction", "jumpiness", "memory")


def temperament_of(level: str, rules: SwapRules, style: Style) -> Temperament:
    reaction, attention = rules.bot_reaction_ms, rules.bot_attention_percent / 100
    plain = Temperament(reaction, attention, 0.75, 0.2, 0.006, 0.004, 0.45, False)
    if level == "expert":
        best = Temperament(reaction * 0.75, attention**0.5, 0.98, 0.7, 0.001, 0.0, 0.15, True)
        # There is no search here, so a tenth of the budget gives half of the expert's advantage.
        part = style.search**0.3
        mixed = (less * (1 - part) + more * part for less, more in zip(plain, best, strict=True))
        plain = Temperament._make(mixed)._replace(bluffs=True)
    return Temperament(
        plain.reaction_ms * style.reaction,
        plain.attention * style.care,
        min(1, plain.recalls_cleared * style.memory),
        min(1, plain.recalls_takes * style.memory),
        plain.misreads * style.jumpiness,
        plain.hunch * style.jumpiness,
        plain.jumpiness * style.jumpiness,
        plain.bluffs,
    )
