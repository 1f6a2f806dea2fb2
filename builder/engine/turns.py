"""The one loop of every table that is played in turns, over a state that can be copied.

The state holds the table's rules of play. The match applies moves to it with real chance and
events, and the search bot applies them to copies with imagined ones.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Protocol, Self

from builder.engine.chance import Lot
from builder.engine.context import Asking
from builder.engine.decisions import Answer, Decision, Flow
from builder.engine.events import EVERYONE, NOBODY, SHARED_EVENTS, Audience, EventKeys
from builder.engine.moments import Moment
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.table import Table

TURN_STARTS = Moment("turn-starts", "a player starts a turn")
TURN_ENDS = Moment("turn-ends", "a player ends a turn")
TURN_EVENTS: EventKeys = {**SHARED_EVENTS, "turn": ("seat",), "reveal": ("turns",)}

_MOVE_BY_LOT_MS = 2000
"""Nobody has to think, but drawing the lot and making the move still take time."""


@dataclass(frozen=True, kw_only=True)
class TurnRules(Rules):
    max_turns: int = 1000
    """A round that reaches it is unfinished."""


class World(Protocol):
    """All that a move can reach outside its state."""

    def lot(self, what: str, options: Sequence[Lot]) -> Any:
        """One of the options, each as likely as another."""

    def emit(self, type_: str, data: dict[str, Any], to: Audience, because: str) -> None:
        """`because` names the option at work."""

    def reach(self, moment: Moment) -> None:
        """Its phases run once the move is over."""


class TurnState(ABC):
    seat: int
    """Whose move it is."""
    turns: int
    """How many have been finished. A turn may take several moves."""

    @abstractmethod
    def copy(self) -> Self: ...

    @abstractmethod
    def key(self) -> Hashable:
        """Equal for two states of one round that would play on alike."""

    @abstractmethod
    def legal(self) -> Sequence[Answer]: ...

    @abstractmethod
    def apply(self, move: Any, world: World) -> None: ...

    @abstractmethod
    def result(self) -> Sequence[int] | None:
        """The seats that have won, or None while play goes on. In a draw, all have."""

    @abstractmethod
    def standing(self) -> Sequence[float]:
        """The evaluator. Per seat, from 0 to 1: roughly its side's chance of winning."""


class TurnTable(Table):
    round_noun = "game"
    event_keys: ClassVar[EventKeys] = TURN_EVENTS
    unchecked_events = Table.unchecked_events | {"standing"}
    moments: ClassVar[tuple[Moment, ...]] = (TURN_STARTS, TURN_ENDS)
    scores_points = False

    rules: TurnRules
    _turns = 0

    @abstractmethod
    def start(self, round_: Round) -> TurnState:
        """The state before the first move, which is that of the dealer's left."""

    @classmethod
    @abstractmethod
    def imagine(cls, view: Any, rng: Random) -> TurnState:
        """A state that fits all that the seat has seen. What it has not is dealt anew."""

    @abstractmethod
    def question(self, state: Any) -> Decision:
        """Of kind `move_kind`, with the state's legal moves as its options."""

    def add_points(self, round_: Round, state: Any) -> None:
        """Once play is over. A table that `scores_points` enters them; otherwise a win is one."""
        for seat in winners_in(state, self.rules) or ():
            with self.context.because("goal"):
                round_.add_points(seat, 1, f"Won the {self.round_noun}")

    def first_dealer(self) -> int:
        return self.rules.players - 1

    def deal(self, round_: Round) -> None:
        self.context.emit("round", {"dealer": round_.dealer}, NOBODY)

    def play(self, round_: Round) -> Flow[None]:
        state = self.start(round_)
        while state.result() is None and not round_.judged and state.turns < self.rules.max_turns:
            yield from self._take_turn(round_, state)
        self._turns = state.turns
        self.add_points(round_, state)
        winners = winners_in(state, self.rules)
        if winners is not None and not round_.judged:
            round_.decide(winners, (seat for seat in round_.seats if seat not in winners))
        round_.unfinished = not round_.judged

    def reveal(self, round_: Round) -> dict[str, Any]:
        return {"turns": self._turns}

    def _take_turn(self, round_: Round, state: TurnState) -> Flow[None]:
        context, seat, turn = self.context, state.seat, state.turns
        context.emit("turn", {"seat": seat}, EVERYONE, round_.rules.cause("clock"))
        yield from round_.reach(TURN_STARTS, seat)
        while state.turns == turn and state.result() is None and not round_.judged:
            if self.rules.by_lot:
                yield Asking({}, context.now + _MOVE_BY_LOT_MS)
            world = _RealWorld(round_)
            state.apply((yield from context.ask(self.question(state))), world)
            for moment in world.reached:
                yield from round_.reach(moment, seat)
        state.turns = turn + 1  # A winning move ends the turn too.
        yield from round_.reach(TURN_ENDS, seat)
        chances = [round(1000 * chance) for chance in standing_in(state, self.rules)]
        context.emit("standing", {"chances": chances}, NOBODY)


def winners_in(state: TurnState, rules: Rules) -> Sequence[int] | None:
    """Whoever wins, wins for their whole side."""
    winners = state.result()
    if winners is None:
        return None
    return [seat for side in rules.standing_sides() if set(side) & set(winners) for seat in side]


def standing_in(state: TurnState, rules: Rules) -> Sequence[float]:
    """The evaluator's guess, or the result if there is one. A lone player has nobody to beat,
    so how well they did is always for the evaluator to say."""
    winners, players = winners_in(state, rules), rules.players
    if winners is None or players == 1:
        return state.standing()
    # A draw is worth half a win, or a bot would be content with one.
    share = 0.5 if len(winners) == players else 1.0
    return [share if seat in winners else 0.0 for seat in range(players)]


class _RealWorld:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self.reached: list[Moment] = []

    def lot(self, what: str, options: Sequence[Lot]) -> Lot:
        return self._round.context.lot(what, options)

    def emit(self, type_: str, data: dict[str, Any], to: Audience, because: str) -> None:
        self._round.context.emit(type_, data, to, self._round.rules.cause(because))

    def reach(self, moment: Moment) -> None:
        self.reached.append(moment)
