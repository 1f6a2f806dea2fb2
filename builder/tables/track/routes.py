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
        """Lanes are shortened until they leave squares to share. A cross always has four."""
        start, end = start * (course == "lanes"), end * (course in ("ring", "lanes"))
        cross = cls(4, 0, squares - 1 - 4 * end, end)
        if course == "ring" and sides <= 4 and cross.make_a_cross:
            return cross
        number = sides * (course in ("ring", "lanes"))
        lanes = cls(number, start, squares - 1 - number * (start + end), end)
        if not (start or end) or lanes.shared >= (2 * number if course == "ring" else 1):
            return lanes
        return cls.of(course, squares, start - (start > end), end - (start <= end), sides)

    @property
    def make_a_cross(self) -> bool:
        return self.number == 4 and self.end > 1 and self.shared == 8 * self.end + 12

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
