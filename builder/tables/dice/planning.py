"""A bot's move where dice are kept or boxes filled. It plays for the most points on average."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np

from builder.tables.dice.keeping import KeepingState
from builder.tables.dice.notation import BANK, FILL, TAKE, kept_in
from builder.tables.dice.solver import Solver, TurnPlan, Values, solver_for

_BUDGETS = {"casual": 0, "expert": 6_000_000}
"""The work that it may spend on the turns to come. Beyond that, a box is taken to cost its par."""
_A_WIN = 1000
"""In points."""


def best_move(state: KeepingState, moves: Sequence[str], level: str, share: float = 1) -> str:
    rules, solver, hand = state.rules, solver_for(state.rules), state.hand
    boxes = state.open_boxes or {BANK: 0}
    need = rules.target_score - state.banked[state.side]
    near = need if rules.target_score and need <= solver.scores.max() else 0
    is_exact = bool(rules.boxes) and 2 ** len(boxes) * solver.work <= _BUDGETS[level] * share
    worths, costs, plan = _plan(solver, tuple(boxes.values()), near, rules.exact, is_exact)

    def worth(move: str) -> float:
        if move.startswith(TAKE):
            return _best_hand(state, int(move.removeprefix(TAKE)), solver, plan)
        if move == BANK or move.startswith(FILL):
            box = list(boxes).index(move)
            return float(worths[box][solver.place[hand]] if hand else -costs[box])
        kept, keeping = kept_in(move), plan.keeping[min(state.throws, len(plan.keeping)) - 1]
        return float(keeping[len(kept)][solver.place[kept]])

    # Rounded, so that sums which differ only by their order on one machine tie on all.
    return max(reversed(moves), key=lambda move: round(worth(move), 7))


@lru_cache(maxsize=64)
def _plan(
    solver: Solver, boxes: tuple[int, ...], need: int, counts_back: bool, looks_ahead: bool
) -> tuple[Values, Values, TurnPlan]:
    """By box, the worth of each hand there; what using it up costs; and the turn's plan."""
    gains, open_ = solver.scores[list(boxes)], sum(1 << box for box in boxes)
    if need:
        beyond = 2 * need - gains if counts_back else _A_WIN
        gains = np.where(gains == need, _A_WIN, np.where(gains > need, beyond, gains))
    costs = np.array(
        [-solver.best_rest(open_ ^ 1 << box) if looks_ahead else solver.pars[box] for box in boxes]
    )
    worths = gains - costs[:, None]
    return worths, costs, solver.plan(worths.max(axis=0), float(-costs.min()))


def _best_hand(state: KeepingState, face: int, solver: Solver, plan: TurnPlan) -> float:
    """That the pool can still make, after this face is taken."""
    left = list(state.pool)
    left.remove(face)
    others = set(combinations(left, state.rules.dice - len(state.hand) - 1))
    hands = (tuple(sorted((*state.hand, face, *each))) for each in others)
    return float(max(plan.first[solver.place[hand]] for hand in hands))
