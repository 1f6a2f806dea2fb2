"""What a bot makes of its rivals' gestures, and what it has learnt not to believe."""

from collections import Counter
from collections.abc import Iterable, Sequence

from builder.tables.swap.board import SwapView

_REPEAT_MS = 7000
_TRUST_KEPT = 0.5
"""In any repeat by a side, for each bluff of theirs that is seen; and again if it worked."""


class Suspicion:
    """A side goes by its first seat."""

    def __init__(self, view: SwapView) -> None:
        self._view = view
        self._signals: dict[int, str] = {}
        """By side, the gesture that seems to be its signal."""
        self._decoys: set[tuple[int, str]] = set()
        """Each side's gestures that were repeated by someone with no set."""
        self._bluffs = Counter[int]()
        self.start_round()

    def start_round(self) -> None:
        self._last: dict[int, tuple[str, int]] = {}
        self._repeated: dict[int, tuple[str, int]] = {}

    def saw(self, seat: int, gesture: str, ms: int) -> bool:
        """Whether the seat has begun to repeat itself. Had it gone on with a true signal, its
        partner would have called by now."""
        before, when = self._last.get(seat, ("", 0))
        self._last[seat] = (gesture, ms)
        if gesture != before or ms - when >= _REPEAT_MS:
            return False
        already, _ = self._repeated.get(seat, ("", 0))
        self._repeated[seat] = (gesture, ms)
        return gesture != already

    def saw_too_soon(self, seat: int, gesture: str) -> None:
        """Before anyone could have a set."""
        self._decoys.add((self._side(seat), gesture))

    def forget(self, seats: Iterable[int]) -> None:
        """They have other hands now."""
        for seat in seats:
            self._last.pop(seat, None)
            self._repeated.pop(seat, None)

    def trust(self, seat: int, gesture: str) -> float:
        """From 0 to 1: how far it still takes a repeat of this for a signal."""
        side = self._side(seat)
        return 0 if (side, gesture) in self._decoys else _TRUST_KEPT ** self._bluffs[side]

    def seems_a_signal(self, seat: int, gesture: str) -> bool:
        return bool(self._signals) and self._signals.get(self._side(seat)) == gesture

    def saw_hands(self, has_set: Sequence[bool], ms: int) -> None:
        """The last gesture of a seat that turned out to hold a set may well be its signal."""
        for seat, (gesture, when) in self._last.items():
            side = self._side(seat)
            if ms - when < _REPEAT_MS and has_set[seat]:
                self._signals[side] = gesture
                self._decoys.discard((side, gesture))
            elif ms - when < _REPEAT_MS and self._signals.get(side) == gesture:
                del self._signals[side]
        for seat, (gesture, when) in self._repeated.items():
            if ms - when < _REPEAT_MS and not has_set[seat]:
                self._decoys.add((self._side(seat), gesture))
                self._bluffs[self._side(seat)] += 1

    def was_fooled_by(self, side_number: int) -> None:
        """Its own side made a wrong stop call on them."""
        self._bluffs[self._view.board.sides[side_number][0]] += 1

    def _side(self, seat: int) -> int:
        return self._view.side_of(seat)[0]
