"""A game of dice as it stands, and what each move does to it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

from builder.engine.events import EVERYONE
from builder.engine.moments import Moment
from builder.engine.turns import TurnState, World
from builder.engine.words import counted, listed, who
from builder.tables.dice import evaluator
from builder.tables.dice.rules import BANK, ROLL, DiceRules

DICE_ROLLED = Moment("dice-rolled", "a player rolls the dice")


@dataclass(slots=True)
class DiceState(TurnState):
    rules: DiceRules
    banked: tuple[int, ...]
    """By side. A seat's side is its number modulo the number of sides."""
    seat: int
    turns: int = 0
    at_risk: int = 0

    @property
    def side(self) -> int:
        return self.seat % len(self.banked)

    @property
    def has_enough(self) -> bool:
        """Whether banking now would win."""
        return 0 < self.rules.target_score <= self.banked[self.side] + self.at_risk

    def copy(self) -> Self:
        return type(self)(self.rules, self.banked, self.seat, self.turns, self.at_risk)

    def key(self) -> Hashable:
        return self.banked, self.turns, self.at_risk

    def legal(self) -> Sequence[str]:
        if self.has_enough:
            return (BANK,)
        return (ROLL, BANK) if self.at_risk else (ROLL,)

    def apply(self, move: str, world: World) -> None:
        if move == ROLL:
            self._roll(world)
        else:
            self._bank(world)

    def result(self) -> Sequence[int] | None:
        rules, best = self.rules, max(self.banked)
        out_of_turns = 0 < rules.turns_each * rules.players <= self.turns
        if not (out_of_turns or 0 < rules.target_score <= best):
            return None
        return [s for s in range(rules.players) if self.banked[s % len(self.banked)] == best]

    def standing(self) -> Sequence[float]:
        """Points at risk count as banked, with the turn gone: the mover can have that at will."""
        banked, seat, turns = list(self.banked), self.seat, self.turns
        if self.at_risk:
            banked[self.side] += self.at_risk
            seat, turns = self.rules.left_of(seat), turns + 1
        chances = evaluator.chances(self.rules, banked, seat, turns)
        return chances * (self.rules.players // len(chances))

    def _roll(self, world: World) -> None:
        rules, seat = self.rules, self.seat
        dice = [world.lot("dice", range(1, rules.faces + 1)) for _ in range(rules.dice)]
        busts = rules.bust_face in dice
        lost, self.at_risk = self.at_risk, 0 if busts else self.at_risk + sum(dice)
        thrown = {"seat": seat, "dice": dice, "at_risk": self.at_risk}
        text = f"{who(seat)} rolled {listed(map(str, dice))}."
        world.emit("roll", {**thrown, "text": text}, EVERYONE, "table")
        world.reach(DICE_ROLLED)
        if busts:
            text = f"{who(seat)} went bust" + (f", and lost {lost}." if lost else ".")
            world.emit("bust", {"seat": seat, "points": lost, "text": text}, EVERYONE, "table")
            self._end_turn()

    def _bank(self, world: World) -> None:
        seat, side, points = self.seat, self.side, self.at_risk
        total = self.banked[side] + points
        self.banked = (*self.banked[:side], total, *self.banked[side + 1 :])
        text = f"{who(seat)} banked {counted(points, 'point')}, for a total of {total}."
        banking = {"seat": seat, "points": points, "total": total, "text": text}
        world.emit("bank", banking, EVERYONE, "table")
        self._end_turn()

    def _end_turn(self) -> None:
        self.seat, self.turns, self.at_risk = self.rules.left_of(self.seat), self.turns + 1, 0
