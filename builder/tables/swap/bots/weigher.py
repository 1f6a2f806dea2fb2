"""What effects are worth at the swap table, to a bot that has been watching the hands."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from builder.bots.judgement import Worth, least_useful, without
from builder.bots.weighing import Case, Gains, Weigher
from builder.bots.weighing.forecast import Named
from builder.engine.cards import Card
from builder.house_rules.phrase import Phrase
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.watcher import Watcher
from builder.tables.swap.sets import SET_SIZE

_KNOWING_A_HAND = 0.2
"""Whoever hands a hand on knows it, and can then tell a set in it from the swaps alone. It pays
once the hand is nearly a set: before that, few of its cards will stay."""
_GAIN_A_MIDDLE, _MOST_GAIN = 0.08, 0.35
"""How much better than a dealt one a hidden hand becomes."""


class SwapWeigher(Weigher):
    view: SwapView
    rough_worths: ClassVar[Mapping[str, float]] = {
        **Weigher.rough_worths,
        "draw": 0.05,
        "discard": -0.02,
    }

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
        if effect.word == "swap-hands" and self._saves_a_signal(case, seat, other):
            gains.append((seat, _KNOWING_A_HAND))
        elif effect.word in ("draw", "discard") and seat == self.seat:
            change = self._change_without(case.hand, effect.number or 1)
            gains.append((seat, max(0, change) if effect.word == "draw" else change))
        return gains

    def _change_without(self, hand: Sequence[Card], count: int) -> float:
        """In its hand's worth, once so many of the least useful cards have gone."""
        kept = hand
        for _ in hand[:count]:
            kept = without(kept, least_useful(self._worth, kept, kept))
        return self._worth(kept) - self._worth(hand)

    def _saves_a_signal(self, case: Case, seat: int, other: int) -> bool:
        view = self.view
        return (
            seat == self.seat
            and view.target.progress(case.hand) >= SET_SIZE - 1
            and other in view.side_of(seat)
            and len(self.known_in(other)) < SET_SIZE - 1
            and view.table.middles[seat].stock >= SET_SIZE
        )
