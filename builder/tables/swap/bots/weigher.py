"""What effects are worth at the swap table, to a bot that has been watching the hands."""

from collections.abc import Sequence

from builder.bots.judgement import Worth
from builder.bots.weighing import Case, Gains, Weigher
from builder.bots.weighing.forecast import Named
from builder.engine.cards import Card
from builder.house_rules.phrase import Phrase
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.watcher import Watcher
from builder.tables.swap.sets import SET_SIZE

_KNOWING_A_HAND = 0.2
"""Whoever hands a hand on knows it, and can then tell a set in it from the swaps alone."""
_GAIN_A_MIDDLE, _MOST_GAIN = 0.08, 0.35
"""How much better than a dealt one a hidden hand becomes."""


class SwapWeigher(Weigher):
    view: SwapView

    def __init__(self, view: SwapView, worth: Worth, watcher: Watcher) -> None:
        super().__init__(view, worth)
        self._watcher = watcher

    def known_in(self, seat: int) -> Sequence[Card]:
        return self.view.board.hands.get(seat) or self._watcher.known_in(seat)

    def hand_worth(self, case: Case, seat: int) -> float:
        if seat == self.seat or len(self.known_in(seat)) == SET_SIZE:
            return super().hand_worth(case, seat)
        return min(_MOST_GAIN, _GAIN_A_MIDDLE * max(0, self.view.table.middles[seat].dealt - 1))

    def done(self, case: Case, effect: Phrase, seat: int, other: int, among: Named) -> Gains:
        gains = super().done(case, effect, seat, other, among)
        if effect.word == "swap-hands" and self._is_unknown_mate(seat, other):
            gains.append((seat, _KNOWING_A_HAND))
        return gains

    def _is_unknown_mate(self, seat: int, other: int) -> bool:
        is_mate = seat == self.seat and other in self.view.side_of(seat)
        return is_mate and len(self.known_in(other)) < SET_SIZE - 1
