"""The kernel's arrays for a set of rules. This is ordinary Python, and is never compiled."""

from array import array
from collections.abc import Iterable, Iterator
from functools import lru_cache

from builder.engine.boards import PLACE_OF, Cell, colour_of, king
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.layout import EAST, NORTH, NORTH_WEST, NOWHERE, WAYS, WEST, Numbers
from builder.tables.grid.rules import GridRules, Steps
from builder.tables.grid.start import home_edge, rows_from_home, starting_stones

_OFFSETS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
"""By way: columns and rows."""
_FORWARD = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""By home edge."""
_ALL, _STRAIGHT, _DIAGONAL, _OF_HEXAGONS = 0b11111111, 0b01010101, 0b10101010, 0b11011101
_ANY_COLOUR = 0b1111


def numbers(count: int) -> Numbers:
    return as_numbers(bytes(8 * count))


def as_numbers(values: bytes | Iterable[int]) -> Numbers:
    """Of 64 bits, as numba's own numbers are, or it would compile each function for both sizes."""
    return array("q", values)


@lru_cache(maxsize=16)
def game_of(rules: GridRules) -> Numbers:
    game = numbers(at.WINDOW_CELLS)
    for place, option in _options(rules).items():
        game[place] = int(option)
    for colour in range(len(rules.colours)):
        for is_king, steps in enumerate((rules.steps, rules.king_steps)):
            game[at.STEP_WAYS + 2 * colour + is_king] = _step_ways(rules, steps, colour)
    for tile, (colours, *path) in enumerate(((_ANY_COLOUR,), *_tiles(rules))):
        for place, number in enumerate((colours, *path, NOWHERE)):
            game[at.TILE_PATHS + at.TILE_SIZE * tile + place] = number
    _add_cells(game, rules)
    windows = dict.fromkeys(_windows(game, rules.line) if rules.line else ())
    game[at.WINDOWS] = len(windows)
    game.extend(cell for window in windows for cell in window)
    return game


def start_of(rules: GridRules, first_side: int) -> Numbers:
    pos = as_numbers(_start(rules))
    pos[at.SHIFT] = first_side
    return pos


def stones_in(rules: GridRules, pos: Numbers) -> dict[Cell, str]:
    faces = dict(enumerate(rules.colours, 1))
    faces |= {value | at.KING: king(colour) for value, colour in faces.items()}
    values = zip(rules.plan.cells, pos[at.CELLS :], strict=True)
    return {cell: faces[value] for cell, value in values if value in faces}


@lru_cache(maxsize=16)
def _start(rules: GridRules) -> tuple[int, ...]:
    pos, stones = numbers(at.CELLS), starting_stones(rules)
    pos[at.KO], pos[at.PIE], pos[at.EXTRA] = NOWHERE, rules.pie, rules.extra_pieces
    pos[at.EXTRA_SIDE] = (rules.extra_seat - 1) % len(rules.colours)
    for colour in range(len(rules.colours)):
        pos[at.SUPPLY + colour] = rules.pieces_each * (rules.play != "move")
    values = dict.fromkeys(rules.plan.missing, at.HOLE)
    for cell, face in stones.items():
        values[cell] = rules.colours.index(colour_of(face)) + 1 + at.KING * (" " in face)
    return *pos, *(values.get(cell, 0) for cell in rules.plan.cells)


def _options(rules: GridRules) -> dict[int, int]:
    is_hexagonal, scores = rules.is_hexagonal, rules.aim == "most"
    touching = _OF_HEXAGONS if is_hexagonal else _STRAIGHT
    every_way = _OF_HEXAGONS if is_hexagonal else _ALL
    return {
        at.SIZE: rules.columns * rules.rows,
        at.COLOURS: len(rules.colours),
        at.CAN_MOVE: rules.play != "place",
        at.GRAVITY: rules.gravity,
        at.PASSING: rules.passing,
        at.QUIET_LIMIT: rules.quiet_turns * (rules.play != "place"),
        at.AGAIN: rules.again_after_capture,
        at.TILES: len(_tiles(rules)),
        at.FLIPS: rules.flips,
        at.MUST_FLIP: rules.flips and rules.must_flip,
        at.GROUPS: rules.surround == "groups",
        at.BETWEEN: rules.surround == "between",
        at.JUMPS: rules.jumping,
        at.MUST_CAPTURE: rules.must_capture,
        at.PROMOTES: rules.promotes,
        at.TAKING_ROW: rules.row * rules.row_takes,
        at.SAFE_ROW: rules.row * rules.row_is_safe,
        at.LINE: rules.line,
        at.LINE_WAYS: every_way if rules.diagonals else touching,
        at.LINK_WAYS: (every_way if rules.corners_link else touching) * rules.links,
        at.TOUCH_WAYS: touching,
        at.FIRST_WINS: not scores and bool(rules.line or rules.links),
        at.STUCK_LOSES: rules.stuck_loses,
        at.COUNTS: rules.ends_on_a_count,
        at.MISERE: rules.misere,
        at.PIECE_POINTS: rules.pieces_score,
        at.ENCLOSES: rules.counts_enclosed,
        at.LINE_POINTS: rules.line_points * (scores and rules.line > 0),
        at.LINK_POINTS: rules.link_points * (scores and rules.links),
        at.SECOND_POINTS: rules.second_player_points * rules.ends_on_a_count,
        at.SLIDES: rules.slides,
        at.SLIDES + 1: rules.king_slides,
    }


def _step_ways(rules: GridRules, steps: Steps, colour: int) -> int:
    """On hexagons every way is straight."""
    ways = _STRAIGHT if steps == "straight" else _DIAGONAL if "diagonal" in steps else _ALL
    if rules.is_hexagonal:
        ways = _OF_HEXAGONS
    if steps.startswith("forward"):
        across, up = _FORWARD[home_edge(rules, colour)]
        ways &= sum(1 << way for way, (c, r) in enumerate(_OFFSETS) if c * across + r * up > 0)
    return ways


def _tiles(rules: GridRules) -> list[tuple[int, ...]]:
    """Each way round: the colours that may lay it, and the ways from cell to cell."""
    axes = (EAST, NORTH, NORTH_WEST) if rules.is_hexagonal else (EAST, NORTH)
    tiles: dict[str, list[tuple[int, ...]]] = {
        "domino": [(_ANY_COLOUR, way) for way in axes],
        "own-way": [(0b0101, NORTH), (0b1010, EAST)],
        "three": [(_ANY_COLOUR, way, way) for way in axes],
        "block": [(_ANY_COLOUR, EAST, NORTH, WEST)],
    }
    return tiles.get(rules.tile, [])


def _add_cells(game: Numbers, rules: GridRules) -> None:
    columns, rows, missing = rules.columns, rules.rows, set(rules.plan.missing)
    present = {PLACE_OF[n]: cell for cell, n in enumerate(rules.plan.cells) if n not in missing}
    for cell, name in enumerate(rules.plan.cells):
        column, row = PLACE_OF[name]
        neighbours = [NOWHERE] * WAYS
        for way, (across, up) in enumerate(_OFFSETS):
            c = (column + across) % columns if rules.wrap else column + across
            r = (row + up) % rows if rules.wrap == "all" else row + up
            if not rules.is_hexagonal or _OF_HEXAGONS >> way & 1:
                neighbours[way] = present.get((c, r), NOWHERE)
        game[at.NEXT + WAYS * cell : at.NEXT + WAYS * (cell + 1)] = as_numbers(neighbours)
        below = present.get((column, row - 1), NOWHERE)
        game[at.BELOW + cell] = NOWHERE if name in missing else below
        game[at.FIXED + cell] = all(NOWHERE in neighbours[way::4] for way in range(4))
        left, top, right = column == 0, row == rows - 1, column == columns - 1
        game[at.EDGES + cell] = (row == 0) | top << 1 | left << 2 | right << 3
        for colour in range(len(rules.colours)):
            is_far = (top, right, row == 0, left)[home_edge(rules, colour)]
            game[at.ADVANCE + at.MOST_COLOURS * cell + colour] = rows_from_home(rules, colour, name)
            game[at.EDGES + cell] |= is_far << at.FAR_ROW + colour


def _windows(game: Numbers, length: int) -> Iterator[tuple[int, ...]]:
    for first in range(game[at.SIZE]):
        for way in (way for way in range(4) if game[at.LINE_WAYS] >> way & 1):
            cells = [first]
            while len(cells) < length and cells[-1] != NOWHERE:
                cells.append(game[at.NEXT + WAYS * cells[-1] + way])
            if NOWHERE not in cells and len(set(cells)) == length:
                yield tuple(sorted(cells))
