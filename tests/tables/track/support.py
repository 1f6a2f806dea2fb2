"""A race, played throw by throw through the real match."""

from builder.engine.context import MatchContext
from builder.engine.match import Match
from builder.games import compile_design
from builder.tables.track.lines import lines_of
from tests.house_rules.support import with_rules
from tests.scripted import answered, design
from tests.tables.in_turns import InTurns

PLAIN = {"squares": 20, "jumps": {}}
_NOT_PLAIN = "special-squares finish-on-exact-number"


def race(add="", rules=(), **settings):
    """Twenty plain squares, unless the settings say otherwise."""
    made = design("snakes-and-ladders", "", _NOT_PLAIN, **{**PLAIN, **settings})
    for block in add.split():
        made = made.with_block(block)
    return with_rules(made, *rules)


class Race(InTurns):
    def __init__(self, monkeypatch, made, at=()):
        """`at` gives, by side, the squares on which its pieces start."""
        self.compiled, self._faces = compile_design(made), []
        assert all(wire.plays for wire in self.compiled.house_rules), self.compiled.cautions
        monkeypatch.setattr(MatchContext, "lot", lambda *_: self._faces.pop(0))
        self.match = Match(self.compiled.rules)
        self.match.go_on()
        self._put(at)

    def _put(self, at):
        state, context = self.match.round.state, self.match.context
        for side, squares in enumerate(at):
            for square in filter(None, squares):
                place = lines_of(state.rules)[side].place_of[square]
                state.position = state.position.moved(side, 0, place)
                context.emit("step", {"seat": side, "from": 0, "to": square, "by": 0}, None)

    @property
    def squares(self):
        """As the seats see them, from the events."""
        return [sorted(own) for own in self.match.view(0).table.squares]

    def play(self, *moves):
        """A number or a tuple is a throw, and `("roll-on", 3)` a move that throws."""
        for move in moves:
            name, *faces = move if isinstance(move, tuple) else (move,)
            if isinstance(name, int):
                name, faces = "roll", [name, *faces]
            self._faces = faces
            assert answered(self.match, self.asked.seat, name), f"{move} not in {self.legal}"
        return self

    def choose(self, answer):
        assert answered(self.match, self.asked.seat, answer)
        return self
