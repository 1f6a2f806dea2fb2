"""The legal moves. Each function lists them in `work` from `end`, and returns the new end."""

from builder.tables.grid.kernel import landing, shapes
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.layout import CELLS, MOVER, NEXT, WAYS, Numbers, move_of


def legal(game: Numbers, pos: Numbers, work: Numbers, start: int) -> int:
    """There is always one, if only to pass."""
    end = on_the_board(game, pos, work, start, False)
    captures = start
    if game[at.MUST_CAPTURE] and not is_placing_extra(game, pos):
        captures = _captures_first(game, pos, work, start, end)
    may_stop = pos[at.PHASE] == at.JUMPING or (game[at.PASSING] and pos[at.PHASE] == at.FREE)
    if captures > start:
        end = captures
    elif end == start or may_stop:
        work[end] = move_of(at.PASS, 0, 0, 0)
        end += 1
    if pos[at.PIE] and pos[MOVER] == 1 and pos[at.PHASE] == at.FREE:
        work[end] = move_of(at.SWAP, 0, 0, 0)
        end += 1
    return end


def can_move(game: Numbers, pos: Numbers, work: Numbers) -> bool:
    return on_the_board(game, pos, work, at.PROBE, True) > at.PROBE


def is_placing_extra(game: Numbers, pos: Numbers) -> bool:
    return pos[at.EXTRA] > 0 and at.side_of(game, pos, pos[MOVER]) == pos[at.EXTRA_SIDE]


def is_placing(game: Numbers, pos: Numbers) -> bool:
    return pos[at.SUPPLY + pos[MOVER]] > 0 or is_placing_extra(game, pos)


def on_the_board(game: Numbers, pos: Numbers, work: Numbers, start: int, any_will_do: bool) -> int:
    """Without passing and swapping, and as if no capture were compulsory."""
    end, phase, places = start, pos[at.PHASE], is_placing(game, pos)
    if pos[at.OUT] >> pos[MOVER] & 1:
        return end
    if phase == at.JUMPING:
        return _jumps(game, pos, work, pos[at.JUMPER], end)
    for cell in range(game[at.SIZE]):
        value = pos[CELLS + cell]
        if phase == at.TAKING:
            if value != at.HOLE and shapes.is_rival(pos, cell):
                work[end] = move_of(at.TAKE, 0, 0, cell)
                end += not shapes.is_safe(game, pos, cell)
        elif places:
            if not value:
                end = placings(game, pos, work, cell, end)
        elif game[at.CAN_MOVE] and value & at.OWNER == pos[MOVER] + 1:
            end = _steps(game, pos, work, cell, end)
        if any_will_do and end > start:
            break
    return end


def placings(game: Numbers, pos: Numbers, work: Numbers, cell: int, end: int) -> int:
    """Those that begin at this empty cell."""
    tiles = 0 if is_placing_extra(game, pos) else game[at.TILES]
    for tile in range(min(1, tiles), tiles + 1):
        move = move_of(at.PLACE, tile, 0, cell)
        if _fits(game, pos, tile, cell) and not why_barred(game, pos, work, move):
            work[end] = move
            end += 1
    return end


def _fits(game: Numbers, pos: Numbers, tile: int, cell: int) -> bool:
    path = at.TILE_PATHS + at.TILE_SIZE * tile
    is_held = not game[at.GRAVITY] or landing.is_held_up(game, pos, cell)
    laid = 1
    while game[path + laid] >= 0:
        cell = landing.next_of_tile(game, tile, cell, laid)
        if cell < 0 or pos[CELLS + cell]:
            return False
        is_held = is_held or landing.is_held_up(game, pos, cell)
        laid += 1
    return is_held and game[path] >> pos[MOVER] & 1 == 1


def _jumps(game: Numbers, pos: Numbers, work: Numbers, cell: int, end: int) -> int:
    ways, start = game[at.STEP_WAYS + 2 * pos[MOVER] + pos[CELLS + cell] // at.KING], end
    for way in range(WAYS):
        over = game[NEXT + WAYS * cell + way]
        if ways >> way & 1 and shapes.is_rival(pos, over) and not shapes.is_safe(game, pos, over):
            beyond = game[NEXT + WAYS * over + way]
            if beyond >= 0 and not pos[CELLS + beyond]:
                end = _add(game, pos, work, move_of(at.JUMP, way, cell, beyond), start, end)
    return end


def _steps(game: Numbers, pos: Numbers, work: Numbers, cell: int, end: int) -> int:
    start, is_king = end, pos[CELLS + cell] // at.KING
    if game[at.JUMPS]:
        end = _jumps(game, pos, work, cell, end)
    for way in range(WAYS):
        target = game[NEXT + WAYS * cell + way]
        if not game[at.STEP_WAYS + 2 * pos[MOVER] + is_king] >> way & 1:
            continue
        while target >= 0 and not pos[CELLS + target]:
            end = _add(game, pos, work, move_of(at.STEP, way, cell, target), start, end)
            target = game[NEXT + WAYS * target + way] if game[at.SLIDES + is_king] else at.NOWHERE
    return end


def _add(game: Numbers, pos: Numbers, work: Numbers, move: int, start: int, end: int) -> int:
    """Where edges join, a piece may reach a cell in two ways. The first of them stands."""
    for earlier in range(start, end):
        if at.target_of(work[earlier]) == at.target_of(move):
            return end
    if why_barred(game, pos, work, move):
        return end
    work[end] = move
    return end + 1


def why_barred(game: Numbers, pos: Numbers, work: Numbers, move: int) -> int:
    """For a move that fits the board."""
    cell, places = at.target_of(move), at.kind_of(move) == at.PLACE
    must_flip = places and game[at.MUST_FLIP] and not is_placing_extra(game, pos)
    if must_flip and not _flanks(game, pos, at.way_of(move), cell):
        return at.FLIPS_NOTHING
    if not game[at.GROUPS]:
        return at.ALLOWED
    if cell == pos[at.KO]:
        return at.RETAKES
    if places and not at.way_of(move) and _touches_an_empty_cell(game, pos, cell):
        return at.ALLOWED
    landing.land(game, pos, work, move)
    lives = shapes.liberties(game, pos, work, cell, 1)
    landing.take_back(pos, work)
    return at.ALLOWED if lives else at.IS_SURROUNDED


def _flanks(game: Numbers, pos: Numbers, tile: int, cell: int) -> bool:
    laid = 0
    while cell >= 0:
        for way in range(WAYS):
            if shapes.flanked(game, pos, cell, way):
                return True
        laid += 1
        cell = landing.next_of_tile(game, tile, cell, laid)
    return False


def _touches_an_empty_cell(game: Numbers, pos: Numbers, cell: int) -> bool:
    for way in range(WAYS):
        other = game[NEXT + WAYS * cell + way]
        if game[at.TOUCH_WAYS] >> way & 1 and other >= 0 and not pos[CELLS + other]:
            return True
    return False


def _captures_first(game: Numbers, pos: Numbers, work: Numbers, start: int, end: int) -> int:
    """If any moves capture, they are left as the list, and its new end is returned."""
    captures, only_jumps = start, not (game[at.FLIPS] or game[at.GROUPS] or game[at.BETWEEN])
    for place in range(start, end):
        move = work[place]
        takes = at.kind_of(move) == at.JUMP
        if not (takes or only_jumps):
            takes = landing.land(game, pos, work, move) > 0
            landing.take_back(pos, work)
        if takes:
            work[captures] = move
            captures += 1
    return captures
