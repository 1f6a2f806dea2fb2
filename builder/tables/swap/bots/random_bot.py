"""The `random` level at the swap table: legal and aimless."""

from builder.engine.cards import HIDDEN
from builder.engine.decisions import Decision
from builder.engine.events import Event
from builder.tables.swap.actions import CALLS, PASS, Action
from builder.tables.swap.bots.idle_actions import Fidgeter

_CALL, _SWAP, _USE = 0.015, 0.25, 0.1
"""The chance of each at every move."""


class RandomSwapBot(Fidgeter):
    heard = frozenset({"middle", "face-down", "reveal"})

    def hear(self, event: Event) -> None:
        if event.type == "reveal":
            self.end_play()
        elif self.opens_play(event):
            self.start_play(event.ms)
            self._plan_next_move(event.ms)

    def act(self, decision: Decision, now: int) -> Action | None:
        if self.gesture_at <= now:
            action = self.fidget(now)
            self.wakes_at = min(self.move_at, self.gesture_at)
            return action
        self._plan_next_move(now)
        roll, rng = self.rng.random(), self.rng
        calls = [option for option in decision.options if option.kind in CALLS]
        if calls and roll < _CALL:
            call: Action = rng.choice(calls)
            return call
        uses: list[Action] = [option for option in decision.options if option.kind == "use"]
        if uses and roll > 1 - _USE:
            return rng.choice(uses)
        barred = (HIDDEN, *decision.about.get("banned", ()))
        cards = [card for card in self.view.table.middles[self.seat].cards if card not in barred]
        if decision.count and cards and roll < _SWAP:
            return Action("swap", (rng.choice(cards),), (rng.choice(self.view.hand),))
        return PASS

    def _plan_next_move(self, now: int) -> None:
        self.move_at = now + int(self.view.rules.bot_reaction_ms * (1 + 3 * self.rng.random()))
        self.wakes_at = min(self.move_at, self.gesture_at)
