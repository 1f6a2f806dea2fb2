"""The one loop of every table that is played in turns, over that table's state.

The state holds the table's rules of play. The match applies moves to it with real chance and
events, and the shared search applies them to copies with imagined ones.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Protocol, Self

from builder.engine.cards import Card
from builder.engine.chance import Lot
from builder.engine.context import Asking
from builder.engine.decisions import Answer, Decision, Flow, Pick
from builder.engine.deck import NO_CARDS, Deck
from builder.engine.events import EVERYONE, NOBODY, SHARED_EVENTS, Audience, EventKeys
from builder.engine.moments import HouseRules, Moment
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.table import Table
from builder.engine.turn_order import TURN_ORDER
from builder.engine.words import counted, who

TURN_STARTS = Moment("turn-starts", "a player starts a turn")
TURN_ENDS = Moment("turn-ends", "a player ends a turn")
DICE_ROLLED = Moment("dice-rolled", "a player rolls the dice")
"""A table with dice adds it to its `moments`."""
TURN_EVENTS: EventKeys = {**SHARED_EVENTS, "turn": ("seat",), "reveal": ("turns",)}
USES = "uses"
"""In the `about` of a move's decision: those of its options that are "Once a…" house rules."""

_MOVE_BY_LOT_MS = 2000
"""Nobody has to think, but drawing the lot and making the move still take time."""


@dataclass(frozen=True, kw_only=True)
class TurnRules(Rules):
    max_turns: int = 1000
    """A round that reaches it is unfinished."""


@dataclass(frozen=True, kw_only=True)
class BoardRules(TurnRules):
    """For a table at which each side plays pieces of one colour."""

    palette: ClassVar[tuple[str, ...]]
    """In the order of play."""

    @cached_property
    def colours(self) -> tuple[str, ...]:
        """One for each side, so partners play the same pieces."""
        return self.palette[: len(self.standing_sides())]


class World(Protocol):
    """All that a move can reach outside its state."""

    def lot(self, what: str, options: Sequence[Lot]) -> Any:
        """One of the options, each as likely as another."""

    def emit(self, type_: str, data: dict[str, Any], to: Audience, *because: str) -> None:
        """`because` names the options at work."""

    def reach(self, moment: Moment, actor: int | None = None, cards: Sequence[Card] = ()) -> None:
        """Its phases run once the move is over. By default its actor is the mover."""


class TurnState(ABC):
    seat: int
    """Whose move it is."""
    turns: int
    """How many have been finished. A turn may take several moves."""
    extra_turns: int = 0
    """The turns that house rules have given, less those that they took away."""

    def copy(self) -> Self:
        """This and `key` are for the shared search. A table with bots of its own needs neither."""
        raise NotImplementedError

    def key(self) -> Hashable:
        """Equal for two states of one round that would play on alike."""
        raise NotImplementedError

    def begin(self, world: World) -> None:  # noqa: B027
        """What happens in a turn before its first move. It may end the turn."""

    @abstractmethod
    def legal(self) -> Sequence[Answer]: ...

    @abstractmethod
    def apply(self, move: Any, world: World) -> None: ...

    @abstractmethod
    def result(self) -> Sequence[int] | None:
        """A seat of each side that has won, or None while play goes on. In a draw, all have."""

    @abstractmethod
    def standing(self) -> Sequence[float]:
        """The evaluator. By side, from 0 to 1: roughly its chance of winning."""

    def leaders(self) -> Sequence[int]:
        """As `result`, if play is stopped now."""
        return best_sides(self.standing())

    def break_off(self, next_seat: int) -> None:
        """End a turn that no move has ended."""
        self.seat, self.turns = next_seat, self.turns + 1


class TurnRound(Round):
    state: Any = None
    """The table's `TurnState`, once play has begun."""

    @property
    def is_in_play(self) -> bool:
        """From when there is a state, until the round has been scored."""
        return self.state is not None and not self.changes


class TurnHouseRules(HouseRules, Protocol):
    """What the loop needs for "Once a…" rules."""

    def uses(self, round_: Any, seat: int) -> Mapping[str, str]:
        """By id, the label of each that the seat may use now."""

    def use(self, round_: Any, seat: int, rule_id: str) -> Flow[None]: ...


class TurnTable(Table):
    round_noun, move_kind = "game", "move"
    event_keys: ClassVar[EventKeys] = TURN_EVENTS
    unchecked_events = Table.unchecked_events | {"standing"}
    moments: ClassVar[tuple[Moment, ...]] = (TURN_STARTS, TURN_ENDS)
    round_type = TurnRound
    house_rules: ClassVar[TurnHouseRules | None] = None
    scores_points = False
    move_labels: ClassVar[Mapping[str, str]] = {}
    """For moves whose buttons always read the same."""

    rules: TurnRules
    _turns = 0

    @classmethod
    def usual_deck(cls, options: Mapping[str, Any]) -> Deck:
        return NO_CARDS

    def start(self, round_: Any) -> TurnState:
        """The state before the first move, which is that of the dealer's left. By default it is
        the one that `deal` has set up."""
        state: TurnState = round_.state
        return state

    @classmethod
    def imagine(cls, view: Any, rng: Random) -> TurnState:
        """For the shared search: a state that fits all that the seat has seen. What it has not is
        dealt anew. A table whose bots have a search of their own needs none."""
        raise NotImplementedError

    def about_move(self, state: Any) -> Mapping[str, Any]:
        """What the mover is told along with the legal moves: the decision's `about`."""
        return {}

    def turn_handling_ms(self) -> int:
        """A guess at how much longer a turn takes people than bots are made to think."""
        return 0

    def handling_ms(self, round_: Round, cards_dealt: int) -> int:
        return super().handling_ms(round_, cards_dealt) + self.turn_handling_ms() * self._turns

    def add_points(self, round_: Round, state: Any) -> None:
        """After the verdict. A table that `scores_points` enters them; otherwise a win is one."""
        for seat in sorted(round_.won):
            with self.context.because("goal"):
                round_.add_points(seat, 1, f"Won the {self.round_noun}")

    def judge_a_draw(self, round_: Round) -> None:
        """Of a game that everyone has won."""
        round_.decide(round_.seats)

    def first_dealer(self) -> int:
        return self.rules.players - 1

    def deal(self, round_: Any) -> None:
        self.context.emit("round", {"dealer": round_.dealer}, NOBODY)

    def play(self, round_: TurnRound) -> Flow[None]:
        state = round_.state = self.start(round_)
        # Rules that ran before play may have the first player miss a turn.
        self._pass_turn(round_, state.seat, goes_again=True)
        while self._goes_on(round_) and state.turns < self.rules.max_turns:
            yield from self._take_turn(round_, state)
        self._turns = state.turns
        self.conclude(round_, state)

    def conclude(self, round_: TurnRound, state: Any) -> None:
        """A table at which the round's points decide it enters those instead."""
        self._judge(round_, state)
        self.add_points(round_, state)
        round_.unfinished = not round_.judged

    def reveal(self, round_: Round) -> dict[str, Any]:
        return {"turns": self._turns}

    def _goes_on(self, round_: TurnRound) -> bool:
        return round_.state.result() is None and not (round_.judged or round_.cut_short)

    def _take_turn(self, round_: TurnRound, state: TurnState) -> Flow[None]:
        context, seat, turn = self.context, state.seat, state.turns
        context.emit("turn", {"seat": seat}, EVERYONE, round_.rules.cause("clock"))
        yield from round_.reach(TURN_STARTS, seat)
        if not round_.cut_short:
            state.begin(world := RealWorld(round_))
            yield from world.run_phases(seat)
        while state.turns == turn and self._goes_on(round_):
            if self.rules.by_lot:
                yield Asking({}, context.now + _MOVE_BY_LOT_MS)
            yield from self._move(round_, state)
        if state.turns == turn:
            state.break_off(self.rules.left_of(seat))
        if not round_.cut_short:
            yield from round_.reach(TURN_ENDS, seat)
        self._pass_turn(round_, seat, goes_again=state.seat == seat and self.rules.players > 1)
        chances = [round(1000 * chance) for chance in standing_in(state, self.rules)]
        context.emit("standing", {"chances": chances}, NOBODY)

    def _move(self, round_: TurnRound, state: TurnState) -> Flow[None]:
        """Or the use of a house rule, after which the move is asked for again."""
        seat, about, labels = state.seat, self.about_move(state), self.move_labels
        part, moves = self.house_rules if self.rules.house_rules else None, tuple(state.legal())
        if uses := part.uses(round_, seat) if part else {}:
            moves, labels, about = (*moves, *uses), {**labels, **uses}, {**about, USES: tuple(uses)}
        question = Decision(
            seat, self.move_kind, "Your move.", Pick.OPTION, moves, labels=labels, about=about
        )
        answer = yield from self.context.ask(question)
        if part and answer in uses:
            yield from part.use(round_, seat, answer)
            return
        state.apply(answer, world := RealWorld(round_))
        yield from world.run_phases(seat)

    def _pass_turn(self, round_: TurnRound, mover: int, goes_again: bool) -> None:
        """The state has passed it on as usual, which stands unless rules have changed the order."""
        if (before := self.context.fact(TURN_ORDER)) is None:
            return
        state = round_.state
        state.seat, missed, order = before.after(mover, goes_again)
        state.extra_turns = order.extra
        if order != before and self._goes_on(round_):
            told = [
                f"{who(seat)} missed {counted(missed.count(seat), 'turn')}."
                for seat in dict.fromkeys(missed)
            ]
            text = " ".join(told) or f"{who(mover)} went again."
            self.context.note(TURN_ORDER, None, order, text=text)

    def _judge(self, round_: TurnRound, state: TurnState) -> None:
        """What a house rule has said comes first."""
        standings, winners = round_.standings, winners_in(state, self.rules)
        if standings.declared is not None:
            winners = sorted(standings.declared.winners)
        elif round_.verdict:
            winners = sorted(round_.verdict[0])
            if standings.goal.length == 1:
                standings.declared = standings.goal.won_by(winners)
        elif round_.cut_short and winners is None:
            winners = _with_their_sides(state.leaders(), self.rules)
        if winners is None or round_.judged:
            return
        if len(winners) == self.rules.players:
            self.judge_a_draw(round_)
        else:
            round_.decide(winners, (seat for seat in round_.seats if seat not in winners))


def starting_points(round_: Round) -> tuple[int, ...]:
    """By side. Where the match is one game, a head start in the score is a head start in that
    game. So is what house rules have brought, which has lines of its own in the ledger."""
    standings = round_.standings
    if standings.scale.counts_rounds:
        return (0,) * len(standings.sides)
    return tuple(
        standings.scores[seat] + sum(e.amount for e in round_.ledger.additions if e.seat == seat)
        for seat, *_ in standings.sides
    )


def best_sides(totals: Sequence[float]) -> list[int]:
    """Those with the highest total. A side's number is also that of its first seat."""
    best = max(totals)
    return [side for side, total in enumerate(totals) if total == best]


def winners_in(state: TurnState, rules: Rules) -> Sequence[int] | None:
    winners = state.result()
    return None if winners is None else _with_their_sides(winners, rules)


def _with_their_sides(winners: Sequence[int], rules: Rules) -> list[int]:
    return [seat for side in rules.standing_sides() if set(side) & set(winners) for seat in side]


def standing_in(state: TurnState, rules: Rules) -> Sequence[float]:
    """By seat: the evaluator's guess, or the result if there is one. A lone player has nobody to
    beat, so how well they did is always for the evaluator to say."""
    winners, players = winners_in(state, rules), rules.players
    if winners is None or players == 1:
        by_side = list(state.standing())
        return by_side * (players // len(by_side))
    # A draw is worth half a win, or a bot would be content with one.
    share = 0.5 if len(winners) == players else 1.0
    return [share if seat in winners else 0.0 for seat in range(players)]


class RealWorld:
    def __init__(self, round_: Round) -> None:
        self._round = round_
        self._reached: list[tuple[Moment, int | None, Sequence[Card]]] = []

    def lot(self, what: str, options: Sequence[Lot]) -> Lot:
        return self._round.context.lot(what, options)

    def emit(self, type_: str, data: dict[str, Any], to: Audience, *because: str) -> None:
        self._round.context.emit(type_, data, to, self._round.rules.cause(*because))

    def reach(self, moment: Moment, actor: int | None = None, cards: Sequence[Card] = ()) -> None:
        if moment in self._round.phases:
            self._reached.append((moment, actor, cards))

    def run_phases(self, mover: int) -> Flow[None] | tuple[()]:
        return self._run_phases(mover) if self._reached else ()

    def _run_phases(self, mover: int) -> Flow[None]:
        for moment, actor, cards in self._reached:
            yield from self._round.reach(moment, mover if actor is None else actor, cards)
