"""Which throws a house rule's "rolls…" means."""

from collections.abc import Sequence
from itertools import takewhile

from builder.house_rules.phrase import Phrase

ROLLS = ("rolls", "rolls-doubles")


def shows(moment: Phrase, faces: int, dice: Sequence[int]) -> bool:
    """A number above `faces` is their sum, so a table that always adds them up gives 0."""
    if moment.number is None:
        return len(set(dice)) < len(dice)
    return moment.number in dice if moment.number <= faces else moment.number == sum(dice)


def completes_a_run(moment: Phrase, faces: int, earlier: Sequence[Sequence[int]]) -> bool:
    """Whether one more such throw, after a player's earlier ones, makes it so many running."""
    if not moment.times:
        return True
    run = takewhile(lambda dice: shows(moment, faces, dice), reversed(earlier))
    return (sum(1 for _ in run) + 1) % moment.times == 0


def is_rolled(moment: Phrase, faces: int, throws: Sequence[Sequence[int]]) -> bool:
    """By the last of a player's throws."""
    return shows(moment, faces, throws[-1]) and completes_a_run(moment, faces, throws[:-1])
