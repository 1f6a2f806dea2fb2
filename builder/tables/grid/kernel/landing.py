"""What a move does to the cells. Each change is noted, so that it can be told or taken back."""

from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import shapes
from builder.tables.grid.kernel.layout import (
    CELLS,
    CHANGE_SIZE,
    CHANGED,
    CHANGES,
    FOUND,
    NEXT,
    WAYS,
    Numbers,
)


def put(pos: Numbers, work: Numbers, cell: int, value: int, why: int) -> None:
    entry = CHANGES + CHANGE_SIZE * work[CHANGED]
    work[entry], work[entry + 1] = cell, pos[CELLS + cell]
    work[entry + 2], work[entry + 3] = value, why
    work[CHANGED] += 1
    pos[CELLS + cell] = value


def take_back(pos: Numbers, work: Numbers) -> None:
    while work[CHANGED]:
        work[CHANGED] -= 1
        entry = CHANGES + CHANGE_SIZE * work[CHANGED]
        pos[CELLS + work[entry]] = work[entry + 1]


def next_of_tile(game: Numbers, tile: int, cell: int, laid: int) -> int:
    """The tile's cell after this one, once so many are `laid`. NOWHERE at its end."""
    way = game[at.TILE_PATHS + at.TILE_SIZE * tile + laid]
    return game[NEXT + WAYS * cell + way] if way >= 0 else at.NOWHERE


def land(game: Numbers, pos: Numbers, work: Numbers, move: int) -> int:
    """Puts the piece down, and makes its captures. Returns how many pieces those took."""
    kind, way = at.kind_of(move), at.way_of(move)
    source, cell = at.source_of(move), at.target_of(move)
    work[CHANGED] = 0
    if kind == at.TAKE:
        put(pos, work, cell, 0, at.TAKEN)
        return 1
    if kind == at.PLACE:
        while cell >= 0:
            put(pos, work, cell, pos[at.MOVER] + 1, at.PLACED)
            cell = next_of_tile(game, way, cell, work[CHANGED])
        first = 0
    else:
        piece, first = pos[CELLS + source], 1
        put(pos, work, source, 0, at.LEFT)
        put(pos, work, cell, piece, at.ARRIVED)
    landed = work[CHANGED]
    if kind == at.JUMP:
        put(pos, work, game[NEXT + WAYS * source + way], 0, at.JUMPED)
    for entry in range(first, landed):
        if game[at.FLIPS]:
            _flip(game, pos, work, work[CHANGES + CHANGE_SIZE * entry])
    for entry in range(first, landed):
        if game[at.GROUPS] or game[at.BETWEEN]:
            _surround(game, pos, work, work[CHANGES + CHANGE_SIZE * entry])
    return work[CHANGED] - landed


def _flip(game: Numbers, pos: Numbers, work: Numbers, cell: int) -> None:
    # All lines are measured first: where edges join, one may cross another.
    for way in range(WAYS):
        work[FOUND + way] = shapes.flanked(game, pos, cell, way)
    for way in range(WAYS):
        other = cell
        for _ in range(work[FOUND + way]):
            other = game[NEXT + WAYS * other + way]
            if shapes.is_rival(pos, other) and not shapes.is_safe(game, pos, other):
                put(pos, work, other, pos[CELLS + other] & at.KING | pos[at.MOVER] + 1, at.FLIPPED)


def _surround(game: Numbers, pos: Numbers, work: Numbers, cell: int) -> None:
    """Groups are all found before any goes, since one's going would free another colour's."""
    captured = 0
    for way in range(WAYS):
        other = game[NEXT + WAYS * cell + way]
        if not (game[at.TOUCH_WAYS] >> way & 1 and shapes.is_rival(pos, other)):
            continue
        if game[at.BETWEEN]:
            if shapes.flanked(game, pos, cell, way) == 1 and not shapes.is_safe(game, pos, other):
                put(pos, work, other, 0, at.SURROUNDED)
        elif not shapes.liberties(game, pos, work, other, 1):
            captured = _add_found(game, pos, work, captured)
    for place in range(captured):
        put(pos, work, work[at.NOTES + place], 0, at.SURROUNDED)


def _add_found(game: Numbers, pos: Numbers, work: Numbers, noted: int) -> int:
    """Adds the group in FOUND to the cells in NOTES, unless it is there. Safe pieces stay."""
    known, place = noted, 0
    while work[FOUND + place] >= 0:
        cell = work[FOUND + place]
        is_new = not shapes.is_safe(game, pos, cell)
        for earlier in range(known):
            is_new = is_new and work[at.NOTES + earlier] != cell
        if is_new:
            work[at.NOTES + noted] = cell
            noted += 1
        place += 1
    return noted


def is_held_up(game: Numbers, pos: Numbers, cell: int) -> bool:
    below = game[at.BELOW + cell]
    return below < 0 or pos[CELLS + below] > 0


def let_fall(game: Numbers, pos: Numbers, work: Numbers) -> None:
    for cell in range(game[at.SIZE]):
        piece, rest = pos[CELLS + cell], cell
        while piece and not is_held_up(game, pos, rest):
            rest = game[at.BELOW + rest]
        if rest != cell:
            put(pos, work, cell, 0, at.LEFT)
            put(pos, work, rest, piece, at.FELL)
