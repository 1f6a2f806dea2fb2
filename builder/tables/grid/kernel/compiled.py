"""The kernel and the bots as machine code. Importing this module loads numba."""

from typing import Any

from numba import typeof

from builder.bots.machine_code import allow_calls_to, compiled, fingerprint_of
from builder.tables.grid.kernel import (
    evaluator,
    landing,
    layout,
    lookahead,
    moves,
    picking,
    play,
    search,
    shapes,
)
from builder.tables.grid.kernel.arrays import as_numbers
from builder.tables.grid.routines import RUN

_JITTED = (layout, shapes, landing, moves, play, evaluator, picking, lookahead, search)

for _module in _JITTED:
    allow_calls_to(_module, lambda function: False)


def _entry_points(fingerprint: int) -> dict[str, Any]:
    def legal(game: Any, pos: Any, work: Any, start: int) -> int:
        _ = fingerprint
        return moves.legal(game, pos, work, start)

    def make(game: Any, pos: Any, work: Any, move: int) -> None:
        _ = fingerprint
        play.make(game, pos, work, move)

    def winners_of(game: Any, pos: Any, work: Any) -> int:
        _ = fingerprint
        return play.winners_of(game, pos, work)

    def points_of(game: Any, pos: Any, work: Any, colour: int, in_full: bool) -> int:
        _ = fingerprint
        return shapes.points_of(game, pos, work, colour, in_full)

    def appraise(game: Any, pos: Any, work: Any) -> int:
        _ = fingerprint
        return evaluator.appraise(game, pos, work)

    def look_ahead(game: Any, pos: Any, work: Any, after: Any, later: Any) -> int:
        _ = fingerprint
        return lookahead.choose(game, pos, work, after, later)

    def search_(
        game: Any, root: Any, work: Any, pos: Any, after: Any, tree: Any, budget: int
    ) -> int:
        _ = fingerprint
        return search.choose(game, root, work, pos, after, tree, budget)

    functions = (legal, make, winners_of, points_of, appraise, look_ahead, search_)
    return {each.__name__.rstrip("_"): compiled(each) for each in functions}


_ENTRY_POINTS = _entry_points(fingerprint_of(_JITTED))
search_for_a_move = _ENTRY_POINTS.pop("search")


def replace_plain_routines() -> None:
    for name, routine in _ENTRY_POINTS.items():
        setattr(RUN, name, routine)


def load_search() -> None:
    """Compiles it, or reads it from the cache, without running it."""
    numbers = typeof(as_numbers([0]))
    search_for_a_move.compile((*[numbers] * 6, typeof(0)))
