"""The events of one move, from the changes that the kernel noted."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple

from builder.engine.events import EVERYONE
from builder.engine.turns import World
from builder.engine.words import counted, listed, who
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import moves, shapes

if TYPE_CHECKING:
    from builder.tables.grid.state import GridState

_MOST_NAMED = 3
_REMOVED_BY = {at.JUMPED: "jumping", at.SURROUNDED: "surround", at.TAKEN: "row_takes"}


class Change(NamedTuple):
    cell: int
    old: int
    new: int
    why: int


class Telling:
    """It is made before the move, and tells it afterwards."""

    def __init__(self, state: "GridState", world: World) -> None:
        self._state, self._world, self._rules = state, world, state.rules
        self._seat, self._colour, self._turn = state.seat, state.pos[at.MOVER], state.turns
        self._was_jumping, self._were_out = state.pos[at.PHASE] == at.JUMPING, state.pos[at.OUT]
        self._is_extra = moves.is_placing_extra(state.game, state.pos)
        self._who = who(state.seat)

    def tell(self, move: int, changes: Sequence[Change]) -> None:
        kind, state = at.kind_of(move), self._state
        if kind == at.PASS:
            self._pass()
        elif kind == at.SWAP:
            text = f"{self._who} took over {self._rules.colours[0]}, and its first move."
            self._emit("colours", text, "pie", first=state.side_of(0))
        elif kind == at.PLACE:
            self._place([change.cell for change in changes if change.why == at.PLACED])
        elif kind != at.TAKE:
            source, target = (state.names.cells[change.cell] for change in changes[:2])
            text = f"{self._who} {'jumped' if kind == at.JUMP else 'moved'} {source} to {target}."
            self._emit("step", text, "", **{"from": source, "to": target})
        if changes and changes[-1].why not in (at.PLACED, at.ARRIVED):
            self._consequences(changes)
        if self._rules.row_is_safe and kind < at.TAKE:
            self._safe_row(at.target_of(move))
        if kind < at.PASS and state.turns > self._turn and state.pos[at.MOVER] == self._colour:
            text = f"{self._who} went again, for the capture."
            self._world.emit("note", {"text": text}, EVERYONE, "again_after_capture")
        if self._rules.ends_on_a_count:
            tell_points(state, self._world)

    def _emit(self, type_: str, text: str, *because: str, **data: Any) -> None:
        self._world.emit(type_, {"seat": self._seat, **data, "text": text}, EVERYONE, *because)

    def _pass(self) -> None:
        if self._was_jumping:
            self._world.emit("note", {"text": f"{self._who} stopped jumping."}, EVERYONE, "jumping")
        elif self._state.pos[at.OUT] != self._were_out:
            self._emit("out", f"{self._who} had no move, and went out.", "goal")
        else:
            self._emit(
                "pass",
                f"{self._who} {'' if self._rules.passing else 'had no move, and '}passed.",
                "passing",
            )

    def _place(self, cells: Sequence[int]) -> None:
        names, piece = self._state.cells_named(cells), "a tile" if cells[1:] else "a piece"
        cause = "extra_pieces" if self._is_extra else "tile"
        text = (
            f"{self._who} put {'an extra piece' if self._is_extra else piece} on {listed(names)}."
        )
        left = self._state.pos[at.SUPPLY + self._colour]
        for name in names:
            self._emit("place", text * (name == names[-1]), cause, at=name, left=left)

    def _consequences(self, changes: Sequence[Change]) -> None:
        state = self._state
        if flipped := state.cells_named(c.cell for c in changes if c.why == at.FLIPPED):
            text = f"{self._who} turned {_some(flipped)}."
            self._emit("flip", text, "flips", "must_capture", cells=flipped)
        for why, option in _REMOVED_BY.items():
            if taken := state.cells_named(c.cell for c in changes if c.why == why):
                text = f"{self._who} captured {_some(taken)}."
                self._emit("capture", text, option, "must_capture", cells=taken)
        for left, change in pairwise(changes):
            name = state.names.cells[change.cell]
            if change.why == at.CROWNED:
                self._emit("crown", f"{self._who} made a king on {name}.", "promotes", at=name)
            elif change.why == at.FELL:
                owner = state.side_of((change.new & at.OWNER) - 1)
                fall = {"seat": owner, "from": state.names.cells[left.cell], "to": name}
                self._world.emit("step", fall, EVERYONE, "gravity")

    def _safe_row(self, cell: int) -> None:
        state = self._state
        if state.pos[at.CELLS + cell] and shapes.is_safe(state.game, state.pos, cell):
            text = f"{self._who} had a safe row through {state.names.cells[cell]}."
            self._world.emit("note", {"text": text}, EVERYONE, "row_is_safe")


def tell_points(state: "GridState", world: World) -> None:
    points = [state.points_of(side) for side in range(len(state.rules.colours))]
    world.emit("count", {"points": points}, EVERYONE)


def _some(cells: Sequence[str]) -> str:
    return listed(cells) if len(cells) <= _MOST_NAMED else counted(len(cells), "piece")
