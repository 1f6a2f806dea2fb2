"""The true state of a deal at the tricks table."""

from collections.abc import Sequence

from builder.engine.moments import Moment
from builder.engine.round import Round
from builder.tables.tricks.kernel import MOST_SEATS
from builder.tables.tricks.rules import TrickRules

CARD_PLAYED = Moment("card-played", "a player plays a card")
TRICK_WON = Moment("trick-won", "a player wins a trick")


class TrickRound(Round):
    rules: TrickRules
    tricks: Sequence[int] = ()
    """Per seat, filled in when play is over."""
    taken: Sequence[int] = (0,) * MOST_SEATS
    """Per seat, a mask of the cards in the tricks that it has won so far."""
    queens: Sequence[int] = ()
    """The seats that held a black queen when play began."""
    played: Sequence[int] = ()
    """The kernel's state when play was over."""

    # For house rules, during play.
    trick_number = 0
    """From 1. A trick keeps its number while the rules for winning it run."""
    leader = 0
    backwards = False
    """Whether the next trick goes to the right. `TURN_ORDER` has the way that this one goes."""
    backward_tricks: tuple[int, ...] = ()
    """Those that went to the right, counted from 0."""
