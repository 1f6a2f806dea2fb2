"""A race as it stands, and what each move does to it."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from builder.engine.events import EVERYONE
from builder.engine.moments import Moment
from builder.engine.turns import DICE_ROLLED, TurnState, World, best_sides
from builder.engine.words import listed, who
from builder.tables.track import telling
from builder.tables.track.evaluator import Evaluator
from builder.tables.track.lines import Move
from builder.tables.track.notation import REROLL, ROLL, ROLL_ON, STAY, card_in, card_move, move_from
from builder.tables.track.position import Position
from builder.tables.track.rules import START, TrackRules

PIECE_MOVED = Moment("piece-moved", "a player moves a piece")
PIECE_HIT = Moment("piece-hit", "a player sends a piece back")
_REROLL_WORTH = 0.45
"""In turns. A bot spends one only to gain more than this."""


@dataclass(slots=True)
class TrackState(TurnState):
    position: Position
    evaluator: Evaluator
    seat: int
    held: tuple[tuple[int, ...], ...]
    """By seat, its cards. With dice, a 1 for each reroll token."""
    delays: tuple[float, ...]
    """By side, the turns that a bot's search expects it to lose."""
    foreseen: Mapping[int, float] | None = None
    """Only in a search: by square, what landing there adds to those."""
    turns: int = 0
    throws: tuple[int, ...] = ()
    """Those of this turn that are still to be moved. A card counts as one."""
    _known: tuple[Position, int, tuple[int, ...], dict[str, Move]] | None = None
    """The last moves that were listed, and what for: a turn asks for them several times."""
    extra_turns: int = 0
    last_move: Move | None = None
    """Of the turn that has just ended, for house rules."""

    @property
    def rules(self) -> TrackRules:
        return self.position.rules

    @property
    def side(self) -> int:
        return self.seat % len(self.delays)

    def copy(self) -> Self:
        kept = self.position, self.evaluator, self.seat, self.held, self.delays, self.foreseen
        return type(self)(*kept, self.turns, self.throws, self._known)

    def key(self) -> Hashable:
        return self.position.places, self.seat, self.held, self.delays, self.turns, self.throws

    def piece_moves(self, throws: tuple[int, ...]) -> dict[str, Move]:
        position, side, known = self.position, self.side, self._known
        if known and known[0] is position and known[1] == side and known[2] == throws:
            return known[3]
        total, last, blocks = sum(throws), throws[-1], position.blocks_against(side)
        squares = position.lines[side].squares
        moves = {
            move_from(squares[source]): move
            for source in dict.fromkeys(position.places[side])
            if isinstance(move := position.attempt(side, source, total, last, blocks), Move)
        }
        self._known = position, side, throws, moves
        return moves

    def legal(self) -> Sequence[str]:
        if self.throws:
            return (*(self.piece_moves(self.throws) or [STAY]), *self._further_throws())
        if not self.position.rules.highest_card:
            return (ROLL,)
        cards = self.held[self.seat]
        return [card_move(card) for card in [c for c in cards if self.piece_moves((c,))] or cards]

    def _further_throws(self) -> list[str]:
        rules, further = self.rules, []
        if rules.bust_throw and sum(self.throws) < self.position.lines[self.side].home:
            further.append(ROLL_ON)
        if rules.rerolls and self.held[self.seat] and len(self.throws) == 1:
            further.append(REROLL)
        return further

    def apply(self, move: str, world: World) -> None:
        if move in (ROLL, ROLL_ON, REROLL):
            self._roll(move, world)
        elif card := card_in(move):
            self._play_card(card, world)
        else:
            self._finish(self.piece_moves(self.throws).get(move), world)
            return
        # Nobody is asked to make the only move that there is.
        if self.throws and not self._further_throws():
            moves = self.piece_moves(self.throws)
            if len(moves) < 2:
                self._finish(next(iter(moves.values()), None), world)

    def _hold(self, held: tuple[int, ...]) -> None:
        self.held = (*self.held[: self.seat], held, *self.held[self.seat + 1 :])

    def _roll(self, move: str, world: World) -> None:
        rules, seat = self.rules, self.seat
        if move == REROLL:
            self._hold(self.held[seat][1:])
            spent = {"seat": seat, "number": 1, "text": f"{who(seat)} spent a reroll."}
            world.emit("spend", spent, EVERYONE, "rerolls")
        dice = [world.lot("dice", rules.die_faces) for _ in range(rules.dice)]
        throw = sum(dice)
        self.throws = (*self.throws, throw) if move == ROLL_ON else (throw,)
        shown = str(throw) if rules.uses_coins or rules.dice == 1 else listed(map(str, dice))
        text = f"{who(seat)} threw {shown}."
        thrown = {"seat": seat, "dice": dice, "throws": list(self.throws), "text": text}
        world.emit("roll", thrown, EVERYONE, "bust_throw" if move == ROLL_ON else "table")
        if move == ROLL_ON and throw <= rules.bust_throw:
            lost = sum(self.throws) - throw
            text = f"{who(seat)} went bust{f', and lost a move of {lost}' * bool(lost)}."
            world.emit("bust", {"seat": seat, "text": text}, EVERYONE, "bust_throw")
            world.reach(DICE_ROLLED)
            self.break_off(rules.left_of(seat))

    def _play_card(self, card: int, world: World) -> None:
        left = tuple(each for each in self.held[self.seat] if each != card)
        self._hold(left or all_held(self.rules))
        self.throws = (card,)
        text = f"{who(self.seat)} played the {card}{', and took all cards back' * (not left)}."
        spent = {"seat": self.seat, "number": card, "text": text}
        world.emit("spend", spent, EVERYONE, "highest_card", "table")

    def _finish(self, move: Move | None, world: World | None) -> None:
        """With no world it goes untold."""
        rules, seat, side, before = self.rules, self.seat, self.side, self.position
        again = "again_on" * (0 < rules.again_on == self.throws[-1])
        hit = before.hit_on(side, move.rests) if move else []
        if move:
            square = before.lines[side].squares[move.lands]
            self._move(move, square, hit)
            again = again or "again_squares" * (square in rules.again_squares)
            again = again or "again_after_hit" * (rules.again_after_hit and bool(hit))
        if world:
            self._tell(world, before, move, hit, again)
        self.break_off(seat if again else rules.left_of(seat))
        self.last_move = move

    def _move(self, move: Move, lands_on: int, hit: list[tuple[int, int]]) -> None:
        side, position = self.side, self.position
        square = position.lines[side].squares[move.rests]
        for other, pieces in hit:
            for _ in range(pieces):
                position = position.moved(other, position.lines[other].place_of[square], START)
        self.position = position.moved(side, move.source, move.rests)
        if self.foreseen and lands_on in self.foreseen:
            delay = self.delays[side] + self.foreseen[lands_on]
            self.delays = (*self.delays[:side], delay, *self.delays[side + 1 :])

    def _tell(
        self,
        world: World,
        before: Position,
        move: Move | None,
        hit: list[tuple[int, int]],
        again: str,
    ) -> None:
        rules, seat = self.rules, self.seat
        if not rules.highest_card:
            world.reach(DICE_ROLLED)
        if move:
            telling.tell_move(world, before, seat, move)
            world.reach(PIECE_MOVED)
        else:
            world.emit("pass", {"seat": seat, "text": f"{who(seat)} could not move."}, EVERYONE)
        if move and hit:
            telling.tell_hit(world, rules, seat, before.lines[self.side].squares[move.rests], hit)
            world.reach(PIECE_HIT)
        if again and self.result() is None:
            world.emit("note", {"text": f"{who(seat)} earned another turn."}, EVERYONE, again)

    def break_off(self, next_seat: int) -> None:
        self.seat, self.turns, self.throws, self.last_move = next_seat, self.turns + 1, (), None

    def result(self) -> Sequence[int] | None:
        return self.position.finished or None

    def leaders(self) -> Sequence[int]:
        """People must be able to tell, so it goes by the steps made and not by the evaluator."""
        return best_sides(list(map(sum, self.position.places)))

    def standing(self) -> Sequence[float]:
        if self.throws:
            return max(map(self._after, self._moves_or_none()), key=lambda each: each[self.side])
        if home := self.result():
            return [float(side in home) for side in range(len(self.delays))]
        return self.evaluator.chances(self.position.places, self._delays(), self.side)

    def _moves_or_none(self) -> Sequence[Move | None]:
        return list(self.piece_moves(self.throws).values()) or [None]

    def _after(self, move: Move | None) -> Sequence[float]:
        after = self.copy()
        after._finish(move, None)
        return after.standing()

    def _delays(self) -> Sequence[float]:
        """High cards and tokens that are still held will save turns."""
        rules, mean = self.rules, self.evaluator.mean_throw
        if not (rules.highest_card or rules.rerolls):
            return self.delays
        delays = list(self.delays)
        for seat, held in enumerate(self.held):
            saved = (
                sum(held) / mean - len(held) if rules.highest_card else _REROLL_WORTH * len(held)
            )
            delays[seat % len(delays)] -= saved
        return delays


def all_held(rules: TrackRules) -> tuple[int, ...]:
    """What a seat starts with."""
    return tuple(range(1, rules.highest_card + 1)) or (1,) * rules.rerolls
