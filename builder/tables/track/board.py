"""What everyone at the track can see of the race, which is all of it."""

from functools import cached_property

from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.track.evaluator import Evaluator, evaluator_for
from builder.tables.track.position import Position
from builder.tables.track.rules import TrackRules
from builder.tables.track.state import TrackState, all_held


class TrackBoard(TableBoard):
    def __init__(self, rules: TrackRules) -> None:
        self._rules = rules
        self.squares: list[list[int]] = []
        """By side, and then by piece."""
        self.held = [all_held(rules)] * rules.players
        self.turn = 0
        self.dice: list[int] = []
        self.throws: tuple[int, ...] = ()
        """Of this turn, until a piece has moved."""
        self.thrown: list[list[list[int]]] = [[] for _ in range(rules.players)]
        """By seat, the dice with which each of its turns ended."""
        self._has_thrown = False

    @cached_property
    def evaluator(self) -> Evaluator:
        return evaluator_for(self._rules)

    def fold(self, event: Event, views: Views) -> None:
        data = event.data
        match event.type:
            case "turn":
                self.turn, self.throws, self._has_thrown = data["seat"], (), False
            case "roll":
                thrown = self.thrown[data["seat"]]
                thrown[len(thrown) - self._has_thrown :] = [data["dice"]]
                self.dice, self.throws, self._has_thrown = data["dice"], tuple(data["throws"]), True
            case "step":
                own = self.squares[data["seat"] % len(self.squares)]
                own[own.index(data["from"])] = data["to"]
            case "land" | "pass" | "bust":
                self.throws = ()
            case "spend":
                held = list(self.held[data["seat"]])
                held.remove(data["number"])
                if self._rules.highest_card:
                    held, self.throws = held or list(all_held(self._rules)), (data["number"],)
                self.held[data["seat"]] = tuple(held)
            case "start":
                self.squares = [list(own) for own in data["squares"]]


class TrackView(View):
    board_type = TrackBoard
    rules: TrackRules
    table: TrackBoard


def state_seen(view: TrackView) -> TrackState:
    rules, board, lines = view.rules, view.table, view.table.evaluator.lines
    places = tuple(
        tuple(sorted(map(line.place_of.__getitem__, own)))
        for line, own in zip(lines, board.squares, strict=True)
    )
    position, delays = Position(rules, lines, places), (0.0,) * len(lines)
    return TrackState(
        position, board.evaluator, board.turn, tuple(board.held), delays, throws=board.throws
    )
