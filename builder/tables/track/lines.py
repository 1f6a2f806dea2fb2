"""Each colour's route as a line of steps from its start, which is how play counts."""

from functools import lru_cache
from typing import NamedTuple

from builder.tables.track.rules import START, TrackRules


class Line:
    """A place on it is a number of steps: 0 off the board, and `home` at its end."""

    def __init__(self, rules: TrackRules, side: int) -> None:
        self._rules = rules
        self.squares = (START, *rules.routes[side])
        self.home = len(self.squares) - 1
        self.place_of = {square: place for place, square in enumerate(self.squares)}
        self.rests = [
            self.place_of.get(rules.jumps.get(str(square), square), place)
            for place, square in enumerate(self.squares)
        ]
        """By place, where a piece that lands there ends up. No jump leads off the route."""

    def steps_for(self, place: int, throw: int, last: int) -> int:
        """0 if the throw is of no use there. `last` is the last throw, if several were added."""
        if place == START and self._rules.enters_on:
            return int(last == self._rules.enters_on)
        is_too_high = place + throw > self.home and self._rules.overshoot == "lost"
        return 0 if is_too_high or place == self.home else throw

    def landing(self, place: int, steps: int) -> int:
        beyond = place + steps - self.home
        if beyond <= 0:
            return place + steps
        return max(1, self.home - beyond) if self._rules.overshoot else self.home

    def passed(self, place: int, steps: int) -> list[int]:
        """The squares between, in order. A piece that bounces passes some twice."""
        if steps < 0:
            return list(self.squares[max(0, place + steps) + 1 : place][::-1])
        landing, turn = self.landing(place, steps), min(place + steps, self.home)
        places = [*range(place + 1, turn + 1), *range(turn - 1, landing - 1, -1)]
        return [self.squares[each] for each in places[:-1]]


class Move(NamedTuple):
    """Of one piece, in places on its line."""

    source: int
    steps: int
    lands: int
    rests: int


@lru_cache(maxsize=8)
def lines_of(rules: TrackRules) -> tuple[Line, ...]:
    return tuple(Line(rules, side) for side in range(len(rules.colours)))
