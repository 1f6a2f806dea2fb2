"""Which ranks a bot leaves to a friend or keeps from a rival, by what it knows of their hands."""

from collections.abc import Collection
from typing import NamedTuple

from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.evaluator import Extras
from builder.tables.swap.bots.ranks import WILD
from builder.tables.swap.bots.watcher import Watcher
from builder.tables.swap.sets import SET_SIZE

_AGAINST_A_RIVAL = {1: (0, 0, -1, -4, 0), 2: (0, 2, -2, -27, 0), 3: (0, 7, 3, -22, 0)}
"""By the cards of a rank that a rival holds, then the bot: what that adds to a hand's strength.
One card is enough to stop the rival's set, and more would only wait for cards that never come."""
_TO_SPOIL = (0, 6, 40, 15, 0)
"""Two cards of a rank stop its set, and neither is the only one that it lacks."""


class Leanings(NamedTuple):
    left_to_friends: frozenset[str]
    extras: Extras
    awaited: frozenset[str]
    """The ranks left to friends whose face-up hands show two or three of them."""


def leanings(view: SwapView, watcher: Watcher, friends: Collection[int], sly: bool) -> Leanings:
    """One who is `sly` must not end with the only card that another lacks."""
    assert view.seat is not None
    held = watcher.ranks.counted(view.hand)
    is_late = view.table.middles[view.seat].stock < SET_SIZE
    left, awaited, contested = set[str](), set[str](), dict[str, int]()
    for seat in filter(watcher.follows, view.rules.seats_from(view.seat)[1:]):
        for rank, count in watcher.collecting(seat).items():
            if rank == WILD or count >= SET_SIZE:
                continue
            own = held.get(rank, 0)
            if seat not in friends and not (sly and is_late and own < 2):
                contested[rank] = max(count, contested.get(rank, 0))
            elif seat in view.board.hands and view.seat in view.board.hands:
                # Both see the same, so they can agree who collects it.
                if (count, view.seat) > (own, seat):
                    left.add(rank)
                    awaited.add(rank)
            elif count > own or (count == own and (count == 1 or seat < view.seat)):
                left.add(rank)
    extras = (
        (rank, _TO_SPOIL if sly else _AGAINST_A_RIVAL[contested[rank]])
        for rank in sorted(contested)
    )
    return Leanings(frozenset(left), tuple(extras), frozenset(awaited))
