"""The dice table, as the turn loop sees it."""

from collections.abc import Mapping
from random import Random
from typing import Any

from builder.engine.decisions import Decision, pick_option
from builder.engine.deck import NO_CARDS, Deck
from builder.engine.events import EVERYONE
from builder.engine.round import Round
from builder.engine.turn_order import order_in
from builder.engine.turns import TURN_EVENTS, TurnTable, starting_points
from builder.engine.words import counted
from builder.tables.dice.board import DiceView
from builder.tables.dice.house_rules import DiceHouseRules
from builder.tables.dice.rules import BANK, ROLL, DiceRules
from builder.tables.dice.state import DICE_ROLLED, DiceState, Foreseen
from builder.tables.dice.weighing import DiceWeigher

MOST_DICE, MOST_FACES = 3, 12
_EVENT_KEYS = {
    **TURN_EVENTS,
    "bank": ("seat", "points", "total"),
    "bust": ("seat", "points"),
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

    @classmethod
    def usual_deck(cls, options: Mapping[str, Any]) -> Deck:
        return NO_CARDS

    def start(self, round_: Round) -> DiceState:
        rules = self.rules
        if not (rules.dice <= MOST_DICE and 1 <= rules.bust_face <= rules.faces <= MOST_FACES):
            raise ValueError("the dice table has no such dice")
        banked = starting_points(round_)
        self.context.emit("start", {"banked": list(banked)}, EVERYONE)
        return DiceState(rules, banked, round_.seats[0])

    @classmethod
    def imagine(cls, view: DiceView, rng: Random) -> DiceState:
        board = view.table
        turns = board.turns_begun - 1
        state = DiceState(view.rules, tuple(board.banked), board.turn or 0, turns, board.at_risk)
        if view.rules.house_rules:
            state.extra_turns = order_in(view.fact, view.rules).extra
            if any(worths := DiceWeigher(view).roll_worths()):
                state.foreseen = Foreseen(turns, state.side, *worths)
        return state

    def question(self, state: DiceState) -> Decision:
        points = counted(state.at_risk, "point")
        if state.has_enough:
            prompt = f"You have enough: bank your {points} to win."
        elif state.at_risk:
            prompt = f"Bank your {points}, or roll for more? A {self.rules.bust_face} loses them."
        else:
            prompt = "It is your turn."
        labels = {ROLL: "Roll again" if state.at_risk else "Roll", BANK: f"Bank {state.at_risk}"}
        return pick_option(
            state.seat, self.move_kind, prompt, {m: labels[m] for m in state.legal()}
        )

    def add_points(self, round_: Round, state: DiceState) -> None:
        sides = zip(round_.standings.sides, starting_points(round_), state.banked, strict=True)
        with self.context.because("table"):
            for side, began_with, banked in sides:
                for seat in side:
                    round_.add_points(seat, banked - began_with, "Points banked")
