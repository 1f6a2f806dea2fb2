"""What the swap table's blocks need of the players and of the deck."""

from collections.abc import Callable
from dataclasses import replace

from builder.blocks.compiled import Fix
from builder.blocks.declaration import Need, Rule, Text
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import targets_in

CHOICES = Need(
    lambda rules: not rules.by_lot,
    "It needs players who choose their moves and calls, and here chance makes them all.",
    Fix("Let the players choose", remove=("chance-alone-decides",)),
)


def unless_by_lot(usual: Text, by_lot: str) -> Text:
    """For a block that a game is built on, and so is never idle."""
    return lambda w: by_lot if w.rules.by_lot else w.say(usual)


def needing_of_the_deck(rule: Rule, is_met: Callable[[SwapRules], object], why: str) -> Rule:
    """No click can mend a deck, so the one on offer removes the block."""
    need = Need(is_met, why, Fix.removing(rule.block))
    return replace(rule, needs=(*rule.needs, need))


def needing_targets(rule: Rule) -> Rule:
    why = "It needs several sets to collect, and this deck makes only one kind."
    return needing_of_the_deck(rule, lambda rules: len(targets_in(rules)) > 1, why)
