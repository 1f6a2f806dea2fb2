"""The rules of one game: every option that the engine reads, and the blocks that set each."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from builder.engine.options import MatchOptions
from builder.engine.swap.options import SwapOptions
from builder.engine.tricks.options import TrickOptions

Side = tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Rules(TrickOptions, SwapOptions, MatchOptions):
    sources: Mapping[str, tuple[str, ...]] = field(default_factory=dict, hash=False)
    """For each option, the ids of the blocks that set it. The engine only passes them on."""

    @property
    def point_sign(self) -> int:
        """+1 where a round's points are wanted, and −1 where the aim is to lose."""
        return -1 if self.goal == "lowest" else 1

    @property
    def only_goals_score(self) -> bool:
        return self.personal_goals in ("secret", "chosen")

    def cause(self, *options: str) -> tuple[str, ...]:
        """The blocks to credit for something that these options brought about."""
        if len(options) == 1:
            return self.sources.get(options[0], ())
        return tuple({block: 0 for option in options for block in self.sources.get(option, ())})

    def standing_sides(self) -> tuple[Side, ...]:
        """The seats that share a score for the whole match."""
        size = {"teams": self.team_size, "together": self.players}.get(self.sides, 1)
        count = self.players // size
        return tuple(tuple(range(first, self.players, count)) for first in range(count))

    def left_of(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def opposite(self, seat: int) -> int:
        return self.left_of(seat, self.players // 2)

    def seats_from(self, first: int) -> list[int]:
        """Every seat, clockwise."""
        first %= self.players
        return [*range(first, self.players), *range(first)]
