"""How sure a bot must be before it calls, given what a wrong call or a late one would cost."""

from builder.bots.standing import need_for_risk
from builder.engine.facts import TASKS_SO_FAR
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.prices import Call
from builder.tables.swap.facts import MAY_CANCEL, PROMISE
from builder.tables.swap.wagers import QUICK_WIN

LEAST_ODDS = 0.2
"""For a table that plays as one, at its last chance, when a guess has nothing to lose."""
_CERTAIN, _SURE, _AT_LAST, _FREE = 1.0, 0.7, 0.45, 0.3
_MOST_RASH = 1.5


class Caution:
    """Made anew for each round."""

    def __init__(self, view: SwapView, call: Call) -> None:
        assert view.seat is not None
        self._view, self._middle, rules = view, view.table.middles[view.seat], view.rules
        self.rashness = 1.0
        """What its urge to call on a rival's gesture is multiplied by."""
        self._usual = _SURE
        if rules.secret_scores:
            risk = need_for_risk(view)
            self.rashness, self._usual = 1 + risk / 2, _SURE - 0.2 * risk
        if rules.common_task and view.fact(TASKS_SO_FAR, None, (0, 0))[1]:
            # A wrong stop call would fail the task again.
            self.rashness = 0
        self._call = call
        if call.wrong < 0:
            self.rashness *= max(0, min(_MOST_RASH, call.right / -call.wrong))
        self._had_pardon = view.fact(MAY_CANCEL, view.seat, False)
        promise = view.fact(PROMISE, view.side_of(view.seat)[0]) if rules.promise_middles else None
        self._last_middle = rules.promise_middles if promise == QUICK_WIN else None

    def sure_enough(self, will_signal: bool) -> float:
        """The least odds of a set at which it calls. A partner who will signal is waited for."""
        odds, (right, wrong) = self._plain_odds(will_signal), self._call
        if self._call == Call() or odds == _CERTAIN or right <= wrong:
            return odds
        # The odds at which a call brings as much as it would with no house rules.
        return min(_CERTAIN, (2 * odds - 1 - wrong) / (right - wrong))

    def _plain_odds(self, will_signal: bool) -> float:
        view = self._view
        if self._middle.last_chance_until is not None:
            return LEAST_ODDS if view.rules.sides == "together" else _AT_LAST
        if self._had_pardon and view.fact(MAY_CANCEL, view.seat):
            return _FREE
        if self._middle.dealt == self._last_middle:
            return _AT_LAST
        return _CERTAIN if will_signal else self._usual
