"""A turn in which throws add up until they are banked, or lost."""

from collections.abc import Sequence
from math import inf

from builder.engine.turns import World
from builder.tables.dice import evaluator
from builder.tables.dice.notation import BANK, ROLL
from builder.tables.dice.state import DiceState


class AddingState(DiceState):
    __slots__ = ()

    @property
    def has_enough(self) -> bool:
        """Whether the turn's points reach the target."""
        return 0 < self.rules.target_score <= self.banked[self.side] + self.at_risk

    def legal(self) -> Sequence[str]:
        if not self.throws:
            return self.opening_moves()
        return (BANK,) if self.has_enough else (ROLL, BANK)

    def apply(self, move: str, world: World) -> None:
        if self.rules.pool and not self.throws:
            self.draft(move, world)
        elif move == BANK:
            self.bank(self.at_risk, world)
        else:
            if self.foreseen and self.foreseen.turn == self.turns:
                self.foreseen = self.foreseen.after_a_roll()
            if self.throw((), True, world):
                self.break_off(self.rules.left_of(self.seat))

    def standing(self) -> Sequence[float]:
        """Points at risk count as banked, with the turn gone: the mover can have that at will."""
        banked: list[float] = list(self.banked)
        seat, turns = self.seat, self.turns - self.extra_turns
        if self.hand:
            banked[self.side] = self.total_with(self.at_risk)
            seat, turns = self.rules.left_of(seat), turns + 1
        if foreseen := self.foreseen:
            # Points that are only expected can neither win the game nor undo a win.
            had, short = banked[foreseen.side], (self.rules.target_score or inf) - 1
            banked[foreseen.side] = had if had > short else min(had + foreseen.so_far, short)
        return evaluator.chances(self.rules, banked, seat, turns)
