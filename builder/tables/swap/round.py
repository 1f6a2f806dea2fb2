"""The true state of a round at the swap table."""

from collections.abc import Mapping
from typing import NamedTuple

from builder.engine.moments import Moment
from builder.engine.round import Round
from builder.tables.swap.rules import SwapRules

MIDDLE_DEALT = Moment("middle-dealt", "a middle is dealt")
CARD_TAKEN = Moment("card-taken", "a player takes a card from the middle")
CALL_MADE = Moment("call-made", "a player has called")


class WrongCall(NamedTuple):
    seat: int
    call: str


class SwapRound(Round):
    rules: SwapRules
    middles: Mapping[int, int] = {}
    """By seat, how many middles it was dealt. Empty if there was no play."""
    why = ""
    """How it was won and lost, for the ledger."""
    wrong_call: WrongCall | None = None
    """The seat that lost the round by its own call, or by being last to slap."""
