"""A turn in which dice are thrown again, and only those that it ends with are scored."""

from collections.abc import Sequence
from itertools import combinations

from builder.engine.turns import World
from builder.tables.dice import evaluator
from builder.tables.dice.notation import BANK, FILL, keeping, kept_in
from builder.tables.dice.state import DiceState


class KeepingState(DiceState):
    """After a bust on a card it has thrown, and has no hand: a box must be crossed out."""

    __slots__ = ()

    @property
    def open_boxes(self) -> dict[str, int]:
        """By move, the place of each on the mover's card."""
        boxes = enumerate(self.rules.boxes)
        return {FILL + box.id: at for at, box in boxes if not self.filled[self.side] >> at & 1}

    @property
    def is_risky(self) -> bool:
        """Whether the next throw could bust."""
        return self.rules.pushes and self.throws >= self.rules.throws_each

    def legal(self) -> Sequence[str]:
        rules = self.rules
        if not self.throws:
            return self.opening_moves()
        may_throw = self.hand and (rules.pushes or self.throws < rules.throws_each)
        sizes = range(rules.dice if rules.keeps else 1) if may_throw else ()
        kept = dict.fromkeys(each for size in sizes for each in combinations(self.hand, size))
        return [*map(keeping, kept), *(self.open_boxes or [BANK])]

    def apply(self, move: str, world: World) -> None:
        if self.rules.pool and not self.throws:
            self.draft(move, world)
        elif move == BANK:
            self.bank(sum(self.hand), world)
        elif move.startswith(FILL):
            box, side = self.open_boxes[move], self.side
            filled = self.filled[side] | 1 << box
            self.filled = (*self.filled[:side], filled, *self.filled[side + 1 :])
            self.bank(self.rules.boxes[box].score(self.hand), world, box)
        elif self.throw(kept_in(move), self.is_risky, world):
            self.hand = ()
            if not self.rules.boxes:
                self.break_off(self.rules.left_of(self.seat))

    def standing(self) -> Sequence[float]:
        """Between turns."""
        rules = self.rules
        if rules.boxes and not rules.target_score:
            return evaluator.chances_on_cards(rules, self.banked, self.filled)
        return evaluator.chances(rules, self.banked, self.seat, self.turns - self.extra_turns)
