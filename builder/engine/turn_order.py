"""Whose turn is next at a turn table, once rules have reversed play or given and taken turns."""

from collections.abc import Callable
from typing import Any, NamedTuple, Self

from builder.engine.facts import Fact, Known
from builder.engine.rules import Rules

MOST_MISSED = 99


class TurnOrder(NamedTuple):
    owed: tuple[int, ...]
    """Per seat: 1 if it is to take another turn, or below 0 the turns that it is to miss."""
    step: int = 1
    """1 while play goes to the left, and −1 to the right."""
    extra: int = 0
    """The further turns that have been given so far, less those that were missed."""

    def seats_from(self, first: int) -> list[int]:
        players = len(self.owed)
        return [(first + self.step * place) % players for place in range(players)]

    def owing(self, seat: int, turns: int) -> Self:
        """A further turn and a missed one cancel out. Further turns do not pile up."""
        owed = max(-MOST_MISSED, min(1, self.owed[seat] + turns))
        return self._replace(owed=(*self.owed[:seat], owed, *self.owed[seat + 1 :]))

    def after(self, mover: int, goes_again: bool) -> tuple[int, list[int], Self]:
        """Who moves next, who was passed over, and the order then. `goes_again` says whether the
        table's own rule gives the mover another turn."""
        if not goes_again and self.owed[mover] > 0:
            return mover, [], self.owing(mover, -1)._replace(extra=self.extra + 1)
        order, missed = self, []
        seat = mover if goes_again else (mover + self.step) % len(self.owed)
        while order.owed[seat] < 0:
            missed.append(seat)
            order, seat = order.owing(seat, 1), (seat + self.step) % len(self.owed)
        return seat, missed, order._replace(extra=self.extra - len(missed))


def _from_json(value: Any) -> TurnOrder:
    return TurnOrder(tuple(value[0]), *value[1:])


TURN_ORDER = Fact("turn-order", Known.TO_ALL, from_json=_from_json)
"""Noted only once a rule has changed it."""


def order_in(fact_of: Callable[..., TurnOrder | None], rules: Rules) -> TurnOrder:
    """Given the `fact` method of a view, or of the match's context."""
    return fact_of(TURN_ORDER) or TurnOrder((0,) * rules.players, rules.step)
