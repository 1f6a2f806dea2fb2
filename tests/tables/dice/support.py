"""A game of dice, in which the test says what each die shows."""

from builder.engine.match import Match
from builder.games import compile_design
from tests.house_rules.support import with_rules
from tests.scripted import answered, design
from tests.tables.in_turns import InTurns


class Game(InTurns):
    def __init__(self, game="pig", add="", remove="", rules=(), **settings):
        compiled = compile_design(with_rules(design(game, add, remove, **settings), *rules))
        assert all(wire.plays for wire in compiled.house_rules), compiled.cautions
        self.match, self._faces = Match(compiled.rules, chance=self), []
        self.match.go_on()

    def draw(self, what, lots):
        return lots.index(self._faces.pop(0))

    @property
    def board(self):
        return self.match.view(None).table

    def play(self, move, *faces):
        self._faces = list(faces)
        assert answered(self.match, self.asked.seat, move), f"{move} is not in {self.legal}"
        assert not self._faces
        return self

    def roll(self, *faces):
        """As often as it takes to show them all."""
        self._faces = list(faces)
        while self._faces:
            assert answered(self.match, self.asked.seat, "roll")
        return self

    def bank(self):
        return self.play("bank")
