"""The perks of the swap table."""

from builder.engine.phases.perks import DEMAND, EXCHANGE, PEEK, Perk, putting_in_force, worth_having
from builder.tables.swap.facts import HEAD_START, MAY_CANCEL
from builder.tables.swap.rules import SwapRules

_HEAD_START = Perk(
    HEAD_START.name,
    "Head start",
    "On each new middle, those without this perk wait two seconds before they swap.",
    "bolt",
    2,
    putting_in_force(HEAD_START),
    "Whoever deals the middle counts them aloud.",
    HEAD_START,
    suits_good_hands=0.2,
)
_PARDON = Perk(
    MAY_CANCEL.name,
    "Pardon",
    "Your first wrong call of the round costs nothing, and play goes on.",
    "shield",
    3,
    putting_in_force(MAY_CANCEL),
    "Those whose hands are in question say that it is wrong, and show no cards.",
    MAY_CANCEL,
    suits_good_hands=-0.1,
)
_PARDON_FOR_STOP_CALLS = _PARDON._replace(
    text="Your first wrong stop call of the round costs nothing, and play goes on."
)
# Cards cost less than at other tables, since the middle offers them too.
_BEFORE_PLAY = (PEEK, EXCHANGE._replace(price=1), DEMAND._replace(price=2, suits_good_hands=0.4))


def perks_for(rules: SwapRules) -> list[Perk]:
    racing = [_HEAD_START] if rules.clock == "real-time" else []
    can_be_wrong = rules.allows_stop_calls or rules.caller == "partner"
    pardon = _PARDON if rules.caller == "partner" else _PARDON_FOR_STOP_CALLS
    calling = [pardon] if can_be_wrong and not rules.by_lot else []
    return worth_having(rules, (*_BEFORE_PLAY, *racing, *calling))
