"""A game of dice as it stands, and what each move does to it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple, Self

from builder.engine.events import EVERYONE
from builder.engine.moments import Moment
from builder.engine.turns import TurnState, World
from builder.engine.words import counted, listed, who
from builder.tables.dice import evaluator
from builder.tables.dice.rules import BANK, ROLL, DiceRules

DICE_ROLLED = Moment("dice-rolled", "a player rolls the dice")


class Foreseen(NamedTuple):
    """What house rules are expected to add to the rolls of one turn, in points to its side."""

    turn: int
    side: int
    next_roll: float
    later_roll: float
    so_far: float = 0

    def after_a_roll(self) -> "Foreseen":
        return self._replace(next_roll=self.later_roll, so_far=self.so_far + self.next_roll)


@dataclass(slots=True)
class DiceState(TurnState):
    rules: DiceRules
    banked: tuple[int, ...]
    """By side. A seat's side is its number modulo the number of sides."""
    seat: int
    turns: int = 0
    at_risk: int = 0
    extra_turns: int = 0
    foreseen: Foreseen | None = None
    """Only in a bot's search."""

    @property
    def side(self) -> int:
        return self.seat % len(self.banked)

    @property
    def has_enough(self) -> bool:
        """Whether banking now would win."""
        return 0 < self.rules.target_score <= self.banked[self.side] + self.at_risk

    def copy(self) -> Self:
        return type(self)(
            self.rules,
            self.banked,
            self.seat,
            self.turns,
            self.at_risk,
            self.extra_turns,
            self.foreseen,
        )

    def key(self) -> Hashable:
        return self.banked, self.turns, self.at_risk, self.foreseen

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
        out_of_turns = 0 < rules.turns_each * rules.players <= self.turns - self.extra_turns
        if not (out_of_turns or 0 < rules.target_score <= best):
            return None
        return self.leaders()

    def leaders(self) -> Sequence[int]:
        best = max(self.banked)
        return [seat for seat in range(self.rules.players) if self.total_of(seat) == best]

    def total_of(self, seat: int) -> int:
        return self.banked[seat % len(self.banked)]

    def add_to_total(self, seat: int, points: int) -> int:
        """Returns the new total of the seat's side."""
        side, total = seat % len(self.banked), self.total_of(seat) + points
        self.banked = (*self.banked[:side], total, *self.banked[side + 1 :])
        return total

    def break_off(self, next_seat: int) -> None:
        self.seat, self.turns, self.at_risk = next_seat, self.turns + 1, 0

    def standing(self) -> Sequence[float]:
        """Points at risk count as banked, with the turn gone: the mover can have that at will."""
        banked: list[float] = list(self.banked)
        seat, turns = self.seat, self.turns - self.extra_turns
        if self.at_risk:
            banked[self.side] += self.at_risk
            seat, turns = self.rules.left_of(seat), turns + 1
        if foreseen := self.foreseen:
            # Points that are only expected can neither win the game nor undo a win.
            had, short = banked[foreseen.side], (self.rules.target_score or inf) - 1
            banked[foreseen.side] = had if had > short else min(had + foreseen.so_far, short)
        chances = evaluator.chances(self.rules, banked, seat, turns)
        return chances * (self.rules.players // len(chances))

    def _roll(self, world: World) -> None:
        rules, seat = self.rules, self.seat
        dice = [world.lot("dice", range(1, rules.faces + 1)) for _ in range(rules.dice)]
        if self.foreseen and self.foreseen.turn == self.turns:
            self.foreseen = self.foreseen.after_a_roll()
        busts = rules.bust_face in dice
        lost, self.at_risk = self.at_risk, 0 if busts else self.at_risk + sum(dice)
        thrown = {"seat": seat, "dice": dice, "at_risk": self.at_risk}
        text = f"{who(seat)} rolled {listed(map(str, dice))}."
        world.emit("roll", {**thrown, "text": text}, EVERYONE, "table")
        world.reach(DICE_ROLLED)
        if busts:
            text = f"{who(seat)} went bust" + (f", and lost {lost}." if lost else ".")
            world.emit("bust", {"seat": seat, "points": lost, "text": text}, EVERYONE, "table")
            self.break_off(self.rules.left_of(seat))

    def _bank(self, world: World) -> None:
        seat, points = self.seat, self.at_risk
        total = self.add_to_total(seat, points)
        text = f"{who(seat)} banked {counted(points, 'point')}, for a total of {total}."
        banking = {"seat": seat, "points": points, "total": total, "text": text}
        world.emit("bank", banking, EVERYONE, "table")
        self.break_off(self.rules.left_of(seat))
