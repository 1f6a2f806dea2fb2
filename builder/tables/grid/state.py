"""A game on the grid as it stands: a position of the kernel's, and whose seat is to move."""

from collections.abc import Hashable, Iterable, Sequence
from copy import copy
from typing import Self

from builder.engine.moments import Moment
from builder.engine.turns import TurnState, World
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import play
from builder.tables.grid.kernel.arrays import numbers
from builder.tables.grid.kernel.layout import Numbers
from builder.tables.grid.notation import names_for
from builder.tables.grid.routines import RUN
from builder.tables.grid.rules import GridRules
from builder.tables.grid.telling import Change, Telling

PIECE_PLACED = Moment("piece-placed", "a player places a piece")
CAPTURED = Moment("captured", "a player captures")
_CAPTURES = frozenset({at.JUMPED, at.FLIPPED, at.SURROUNDED, at.TAKEN})


class GridState(TurnState):
    def __init__(self, rules: GridRules, pos: Numbers, seat: int) -> None:
        self.rules, self.names, self.pos = rules, names_for(rules), pos
        self.game, self.work = self.names.game, numbers(at.WORK_SIZE)
        self._sides = len(rules.colours)
        self._has_captured = False
        self._lap: tuple[Numbers, ...] = ()
        self._moves: dict[str, int] = {}
        """The legal ones by name, once they have been listed in this position."""
        self.seat = seat

    @property
    def seat(self) -> int:
        return self._seat

    @seat.setter
    def seat(self, seat: int) -> None:
        self._seat, self._moves = seat, {}
        self.pos[at.MOVER] = self.colour_of(seat)

    @property
    def turns(self) -> int:
        return self.pos[at.TURNS]

    @turns.setter
    def turns(self, turns: int) -> None:
        self.pos[at.TURNS] = turns

    def colour_of(self, seat: int) -> int:
        return (seat - self.pos[at.SHIFT]) % self._sides

    def side_of(self, colour: int) -> int:
        """It is also that side's first seat."""
        return (colour + self.pos[at.SHIFT]) % self._sides

    def points_of(self, seat: int) -> int:
        return RUN.points_of(self.game, self.pos, self.work, self.colour_of(seat), True)

    def add_points(self, seat: int, points: int) -> None:
        place = at.BONUS + seat % self._sides
        self.pos[place] = max(-at.MOST_BONUS, min(at.MOST_BONUS, self.pos[place] + points))

    def copy(self) -> Self:
        other = copy(self)
        other.pos = copy(self.pos)
        return other

    def key(self) -> Hashable:
        return tuple(self.pos)

    def legal(self) -> Sequence[str]:
        if not self._moves:
            listed = self.work[at.MOVES : RUN.legal(self.game, self.pos, self.work, at.MOVES)]
            self._moves = dict(zip(map(self.names.__getitem__, listed), listed, strict=True))
        return tuple(self._moves)

    def apply(self, move: str, world: World) -> None:
        if not self._moves:
            self.legal()
        pos, work, seat, turn = self.pos, self.work, self._seat, self.turns
        number, telling = self._moves[move], Telling(self, world)
        RUN.make(self.game, pos, work, number)
        noted = iter(work[at.CHANGES : at.CHANGES + at.CHANGE_SIZE * work[at.CHANGED]])
        changes = list(map(Change, noted, noted, noted, noted))
        side = self.side_of(pos[at.MOVER])
        telling.tell(number, changes)
        if at.kind_of(number) == at.PLACE:
            world.reach(PIECE_PLACED)
        self._has_captured |= any(change.why in _CAPTURES for change in changes)
        if self.turns != turn and self._has_captured:
            self._has_captured = False
            world.reach(CAPTURED)
        self.seat = (seat + (side - seat) % self._sides) % self.rules.players

    def result(self) -> Sequence[int] | None:
        winners = RUN.winners_of(self.game, self.pos, self.work)
        return self._seats(winners) if winners else None

    def leaders(self) -> Sequence[int]:
        """People must be able to tell, so it goes by the count and not by the evaluator."""
        return self._seats(play.best_by_count(self.game, self.pos, self.work))

    def standing(self) -> Sequence[float]:
        """The mean over the last lap, or whoever has just moved would always seem to lead."""
        RUN.appraise(self.game, self.pos, self.work)
        self._lap = (*self._lap, self.work[at.ODDS : at.ODDS + self._sides])[-self._sides :]
        return [sum(odds) / len(odds) / at.CERTAIN for odds in zip(*self._lap, strict=True)]

    def break_off(self, next_seat: int) -> None:
        self.pos[at.PHASE] = self.pos[at.CAPTURED] = 0
        self._has_captured = False
        super().break_off(next_seat)

    def cells_named(self, cells: Iterable[int]) -> list[str]:
        return [self.names.cells[cell] for cell in sorted(cells)]

    def _seats(self, colours: int) -> list[int]:
        return [seat for seat in range(self.rules.players) if colours >> self.colour_of(seat) & 1]
