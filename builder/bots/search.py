"""A bot for any turn table: it looks ahead over copies of the state (expectimax).

Each seat is taken to choose what is best for itself. Chance is followed down every branch where
there are few, and sampled where there are many. The table supplies only the evaluator.
"""

from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from math import prod
from random import Random
from typing import Any, ClassVar

from builder.bots.turn_bot import TurnBot
from builder.engine.cards import Card
from builder.engine.chance import Lot
from builder.engine.decisions import Answer, Decision
from builder.engine.events import Audience
from builder.engine.moments import Moment
from builder.engine.rules import Rules
from builder.engine.turns import TurnState, TurnTable, standing_in

_LEANING = 0.015
"""The chance of winning that a bold bot gives up to take a risk."""
_MOST_BRANCHES = 36
_MOST_MOVES = 100
"""Looked ahead, well within Python's limit on recursion."""


class SearchBot(TurnBot):
    budgets: ClassVar[Mapping[str, int]] = {"casual": 0, "expert": 800}
    """The moves that it may try out for one decision, beyond looking one move ahead.
    A count and not a time, so that results reproduce."""
    risky_moves: ClassVar[frozenset[str]] = frozenset()
    """A bold bot leans towards them."""
    guesses = 1
    """How many ways it deals what it cannot see. A table with secrets raises it."""

    def best_move(self, decision: Decision, moves: Sequence[Answer]) -> Answer:
        table = self.view.rules.table
        assert issubclass(table, TurnTable)
        totals = dict.fromkeys(moves, 0.0)
        budget = int(self.budgets[self.level] * self.style.search)
        for risk in self.risky_moves.intersection(moves) if moves[1:] else ():
            totals[risk] += _LEANING * self.trait("boldness") * self.guesses
        for _ in range(self.guesses if moves[1:] else 0):
            search = _Search(self.view.rules, budget // self.guesses, self.rng)
            for move, value in search.values(table.imagine(self.view, self.rng), moves).items():
                totals[move] += value
        best = max(totals.values())
        return self.rng.choice([move for move in moves if totals[move] == best])


class _OverBudgetError(Exception):
    pass


class _Search:
    """It looks one move ahead, then a whole turn, then two turns, while the budget lasts.

    Whole turns, since positions in the middle of a turn and at its end do not compare fairly.
    """

    def __init__(self, rules: Rules, budget: int, rng: Random) -> None:
        self._rules, self._left, self._rng = rules, budget, rng
        self._horizon = 0
        """It looks no further than the end of this many turns of the round."""
        self._known: dict[Hashable, Sequence[float]] = {}
        self._cut_short = True

    def values(self, state: TurnState, moves: Sequence[Answer]) -> dict[Answer, float]:
        """For the seat to move."""
        found = {move: self._after(state, move, 0)[state.seat] for move in moves}
        self._horizon = state.turns
        with suppress(_OverBudgetError):
            while self._left > 0 and self._cut_short:
                self._horizon, self._known, self._cut_short = self._horizon + 1, {}, False
                found = {move: self._after(state, move, 0)[state.seat] for move in moves}
        return found

    def _after(self, state: TurnState, move: Answer, depth: int) -> Sequence[float]:
        """Every seat's expected standing after this move."""
        outcomes = _outcomes(state, move, self._rng)
        if self._horizon:
            self._left -= len(outcomes)
            if self._left < 0 or depth > _MOST_MOVES:
                raise _OverBudgetError
        expected = [0.0] * self._rules.players
        for outcome, chance in outcomes:
            for seat, standing in enumerate(self._best(outcome, depth + 1)):
                expected[seat] += chance * standing
        return expected

    def _best(self, state: TurnState, depth: int) -> Sequence[float]:
        key = state.key()
        if key not in self._known:
            is_over = state.result() is not None
            if is_over or state.turns >= self._horizon:
                self._cut_short |= not is_over
                self._known[key] = standing_in(state, self._rules)
            else:
                results = (self._after(state, move, depth) for move in state.legal())
                self._known[key] = max(results, key=lambda standings: standings[state.seat])
        return self._known[key]


def _outcomes(state: TurnState, move: Answer, rng: Random) -> list[tuple[TurnState, float]]:
    """The states that a move can lead to, each with its chance."""
    found: list[tuple[TurnState, float]] = []
    waiting: list[tuple[int, ...]] = [()]
    while waiting and len(found) + len(waiting) <= _MOST_BRANCHES:
        picks = waiting.pop()
        after, world = state.copy(), _ImaginedWorld(picks)
        after.apply(move, world)
        found.append((after, 1 / prod(world.sizes)))
        for lot in range(len(picks), len(world.sizes)):
            firsts = (0,) * (lot - len(picks))
            waiting += [(*picks, *firsts, pick) for pick in range(1, world.sizes[lot])]
    if not waiting:
        return found
    samples = [state.copy() for _ in range(_MOST_BRANCHES)]
    for sample in samples:
        sample.apply(move, _ImaginedWorld((), rng))
    return [(sample, 1 / _MOST_BRANCHES) for sample in samples]


class _ImaginedWorld:
    """Its lots follow `picks`. After those it draws by `rng`, or else takes the first option."""

    def __init__(self, picks: tuple[int, ...], rng: Random | None = None) -> None:
        self._picks, self._rng = picks, rng
        self.sizes: list[int] = []

    def lot(self, what: str, options: Sequence[Lot]) -> Lot:
        number = len(self.sizes)
        self.sizes.append(len(options))
        if number < len(self._picks):
            return options[self._picks[number]]
        return self._rng.choice(options) if self._rng else options[0]

    def emit(self, type_: str, data: dict[str, Any], to: Audience, *because: str) -> None:
        pass

    def reach(self, moment: Moment, actor: int | None = None, cards: Sequence[Card] = ()) -> None:
        pass
