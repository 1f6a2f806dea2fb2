"""The `casual` and `expert` bots of the swap table. Swaps, gestures and calls each have a timer."""

from collections.abc import Sequence
from typing import Any

from builder.bots.bot import NEVER
from builder.engine.cards import Card
from builder.engine.decisions import NO, YES, Answer, Decision
from builder.engine.events import Event
from builder.engine.facts import SHOWN
from builder.engine.phases.personal_goals import PersonalGoal
from builder.tables.swap.actions import GESTURE_ACTIONS, PASS, RUMMAGE, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.caution import LEAST_ODDS, Caution
from builder.tables.swap.bots.choices import SWAP_CHOICES, pile_is_worth_searching
from builder.tables.swap.bots.collector import Collector, aim_of
from builder.tables.swap.bots.evaluator import odds_of_goal
from builder.tables.swap.bots.idle_actions import Fidgeter
from builder.tables.swap.bots.leanings import leanings
from builder.tables.swap.bots.loyalty import Stance, backs, stance_for_round
from builder.tables.swap.bots.temperament import temperament
from builder.tables.swap.bots.watcher import Watcher
from builder.tables.swap.facts import DECOYS, FROM_THE_PILE
from builder.tables.swap.personal_goals import RankGoal
from builder.tables.swap.referee import partners_of

OWN, PARTNER, DOUBLE = Action("own"), Action("partner"), Action("double")

_RETRY_MS = 400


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
        if view.rules.rummage or view.rules.extra_turn:
            self.heard = self.heard | {"note"}

    @property
    def spread(self) -> float:
        return aim_of(self.view).spread

    def worth(self, hand: Sequence[Card]) -> float:
        return aim_of(self.view).worth(hand)

    def goal_odds(self, goal: PersonalGoal) -> float:
        return odds_of_goal(RankGoal(*goal), self.view.hand) * self.rng.uniform(0.8, 1.2)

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
        elif kind == "note":
            self._saw_note(event.data)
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
        calls_mates = rules.caller == "partner"
        self._partners = partners_of(self.seat, self._side, rules) if calls_mates else []
        self._reads_mates = calls_mates and (not rules.signals or rules.face_up != "none")
        self._decoys = view.fact(DECOYS, self._side[0])
        self._stance = stance_for_round(view, self.rng)
        self.collector.completes_sets = self._stance is Stance.LOYAL
        self._caution = Caution(view)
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
            self._consider_calls(now)
            if self._stance is not Stance.LOYAL and self._partners:
                self._guess_to_spoil(now)
            self.hands_at = NEVER
            return
        if middle.dealt != self._dealt:
            self._dealt = middle.dealt
            self.collector.saw_cleared(self._last_seen, self.nature.recalls_cleared)
        if event.type in ("middle", "face-down"):
            if self.watcher.is_informed:
                self._lean(afresh=True)
            self._consider_calls(now)
        # The board changes this list in place, and makes a new one only for a new middle.
        self._last_seen = middle.cards
        if self._real_time and middle.flips_at is None:
            self._plan_grab(now, middle.cards)

    def _saw_note(self, data: dict[str, Any]) -> None:
        fact, seat = data.get("fact"), data.get("seat")
        if self._playing and fact in (SHOWN.name, FROM_THE_PILE.name) and seat != self.seat:
            if fact == FROM_THE_PILE.name and data["value"]:
                self.watcher.forget(data["seat"])
            self.watcher.was_shown(data["seat"], data["value"])
            self._lean()

    def _saw_swap(self, data: dict[str, Any], now: int) -> None:
        seat, is_mate, watcher = data["seat"], data["seat"] in self._side, self.watcher
        if seat == self.seat:
            self.collector.swapped()
            self._consider_own_set(now)
        elif self._reads_mates or watcher.is_informed or not is_mate:
            recall = self.rng.random() < (0.92 if is_mate else self._recall)
            if watcher.saw_swap(seat, data["take"], data["give"], recall) or is_mate:
                self._consider_call_on(seat, now)
        changed_mind = watcher.is_informed and self._lean()
        if self._real_time and self._middles[seat] is self._middle:
            # Having wanted nothing there, it need only look at what was put down.
            only_news = self._move is PASS and seat != self.seat and not changed_mind
            self._plan_grab(now, data["give"] if only_news else self._middle.cards)

    def _lean(self, afresh: bool = False) -> bool:
        """Let what it knows of other hands change what it collects, where it can."""
        if self.collector.aim.target.kind != "matching" or self._rules.own_middles:
            return False
        friends = self._side if self._stance is Stance.LOYAL else ()
        sly = self._stance is Stance.SLY
        self.collector.lean(leanings(self.view, self.watcher, friends, sly), afresh)
        return True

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
            if self._dealt > 2 and roll() < urge * self._caution.rashness:
                self._call_on(seat, now)

    def _consider_calls(self, now: int) -> None:
        self._consider_own_set(now)
        if self.watcher.is_informed:
            for seat in self._rules.seats_from(self.seat)[1:]:
                self._consider_call_on(seat, now)
        elif self._reads_mates:
            for seat in self._partners:
                self._consider_call_on(seat, now)

    def _consider_call_on(self, seat: int, now: int) -> None:
        if (odds := self.watcher.odds_of_set(seat)) >= LEAST_ODDS:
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
            self._signalling, self.face_at = True, self._after(now, 0.7, 1.5)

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
        wants_a_look = self._rules.rummage and not self.collector.has_set
        if wants_a_look and RUMMAGE in decision.options and pile_is_worth_searching(self):
            self.hands_at = self._after(now, 1, 1)
            return RUMMAGE
        if not self._real_time:
            tried, self._move = self._move, self.collector.best_swap(self._middle.cards)
            # Another chose the same card. If both always insisted, neither would ever get it.
            if self._move == tried and self._rules.clock == "together" and self.rng.random() < 0.5:
                return PASS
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
