"""The track table, as the turn loop sees it."""

from random import Random
from typing import ClassVar

from builder.engine.events import EVERYONE
from builder.engine.moments import Phase, Phases
from builder.engine.round import Round
from builder.engine.turn_order import TURN_ORDER, order_in
from builder.engine.turns import DICE_ROLLED, TURN_EVENTS, RealWorld, TurnRound, TurnTable
from builder.engine.words import counted, who
from builder.tables.track.board import TrackView, state_seen
from builder.tables.track.evaluator import evaluator_for
from builder.tables.track.house_rules import TrackHouseRules
from builder.tables.track.lines import lines_of
from builder.tables.track.position import Position
from builder.tables.track.rules import COLOURS, MOST_FACES, START, TrackRules
from builder.tables.track.state import PIECE_HIT, PIECE_MOVED, TrackState, all_held
from builder.tables.track.weighing import delays_by_square

_EVENT_KEYS = {
    **TURN_EVENTS,
    "bust": ("seat",),
    "hit": ("seat", "at"),
    "land": ("seat", "at"),
    "pass": ("seat",),
    "roll": ("seat", "dice"),
    "spend": ("seat", "number"),
    "start": ("squares",),
    "step": ("seat", "from", "to"),
}


def _miss_a_turn(round_: TurnRound) -> None:
    state, seat, context = round_.state, round_.actor, round_.context
    assert seat is not None
    line = state.position.lines[seat % len(state.position.lines)]
    if line.squares[state.last_move.lands] in state.rules.miss_squares:
        order = order_in(context.fact, state.rules).owing(seat, -1)
        context.note(TURN_ORDER, None, order, text=f"{who(seat)} will miss a turn.")


class TrackTable(TurnTable):
    id = "track"
    seats = range(2, len(COLOURS) + 1)
    scores_points = True
    rules_type, view_type = TrackRules, TrackView
    event_keys = _EVENT_KEYS
    moments = (*TurnTable.moments, DICE_ROLLED, PIECE_MOVED, PIECE_HIT)
    phases: ClassVar[Phases] = {
        **TurnTable.phases,
        PIECE_MOVED: (Phase("miss_squares", _miss_a_turn),),
    }
    house_rules = TrackHouseRules()

    rules: TrackRules

    def deal(self, round_: TurnRound) -> None:
        """The pieces are set out now, so that rules which run before play can move them."""
        super().deal(round_)
        rules, sides = self.rules, len(self.rules.colours)
        ends_at_home = all(route[-1:] == (rules.squares,) for route in rules.routes)
        if not (ends_at_home and len(rules.routes) >= sides > 1):
            raise ValueError("the track has no route for each of two sides or more")
        if not 0 < len(rules.die_faces) <= MOST_FACES or min(rules.die_faces) < 0:
            raise ValueError("the track has no such dice")
        lines, text = lines_of(rules), ""
        position = Position(rules, lines, ((START,) * rules.pieces,) * sides)
        if rules.head_start:
            side = (rules.head_start_seat - 1) % sides
            steps = max(0, min(rules.head_start, lines[side].home - 1))
            position = position.moved(side, START, steps)
            text = f"{who(side)} had a head start of {counted(steps, 'square')}."
        held, delays = (all_held(rules),) * rules.players, (0.0,) * sides
        round_.state = TrackState(position, evaluator_for(rules), round_.seats[0], held, delays)
        squares = [[lines[s].squares[p] for p in own] for s, own in enumerate(position.places)]
        RealWorld(round_).emit("start", {"squares": squares, "text": text}, EVERYONE, "head_start")

    @classmethod
    def imagine(cls, view: TrackView, rng: Random) -> TrackState:
        state = state_seen(view)
        state.foreseen = delays_by_square(view)
        return state

    def turn_handling_ms(self) -> int:
        """To pick up the dice, and count out a move."""
        return 2500

    def add_points(self, round_: Round, state: TrackState) -> None:
        for seat in range(self.rules.players if self.rules.goal == "most" else 0):
            with self.context.because("goal"):
                steps = state.position.steps_made(seat % len(self.rules.colours))
                round_.add_points(seat, steps, "Squares advanced")
