"""Figures for each cell of a board, or for each kind of card."""

from builder.engine.boards import Cell
from builder.engine.rules import Rules
from builder.lab.estimates import Estimate, wilson
from builder.lab.tally import Sums, Tally
from builder.tables import spec_of
from builder.tables.measures import on_cell

FEWEST_GAMES = 10
"""A cell that was counted less often has no figure."""

BoardMaps = dict[str, dict[Cell, Estimate]]


def maps_of(rules: Rules, tally: Tally) -> BoardMaps:
    measures = spec_of(rules).measures
    cells, maps = measures.kinds(rules) if measures.kinds else (), BoardMaps()
    if measures.plan:
        plan = measures.plan(rules)
        cells = [cell for cell in plan.cells if cell not in plan.missing]
    for name, about in measures.maps.items():
        maps[name] = {}
        for cell in cells:
            sums = tally.ratios.get(on_cell(name, cell), Sums())
            cases = tally.matches if about.of_all_matches else sums.bottom
            if about.of_all_matches or cases >= FEWEST_GAMES:
                # Several cases in one match are not independent, so they narrow nothing.
                maps[name][cell] = wilson(sums.top / cases, min(cases, tally.matches))
    return {name: found for name, found in maps.items() if any(e.value for e in found.values())}
