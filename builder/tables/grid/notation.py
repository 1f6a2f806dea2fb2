"""Moves as people and logs name them: `c4`, `c4+c5`, `b6-a5`, `b6xd4`, `xc3`, `pass` and `swap`."""

import re
from functools import lru_cache

from builder.engine.boards import Cell
from builder.tables.grid.kernel import landing
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.arrays import game_of
from builder.tables.grid.rules import GridRules

PASS, SWAP = "pass", "swap"
_CELL = re.compile(r"[a-s]\d+")


def cells_in(name: str) -> list[Cell]:
    return _CELL.findall(name)


class MoveNames(dict[int, str]):
    """By the kernel's number. Each is worked out when it is first asked for."""

    def __init__(self, rules: GridRules) -> None:
        self.game, self.cells = game_of(rules), rules.plan.cells

    def __missing__(self, move: int) -> str:
        source, target = self.cells[at.source_of(move)], self.cells[at.target_of(move)]
        names = {
            at.STEP: f"{source}-{target}",
            at.JUMP: f"{source}x{target}",
            at.TAKE: f"x{target}",
            at.PASS: PASS,
            at.SWAP: SWAP,
        }
        self[move] = names.get(at.kind_of(move)) or "+".join(self._covered(move))
        return self[move]

    def _covered(self, move: int) -> list[Cell]:
        cells = [at.target_of(move)]
        while cells[-1] >= 0:
            cells.append(landing.next_of_tile(self.game, at.way_of(move), cells[-1], len(cells)))
        return [self.cells[cell] for cell in sorted(cells[:-1])]


names_for = lru_cache(maxsize=16)(MoveNames)
