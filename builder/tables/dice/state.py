"""A game of dice as it stands: the totals, the pool, and what all kinds of turn share."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from builder.engine.events import EVERYONE
from builder.engine.turns import DICE_ROLLED, TurnState, World, best_sides
from builder.engine.words import counted, listed, unmarked, who
from builder.tables.dice.notation import ROLL, TAKE
from builder.tables.dice.rules import DiceRules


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
    hand: tuple[int, ...] = ()
    """The dice that this turn has taken or thrown, from the lowest."""
    throws: int = 0
    """Made in this turn. Dice from the pool count as one."""
    pool: tuple[int, ...] = ()
    filled: tuple[int, ...] = ()
    """By side, a bit for each box."""
    extra_turns: int = 0
    foreseen: Foreseen | None = None
    """Only in a bot's search."""

    @property
    def side(self) -> int:
        return self.seat % len(self.banked)

    def copy(self) -> "DiceState":
        turn = self.seat, self.turns, self.at_risk, self.hand, self.throws, self.pool, self.filled
        return type(self)(self.rules, self.banked, *turn, self.extra_turns, self.foreseen)

    def key(self) -> Hashable:
        drafting = (self.pool, len(self.hand), bool(self.throws)) if self.rules.pool else ()
        return self.banked, self.turns, self.at_risk, self.foreseen, drafting

    def result(self) -> Sequence[int] | None:
        rules, best = self.rules, max(self.banked)
        out_of_turns = 0 < rules.turns_each * rules.players <= self.turns - self.extra_turns
        is_full = rules.boxes and self.filled[self.side].bit_count() == len(rules.boxes)
        return self.leaders() if out_of_turns or is_full or 0 < rules.target_score <= best else None

    def leaders(self) -> Sequence[int]:
        return best_sides(self.banked)

    def total_of(self, seat: int) -> int:
        return self.banked[seat % len(self.banked)]

    def add_to_total(self, seat: int, points: int) -> int:
        """Returns the new total of the seat's side."""
        side, total = seat % len(self.banked), self.total_of(seat) + points
        self.banked = (*self.banked[:side], total, *self.banked[side + 1 :])
        return total

    def total_with(self, points: int) -> int:
        """The mover's, once they are banked. Past an exact target it counts back."""
        total, target = self.banked[self.side] + points, self.rules.target_score
        return 2 * target - total if self.rules.exact and total > target else total

    def break_off(self, next_seat: int) -> None:
        self.seat, self.turns = next_seat, self.turns + 1
        self.at_risk, self.hand, self.throws = 0, (), 0

    def opening_moves(self) -> Sequence[str]:
        """Before the turn has its dice."""
        if len(self.pool) + len(self.hand) < self.rules.dice or not self.rules.pool:
            return (ROLL,)
        return [f"{TAKE}{face}" for face in dict.fromkeys(self.pool)]

    def draft(self, move: str, world: World) -> None:
        rules, seat = self.rules, self.seat
        if move == ROLL:
            self.pool = tuple(sorted(world.lot("dice", rules.die) for _ in range(rules.pool)))
            text = f"{who(seat)} threw a new pool: {listed(map(str, self.pool))}."
            world.emit(
                "pool", {"seat": seat, "dice": list(self.pool), "text": text}, EVERYONE, "pool"
            )
            return
        at = self.pool.index(int(move.removeprefix(TAKE)))
        taken, self.pool = self.pool[at : at + 1], self.pool[:at] + self.pool[at + 1 :]
        if len(self.hand) + 1 + len(self.pool) == rules.dice:  # There is nothing left to choose.
            taken, self.pool = taken + self.pool, ()
        self.hand = tuple(sorted(self.hand + taken))
        self.throws, self.at_risk = int(len(self.hand) == rules.dice), sum(self.hand)
        text = f"{who(seat)} took {listed(map(str, self.hand))}." * self.throws
        world.emit("take", {"seat": seat, "dice": list(taken), "text": text}, EVERYONE, "pool")

    def throw(self, kept: tuple[int, ...], is_risky: bool, world: World) -> bool:
        """Returns whether it busts."""
        rules, seat = self.rules, self.seat
        dice = [world.lot("dice", rules.die) for _ in range(rules.dice - len(kept))]
        busts = is_risky and rules.bust_face in dice
        self.hand, self.throws = tuple(sorted((*kept, *dice))), self.throws + 1
        lost = self.at_risk
        self.at_risk = 0 if busts else sum(self.hand) + lost * rules.adds_throws
        keeping = f"kept {listed(map(str, kept))}, and " if kept else ""
        thrown = {"seat": seat, "dice": dice, "kept": list(kept), "at_risk": self.at_risk}
        text = f"{who(seat)} {keeping}rolled {listed(map(str, dice))}."
        cause = "pushes" if is_risky else "throws_each" if self.throws > 1 else ""
        world.emit("roll", {**thrown, "text": text}, EVERYONE, cause)
        world.reach(DICE_ROLLED)
        if busts:
            text = f"{who(seat)} went bust{f', and lost {lost}' * bool(lost and not rules.boxes)}."
            world.emit("bust", {"seat": seat, "points": lost, "text": text}, EVERYONE, "pushes")
        return busts

    def bank(self, points: int, world: World, box: int | None = None) -> None:
        rules, seat = self.rules, self.seat
        is_over = self.total_with(points) != self.total_of(seat) + points
        total = self.add_to_total(seat, self.total_with(points) - self.total_of(seat))
        banking: dict[str, object] = {"seat": seat, "points": points, "total": total}
        did = f"banked {counted(points, 'point')}"
        if box is not None:
            banking["box"], name = rules.boxes[box].id, unmarked(rules.boxes[box].name)
            did = f"scored {points} for {name}" if points else f"crossed out {name}"
        how = "went past the target, and counted back to" if is_over else "for a total of"
        banking["text"] = f"{who(seat)} {did}, {how} {total}."
        cause = "exact" if is_over else "table" if box is None else "boxes"
        world.emit("bank", banking, EVERYONE, cause)
        self.break_off(rules.left_of(seat))
