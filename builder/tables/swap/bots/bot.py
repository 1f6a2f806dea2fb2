"""The `casual` and `expert` bots of the swap table. Swaps, gestures and calls each have a timer."""

from collections.abc import Sequence
from typing import Any

from builder.bots.bot import NEVER
from builder.engine.cards import Card
from builder.engine.decisions import NO, YES, Answer, Decision
from builder.engine.events import Event
from builder.engine.facts import ROLE
from builder.engine.phases.personal_goals import PersonalGoal
from builder.tables.swap.actions import GESTURE_ACTIONS, PASS, RUMMAGE, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.choices import SWAP_CHOICES
from builder.tables.swap.bots.collector import Collector, aim_of
from builder.tables.swap.bots.evaluator import odds_of_goal
from builder.tables.swap.bots.idle_actions import Fidgeter
from builder.tables.swap.bots.temperament import temperament
from builder.tables.swap.bots.watcher import Watcher
from builder.tables.swap.facts import DECOYS
from builder.tables.swap.personal_goals import RankGoal
from builder.tables.swap.referee import partners_of

OWN, PARTNER, DOUBLE = Action("own"), Action("partner"), Action("double")

_ABOUT_CARDS = ("middle", "face-down", "turn-up", "hand", "turn", "last-chance")
_SURE_ENOUGH = 0.7
_SURE_ENOUGH_AT_LAST = 0.45
_RETRY_MS = 400
_PERK_APPEAL = {"head-start": 0.9, "cancel": 0.7}


class SwapBot(Fidgeter):
    heard = frozenset(
        [
            "middle",
            "face-down",
            "turn-up",
            "swap",
            "hand",
            "turn",
            "gesture",
            "last-chance",
            "reveal",
        ]
    )

    choices = SWAP_CHOICES

    def __init__(self, level: str, view: SwapView, seed: int) -> None:
        super().__init__(level, view, seed)
        self.nature = temperament(level, view.rules)
        self.watcher = Watcher(view)
        self.call_at = NEVER
        self.call = PARTNER
        self._move = PASS
        self._playing = False
        self._signal_was_read = False
        self._signal_uses = 0

    @property
    def spread(self) -> float:
        return aim_of(self.view).spread

    def worth(self, hand: Sequence[Card]) -> float:
        return aim_of(self.view).worth(hand)

    def goal_odds(self, goal: PersonalGoal) -> float:
        return odds_of_goal(RankGoal(*goal), self.view.hand) * self.rng.uniform(0.8, 1.2)

    def perk_appeal(self, perk: str, confidence: float) -> float:
        return _PERK_APPEAL.get(perk) or super().perk_appeal(perk, confidence)

    def thinking_ms(self, decision: Decision) -> int:
        return self._after(0, 0.5, 1) if decision.kind == "slap" else super().thinking_ms(decision)

    def choose(self, decision: Decision) -> Answer:
        match decision.kind:
            case "keep-signal":
                worn = self._signal_uses >= (1 if self.nature.bluffs else 3)
                return NO if self._signal_was_read or worn else YES
            case "signals" | "decoys":
                self._signal_was_read, self._signal_uses = False, 0
                count = 1 if decision.kind == "signals" else self.rng.randint(self.nature.bluffs, 1)
                return tuple(self.rng.sample(decision.options, count + self.nature.bluffs))
            case "second":
                return YES if self._backs(decision.about["caller"]) else NO
            case "challenge":
                odds = self.watcher.odds_of_set(decision.about["caller"])
                believable = odds + 0.07 * min(5, self._middle.dealt - 1)
                return YES if self.rng.random() > min(0.85, believable) else NO
            case "slap":
                return "slap"
        return super().choose(decision)

    def hear(self, event: Event) -> None:
        kind = event.type
        if kind == "gesture":
            if event.data["seat"] == self.seat:
                return
            self._saw_gesture(event.data["seat"], event.data["gesture"], event.ms)
        elif kind == "swap":
            self._saw_swap(event.data, event.ms)
        elif kind == "reveal":
            self._learn(event.data, event.ms)
        elif self._playing or self._begin(event):
            self._saw_cards(event)
        self.wakes_at = min(self.hands_at, self.face_at, self.call_at)

    def take_over(self, now: int) -> None:
        self.call_at = NEVER
        super().take_over(now)

    def act(self, decision: Decision, now: int) -> Action | None:
        action: Action | None
        if self.call_at <= now:
            self.call_at, action = NEVER, self.call
            if action == PARTNER and self.collector.has_set and DOUBLE in decision.options:
                action = DOUBLE
        elif self.hands_at <= now:
            action = self._use_hands(decision, now)
        else:
            action = self._use_face(now)
        self.wakes_at = min(self.hands_at, self.face_at, self.call_at)
        return action

    def _begin(self, event: Event) -> bool:
        if not self.opens_play(event):
            return False
        view, rules = self.view, self.view.rules
        self.sit_down(event.ms)
        self.collector = Collector(view, self.rng)
        self.watcher.start_round(self.collector.aim.target)
        self._rules, self._playing, self._signalling = rules, True, False
        self._middles = view.table.middles
        self._middle, self._dealt, self._last_seen = self._middles[self.seat], 1, list[Card]()
        self._side = view.side_of(self.seat)
        self._partners = partners_of(self.seat, self._side, rules)
        self._reads_mates = rules.caller == "partner" and (
            not rules.signals or rules.face_up != "none"
        )
        self._decoys = view.fact(DECOYS, self._side[0])
        self._is_traitor = view.fact(ROLE, self.seat) == "traitor"
        self._real_time = rules.clock == "real-time"
        self._rival_share = 1 / max(2, rules.players - len(self._side))
        self._seen_signalling: set[int] = set()
        # With no faces to watch, it has more attention for the cards that rivals take.
        self._recall = self.nature.recalls_takes ** (1 if rules.signals else 0.4)
        return True

    def _saw_cards(self, event: Event) -> None:
        data, now, middle = event.data, event.ms, self._middle
        if event.type == "turn":
            self._plan_turn(data["seat"], now)
            return
        if self._middles[data["seat"]] is not middle:
            return
        if event.type == "hand":
            self.collector.hand_changed()
            self._consider_own_set(now)
        if event.type == "last-chance":
            # A table that plays as one has nothing left to lose by guessing.
            desperate = self._rules.sides == "together"
            self._consider_calls(now, 0.2 if desperate else _SURE_ENOUGH_AT_LAST)
            self.hands_at = NEVER
            return
        if middle.dealt != self._dealt:
            self._dealt = middle.dealt
            self.collector.saw_cleared(self._last_seen, self.nature.recalls_cleared)
        if event.type in ("middle", "face-down"):
            self._consider_calls(now, _SURE_ENOUGH)
        # The board changes this list in place, and makes a new one only for a new middle.
        self._last_seen = middle.cards
        if self._real_time and middle.flips_at is None:
            self._plan_grab(now, middle.cards)

    def _saw_swap(self, data: dict[str, Any], now: int) -> None:
        seat, is_mate = data["seat"], data["seat"] in self._side
        if seat == self.seat:
            self.collector.swapped()
            self._consider_own_set(now)
        elif self._reads_mates or not is_mate:
            recall = self.rng.random() < (0.92 if is_mate else self._recall)
            self.watcher.saw_swap(seat, data["take"], data["give"], recall)
            if (recall or is_mate) and self.watcher.odds_of_set(seat) >= _SURE_ENOUGH:
                self._call_on(seat, now)
        if self._real_time and self._middles[seat] is self._middle:
            # Having wanted nothing there, it need only look at what was put down.
            only_news = self._move is PASS and seat != self.seat
            self._plan_grab(now, data["give"] if only_news else self._middle.cards)

    def _saw_gesture(self, seat: int, gesture: str, now: int) -> None:
        nature, roll = self.nature, self.rng.random
        looking = nature.attention * (1.0 if self._move is PASS else 0.6)
        if seat in self._side:
            if roll() < looking and (gesture in self.signals or roll() < nature.misreads):
                self._seen_signalling.add(seat)
                self._call_on(seat, now)
        elif roll() < looking * self._rival_share:
            repeated = self.watcher.saw_gesture(seat, gesture, now)
            urge = nature.jumpiness if repeated else nature.hunch
            if self.watcher.seems_a_signal(seat, gesture):
                urge = max(urge, 0.6)
            # Hardly anyone has a set before the third middle.
            if self._dealt > 2 and roll() < urge:
                self._call_on(seat, now)

    def _consider_calls(self, now: int, sure_enough: float) -> None:
        self._consider_own_set(now)
        for partner in self._partners if self._reads_mates else ():
            if self.watcher.odds_of_set(partner) >= sure_enough:
                self._call_on(partner, now)
        if self._is_traitor and self._dealt > 2 and self.rng.random() < 0.15:
            self._plan_call(PARTNER, now)

    def _consider_own_set(self, now: int) -> None:
        caller = self._rules.caller
        if not self.collector.has_set:
            looks_real = self.view.table.swaps[self.seat] >= 2 and self._dealt > 2
            if caller == "claim" and looks_real and self.rng.random() < 0.03:
                self._plan_call(OWN, now)
        elif self._is_traitor:
            return
        elif caller != "partner":
            self._plan_call(OWN, now)
        elif self.signals and not self._signalling:
            self._signalling, self.face_at = True, self._after(now, 0.7, 1.5)

    def _call_on(self, seat: int, now: int) -> None:
        if seat not in self._side:
            if seat not in self.view.board.hands:
                self._plan_call(Action("stop", side=seat % len(self.view.board.sides)), now)
        elif seat in self._partners and not self._is_traitor:
            self._plan_call(PARTNER, now)

    def _plan_call(self, call: Action, now: int) -> None:
        if self.call_at == NEVER:
            self.call, self.call_at = call, self._after(now, 0.7, 1)

    def _plan_grab(self, now: int, cards: Sequence[Card]) -> None:
        move = self.collector.best_swap(cards)
        if move is PASS:
            self.hands_at = self._after(now, 2.6, 2)
        elif move != self._move or self.hands_at == NEVER:
            self.hands_at = self._after(now, 1.5, 1.8)
        self._move = move

    def _plan_turn(self, seat: int | None, now: int) -> None:
        if seat in (None, self.seat):
            self.hands_at = now + 400 + int(self.rng.expovariate(1 / self.nature.reaction_ms))

    def _use_hands(self, decision: Decision, now: int) -> Action | None:
        self.hands_at = NEVER
        wants_a_look = self._rules.rummage and self._dealt > 2 and not self.collector.has_set
        if wants_a_look and RUMMAGE in decision.options and self.rng.random() < 0.4:
            self.hands_at = self._after(now, 1, 1)
            return RUMMAGE
        if not self._real_time:
            self._move = self.collector.best_swap(self._middle.cards)
        if self._move is not PASS and decision.count is None and self._real_time:
            self.hands_at = now + _RETRY_MS
            return None
        return self._move

    def _use_face(self, now: int) -> Action:
        if self._signalling and self.collector.has_set:
            self.face_at = self._after(now, 2.6, 2.2)
            return GESTURE_ACTIONS[self.rng.choice(self.signals)]
        action = self.fidget(now)
        if self._decoys and self.rng.random() < (0.6 if self.nature.bluffs else 0.15):
            # The same decoy twice running is bait for a wrong stop call.
            return GESTURE_ACTIONS[self._decoys[0]]
        return action

    def _backs(self, caller: int) -> bool:
        called = self.view.rules.opposite(caller)
        likely = called in self._seen_signalling or self.watcher.odds_of_set(called) >= 0.3
        if self._is_traitor:
            return not likely
        # A teammate probably saw something; with faces to watch, that is often all there is.
        trusting = self.rng.random() < (0.45 if self.signals else 0.15)
        return likely or trusting or self._middle.last_chance_until is not None

    def _learn(self, reveal: dict[str, Any], now: int) -> None:
        call = reveal["call"]
        if self._playing and call:
            self.watcher.saw_hands(reveal["hands"], now)
            ours = self.seat % len(self.view.board.sides)
            self._signal_was_read |= call["right"] and call.get("side") == ours
            self._signal_uses += call["call"] == "partner" and call["seat"] in self._side
        self._playing, self.call_at, self._move = False, NEVER, PASS
        self.stand_up()

    def _after(self, now: int, least: float, extra: float) -> int:
        """A moment between `least` and `least + extra` reaction times from now."""
        return now + int(self.nature.reaction_ms * (least + extra * self.rng.random()))
