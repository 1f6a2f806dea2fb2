"""The true state of a round at the swap table."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.moments import Moment
from builder.engine.phases.clues import AWAY, Moved, clues_in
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
    call_was_right: bool | None = None
    """Of the latest call. None if it was not backed, or was pardoned."""
    new_hands: frozenset[int] = frozenset()
    """The seats whose hands a house rule has changed, and play has yet to look at."""

    @cached_property
    def turns(self) -> list[int]:
        """By seat, how many turns it has begun. Where there are none, each middle is one."""
        return [0] * self.rules.players

    @cached_property
    def drawn(self) -> list[tuple[int, Card]]:
        """Who drew what from the stock. It is first asked before any house rule has run, since
        one never sets off another."""
        return [
            (seat, card)
            for seat in self.seats
            for clue in clues_in(self.context.fact, seat)
            if isinstance(clue, Moved) and clue.why in ("draw", "discards")
            for move in clue.moves
            if (move.giver, move.taker, move.face_up) == (AWAY, seat, False)
            for card in move.cards
        ]
