"""The casual bot's choice: a move ahead, or two where there are few. It runs plain or compiled."""

from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import play
from builder.tables.grid.kernel.evaluator import appraise
from builder.tables.grid.kernel.layout import CERTAIN, MOVES, ODDS, REPLIES, Numbers
from builder.tables.grid.kernel.picking import below, copy_into, shortlist

_FEW_MOVES = 10
_AS_GOOD = CERTAIN // 40
"""Moves that differ by less than this are taken at random, so that no two games are alike."""


def choose(game: Numbers, pos: Numbers, work: Numbers, after: Numbers, later: Numbers) -> int:
    """`after` and `later` are room for two more positions."""
    end, side = shortlist(game, pos, work, MOVES), at.side_of(game, pos, pos[at.MOVER])
    best, best_worth = work[MOVES], -1
    for place in range(MOVES, end if end - MOVES > 1 else MOVES):
        copy_into(pos, after)
        play.make(game, after, work, work[place])
        is_over = appraise(game, after, work)
        worth = work[ODDS + side]
        if not is_over and end - MOVES <= _FEW_MOVES:
            worth = _after_the_reply(game, after, work, later, side)
        if worth == CERTAIN:
            return work[place]
        # The nearer a game is to being decided, the less the chances differ.
        worth += below(work, 1 + _AS_GOOD * 2 * min(worth, CERTAIN - worth) // CERTAIN)
        if worth > best_worth:
            best, best_worth = work[place], worth
    return best


def _after_the_reply(game: Numbers, pos: Numbers, work: Numbers, later: Numbers, side: int) -> int:
    """To `side`, once the next mover has done what looks best for them."""
    mover, best, worth = at.side_of(game, pos, pos[at.MOVER]), -1, 0
    for place in range(REPLIES, shortlist(game, pos, work, REPLIES)):
        copy_into(pos, later)
        play.make(game, later, work, work[place])
        appraise(game, later, work)
        if work[ODDS + mover] > best:
            best, worth = work[ODDS + mover], work[ODDS + side]
    return worth
