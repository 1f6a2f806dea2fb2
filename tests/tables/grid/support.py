"""A game on the grid, played move by move through the real match."""

from builder.engine.match import Match
from builder.games import compile_design
from builder.tables.grid.routines import RUN, Routines
from tests.house_rules.support import with_rules
from tests.scripted import answered, design
from tests.tables.in_turns import InTurns

_FACES = {
    "x": "black",
    "o": "white",
    "r": "red",
    "X": "black king",
    "O": "white king",
    "#": "missing",
}
_SIGNS = {face: sign for sign, face in _FACES.items()}


def painted(picture):
    """Rows from the top, with spaces between. A dot is empty."""
    rows = picture.split()
    cells = {
        f"{'abcdefghij'[column]}{len(rows) - down}": _FACES[sign]
        for down, row in enumerate(rows)
        for column, sign in enumerate(row)
        if sign != "."
    }
    return {"painted": cells, "columns": len(rows[0]), "rows": len(rows), "start": "empty"}


class Game(InTurns):
    def __init__(self, game="tic-tac-toe", add="", remove="", on="", rules=(), **settings):
        made = design(game, add, remove, **(painted(on) if on else {}), **settings)
        self.compiled = compile_design(with_rules(made, *rules))
        assert not self.compiled.cautions or settings.get("max_turns"), self.compiled.cautions
        self.match = Match(self.compiled.rules)
        self.match.go_on()

    @classmethod
    def of(cls, rules):
        game = cls.__new__(cls)
        game.match = Match(rules)
        game.match.go_on()
        return game

    @property
    def stones(self):
        """As the seats see them, from the events."""
        return {cell: stone.face for cell, stone in self.match.view(0).table.stones.items()}

    @property
    def picture(self):
        plan, shown = self.match.rules.plan, self.stones
        signs = "".join(
            "#" if c in plan.missing else _SIGNS.get(shown.get(c), ".") for c in plan.cells
        )
        rows = [signs[at : at + plan.columns] for at in range(0, len(signs), plan.columns)]
        return " ".join(reversed(rows))

    def play(self, moves):
        for move in moves.split():
            assert answered(self.match, self.asked.seat, move), f"{move} not in {self.legal}"
        return self


def plain_routines(monkeypatch):
    """Whatever an earlier test has compiled."""
    for name in Routines.__slots__:
        monkeypatch.setattr(RUN, name, getattr(Routines(), name))
