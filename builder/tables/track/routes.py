"""The squares that each colour passes over, on each shape of course."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.tables.track.rules import Course

Route = tuple[int, ...]


class Lanes(NamedTuple):
    """How a board's squares are divided. Home is not counted."""

    number: int
    start: int
    shared: int
    end: int

    @classmethod
    def of(cls, course: Course, squares: int, start: int, end: int, sides: int) -> "Lanes":
        """Lanes are shortened until they leave squares to share."""
        number = {"ring": 4 if sides <= 4 else 6, "lanes": sides}.get(course, 0)
        start, end = start * (course == "lanes"), end * bool(number)
        least = 2 * number if course == "ring" else 1
        while (start or end) and squares - 1 - number * (start + end) < least:
            start, end = (start - 1, end) if start > end else (start, end - 1)
        return cls(number, start, squares - 1 - number * (start + end), end)

    @property
    def common(self) -> range:
        first = self.number * self.start + 1
        return range(first, first + self.shared)

    def opening(self, lane: int) -> range:
        return range(lane * self.start + 1, (lane + 1) * self.start + 1)

    def closing(self, lane: int) -> range:
        first = self.common.stop + lane * self.end
        return range(first, first + self.end)

    def round_the_ring(self, lane: int) -> list[int]:
        """It turns off one square short of a full lap."""
        first = lane * self.shared // self.number
        return [(first + step) % self.shared + 1 for step in range(self.shared - 1)]

    def taken_by(self, sides: int) -> Sequence[int]:
        """Two colours on a ring face each other."""
        return range(0, self.number, max(1, self.number // sides))[:sides]


def routes_on(course: Course, lanes: Lanes, home: int, sides: int) -> list[Route]:
    if not lanes.number:
        return [(*lanes.common, home)] * sides
    return [
        (
            *lanes.opening(lane),
            *(lanes.round_the_ring(lane) if course == "ring" else lanes.common),
            *lanes.closing(lane),
            home,
        )
        for lane in lanes.taken_by(sides)
    ]


def written_routes(written: Sequence[Route], home: int, sides: int) -> list[Route]:
    """Too few are repeated. Each keeps to the board, and ends at home."""
    routes = [(*(square for square in route if square < home), home) for route in written]
    return [routes[side % len(routes)] for side in range(sides)]
