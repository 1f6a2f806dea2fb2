"""What lies where in the kernel's three arrays, and how a move is written as a number.

`game` holds the rules and never changes, `pos` is a position, and `work` is scratch space.
A cell is its row times the columns, plus its column. A colour is a place in the order of play.
"""

from collections.abc import MutableSequence

from builder.engine.boards import MOST_ACROSS

Numbers = MutableSequence[int]
MOST_CELLS = MOST_ACROSS**2
MOST_COLOURS = 4
NOWHERE = -1

EAST, NORTH_EAST, NORTH, NORTH_WEST, WEST, SOUTH_WEST, SOUTH, SOUTH_EAST = range(8)
"""Ways. The opposite of one is 4 further on. Hexagons have no north-east or south-west."""
WAYS = 8

# game. An option whose name ends in WAYS has a bit for each way.
SIZE, COLOURS, CAN_MOVE, GRAVITY, PASSING, QUIET_LIMIT, AGAIN, TILES = range(8)
FLIPS, MUST_FLIP, GROUPS, BETWEEN, JUMPS, MUST_CAPTURE, PROMOTES = range(8, 15)
TAKING_ROW, SAFE_ROW, LINE, LINE_WAYS, LINK_WAYS, TOUCH_WAYS = range(15, 21)
FIRST_WINS, STUCK_LOSES, COUNTS, MISERE, WINDOWS = range(21, 26)
PIECE_POINTS, ENCLOSES, LINE_POINTS, LINK_POINTS, SECOND_POINTS = range(26, 31)
SLIDES = 31
"""For an ordinary piece, and then for a king."""
STEP_WAYS = SLIDES + 2
"""By colour, for an ordinary piece and then for a king."""
TILE_PATHS = STEP_WAYS + 2 * MOST_COLOURS
"""For each of the TILES, from 1: the colours that may lay it, then the ways from each of its
cells to the next, ended by NOWHERE. Tile 0 is a single piece."""
TILE_SIZE, MOST_TILES = 5, 4
NEXT = TILE_PATHS + TILE_SIZE * MOST_TILES
"""By cell and way, the neighbour or NOWHERE."""
BELOW = NEXT + WAYS * MOST_CELLS
"""By cell, where a piece falls to. Edges that join do not count."""
EDGES = BELOW + MOST_CELLS
"""By cell, a bit for each edge that it lies on: bottom and top, which the first colour links, then
left and right. From FAR_ROW on, a bit for each colour whose pieces are crowned there."""
FAR_ROW = 4
ADVANCE = EDGES + MOST_CELLS
"""By cell and colour, how many rows it is from that colour's own edge."""
FIXED = ADVANCE + MOST_COLOURS * MOST_CELLS
"""By cell, whether no line runs through it, so that a piece there cannot be turned."""
WINDOW_CELLS = FIXED + MOST_CELLS
"""The cells of each of the WINDOWS, which are all the places for a line."""

# pos
MOVER, SHIFT, WINNERS, ENDING, PHASE, JUMPER, KO, PASSES, QUIET, OUT = range(10)
"""A colour's side is that colour plus SHIFT. WINNERS, PASSES and OUT have a bit for each colour."""
EXTRA, EXTRA_SIDE, PIE, CAPTURED, TURNS = range(10, 15)
"""The handicap's pieces, and whose; whether a swap is still to come; captures in this turn."""
SUPPLY = 15
"""By colour, the pieces left to place."""
BONUS = SUPPLY + MOST_COLOURS
"""By side, the points that are not on the board."""
CELLS = BONUS + MOST_COLOURS
"""By cell: 0 if it is empty, HOLE, or 1 more than a colour and perhaps KING."""
HOLE = OWNER = 7
KING = 8
MOST_BONUS = 1_000_000

FREE, JUMPING, TAKING = range(3)
"""A turn's PHASE."""
BY_LINE, BY_LINK, BY_PASSES, BY_QUIET, BY_STUCK = range(1, 6)
"""A game's ENDING."""

# work
CHANGED, STAMP, SEED = range(3)
LARGEST_SEED = 2**31 - 2
ODDS = 3
"""By side, its chance of winning, up to CERTAIN."""
CERTAIN = 10_000
STRENGTH = ODDS + MOST_COLOURS
MARKS = STRENGTH + MOST_COLOURS
"""By cell, the STAMP of the last search that reached it."""
FOUND = MARKS + MOST_CELLS
NOTES = FOUND + 2 * MOST_CELLS
CHANGES = NOTES + 2 * MOST_CELLS
"""For each of the last move's CHANGED cells: the cell, what it held, what it holds, and why."""
CHANGE_SIZE = 4
PLACED, LEFT, ARRIVED, JUMPED, FLIPPED, SURROUNDED, TAKEN, CROWNED, FELL = range(9)
KEPT = CHANGES + CHANGE_SIZE * 5 * MOST_CELLS
"""Room for a copy of the CHANGES."""
MOST_MOVES = (WAYS + 1) * MOST_CELLS
PROBE = KEPT + CHANGE_SIZE * 5 * MOST_CELLS
MOVES, REPLIES = PROBE + MOST_MOVES, PROBE + 2 * MOST_MOVES
"""Three lists of moves."""
WORK_SIZE = REPLIES + MOST_MOVES

PLACE, STEP, JUMP, TAKE, PASS, SWAP = range(6)
"""The kinds of move."""
ALLOWED, RETAKES, FLIPS_NOTHING, IS_SURROUNDED = range(4)
"""Why a move that fits the board may still not be made."""


def move_of(kind: int, way: int, source: int, target: int) -> int:
    """For a placing, `way` is the tile, and `target` its first cell."""
    return kind << 22 | way << 18 | source << 9 | target


def kind_of(move: int) -> int:
    return move >> 22


def way_of(move: int) -> int:
    return move >> 18 & 15


def source_of(move: int) -> int:
    return move >> 9 & 511


def target_of(move: int) -> int:
    return move & 511


def side_of(game: Numbers, pos: Numbers, colour: int) -> int:
    return (colour + pos[SHIFT]) % game[COLOURS]


def everyone(game: Numbers) -> int:
    return (1 << game[COLOURS]) - 1


def new_stamp(work: Numbers) -> int:
    """For a search of the board: no cell has this mark yet."""
    if work[STAMP] == 1 << 30:
        for cell in range(MOST_CELLS):
            work[MARKS + cell] = 0
        work[STAMP] = 0
    work[STAMP] += 1
    return work[STAMP]
