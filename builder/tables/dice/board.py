"""What everyone at the dice table can see of the game, which is all of it."""

from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.dice.rules import DiceRules


class DiceBoard(TableBoard):
    def __init__(self, rules: DiceRules) -> None:
        self.banked = [0] * len(rules.standing_sides())
        """By side."""
        self.turn: int | None = None
        self.turns_begun = 0
        self.at_risk = 0
        self.dice: list[int] = []
        """As they lie after the last throw."""
        self.throws: list[list[list[int]]] = [[] for _ in range(rules.players)]
        """By seat, all that it has thrown in this game."""

    def fold(self, event: Event, views: Views) -> None:
        data = event.data
        match event.type:
            case "start":
                self.banked = list(data["banked"])
            case "turn":
                self.turn, self.turns_begun = data["seat"], self.turns_begun + 1
                self.at_risk = 0
            case "roll":
                self.dice, self.at_risk = data["dice"], data["at_risk"]
                self.throws[data["seat"]].append(self.dice)
            case "total":
                self.banked[data["seat"] % len(self.banked)] = data["total"]
            case "bank":
                self.banked[data["seat"] % len(self.banked)], self.at_risk = data["total"], 0


class DiceView(View):
    board_type = DiceBoard
    rules: DiceRules
    table: DiceBoard
