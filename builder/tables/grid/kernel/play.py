"""Making a move, passing the turn, and ending the game."""

from builder.tables.grid.kernel import landing, moves, shapes
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.layout import (
    CELLS,
    CHANGE_SIZE,
    CHANGED,
    CHANGES,
    MOVER,
    PHASE,
    Numbers,
)


def make(game: Numbers, pos: Numbers, work: Numbers, move: int) -> None:
    """A legal move. What it changed is left in CHANGES."""
    kind, is_extra = at.kind_of(move), moves.is_placing_extra(game, pos)
    if pos[MOVER] == 1:
        pos[at.PIE] = 0
    if kind == at.SWAP:
        work[CHANGED] = 0
        pos[at.SHIFT] = 1 - pos[at.SHIFT]
        pos[at.TURNS] += 1
        return
    pos[at.KO] = at.NOWHERE
    if kind == at.PASS:
        _pass(game, pos, work)
        return
    if kind == at.PLACE:
        pos[at.EXTRA if is_extra else at.SUPPLY + pos[MOVER]] -= 1
    captured = landing.land(game, pos, work, move)
    pos[at.CAPTURED] += captured
    pos[at.PASSES] = 0
    _note_ko(game, pos, work, move, captured)
    is_crowned = kind != at.PLACE and kind != at.TAKE and _crown(game, pos, work, move)
    if game[at.GRAVITY] and (captured or kind != at.PLACE or at.way_of(move)):
        landing.let_fall(game, pos, work)
    _judge_changes(game, pos, work)
    pos[PHASE] = at.FREE
    if not pos[at.WINNERS] and (is_extra or _goes_on(game, pos, work, move, is_crowned)):
        return
    _end_turn(game, pos, work)


def _pass(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """Or stop jumping."""
    if pos[PHASE] == at.FREE:
        if game[at.STUCK_LOSES] and not moves.can_move(game, pos, work):
            pos[at.OUT] |= 1 << pos[MOVER]
            pos[at.PASSES] = 0
        else:
            pos[at.PASSES] |= 1 << pos[MOVER]
    work[CHANGED], pos[PHASE] = 0, at.FREE
    if pos[at.PASSES] | pos[at.OUT] == at.everyone(game):
        _end_by_count(game, pos, work, at.BY_PASSES)
    _end_turn(game, pos, work)


def _note_ko(game: Numbers, pos: Numbers, work: Numbers, move: int, captured: int) -> None:
    """A lone piece that took one, and could at once be taken back from that cell."""
    last = CHANGES + CHANGE_SIZE * (work[CHANGED] - 1)
    if game[at.GROUPS] and captured == 1 and work[last + 3] == at.SURROUNDED:
        is_open = shapes.liberties(game, pos, work, at.target_of(move), 2) == 1
        if is_open and work[at.FOUND + 1] == at.NOWHERE:
            pos[at.KO] = work[last]


def _crown(game: Numbers, pos: Numbers, work: Numbers, move: int) -> bool:
    cell = at.target_of(move)
    is_far = game[at.EDGES + cell] >> at.FAR_ROW + pos[MOVER] & 1
    if not (game[at.PROMOTES] and is_far) or pos[CELLS + cell] & at.KING:
        return False
    landing.put(pos, work, cell, pos[CELLS + cell] | at.KING, at.CROWNED)
    return True


def _judge_changes(game: Numbers, pos: Numbers, work: Numbers) -> None:
    """Notes a line or a link. Falling pieces can make a rival's too, but the mover's is first."""
    for entry in range(CHANGES, CHANGES + CHANGE_SIZE * work[CHANGED], CHANGE_SIZE):
        cell, why = work[entry], work[entry + 3]
        if why in (at.PLACED, at.JUMPED, at.SURROUNDED, at.TAKEN):
            pos[at.QUIET] = -1
        colour = (pos[CELLS + cell] & at.OWNER) - 1
        if not game[at.FIRST_WINS] or colour < 0 or pos[at.OUT] >> colour & 1:
            continue
        ending = 0
        if game[at.LINE] and shapes.is_in_a_row(game, pos, cell, game[at.LINE]):
            ending = at.BY_LINE
        elif game[at.LINK_WAYS] and shapes.is_linked(game, pos, work, cell):
            ending = at.BY_LINK
        if ending and (colour == pos[MOVER] or not pos[at.WINNERS]):
            others = at.everyone(game) & ~pos[at.OUT] & ~(1 << colour)
            pos[at.WINNERS], pos[at.ENDING] = others if game[at.MISERE] else 1 << colour, ending


def _goes_on(game: Numbers, pos: Numbers, work: Numbers, move: int, is_crowned: bool) -> bool:
    """Whether the turn has a piece to take, or another jump. Either becomes its PHASE."""
    kind, cell = at.kind_of(move), at.target_of(move)
    if kind == at.TAKE:
        return False
    if game[at.TAKING_ROW] and _has_made_a_row(game, pos, work):
        pos[PHASE] = at.TAKING
    elif kind == at.JUMP and not is_crowned and not game[at.GRAVITY]:
        pos[PHASE], pos[at.JUMPER] = at.JUMPING, cell
    if pos[PHASE] and not _can_go_on(game, pos, work):
        pos[PHASE] = at.FREE
    return pos[PHASE] != at.FREE


def _has_made_a_row(game: Numbers, pos: Numbers, work: Numbers) -> bool:
    for entry in range(CHANGES, CHANGES + CHANGE_SIZE * work[CHANGED], CHANGE_SIZE):
        is_own = pos[CELLS + work[entry]] & at.OWNER == pos[MOVER] + 1
        if is_own and shapes.is_in_a_row(game, pos, work[entry], game[at.TAKING_ROW]):
            return True
    return False


def _can_go_on(game: Numbers, pos: Numbers, work: Numbers) -> bool:
    """As `can_move`, whose trials would overwrite the CHANGES that have yet to be told."""
    size = CHANGE_SIZE * work[CHANGED]
    for place in range(size if game[at.GROUPS] else 0):
        work[at.KEPT + place] = work[CHANGES + place]
    can = moves.can_move(game, pos, work)
    for place in range(size if game[at.GROUPS] else 0):
        work[CHANGES + place] = work[at.KEPT + place]
    work[CHANGED] = size // CHANGE_SIZE
    return can


def _end_turn(game: Numbers, pos: Numbers, work: Numbers) -> None:
    has_earned_another = game[at.AGAIN] > 0 and pos[at.CAPTURED] > 0
    pos[at.TURNS] += 1
    pos[at.QUIET] += 1
    pos[at.CAPTURED] = 0
    if not pos[at.WINNERS] and 0 < game[at.QUIET_LIMIT] <= pos[at.QUIET]:
        _end_by_count(game, pos, work, at.BY_QUIET)
    if has_earned_another and not pos[at.WINNERS] and _can_go_on(game, pos, work):
        pos[at.KO] = at.NOWHERE
        return
    for _ in range(game[at.COLOURS]):
        pos[MOVER] = (pos[MOVER] + 1) % game[at.COLOURS]
        if not pos[at.OUT] >> pos[MOVER] & 1:
            break


def _end_by_count(game: Numbers, pos: Numbers, work: Numbers, ending: int) -> None:
    pos[at.WINNERS], pos[at.ENDING] = best_by_count(game, pos, work), ending


def best_by_count(game: Numbers, pos: Numbers, work: Numbers) -> int:
    """A bit for each colour. Where nothing is counted, all who are still in share the win."""
    still_in = at.everyone(game) & ~pos[at.OUT]
    if not game[at.COUNTS]:
        return still_in
    best, winners = 0, 0
    for colour in range(game[at.COLOURS]):
        points = shapes.points_of(game, pos, work, colour, True) * (-1 if game[at.MISERE] else 1)
        if still_in >> colour & 1 and (not winners or points >= best):
            winners = 1 << colour | (winners if points == best else 0)
            best = points
    return winners


def winners_of(game: Numbers, pos: Numbers, work: Numbers) -> int:
    """A bit for each colour, or 0 while play goes on.

    Being stuck is judged only here, since a house rule may yet give the turn to someone else.
    """
    if pos[at.WINNERS] or pos[PHASE] or moves.can_move(game, pos, work):
        return pos[at.WINNERS]
    mover = pos[MOVER]
    if game[at.STUCK_LOSES] and not pos[at.OUT] >> mover & 1:
        rest = at.everyone(game) & ~pos[at.OUT] & ~(1 << mover)
        if game[at.MISERE]:
            return 1 << mover
        return 0 if rest & (rest - 1) else rest
    anyone_can = False
    for step in range(1, game[at.COLOURS]):
        pos[MOVER] = (mover + step) % game[at.COLOURS]
        anyone_can = anyone_can or moves.can_move(game, pos, work)
    pos[MOVER] = mover
    return 0 if anyone_can else best_by_count(game, pos, work)
