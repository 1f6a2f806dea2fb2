"""Where each square of a course lies on its board, and what is printed on it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, sin, sqrt, tau

from builder.blocks.looks import PLAIN
from builder.engine.boards import Cell, Jump, Place, TrackPlan
from builder.house_rules.played import all_rules
from builder.tables.track.routes import Lanes
from builder.tables.track.rules import START, TrackRules
from builder.tables.track.words import TrackWords

_Point = tuple[float, float]
_Layout = dict[Cell, tuple[float, float, float]]
"""By cell: across, down, and its size."""
_LONGEST_ROW = 14


def cell_of(rules: TrackRules, side: int, square: int) -> Cell:
    """Each colour has a start of its own, and at the end of its own lane a home too."""
    if square == START:
        return f"{rules.colours[side]} start"
    is_apart = square == rules.squares and rules.course == "lanes"
    return f"{rules.colours[side]} home" if is_apart else str(square)


@lru_cache(maxsize=8)
def plan_of(rules: TrackRules) -> TrackPlan:
    sides = range(len(rules.colours))
    lanes = Lanes.of(rules.course, rules.squares, rules.own_start, rules.own_end, len(sides))
    layout = {"ring": _ring, "lanes": _lanes}.get(rules.course, _path)(rules, lanes)
    routes = [[cell_of(rules, s, square) for square in (START, *rules.routes[s])] for s in sides]
    signs, places = dict(_signs(rules)), []
    for cell, (x, y, size) in layout.items():
        users = [side for side in sides if cell in routes[side]]
        if rules.course == "ring" and cell.isdigit() and int(cell) <= lanes.shared:
            users = [side for side in sides if cell == routes[side][1]]
        colour = rules.colours[users[0]] if len(users) == 1 else ""
        is_home = any(cell == route[-1] for route in routes)
        label = str(rules.squares) if is_home else cell * cell.isdigit()
        own = ("flag",) * is_home + tuple(sign for sign, at in signs.items() if cell in at)
        places.append(Place(cell, round(x, 3), round(y, 3), size, label, colour, own))
    has_own_entries = rules.course in ("ring", "lanes")
    ways = (way for route in routes for way in pairwise(route[0 if has_own_entries else 1 :]))
    return TrackPlan(tuple(places), tuple(dict.fromkeys(ways)), tuple(_jumps(rules)))


def _signs(rules: TrackRules) -> Iterator[tuple[str, set[Cell]]]:
    """Each emblem, and the cells that have it."""
    moments = (rule.sentence.moment for rule in all_rules(rules) if not rule.event)
    ruled = (m.number for m in moments if m and m.word in ("lands-on", "passes"))
    yield "flame", {source for source, target in rules.jumps.items() if target == START}
    yield "star", set(map(str, rules.again_squares))
    yield "hourglass", set(map(str, rules.miss_squares))
    yield "shield", set(map(str, rules.safe_squares))
    yield "bolt", set(map(str, ruled))


def _jumps(rules: TrackRules) -> Iterator[Jump]:
    words = TrackWords(rules, PLAIN)
    for source, target in rules.jumps.items():
        takers = (side for side in range(len(rules.colours)) if int(source) in rules.routes[side])
        if target != START:
            cell = cell_of(rules, next(takers, 0), target)
            yield Jump(source, cell, words.leads_on(int(source), target))


def _start_size(rules: TrackRules) -> float:
    return 1 if rules.pieces == 1 else 1.5 if rules.pieces <= 4 else 2


def _to_and_fro(squares: range, columns: int) -> _Layout:
    """From the left of row 0, and upwards."""
    layout: _Layout = {}
    for place, square in enumerate(squares):
        row, column = divmod(place, columns)
        layout[str(square)] = columns - 1 - column if row % 2 else column, -row, 1
    return layout


def _path(rules: TrackRules, lanes: Lanes) -> _Layout:
    size, columns = _start_size(rules), ceil(sqrt(rules.squares))
    layout = _to_and_fro(range(1, rules.squares + 1), columns)
    for side in range(len(rules.colours)):
        layout[cell_of(rules, side, START)] = (side + 0.5) * size - 0.5, 0.6 + size / 2, size
    return layout


def _turned(point: _Point, turns: float) -> _Point:
    """Clockwise about the centre."""
    (x, y), angle = point, tau * turns
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def _ring(rules: TrackRules, lanes: Lanes) -> _Layout:
    """A cross where the squares make one, and otherwise a circle."""
    arm, is_a_cross = lanes.end + 1, lanes.make_a_cross
    radius = max(1.12 * lanes.shared / tau, lanes.end + 2.2)
    quarter = [
        *((x, -1) for x in range(-arm, -1)),
        *((-1, y) for y in range(-2, -arm - 2, -1)),
        (0, -arm - 1),
        (1, -arm - 1),
    ]
    size = arm - 1.5 if is_a_cross else _start_size(rules)
    layout: _Layout = {str(rules.squares): (0, 0, 2.2 if is_a_cross else 2)}
    for place in range(lanes.shared):
        point = _turned((-radius, 0), place / lanes.shared)
        if is_a_cross:
            point = _turned(quarter[place % len(quarter)], place // len(quarter) / 4)
        layout[str(place + 1)] = *point, 1
    for lane in range(lanes.number):
        x, y, _ = layout[str(lanes.round_the_ring(lane)[-1])]
        step = 1 / (arm + 1) if is_a_cross else (1 - 0.7 / radius) / (lanes.end + 1)
        for place, square in enumerate(lanes.closing(lane), 1):
            layout[str(square)] = x * (1 - place * step), y * (1 - place * step), 1
    for side, lane in enumerate(lanes.taken_by(len(rules.colours))):
        x, y, _ = layout[str(rules.routes[side][0])]
        out = 1 + (0.9 + 0.6 * size) / radius
        corner = _turned((-arm / 2 - 1.6, -arm / 2 - 1.6), lane / 4)
        layout[cell_of(rules, side, START)] = *(corner if is_a_cross else (x * out, y * out)), size
    return layout


def _lanes(rules: TrackRules, lanes: Lanes) -> _Layout:
    """Two short ones lie along a single row of shared squares. Others stand below and above."""
    size = _start_size(rules)
    lie_along = lanes.number == 2 and lanes.start + lanes.end + 2 <= lanes.shared <= _LONGEST_ROW
    columns = lanes.shared if lie_along else max(ceil(sqrt(2.5 * lanes.shared)), lanes.number)
    layout = _to_and_fro(lanes.common, columns)
    top, beyond = min(y for _, y, _ in layout.values()), 0.75 + size / 2
    for lane in range(lanes.number):
        opening, closing = lanes.opening(lane)[::-1], lanes.closing(lane)
        start, home = (cell_of(rules, lane, square) for square in (START, rules.squares))
        if lie_along:
            y = 1 - 2 * lane
            layout |= {str(square): (at, y, 1) for at, square in enumerate(opening)}
            layout |= {str(square): (columns - 1 - at, y, 1) for at, square in enumerate(closing)}
            layout[start] = max(0, lanes.start - 1), y * (bool(opening) + beyond), size
            layout[home] = columns - max(1, lanes.end), y * (bool(closing) + beyond), size
        else:
            x = (columns - 1) / 2 + (lane - (lanes.number - 1) / 2) * (size + 0.2)
            layout |= {str(square): (x, 1.6 + at, 1) for at, square in enumerate(opening)}
            layout |= {str(square): (x, top - 1.6 - at, 1) for at, square in enumerate(closing)}
            layout[start] = x, 0.6 + lanes.start + beyond, size
            layout[home] = x, top - 0.6 - lanes.end - beyond, size
    return layout
