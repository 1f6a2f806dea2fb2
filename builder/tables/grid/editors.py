"""The grid's part in the inspector: its board is painted."""

from dataclasses import replace

from builder.engine.boards import Diagram, king
from builder.tables.editors import BoardEditor, TableEditors
from builder.tables.grid.rules import EMPTY, MISSING, GridRules
from builder.tables.grid.start import starting_stones


def _unpainted(rules: GridRules) -> Diagram:
    bare = replace(rules, painted={})
    return Diagram(bare.plan, tuple(starting_stones(bare).items()))


def _faces(rules: GridRules) -> list[str]:
    return [*rules.colours, *map(king, rules.colours if rules.promotes else ())]


EDITORS = TableEditors(board=BoardEditor(_unpainted, _faces, MISSING, EMPTY))
