"""What everyone at the dice table can see of the game, which is all of it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.events import Event
from builder.engine.view import TableBoard, View, Views
from builder.tables.dice.adding import AddingState
from builder.tables.dice.keeping import KeepingState
from builder.tables.dice.rules import DiceRules
from builder.tables.dice.state import DiceState


class Die(NamedTuple):
    face: int
    throw: int
    """The number, in this game, of the throw that it shows."""


class DiceBoard(TableBoard):
    def __init__(self, rules: DiceRules) -> None:
        self.banked = [0] * len(rules.standing_sides())
        """By side."""
        self.cards: list[dict[str, int]] = [{} for _ in self.banked]
        """By side and by box, what it has scored."""
        self.turn: int | None = None
        self.turns_begun = 0
        self.at_risk = 0
        self.dice: list[Die] = []
        """As they lie in the tray."""
        self.pool: list[int] = []
        self.throws: list[list[list[int]]] = [[] for _ in range(rules.players)]
        """By seat, all that it has thrown in this game."""
        self.throws_made, self.has_dice = 0, False
        """In this turn. After a bust it has none."""
        self._dice_each, self._count = rules.dice, 0

    def fold(self, event: Event, views: Views) -> None:
        data = event.data
        match event.type:
            case "start":
                self.banked = list(data["banked"])
            case "turn":
                self.turn, self.turns_begun = data["seat"], self.turns_begun + 1
                self.at_risk, self.throws_made, self.has_dice = 0, 0, False
            case "roll":
                self._lay(data.get("kept", ()), data["dice"])
                self.at_risk, self.has_dice = data["at_risk"], True
                self.throws_made += 1
                self.throws[data["seat"]].append(data["dice"])
            case "bust":
                self.has_dice = False
            case "pool":
                self.pool = list(data["dice"])
            case "take":
                self._take(data["dice"])
            case "total":
                self.banked[data["seat"] % len(self.banked)] = data["total"]
            case "bank":
                side = data["seat"] % len(self.banked)
                self.banked[side], self.at_risk = data["total"], 0
                self.cards[side] |= {data["box"]: data["points"]} if "box" in data else {}

    def _lay(self, kept: Sequence[int], thrown: Sequence[int]) -> None:
        """A die that is kept stays where it lies."""
        self._count += 1
        staying, fresh = Counter(kept), (Die(face, self._count) for face in thrown)
        if not kept:
            self.dice = list(fresh)
        for place, die in enumerate(self.dice if kept else ()):
            staying[die.face] -= 1
            self.dice[place] = die if staying[die.face] >= 0 else next(fresh)

    def _take(self, faces: Sequence[int]) -> None:
        self.dice = self.dice if self.has_dice else []
        for face in faces:
            self.pool.remove(face)
            self.dice.append(Die(face, 0))
        self.at_risk, self.has_dice = sum(die.face for die in self.dice), True
        self.throws_made = int(len(self.dice) == self._dice_each)


class DiceView(View):
    board_type = DiceBoard
    rules: DiceRules
    table: DiceBoard


def state_type(rules: DiceRules) -> type[AddingState] | type[KeepingState]:
    return AddingState if rules.adds_throws else KeepingState


def state_seen(view: DiceView) -> DiceState:
    rules, board = view.rules, view.table
    filled = (
        sum(1 << at for at, box in enumerate(rules.boxes) if box.id in card) for card in board.cards
    )
    return state_type(rules)(
        rules,
        tuple(board.banked),
        board.turn or 0,
        board.turns_begun - 1,
        board.at_risk,
        tuple(sorted(die.face for die in board.dice)) if board.has_dice else (),
        board.throws_made,
        tuple(board.pool),
        tuple(filled),
    )
