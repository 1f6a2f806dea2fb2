"""The true state of a deal at the tricks table."""

from collections.abc import Sequence

from builder.engine.cards import Card
from builder.engine.moments import Moment
from builder.engine.round import Round
from builder.tables.tricks.rules import TrickRules

CARD_PLAYED = Moment("card-played", "a player plays a card")
TRICK_WON = Moment("trick-won", "a player wins a trick")


class TrickRound(Round):
    rules: TrickRules
    tricks: Sequence[int] = ()
    captured: Sequence[list[Card]] = ()
    """Both are per seat, and filled in when play is over."""
    queens: Sequence[int] = ()
    """The seats that held a black queen when play began."""
    played: Sequence[int] = ()
    """The kernel's state when play was over."""
