"""Shapes on the board: rows, flanked lines, groups and links, and what they score."""

from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.layout import CELLS, FOUND, MARKS, NEXT, OWNER, WAYS, Numbers


def row_through(game: Numbers, pos: Numbers, cell: int, way: int) -> int:
    """How many pieces of one colour lie in a row through this one. A ring counts each once."""
    owner, length = pos[CELLS + cell] & OWNER, 1
    for direction in (way, way + 4):
        other = game[NEXT + WAYS * cell + direction]
        while other >= 0 and pos[CELLS + other] & OWNER == owner:
            if other == cell:
                return length
            length += 1
            other = game[NEXT + WAYS * other + direction]
    return length


def is_in_a_row(game: Numbers, pos: Numbers, cell: int, length: int) -> bool:
    for way in range(4):
        if game[at.LINE_WAYS] >> way & 1 and row_through(game, pos, cell, way) >= length:
            return True
    return False


def is_safe(game: Numbers, pos: Numbers, cell: int) -> bool:
    return game[at.SAFE_ROW] > 0 and is_in_a_row(game, pos, cell, game[at.SAFE_ROW])


def is_rival(pos: Numbers, cell: int) -> bool:
    """Of the mover."""
    return cell >= 0 and pos[CELLS + cell] > 0 and pos[CELLS + cell] & OWNER != pos[at.MOVER] + 1


def flanked(game: Numbers, pos: Numbers, cell: int, way: int) -> int:
    """How many rivals' pieces lie that way, between this cell and another piece of the mover's."""
    other, count = game[NEXT + WAYS * cell + way], 0
    while other != cell and is_rival(pos, other):
        other, count = game[NEXT + WAYS * other + way], count + 1
    return count if other >= 0 and other != cell and pos[CELLS + other] > 0 else 0


def liberties(game: Numbers, pos: Numbers, work: Numbers, cell: int, enough: int) -> int:
    """The empty cells that touch this piece's group, counted until there are `enough`.

    If there are fewer, the whole group is left in FOUND, ended by NOWHERE.
    """
    owner, stamp, done, size, count = pos[CELLS + cell] & OWNER, at.new_stamp(work), 0, 1, 0
    work[FOUND], work[MARKS + cell] = cell, stamp
    while done < size:
        for way in range(WAYS):
            other = game[NEXT + WAYS * work[FOUND + done] + way]
            if game[at.TOUCH_WAYS] >> way & 1 and other >= 0 and work[MARKS + other] != stamp:
                work[MARKS + other] = stamp
                if pos[CELLS + other] == 0:
                    count += 1
                    if count == enough:
                        return count
                elif pos[CELLS + other] & OWNER == owner:
                    work[FOUND + size] = other
                    size += 1
        done += 1
    work[FOUND + size] = at.NOWHERE
    return count


def is_linked(game: Numbers, pos: Numbers, work: Numbers, cell: int) -> bool:
    """Whether this piece's chain joins its colour's two edges. The chain is left in FOUND."""
    owner, stamp, done, size, edges = pos[CELLS + cell] & OWNER, at.new_stamp(work), 0, 1, 0
    work[FOUND], work[MARKS + cell] = cell, stamp
    while done < size:
        edges |= game[at.EDGES + work[FOUND + done]]
        for way in range(WAYS):
            other = game[NEXT + WAYS * work[FOUND + done] + way]
            is_new = game[at.LINK_WAYS] >> way & 1 and other >= 0 and work[MARKS + other] != stamp
            if is_new and pos[CELLS + other] & OWNER == owner:
                work[MARKS + other], work[FOUND + size] = stamp, other
                size += 1
        done += 1
    work[FOUND + size] = at.NOWHERE
    return edges >> 2 * (owner - 1) & 3 == 3


def pieces_of(game: Numbers, pos: Numbers, colour: int) -> int:
    count = 0
    for cell in range(game[at.SIZE]):
        count += pos[CELLS + cell] & OWNER == colour + 1
    return count


def enclosed_by(game: Numbers, pos: Numbers, work: Numbers, colour: int) -> int:
    """The empty cells whose region touches only this colour. They are left in NOTES."""
    stamp, count = at.new_stamp(work), 0
    for first in range(game[at.SIZE]):
        if pos[CELLS + first] or work[MARKS + first] == stamp:
            continue
        work[at.NOTES + count], work[MARKS + first] = first, stamp
        done, size, touched = count, count + 1, 0
        while done < size:
            for way in range(WAYS):
                other = game[NEXT + WAYS * work[at.NOTES + done] + way]
                if not game[at.TOUCH_WAYS] >> way & 1 or other < 0:
                    continue
                if pos[CELLS + other]:
                    touched |= 1 << (pos[CELLS + other] & OWNER)
                elif work[MARKS + other] != stamp:
                    work[MARKS + other], work[at.NOTES + size] = stamp, other
                    size += 1
            done += 1
        if touched == 2 << colour:
            count = size
    return count


def lines_of(game: Numbers, pos: Numbers, colour: int) -> int:
    """A longer row holds several."""
    count, length = 0, game[at.LINE]
    for window in range(game[at.WINDOWS]):
        first, held = at.WINDOW_CELLS + window * length, 0
        while held < length and pos[CELLS + game[first + held]] & OWNER == colour + 1:
            held += 1
        count += held == length
    return count


def has_link(game: Numbers, pos: Numbers, work: Numbers, colour: int) -> bool:
    for cell in range(game[at.SIZE]):
        is_at_home = game[at.EDGES + cell] >> 2 * colour & 1
        is_own = pos[CELLS + cell] & OWNER == colour + 1
        if is_at_home and is_own and is_linked(game, pos, work, cell):
            return True
    return False


def points_of(game: Numbers, pos: Numbers, work: Numbers, colour: int, in_full: bool) -> int:
    """Unless `in_full`, enclosed cells are left out."""
    points = pos[at.BONUS + at.side_of(game, pos, colour)] + game[at.SECOND_POINTS] * (colour == 1)
    if game[at.PIECE_POINTS]:
        points += pieces_of(game, pos, colour)
    if game[at.ENCLOSES] and in_full:
        points += enclosed_by(game, pos, work, colour)
    if game[at.LINE_POINTS]:
        points += game[at.LINE_POINTS] * lines_of(game, pos, colour)
    if game[at.LINK_POINTS] and has_link(game, pos, work, colour):
        points += game[at.LINK_POINTS]
    return points
