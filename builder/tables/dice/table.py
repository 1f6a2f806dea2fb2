"""The dice table, as the turn loop sees it."""

from random import Random

from builder.engine.events import EVERYONE
from builder.engine.round import Round
from builder.engine.turn_order import order_in
from builder.engine.turns import DICE_ROLLED, TURN_EVENTS, TurnTable, starting_points
from builder.tables.dice.board import DiceView, state_seen, state_type
from builder.tables.dice.house_rules import DiceHouseRules
from builder.tables.dice.rules import MOST_BOXES, MOST_FACES, DiceRules
from builder.tables.dice.state import DiceState, Foreseen
from builder.tables.dice.weighing import DiceWeigher

_EVENT_KEYS = {
    **TURN_EVENTS,
    "bank": ("seat", "points", "total"),
    "bust": ("seat", "points"),
    "pool": ("seat", "dice"),
    "take": ("seat", "dice"),
    "roll": ("seat", "dice", "at_risk"),
    "start": ("banked",),
    "total": ("seat", "total"),
}


class DiceTable(TurnTable):
    id = "dice"
    seats = range(1, 7)
    move_kind, scores_points = "throw", True
    rules_type, view_type = DiceRules, DiceView
    event_keys = _EVENT_KEYS
    moments = (*TurnTable.moments, DICE_ROLLED)
    house_rules = DiceHouseRules()

    rules: DiceRules

    def start(self, round_: Round) -> DiceState:
        rules = self.rules
        faces = len(rules.die_faces) or rules.faces
        if not (1 <= faces <= MOST_FACES and rules.die[0] >= 0 and len(rules.boxes) <= MOST_BOXES):
            raise ValueError("the dice table has no such dice, or no such card")
        if 0 < rules.pool < rules.dice:
            raise ValueError("the pool is too small for a turn")
        banked = starting_points(round_)
        self.context.emit("start", {"banked": list(banked)}, EVERYONE)
        return state_type(rules)(rules, banked, round_.seats[0], filled=(0,) * len(banked))

    @classmethod
    def imagine(cls, view: DiceView, rng: Random) -> DiceState:
        state = state_seen(view)
        if view.rules.house_rules:
            state.extra_turns = order_in(view.fact, view.rules).extra
            if any(worths := DiceWeigher(view).roll_worths()):
                state.foreseen = Foreseen(state.turns, state.side, *worths)
        return state

    def turn_handling_ms(self) -> int:
        """To sort the dice, and write down a score."""
        return 0 if self.rules.adds_throws else 10_000

    def add_points(self, round_: Round, state: DiceState) -> None:
        sides = zip(round_.standings.sides, starting_points(round_), state.banked, strict=True)
        why = "The score card" if self.rules.boxes else "Points banked"
        with self.context.because("table"):
            for side, began_with, banked in sides:
                for seat in side:
                    round_.add_points(seat, banked - began_with, why)
