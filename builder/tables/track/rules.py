"""The rules of the track table."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import Literal

from builder.engine.rules_json import bounded
from builder.engine.turns import BoardRules

COLOURS = ("red", "blue", "yellow", "green", "black", "white")
MOST_SQUARES, MOST_PIECES, MOST_DICE, MOST_FACES, MOST_CARDS = 200, 8, 6, 20, 9
START = 0
"""The square of a piece that is off the board."""
Course = Literal["path", "ring", "lanes", "written"]


@dataclass(frozen=True, kw_only=True)
class TrackRules(BoardRules):
    palette = COLOURS

    squares: int = bounded(30, 5, MOST_SQUARES)
    """The last of them is home, for everyone."""
    course: Course = "path"
    own_start: int = bounded(0, 0, MOST_SQUARES)
    own_end: int = bounded(0, 0, MOST_SQUARES)
    """Both are the length of a lane that only one colour uses."""
    routes: tuple[tuple[int, ...], ...] = ()
    """By seat, its squares in order."""
    pieces: int = bounded(1, 1, MOST_PIECES)
    sharing: bool = True
    head_start: int = 0
    head_start_seat: int = 2
    """Counted from 1."""

    dice: int = bounded(1, 1, MOST_DICE)
    die_faces: tuple[int, ...] = (1, 2, 3, 4, 5, 6)
    highest_card: int = bounded(0, 0, MOST_CARDS)
    """With one, cards take the place of dice."""
    enters_on: int = 0
    """0 lets any throw bring a piece on."""
    overshoot: Literal["", "lost", "bounce"] = ""
    again_on: int = 0
    again_after_hit: bool = False
    bust_throw: int = 0
    """With one, a player may throw on, and loses the move for a throw that is no higher."""
    rerolls: int = 0

    jumps: Mapping[str, int] = field(default_factory=dict, hash=False)
    safe_squares: tuple[int, ...] = ()
    again_squares: tuple[int, ...] = ()
    miss_squares: tuple[int, ...] = ()
    hits: bool = False
    pairs_safe: bool = False
    pairs_block: bool = False

    @cached_property
    def throws(self) -> dict[int, float]:
        return throws_of(self.dice, self.die_faces, self.highest_card)

    @property
    def uses_coins(self) -> bool:
        return sorted(self.die_faces) == [0, 1]


def throws_of(dice: int, faces: tuple[int, ...], highest_card: int = 0) -> dict[int, float]:
    """The chance of each total, from the lowest. Cards count as one die."""
    chances = {0: 1.0}
    for die in [range(1, highest_card + 1)] if highest_card else [faces] * dice:
        before, chances = chances, {}
        for total, face in product(before, die):
            chances[total + face] = chances.get(total + face, 0) + before[total] / len(die)
    return dict(sorted(chances.items()))
