"""The half of a swap bot that signals, reads gestures, makes calls and answers them."""

from collections import Counter
from functools import cached_property
from typing import Any

from builder.bots.bot import NEVER
from builder.bots.style import Style
from builder.engine.decisions import NO, YES, Answer, Decision
from builder.tables.swap.actions import GESTURE_ACTIONS, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.caution import LEAST_ODDS, Caution
from builder.tables.swap.bots.collector import Collector
from builder.tables.swap.bots.idle_actions import Fidgeter
from builder.tables.swap.bots.loyalty import Stance, backs, stance_for_round
from builder.tables.swap.bots.priced_collector import PricedCollector
from builder.tables.swap.bots.prices import Call, Prices
from builder.tables.swap.bots.suspicion import Suspicion
from builder.tables.swap.bots.temperament import TRAITS_USED, temperament_of
from builder.tables.swap.bots.watcher import Watcher
from builder.tables.swap.bots.weigher import SwapWeigher
from builder.tables.swap.facts import DECOYS
from builder.tables.swap.referee import partners_of

OWN, PARTNER, DOUBLE = Action("own"), Action("partner"), Action("double")
_WORTH_SHEDDING = 0.5
"""In stakes: for such a card it puts a call off, so many times."""
_DELAYS = 3
_SLIGHT = 0.05


class Caller(Fidgeter):
    def __init__(self, level: str, view: SwapView, seed: int) -> None:
        super().__init__(level, view, seed)
        self.adopt(self.style)
        self.watcher = Watcher(view)
        self.suspicion = Suspicion(view)
        self.prices = Prices(view) if view.rules.house_rules else None
        self.call_at = NEVER
        self.call = PARTNER
        self._signal_was_read = False
        self._signal_uses = 0

    def adopt(self, style: Style) -> None:
        super().adopt(style)
        self.temperament = temperament_of(self.level, self.view.rules, style)
        self.traits_used.update(TRAITS_USED)

    @cached_property
    def weigher(self) -> SwapWeigher:
        return SwapWeigher(self.view, self.worth, self.watcher)

    def thinking_ms(self, decision: Decision) -> int:
        return self._after(0, 0.5, 1) if decision.kind == "slap" else super().thinking_ms(decision)

    def choose(self, decision: Decision) -> Answer:
        match decision.kind:
            case "keep-signal":
                worn = self._signal_uses >= (1 if self.temperament.bluffs else 3)
                return NO if self._signal_was_read or worn else YES
            case "signals" | "decoys":
                self._signal_was_read, self._signal_uses = False, 0
                count = (
                    1
                    if decision.kind == "signals"
                    else self.rng.randint(self.temperament.bluffs, 1)
                )
                return tuple(self.rng.sample(decision.options, count + self.temperament.bluffs))
            case "second":
                caller = decision.about["caller"]
                saw = self.view.rules.opposite(caller) in self._seen_signalling
                backed = backs(self.view, self.watcher, caller, saw, self._stance, self.rng)
                return YES if backed else NO
            case "challenge":
                caller = decision.about["caller"]
                odds = self.watcher.odds_of_set(caller)
                if odds == 1 or self.watcher.rules_out_set(caller):
                    return NO if odds else YES
                believable = odds + 0.07 * min(5, self._middle.dealt - 1)
                return YES if self.rng.random() > min(0.85, believable) else NO
            case "rival" if self._fidgets:
                return int(max(decision.options, key=self._grounds_to_ask))
            case "question":
                taken = self.watcher.worth_asking(decision.about["other"])
                own = Counter(self.view.rules.deck.rank_of[card] for card in self.view.hand)
                ranks: tuple[str, ...] = decision.options
                return max(ranks, key=lambda r: (taken[r], own[r], self.rng.random()))
            case "slap":
                return "slap"
        return super().choose(decision)

    def take_over(self, now: int) -> None:
        self.call_at = NEVER
        super().take_over(now)

    def end_play(self) -> None:
        self.call_at = NEVER
        super().end_play()

    def start_play(self, now: int) -> None:
        super().start_play(now)
        view, rules = self.view, self.view.rules
        if prices := self.prices:
            prices.start_round()
        if prices and (prices.held or prices.taken or prices.never_taken):
            self.collector: Collector = PricedCollector(view, self.rng, prices)
        else:
            self.collector = Collector(view, self.rng)
        self._call_brings, self._delays = prices.call() if prices else Call(), _DELAYS
        self.watcher.start_round(self.collector.aim.target)
        self.suspicion.start_round()
        self._rules, self._signalling = rules, False
        self._middle, self._dealt = view.table.middles[self.seat], 1
        self._side = view.side_of(self.seat)
        calls_mates = rules.caller == "partner"
        self._partners = partners_of(self.seat, self._side, rules) if calls_mates else []
        self._reads_mates = calls_mates and (not rules.signals or rules.face_up != "none")
        self._decoys = view.fact(DECOYS, self._side[0])
        self._stance = stance_for_round(view, self.rng)
        self._caution = Caution(view, self._call_brings)
        self._rival_share = 1 / max(2, rules.players - len(self._side))
        self._seen_signalling: set[int] = set()

    def _grounds_to_ask(self, seat: int) -> tuple[bool, int, float]:
        """A partner's answer would tell the rivals as much as it tells this bot."""
        taken = max(self.watcher.worth_asking(seat).values(), default=0)
        return seat not in self._side, taken, self.rng.random()

    def _saw_gesture(self, seat: int, gesture: str, now: int, is_reaching: bool) -> None:
        temperament, roll = self.temperament, self.rng.random
        looking = temperament.attention * (0.6 if is_reaching else 1.0)
        if seat in self._side:
            if roll() < looking and (gesture in self.signals or roll() < temperament.misreads):
                self._seen_signalling.add(seat)
                self._call_on(seat, now)
        elif roll() < looking * self._rival_share:
            repeated = self.suspicion.saw(seat, gesture, now)
            if repeated and self._dealt <= 2:
                self.suspicion.saw_too_soon(seat, gesture)
            urge = (
                temperament.jumpiness * self.suspicion.trust(seat, gesture)
                if repeated
                else temperament.hunch
            )
            if self.suspicion.seems_a_signal(seat, gesture):
                urge = max(urge, 0.6)
            # Hardly anyone has a set before the third middle.
            if self._dealt > 2 and roll() < urge * self._caution.rashness:
                self._call_on(seat, now)

    def _consider_calls(self, now: int) -> None:
        self._consider_own_set(now)
        if self._call_brings.wrong > _SLIGHT:
            # A house rule pays even for a wrong call.
            self._call_on((self._partners or [self._rules.left_of(self.seat)])[0], now)
        if self.watcher.is_informed:
            for seat in self._rules.seats_from(self.seat)[1:]:
                self._consider_call_on(seat, now)
        elif self._reads_mates:
            for seat in self._partners:
                self._consider_call_on(seat, now)

    def _consider_call_on(self, seat: int, now: int) -> None:
        watcher = self.watcher
        if watcher.may_suspect(seat) and (odds := watcher.odds_of_set(seat)) >= LEAST_ODDS:
            will_signal = seat in self._side and not self._reads_mates
            if odds >= self._caution.sure_enough(will_signal):
                self._call_on(seat, now)

    def _guess_to_spoil(self, now: int) -> None:
        """A last guess brings no blame, and a wrong one may come before a right call."""
        if not self._seen_signalling & {*self._partners}:
            self._plan_call(PARTNER, now)

    def _consider_own_set(self, now: int) -> None:
        caller = self._rules.caller
        if not self.collector.has_set:
            looks_real = self.view.table.swaps[self.seat] >= 2 and self._dealt > 2
            may_bluff = caller == "claim" and self.seat not in self.view.board.hands
            if may_bluff and looks_real and self.rng.random() < 0.03:
                self._plan_call(OWN, now)
        elif self._stance is Stance.BOLD:
            return
        elif caller != "partner":
            self._plan_call(OWN, now)
        elif self.signals and not self._signalling:
            self._signalling, self.gesture_at = True, self._after(now, 0.7, 1.5)

    def _call_on(self, seat: int, now: int) -> None:
        if self.watcher.rules_out_set(seat):
            return
        if seat not in self._side:
            if seat not in self.view.board.hands and self._rules.stop_calls:
                self._plan_call(Action("stop", side=seat % len(self.view.board.sides)), now)
        elif seat in self._partners and self._stance is not Stance.BOLD:
            self._plan_call(PARTNER, now)

    def _plan_call(self, call: Action, now: int) -> None:
        if self.call_at == NEVER:
            self.call, self.call_at = call, self._after(now, 0.7, 1)

    def _make_call(self, decision: Decision, now: int) -> Action | None:
        self.call_at = NEVER
        if self.prices and self._holds_off(self.prices, now):
            return None
        is_double = self.call == PARTNER and self.collector.has_set and DOUBLE in decision.options
        return DOUBLE if is_double else self.call

    def _holds_off(self, prices: Prices, now: int) -> bool:
        """For a moment, to shed a costly card; or for good, if even a right call would cost."""
        may_shed = not self.collector.has_set and self._middle.last_chance_until is None
        if may_shed and self._delays and prices.holding(self.view.hand) <= -_WORTH_SHEDDING:
            self._delays -= 1
            self.call_at = self._after(now, 1.5, 1)
            return True
        return self._call_brings.wrong <= _SLIGHT and prices.right_call(self.weigher) < -_SLIGHT

    def _make_gesture(self, now: int) -> Action:
        if self._signalling and self.collector.has_set:
            self.gesture_at = self._after(now, 2.6, 2.2)
            return GESTURE_ACTIONS[self.rng.choice(self.signals)]
        action = self.fidget(now)
        if self._decoys and self.rng.random() < (0.6 if self.temperament.bluffs else 0.15):
            # The same decoy twice running is bait for a wrong stop call.
            return GESTURE_ACTIONS[self._decoys[0]]
        return action

    def _learn(self, reveal: dict[str, Any], now: int) -> None:
        if call := reveal["call"]:
            self.suspicion.saw_hands(
                list(map(self.collector.aim.target.is_met, reveal["hands"])), now
            )
            if call["call"] == "stop" and not call["right"] and call["seat"] in self._side:
                self.suspicion.was_fooled_by(call["side"])
            ours = self.seat % len(self.view.board.sides)
            self._signal_was_read |= call["right"] and call.get("side") == ours
            self._signal_uses += call["call"] == "partner" and call["seat"] in self._side

    def _after(self, now: int, least: float, extra: float) -> int:
        """A moment between `least` and `least + extra` reaction times from now."""
        return now + int(self.temperament.reaction_ms * (least + extra * self.rng.random()))
