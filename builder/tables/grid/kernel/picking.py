"""Moves that are worth a look, and moves picked at random. It runs plain or compiled."""

from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel import moves
from builder.tables.grid.kernel.layout import CELLS, MOVER, NEXT, WAYS, Numbers

_SHORT_LIST, _LONGEST_LIST = 50, 120
_GUESSES = 8


def below(work: Numbers, limit: int) -> int:
    """A number at random, from 0. The same SEED gives the same ones, plain or compiled."""
    seed = work[at.SEED] * 48271 % (at.LARGEST_SEED + 1)
    work[at.SEED] = seed
    return seed * limit >> 31


def copy_into(pos: Numbers, onto: Numbers) -> None:
    for place in range(len(pos)):
        onto[place] = pos[place]


def shortlist(game: Numbers, pos: Numbers, work: Numbers, start: int) -> int:
    """As `moves.legal`, in a random order and without filling its own eyes. Of a long list it
    keeps those beside a piece, and then some others."""
    end, kept = moves.legal(game, pos, work, start), start
    for place in range(start, end):
        other = place + below(work, end - place)
        move, work[other] = work[other], work[place]
        if not _fills_an_eye(game, pos, move):
            work[kept] = move
            kept += 1
    if kept == start:
        return moves.legal(game, pos, work, start)
    if kept - start <= _SHORT_LIST:
        return kept
    near = start
    for place in range(start, kept):
        move = work[place]
        if at.kind_of(move) >= at.JUMP or _is_beside_a_piece(game, pos, at.target_of(move)):
            work[place], work[near] = work[near], move
            near += 1
    return start + min(max(near - start, _SHORT_LIST), _LONGEST_LIST)


def at_random(game: Numbers, pos: Numbers, work: Numbers) -> int:
    """For playing a game out. It passes only when it has nothing else but eyes to fill."""
    is_plain = not (pos[at.PHASE] or game[at.MUST_CAPTURE] or game[at.MUST_FLIP] or pos[at.OUT])
    for _ in range(_GUESSES if is_plain and moves.is_placing(game, pos) else 0):
        cell = below(work, game[at.SIZE])
        while game[at.GRAVITY] and game[at.BELOW + cell] >= 0:
            if pos[CELLS + game[at.BELOW + cell]]:
                break
            cell = game[at.BELOW + cell]
        count = (
            0 if pos[CELLS + cell] else moves.placings(game, pos, work, cell, at.PROBE) - at.PROBE
        )
        if count and not _fills_an_eye(game, pos, work[at.PROBE]):
            return work[at.PROBE + below(work, count)]
    count = moves.legal(game, pos, work, at.PROBE) - at.PROBE
    first, fallback = below(work, count), work[at.PROBE]
    for step in range(count):
        move = work[at.PROBE + (first + step) % count]
        if at.kind_of(move) == at.PASS:
            fallback = move
        elif not _fills_an_eye(game, pos, move):
            return move
    return fallback


def _fills_an_eye(game: Numbers, pos: Numbers, move: int) -> bool:
    """An eye is a cell that only the mover's pieces touch, unless rivals hold its corners."""
    if not game[at.GROUPS] or at.kind_of(move) != at.PLACE:
        return False
    rivals, edge = 0, 0
    for way in range(WAYS):
        other = game[NEXT + WAYS * at.target_of(move) + way]
        if other < 0:
            edge = 1
        elif pos[CELLS + other] & at.OWNER != pos[MOVER] + 1:
            if game[at.TOUCH_WAYS] >> way & 1:
                return False
            rivals += pos[CELLS + other] > 0
    return rivals + edge < 2


def _is_beside_a_piece(game: Numbers, pos: Numbers, cell: int) -> bool:
    for way in range(WAYS):
        other = game[NEXT + WAYS * cell + way]
        if other >= 0 and pos[CELLS + other]:
            return True
    return False
