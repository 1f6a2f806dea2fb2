"""Idle actions: every seat's fidgets, and the pass of a person who does nothing."""

from collections.abc import Sequence

from builder.bots.bot import NEVER, Bot
from builder.engine.decisions import Decision
from builder.engine.events import Event
from builder.tables.swap.actions import GESTURE_ACTIONS, PASS, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.facts import SIGNALS

_FIDGET_MS = (2500, 9500)
_SETTLING_MS = (1500, 3500)


class Fidgeter(Bot):
    view: SwapView

    def __init__(self, level: str, view: SwapView, seed: int) -> None:
        super().__init__(level, view, seed)
        self.move_at = self.gesture_at = NEVER
        self._fidgeted_at = 0
        self.signals: Sequence[str] = ()
        self._fidgets: list[Action] = []

    def opens_play(self, event: Event) -> bool:
        """Whether this is the first that the seat sees of the round's play."""
        return event.type in ("middle", "face-down") and not self._fidgets

    def start_play(self, now: int) -> None:
        first_seat = self.view.side_of(self.seat)[0]
        self.signals = self.view.fact(SIGNALS, first_seat, ())
        self._fidgets = [act for name, act in GESTURE_ACTIONS.items() if name not in self.signals]
        if self.view.rules.signals:
            self.gesture_at = now + self.rng.randint(500, _FIDGET_MS[1])

    def end_play(self) -> None:
        self.wakes_at = self.move_at = self.gesture_at = NEVER
        self._fidgets = []

    def take_over(self, now: int) -> None:
        self.move_at = max(self.move_at, now + self.rng.randint(*_SETTLING_MS))
        self.gesture_at = max(self.gesture_at, now + self.rng.randint(*_SETTLING_MS))
        self.wakes_at = min(self.move_at, self.gesture_at)

    def fidget(self, now: int) -> Action:
        """Never the seat's own true signal."""
        (least, most), self._fidgeted_at = _FIDGET_MS, now
        self.gesture_at = now + least + int(self.rng.random() * (most - least))
        return self._fidgets[int(self.rng.random() * len(self._fidgets))]

    def repeat(self, every_ms: int, which: int) -> Action:
        """In place of the fidget that it is about to make."""
        self.gesture_at = self._fidgeted_at + every_ms
        self.wakes_at = min(self.wakes_at, self.gesture_at)
        return self._fidgets[which % len(self._fidgets)]


class IdleActions(Fidgeter):
    """Sits in a person's seat. Doing nothing for a few seconds is a pass."""

    heard = frozenset({"middle", "face-down", "turn-up", "swap", "gesture", "reveal", "note"})

    def hear(self, event: Event) -> None:
        if event.type == "reveal":
            self.end_play()
            return
        if event.type == "note":
            if "paused" in event.data and self.view.rules.questions:
                self.stir(event.ms)
            return
        if self.opens_play(event):
            self.start_play(event.ms)
        seat, middles = event.data["seat"], self.view.table.middles
        if event.type != "gesture" and middles[seat] is middles[self.seat]:
            self.stir(event.ms)
        elif event.type == "gesture" and seat == self.seat:
            # A fidget must not wipe a deliberate gesture off the face.
            self.gesture_at = max(self.gesture_at, event.ms + _FIDGET_MS[0])
        self.wakes_at = min(self.move_at, self.gesture_at)

    def stir(self, now: int) -> None:
        rules = self.view.rules
        if rules.clock == "real-time" and self._fidgets:
            self.move_at = now + rules.idle_pass_s * 1000
            self.wakes_at = min(self.move_at, self.gesture_at)

    def act(self, decision: Decision, now: int) -> Action | None:
        if self.move_at <= now:
            self.move_at, action = NEVER, PASS
        else:
            action = self.fidget(now)
        self.wakes_at = min(self.move_at, self.gesture_at)
        return None if self.keeps_still and action != PASS else action
