"""Where the pieces are, and which of them a throw can move."""

from typing import NamedTuple, Self

from builder.tables.track.lines import Line, Move
from builder.tables.track.rules import START, TrackRules

_HOME = "That piece is home already."
_TOO_HIGH = "That throw is too high. A piece needs the exact number to get home."
_BLOCKED = "Two of a rival's pieces stand together in the way."
_OWN_PIECE = "One of your own pieces is on the square where it would end."
_TAKEN = "A piece that cannot be sent back is on the square where it would end."


class Position(NamedTuple):
    rules: TrackRules
    lines: tuple[Line, ...]
    places: tuple[tuple[int, ...], ...]
    """By side, in rising order."""
    finished: tuple[int, ...] = ()
    """The sides whose pieces are all home."""

    def moved(self, side: int, source: int, target: int) -> Self:
        own = list(self.places[side])
        own[own.index(source)] = target
        own.sort()
        places = (*self.places[:side], tuple(own), *self.places[side + 1 :])
        finished = (*self.finished, side) if own[0] == self.lines[side].home else self.finished
        return type(self)(self.rules, self.lines, places, finished)

    def steps_made(self, side: int) -> int:
        return sum(self.places[side])

    def rivals_on(self, square: int, side: int) -> list[tuple[int, int]]:
        """Each other side that has pieces there, and how many."""
        return [
            (other, self.places[other].count(place))
            for other, line in enumerate(self.lines)
            if other != side and (place := line.place_of.get(square, -1)) in self.places[other]
        ]

    def has_room(self, side: int, place: int) -> bool:
        """For a piece that is put there, and hits nothing."""
        line = self.lines[side]
        if self.rules.sharing or place in (START, line.home):
            return True
        return place not in self.places[side] and not self.rivals_on(line.squares[place], side)

    def hit_on(self, side: int, place: int) -> list[tuple[int, int]]:
        """Those of `rivals_on` that a piece which ends there sends back."""
        rules, square = self.rules, self.lines[side].squares[place]
        if not rules.hits or square in (START, rules.squares) or square in rules.safe_squares:
            return []
        rivals = self.rivals_on(square, side)
        return [each for each in rivals if each[1] == 1] if rules.pairs_safe else rivals

    def attempt(
        self, side: int, source: int, throw: int, last: int, blocks: set[int]
    ) -> Move | str:
        """The move, or why there is none."""
        rules, line = self.rules, self.lines[side]
        if not (steps := line.steps_for(source, throw, last)):
            if source == START and rules.enters_on:
                return f"A piece comes onto the board only with a {rules.enters_on}."
            return _HOME if source == line.home else _TOO_HIGH if throw else "A 0 moves nothing."
        lands = line.landing(source, steps)
        rests = line.rests[lands]
        if blocks and not blocks.isdisjoint(
            (*line.passed(source, steps), line.squares[lands], line.squares[rests])
        ):
            return _BLOCKED
        if not rules.sharing and rests != source and not self.has_room(side, rests):
            if rests in self.places[side]:
                return _OWN_PIECE
            if not self.hit_on(side, rests):
                return _TAKEN
        return Move(source, steps, lands, rests)

    def blocks_against(self, side: int) -> set[int]:
        """The squares that rivals' pairs close."""
        blocks = set[int]()
        for other, own in enumerate(self.places) if self.rules.pairs_block else ():
            if other != side:
                line, before = self.lines[other], START
                for place in own:
                    if START < before == place < line.home:
                        blocks.add(line.squares[place])
                    before = place
        return blocks
