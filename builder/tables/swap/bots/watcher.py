"""A bot's memory of the other seats: the cards that it saw them take, and their gestures."""

from collections.abc import Sequence

from builder.engine.cards import HIDDEN, Card
from builder.engine.facts import SHOWN
from builder.tables.swap.board import SwapView
from builder.tables.swap.sets import SET_SIZE, Target

_ODDS_BY_CARDS_SEEN = (0.0, 0.03, 0.3, 0.8, 1.0)
_ODDS_PER_QUIET_MIDDLE = (0.0, 0.0, 0.1, 0.08, 0.0)
_REPEAT_MS = 7000


class Watcher:
    def __init__(self, view: SwapView) -> None:
        self._view = view
        self._learnt: dict[int, str] = {}
        """For a rival side, by its first seat, the gesture that seems to be its signal."""
        self.start_round(Target("matching"))

    def start_round(self, target: Target) -> None:
        view, seats = self._view, range(self._view.rules.players)
        self._target = target
        self._known: list[list[Card]] = [list(view.fact(SHOWN, seat, ())) for seat in seats]
        self._dealt_and_known = [known[:] for known in self._known]
        self._last_swap = [0 for _ in seats]
        self._last_gesture: dict[int, tuple[str, int]] = {}

    def saw_swap(self, seat: int, take: Sequence[Card], give: Sequence[Card], recall: bool) -> None:
        known = self._known[seat]
        for card in give:
            if card in known:
                known.remove(card)
                if card in self._dealt_and_known[seat]:
                    self._dealt_and_known[seat].remove(card)
        if recall:
            known += take
            self._last_swap[seat] = self._view.table.middles[seat].dealt

    def odds_of_set(self, seat: int) -> float:
        view, known = self._view, self._known[seat]
        if seat in view.board.hands:
            hand = view.hand_of(seat)
            return float(HIDDEN not in hand and self._target.is_met(hand))
        if len(known) < 2:
            return _ODDS_BY_CARDS_SEEN[len(known)]
        fitting = self._target.progress(known)
        if fitting < len(known):
            return 0.0
        if fitting < SET_SIZE and self._dealt_and_known[seat]:
            # A take suggests a card that it matches; that is nothing new if the card was shown.
            fitting -= 1
        # Whoever lacks a card keeps changing the spare one; a full hand sits still.
        quiet = view.table.middles[seat].dealt - self._last_swap[seat]
        return min(1.0, _ODDS_BY_CARDS_SEEN[fitting] + quiet * _ODDS_PER_QUIET_MIDDLE[fitting])

    def saw_gesture(self, seat: int, gesture: str, ms: int) -> bool:
        """Whether the seat has just repeated itself."""
        before, when = self._last_gesture.get(seat, ("", 0))
        self._last_gesture[seat] = (gesture, ms)
        return gesture == before and ms - when < _REPEAT_MS

    def seems_a_signal(self, seat: int, gesture: str) -> bool:
        return bool(self._learnt) and self._learnt.get(self._view.side_of(seat)[0]) == gesture

    def saw_hands(self, hands: Sequence[Sequence[Card]], ms: int) -> None:
        """The last gesture of a seat that turned out to hold a set may well be its signal."""
        for seat, (gesture, when) in self._last_gesture.items():
            side = self._view.side_of(seat)[0]
            if ms - when < _REPEAT_MS and self._target.is_met(hands[seat]):
                self._learnt[side] = gesture
            elif self._learnt.get(side) == gesture and ms - when < _REPEAT_MS:
                del self._learnt[side]
