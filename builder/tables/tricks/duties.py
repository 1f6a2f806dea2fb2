"""How the table's task stands, from the cards played. Like the kernel, it runs plain or compiled.

`duties` holds, for each seat, a mask of the cards that it must capture.
"""

from collections.abc import Sequence

from builder.tables.tricks.kernel import CAPTURED, GONE, MOST_SEATS, ON_TABLE, State


def is_settled(state: State, duties: Sequence[int]) -> bool:
    """Whether there is a task, and either all of it is done or some of it is lost."""
    gathered, wanted = state[GONE] & ~state[ON_TABLE], 0
    for seat in range(MOST_SEATS):
        if duties[seat] & gathered & ~state[CAPTURED + seat]:
            return True
        wanted |= duties[seat]
    return wanted != 0 and wanted & ~gathered == 0
