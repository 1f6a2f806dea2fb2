"""The grid table, as the turn loop sees it."""

from collections.abc import Mapping
from copy import copy
from typing import Any, ClassVar

from builder.engine.events import EVERYONE
from builder.engine.round import Round
from builder.engine.turns import TURN_EVENTS, RealWorld, TurnRound, TurnTable, starting_points
from builder.tables.grid.board import GridView
from builder.tables.grid.ending import ending_of, points_for
from builder.tables.grid.house_rules import GridHouseRules
from builder.tables.grid.kernel import layout as at
from builder.tables.grid.kernel.arrays import start_of
from builder.tables.grid.notation import PASS, SWAP
from builder.tables.grid.rules import GridRules
from builder.tables.grid.start import starting_stones
from builder.tables.grid.state import CAPTURED, PIECE_PLACED, GridState
from builder.tables.grid.telling import tell_points

POSITION = "position"
"""In the `about` of a move's decision: the kernel's position, all of which is public."""
_EVENT_KEYS = {
    **TURN_EVENTS,
    "capture": ("seat", "cells"),
    "colours": ("seat", "first"),
    "count": ("points",),
    "crown": ("seat", "at"),
    "end": ("why", "cells"),
    "flip": ("seat", "cells"),
    "out": ("seat",),
    "pass": ("seat",),
    "place": ("seat", "at"),
    "set-up": ("first", "stones"),
    "step": ("seat", "from", "to"),
}


class GridTable(TurnTable):
    id = "grid"
    seats = range(2, at.MOST_COLOURS + 1)
    scores_points = True
    rules_type, view_type = GridRules, GridView
    event_keys = _EVENT_KEYS
    moments = (*TurnTable.moments, PIECE_PLACED, CAPTURED)
    house_rules = GridHouseRules()
    move_labels: ClassVar = {PASS: "Pass", SWAP: "Swap colours"}

    rules: GridRules

    def deal(self, round_: TurnRound) -> None:
        """The board is set up now, so that rules which run before play can count its pieces."""
        super().deal(round_)
        rules, seat = self.rules, round_.seats[0]
        if len(rules.colours) < 2:
            raise ValueError("the grid needs two sides")
        first = seat % len(rules.colours)
        state = round_.state = GridState(rules, start_of(rules, first), seat)
        for side, points in enumerate(starting_points(round_)):
            state.add_points(side, points)
        joined = {"all": "Opposite edges join.", "sides": "The left and right edges join."}
        set_up = {"first": first, "stones": starting_stones(rules)}
        world = RealWorld(round_)
        world.emit("set-up", {**set_up, "text": joined.get(rules.wrap, "")}, EVERYONE, "wrap")
        if rules.ends_on_a_count:
            tell_points(state, world)

    def about_move(self, state: GridState) -> Mapping[str, Any]:
        return {POSITION: copy(state.pos)}

    def turn_handling_ms(self) -> int:
        """To study the board."""
        return 6000

    def judge_a_draw(self, round_: Round) -> None:
        """It would be safe for ever, so where losers take letters it counts against who began."""
        began = round_.standings.side_of(round_.seats[0])
        round_.decide((), began if self.rules.goal == "loser" else ())

    def add_points(self, round_: Round, state: GridState) -> None:
        context = self.context
        if state.result() is not None:
            ending, option = ending_of(state)
            context.emit("end", ending, EVERYONE, self.rules.cause(option))
        for seat in range(self.rules.players if self.rules.ends_on_a_count else 0):
            for points, why, option in points_for(state, seat):
                with context.crediting(self.rules.cause(option) or self.rules.cause("goal")):
                    round_.add_points(seat, points, why)
            if round_.standings.scale.counts_rounds:
                round_.add_points(seat, state.points_of(seat) - round_.points[seat], "House rules")
