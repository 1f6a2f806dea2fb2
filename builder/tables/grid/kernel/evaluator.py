"""How well each side stands in a position. Like the kernel, it runs plain or compiled.

Each way to win adds to a colour's strength. A lead of EVEN is taken to win three games in four.
"""

from builder.tables.grid.kernel import landing, moves, play, shapes
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.layout import (
    CELLS,
    CERTAIN,
    FOUND,
    MARKS,
    MOVER,
    NEXT,
    NOTES,
    ODDS,
    OWNER,
    STRENGTH,
    WAYS,
    Numbers,
)

EVEN = 150
_BY_PIECES_LACKING = (0, 40, 12, 3, 1)
"""The strength of a place for a line that only one colour is in."""
_WINS_NEXT, _WINS_SOON = 3000, 1000
_A_STEP_NEARER, _CUT_OFF = 60, 40
_A_PIECE, _A_KING, _A_MOVE, _A_TILE = 70, 35, 2, 14
_A_STEP_AWAY = 5
_A_POINT, _FIXED, _BESIDE_FIXED, _EXPOSED = 16, 70, 22, 2


def appraise(game: Numbers, pos: Numbers, work: Numbers) -> int:
    """Fills ODDS. Returns the sides that have won, a bit for each, or 0 while play goes on."""
    winners = play.winners_of(game, pos, work)
    if winners:
        return note_result(game, pos, work, winners)
    colours, sign = game[at.COLOURS], -1 if game[at.MISERE] else 1
    _add_up(game, pos, work)
    total = 0
    for colour in range(colours):
        lead = 1 << 20
        for rival in range(colours):
            if rival != colour and not pos[at.OUT] >> rival & 1:
                lead = min(lead, sign * (work[STRENGTH + colour] - work[STRENGTH + rival]))
        odds = max(1, CERTAIN // 2 + CERTAIN // 2 * lead // (abs(lead) + EVEN))
        odds *= not pos[at.OUT] >> colour & 1
        work[ODDS + at.side_of(game, pos, colour)] = odds
        total += odds
    for side in range(colours):
        work[ODDS + side] = work[ODDS + side] * (CERTAIN - 1) // total
    return 0


def note_result(game: Numbers, pos: Numbers, work: Numbers, winners: int) -> int:
    """Fills ODDS from the colours that have won, and returns them as sides."""
    sides = 0
    for colour in range(game[at.COLOURS]):
        sides |= (winners >> colour & 1) << at.side_of(game, pos, colour)
    for side in range(game[at.COLOURS]):
        work[ODDS + side] = worth_of(game, sides, side)
    return sides


def worth_of(game: Numbers, winning_sides: int, side: int) -> int:
    if winning_sides == at.everyone(game):
        return CERTAIN // game[at.COLOURS]
    return CERTAIN * (winning_sides >> side & 1)


def _add_up(game: Numbers, pos: Numbers, work: Numbers) -> None:
    for colour in range(game[at.COLOURS]):
        work[STRENGTH + colour] = 0
    if game[at.LINE]:
        _add_lines(game, pos, work)
    for colour in range(game[at.COLOURS] if game[at.LINK_WAYS] else 0):
        lacking = _lacking_for_a_link(game, pos, work, colour)
        work[STRENGTH + colour] += _A_STEP_NEARER * ((colour == pos[MOVER]) - 2 * lacking) // 2
    if game[at.COUNTS]:
        _add_points(game, pos, work)
    if game[at.STUCK_LOSES] or (game[at.CAN_MOVE] and not game[at.COUNTS]):
        _add_freedom(game, pos, work)


def _add_lines(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """NOTES holds each colour's last gap that would complete a line."""
    length = game[at.LINE]
    is_urgent = game[at.FIRST_WINS] and not game[at.MISERE] and moves.is_placing(game, pos)
    for colour in range(game[at.COLOURS]):
        work[NOTES + colour] = at.NOWHERE
    for first in range(at.WINDOW_CELLS, at.WINDOW_CELLS + game[at.WINDOWS] * length, length):
        owners = lacking = gap = 0
        for place in range(first, first + length):
            value = pos[CELLS + game[place]]
            owners |= 1 << (value & OWNER)
            if not value:
                lacking, gap = lacking + 1, game[place]
        owners >>= 1
        if not owners or owners & (owners - 1):
            continue
        colour = (owners >> 1) - (owners >> 3)
        strength = _BY_PIECES_LACKING[min(lacking, 4)]
        if colour == pos[MOVER] and not game[at.GRAVITY]:
            strength += strength // 2
        if lacking == 1 and is_urgent:
            strength += _threat(game, pos, work, colour, gap)
        work[STRENGTH + colour] += strength


def _threat(game: Numbers, pos: Numbers, work: Numbers, colour: int, gap: int) -> int:
    if game[at.GRAVITY] and not landing.is_held_up(game, pos, gap):
        return 0
    known, work[NOTES + colour] = work[NOTES + colour], gap
    if colour == pos[MOVER]:
        return _WINS_NEXT
    return _WINS_SOON * (known >= 0 and known != gap) // 2


def _lacking_for_a_link(game: Numbers, pos: Numbers, work: Numbers, colour: int) -> int:
    """The fewest empty cells on a path between its edges. The search goes out in waves: FOUND
    holds the cells that are reached at this cost, and NOTES those that cost one more."""
    stamp, size, later = at.new_stamp(work), 0, 0
    for cell in range(game[at.SIZE]):
        if game[at.EDGES + cell] >> 2 * colour & 1:
            size, later = _reach(pos, work, cell, colour, stamp, size, later)
    for cost in range(_CUT_OFF):
        done = 0
        while done < size:
            cell, done = work[FOUND + done], done + 1
            if game[at.EDGES + cell] >> 2 * colour & 2:
                return cost
            for way in range(WAYS):
                other = game[NEXT + WAYS * cell + way]
                if other >= 0 and game[at.LINK_WAYS] >> way & 1 and work[MARKS + other] != stamp:
                    size, later = _reach(pos, work, other, colour, stamp, size, later)
        for place in range(later):
            work[FOUND + place] = work[NOTES + place]
        size, later = later, 0
    return _CUT_OFF


def _reach(
    pos: Numbers, work: Numbers, cell: int, colour: int, stamp: int, size: int, later: int
) -> tuple[int, int]:
    work[MARKS + cell] = stamp
    if not pos[CELLS + cell]:
        work[NOTES + later] = cell
        return size, later + 1
    work[FOUND + size] = cell
    return size + (pos[CELLS + cell] & OWNER == colour + 1), later


def _add_points(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """Where pieces turn, the count means little until the board is nearly full."""
    empty, size = 0, game[at.SIZE]
    for cell in range(size):
        empty += not pos[CELLS + cell]
    worth = 1 + _A_POINT * max(0, size - 4 * empty) // size if game[at.FLIPS] else _A_POINT
    if game[at.ENCLOSES]:
        _add_territory(game, pos, work)
    for colour in range(game[at.COLOURS]):
        work[STRENGTH + colour] += worth * shapes.points_of(game, pos, work, colour, False)
    if game[at.FLIPS]:
        _add_footholds(game, pos, work)
    if game[at.GROUPS]:
        _add_danger(game, pos, work)


def _add_territory(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """An empty cell is likely to be the nearest colour's. NOTES holds each cell's nearest
    colours, a bit for each, and above those its distance."""
    stamp, size, done = at.new_stamp(work), 0, 0
    for cell in range(game[at.SIZE]):
        if pos[CELLS + cell] and pos[CELLS + cell] != at.HOLE:
            work[MARKS + cell], work[FOUND + size] = stamp, cell
            work[NOTES + cell] = 1 << (pos[CELLS + cell] & OWNER) - 1
            size += 1
    while done < size:
        cell, done = work[FOUND + done], done + 1
        owners, further = work[NOTES + cell] & 15, (work[NOTES + cell] >> 4) + 1
        if further > 1 and not owners & (owners - 1):
            work[STRENGTH + (owners >> 1) - (owners >> 3)] += 2 * _A_POINT // further
        for way in range(WAYS):
            other = game[NEXT + WAYS * cell + way]
            if other < 0 or not game[at.TOUCH_WAYS] >> way & 1:
                continue
            if work[MARKS + other] != stamp:
                work[MARKS + other], work[FOUND + size] = stamp, other
                work[NOTES + other] = further << 4
                size += 1
            if work[NOTES + other] >> 4 == further:
                work[NOTES + other] |= owners


def _add_footholds(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """A piece that cannot be turned is strong. One beside an empty cell is open to attack."""
    for cell in range(game[at.SIZE]):
        value = pos[CELLS + cell]
        if value == at.HOLE:
            continue
        if value:
            work[STRENGTH + (value & OWNER) - 1] += _FIXED * game[at.FIXED + cell]
            continue
        for way in range(WAYS):
            other = game[NEXT + WAYS * cell + way]
            if other >= 0 and pos[CELLS + other]:
                cost = _BESIDE_FIXED if game[at.FIXED + cell] else _EXPOSED
                work[STRENGTH + (pos[CELLS + other] & OWNER) - 1] -= cost


def _add_danger(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """A group with one empty neighbour is as good as lost, unless it is the mover's."""
    for cell in range(game[at.SIZE]):
        value = pos[CELLS + cell]
        if value and value != at.HOLE and shapes.liberties(game, pos, work, cell, 2) < 2:
            colour = (value & OWNER) - 1
            work[STRENGTH + colour] -= _A_POINT * (1 if colour == pos[MOVER] else 4) * 3 // 4


def _add_pursuit(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """A colour that is well ahead does better to close in than to wander. NOTES holds each cell's
    distance from the nearest of its rivals."""
    leader = second = 0
    for colour in range(1, game[at.COLOURS]):
        if work[STRENGTH + colour] > work[STRENGTH + leader]:
            leader, second = colour, leader
        elif second == leader or work[STRENGTH + colour] > work[STRENGTH + second]:
            second = colour
    if work[STRENGTH + leader] - work[STRENGTH + second] < _A_PIECE // 2:
        return
    stamp, size, done = at.new_stamp(work), 0, 0
    for cell in range(game[at.SIZE]):
        if 0 < pos[CELLS + cell] & OWNER < at.HOLE and pos[CELLS + cell] & OWNER != leader + 1:
            work[MARKS + cell], work[FOUND + size], work[NOTES + cell] = stamp, cell, 0
            size += 1
    while done < size:
        cell, done = work[FOUND + done], done + 1
        if pos[CELLS + cell] == leader + 1 + at.KING * game[at.PROMOTES]:
            work[STRENGTH + leader] -= _A_STEP_AWAY * max(0, work[NOTES + cell] - 2)
        for way in range(WAYS):
            other = game[NEXT + WAYS * cell + way]
            if other >= 0 and work[MARKS + other] != stamp:
                work[MARKS + other], work[FOUND + size] = stamp, other
                work[NOTES + other] = work[NOTES + cell] + 1
                size += 1


def _add_freedom(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """Pieces that can move, and moves to make."""
    for cell in range(game[at.SIZE] if game[at.CAN_MOVE] else 0):
        value = pos[CELLS + cell]
        if value and value != at.HOLE:
            colour = (value & OWNER) - 1
            advance = game[at.ADVANCE + at.MOST_COLOURS * cell + colour] * game[at.PROMOTES]
            work[STRENGTH + colour] += _A_PIECE + (_A_KING if value & at.KING else advance)
    if game[at.CAN_MOVE] and not game[at.MISERE]:
        _add_pursuit(game, pos, work)
    mover, phase = pos[MOVER], pos[at.PHASE]
    pos[at.PHASE] = at.FREE
    for colour in range(game[at.COLOURS] if game[at.STUCK_LOSES] else 0):
        pos[MOVER] = colour
        count = moves.on_the_board(game, pos, work, at.PROBE, False) - at.PROBE
        work[STRENGTH + colour] += count * (_A_TILE if game[at.TILES] else _A_MOVE)
        work[STRENGTH + colour] += _A_PIECE * pos[at.SUPPLY + colour] * game[at.CAN_MOVE]
        if colour == mover and count and at.kind_of(work[at.PROBE]) == at.JUMP:
            work[STRENGTH + colour] += _A_PIECE // 2
    pos[MOVER], pos[at.PHASE] = mover, phase
    work[STRENGTH + mover] += _A_PIECE * (phase != at.FREE)
