"""The kernel's routines that every move needs: plain, until this process has compiled them.

Both give the same results. So a window plays at once, and never waits for the compiler.
"""

from collections.abc import Callable
from dataclasses import dataclass

from builder.tables.grid.kernel import evaluator, lookahead, moves, play, shapes
from builder.tables.grid.kernel.layout import Numbers


@dataclass(slots=True)
class Routines:
    legal: Callable[[Numbers, Numbers, Numbers, int], int] = moves.legal
    make: Callable[[Numbers, Numbers, Numbers, int], None] = play.make
    winners_of: Callable[[Numbers, Numbers, Numbers], int] = play.winners_of
    points_of: Callable[[Numbers, Numbers, Numbers, int, bool], int] = shapes.points_of
    appraise: Callable[[Numbers, Numbers, Numbers], int] = evaluator.appraise
    look_ahead: Callable[[Numbers, Numbers, Numbers, Numbers, Numbers], int] = lookahead.choose


RUN = Routines()
