"""The one bot of every turn table: it looks ahead over copies of the state (expectimax).

Each seat is taken to choose what is best for itself. Chance is followed down every branch where
there are few, and sampled where there are many. The table supplies only the evaluator.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from math import prod
from random import Random
from typing import Any

from builder.bots.bot import Bot
from builder.engine.chance import Lot
from builder.engine.decisions import Answer, Decision
from builder.engine.events import Audience
from builder.engine.moments import Moment
from builder.engine.turns import TurnState, TurnTable, standing_in

BUDGETS = {"casual": 0, "expert": 600}
"""The moves that it may try out for one decision, beyond looking one move ahead.
A count and not a time, so that results reproduce."""
_MOST_BRANCHES = 36
_MOST_DEPTH = 40


class SearchBot(Bot):
    guesses = 1
    """How many ways it deals what it cannot see. A table with secrets raises it."""

    def choose(self, decision: Decision) -> Answer:
        table = self.view.rules.table
        assert issubclass(table, TurnTable)
        if self.level == "random" or decision.kind != table.move_kind:
            return super().choose(decision)
        moves: Sequence[Answer] = decision.options
        totals = dict.fromkeys(moves, 0.0)
        for _ in range(self.guesses if moves[1:] else 0):
            search = _Search(self.view.rules.players, BUDGETS[self.level] // self.guesses, self.rng)
            for move, value in search.values(table.imagine(self.view, self.rng), moves).items():
                totals[move] += value
        best = max(totals.values())
        return self.rng.choice([move for move in moves if totals[move] == best])


class _OverBudgetError(Exception):
    pass


class _Search:
    def __init__(self, players: int, budget: int, rng: Random) -> None:
        self._players, self._left, self._rng = players, budget, rng
        self._counting = self._cut_short = False

    def values(self, state: TurnState, moves: Sequence[Answer]) -> dict[Answer, float]:
        """For the seat to move, from the deepest search that fits the budget."""
        found: dict[Answer, float] = {}
        for depth in count(1):
            self._counting, self._cut_short = depth > 1, False
            try:
                found = {move: self._after(state, move, depth)[state.seat] for move in moves}
            except _OverBudgetError:
                break
            if self._left <= 0 or not self._cut_short or depth == _MOST_DEPTH:
                break
        return found

    def _after(self, state: TurnState, move: Answer, depth: int) -> Sequence[float]:
        """Every seat's expected standing after this move."""
        expected = [0.0] * self._players
        for outcome, chance in _outcomes(state, move, self._rng):
            if self._counting:
                self._left -= 1
                if self._left < 0:
                    raise _OverBudgetError
            for seat, standing in enumerate(self._best(outcome, depth - 1)):
                expected[seat] += chance * standing
        return expected

    def _best(self, state: TurnState, depth: int) -> Sequence[float]:
        is_over = state.result() is not None
        if is_over or not depth:
            self._cut_short |= not is_over
            return standing_in(state, self._players)
        results = (self._after(state, move, depth) for move in state.legal())
        return max(results, key=lambda standings: standings[state.seat])


def _outcomes(state: TurnState, move: Answer, rng: Random) -> Iterator[tuple[TurnState, float]]:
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
        yield from found
        return
    for _ in range(_MOST_BRANCHES):
        after = state.copy()
        after.apply(move, _ImaginedWorld((), rng))
        yield after, 1 / _MOST_BRANCHES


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

    def emit(self, type_: str, data: dict[str, Any], to: Audience, because: str) -> None:
        pass

    def reach(self, moment: Moment) -> None:
        pass
