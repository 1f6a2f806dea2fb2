"""The pieces that are on the board when a game begins."""

from builder.engine.boards import PLACE_OF, Cell, cell_name, colour_of
from builder.tables.grid.rules import GridRules

_MOST_ROWS = 3


def starting_stones(rules: GridRules) -> dict[Cell, str]:
    """By cell, a face. Pieces of a colour that nobody plays are left off."""
    pattern = {"centre": _centre, "rows": _rows}.get(rules.start)
    faces = {**(pattern(rules) if pattern else {}), **rules.painted}
    return {
        cell: face if rules.promotes else colour_of(face)
        for cell in rules.plan.cells
        if colour_of(face := faces.get(cell, "")) in rules.colours
    }


def rows_from_home(rules: GridRules, colour: int, cell: Cell) -> int:
    """Colours start from the bottom, and then clockwise; two start opposite each other."""
    column, row = PLACE_OF[cell]
    from_edges = row, column, rules.rows - 1 - row, rules.columns - 1 - column
    return from_edges[home_edge(rules, colour)]


def home_edge(rules: GridRules, colour: int) -> int:
    """0 is the bottom, 1 the left, 2 the top and 3 the right."""
    return colour * 2 if len(rules.colours) == 2 else colour


def _centre(rules: GridRules) -> dict[Cell, str]:
    left, low = rules.columns // 2 - 1, rules.rows // 2 - 1
    round_the_middle = (left, low + 1), (left + 1, low + 1), (left + 1, low), (left, low)
    colours = rules.colours * (2 if len(rules.colours) == 2 else 1)
    return {cell_name(*at): colour for at, colour in zip(round_the_middle, colours, strict=False)}


def _rows(rules: GridRules) -> dict[Cell, str]:
    """Up to three rows each, with a gap between. A corner that two could claim stays empty."""
    are_two = len(rules.colours) == 2
    across = rules.rows if are_two else min(rules.rows, rules.columns) // 2 + 1
    deep = max(1, min(_MOST_ROWS, across // 2 - 1))
    on_dark_only = rules.steps.endswith("diagonal") and not rules.is_hexagonal
    stones = {}
    for cell in rules.plan.cells:
        edges = range(2) if are_two else range(4)
        near = [colour for colour in edges if rows_from_home(rules, colour, cell) < deep]
        is_used = not (on_dark_only and sum(PLACE_OF[cell]) % 2)
        if is_used and len(near) == 1 and near[0] < len(rules.colours):
            stones[cell] = rules.colours[near[0]]
    return stones
