"""The `casual` and `expert` bots of the swap table. Swaps, gestures and calls each have a timer."""

from collections.abc import Iterable, Sequence
from typing import Any

from builder.bots.bot import NEVER
from builder.bots.judgement import without
from builder.engine.cards import HIDDEN, Card
from builder.engine.decisions import Decision
from builder.engine.events import Event
from builder.engine.facts import SHOWN
from builder.engine.phases.clues import Answered, Moved, facts_of_clue
from builder.engine.phases.personal_goals import PersonalGoal
from builder.house_rules.facts import COUNTERS
from builder.tables.swap.actions import PASS, RUMMAGE, Action
from builder.tables.swap.board import SwapView
from builder.tables.swap.bots.caller import Caller
from builder.tables.swap.bots.choices import SWAP_CHOICES, pile_is_worth_searching
from builder.tables.swap.bots.collector import aim_of
from builder.tables.swap.bots.evaluator import odds_of_goal
from builder.tables.swap.bots.leanings import leanings
from builder.tables.swap.bots.loyalty import Stance
from builder.tables.swap.bots.prices import Prices
from builder.tables.swap.facts import FROM_THE_PILE
from builder.tables.swap.personal_goals import RankGoal

_RETRY_MS = 400
_WORTH_A_USE = 0.02
"""In stakes, for a "Once a…" rule."""


class SwapBot(Caller):
    """It follows the cards and swaps them, and sends each event on to the half that calls."""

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
        self._move = PASS
        self._playing = False
        self._uses_weighed_at: object = None
        """How things stood when no "Once a…" rule was worth using."""
        if view.rules.rummage or view.rules.extra_turn or view.rules.questions:
            self.heard = self.heard | {"note"}
        if self.prices:
            self.heard = self.heard | {"note", "dealt"}

    @property
    def spread(self) -> float:
        return aim_of(self.view).spread

    def worth(self, hand: Sequence[Card]) -> float:
        return self._worths([hand])[0]

    def worth_with(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]:
        return self._worths([*hand, card] for card in cards)

    def worth_without(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]:
        return self._worths(without(hand, card) for card in cards)

    def _worths(self, hands: Iterable[Sequence[Card]]) -> list[float]:
        worth, prices = aim_of(self.view).worth, self.prices
        return [worth(hand) + (prices.holding(hand) if prices else 0) for hand in hands]

    def goal_odds(self, goal: PersonalGoal) -> float:
        odds = odds_of_goal(RankGoal(*goal), self.view.hand, self.view.rules.deck)
        return odds * self.rng.uniform(0.8, 1.2)

    def hear(self, event: Event) -> None:
        kind = event.type
        if kind == "gesture":
            data = event.data
            if data["seat"] != self.seat:
                self._saw_gesture(data["seat"], data["gesture"], event.ms, self._move is not PASS)
                if self.call_at < self.wakes_at:
                    self.wakes_at = self.call_at
            return
        if kind == "swap":
            self._saw_swap(event.data, event.ms)
        elif kind == "reveal":
            if self._playing:
                self._learn(event.data, event.ms)
            self._playing, self._move = False, PASS
            self.end_play()
        elif kind == "note":
            if self._playing and ("fact" in event.data or "paused" in event.data):
                self._saw_note(event.data, event.ms)
        elif kind == "dealt" and self.prices:
            self.prices.start_round()
        elif self._playing or self._begin(event):
            self._saw_cards(event)
        self.wakes_at = min(self.move_at, self.gesture_at, self.call_at)

    def act(self, decision: Decision, now: int) -> Action | None:
        action: Action | None
        if self.call_at <= now:
            action = self._make_call(decision, now)
        elif self.move_at <= now:
            action = self._make_move(decision, now)
        else:
            action = self._make_gesture(now)
        self.wakes_at = min(self.move_at, self.gesture_at, self.call_at)
        return action

    def _begin(self, event: Event) -> bool:
        if not self.opens_play(event):
            return False
        view, rules = self.view, self.view.rules
        self.start_play(event.ms)
        self._uses_weighed_at = None
        self._playing, self._middles, self._last_seen = True, view.table.middles, list[Card]()
        self.collector.completes_sets = self._stance is Stance.LOYAL
        self._real_time = rules.clock == "real-time"
        # With no faces to watch, it has more attention for the cards that rivals take.
        self._recall = self.temperament.recalls_takes ** (1 if rules.signals else 0.4)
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
            self.move_at = NEVER
            return
        if middle.dealt != self._dealt:
            self._dealt = middle.dealt
            self.collector.saw_cleared(self._last_seen, self.temperament.recalls_cleared)
        if event.type in ("middle", "face-down"):
            if self.watcher.is_informed:
                self._lean(afresh=True)
            self._consider_calls(now)
        # The board changes this list in place, and makes a new one only for a new middle.
        self._last_seen = middle.cards
        if self._real_time and middle.flips_at is None:
            self._plan_grab(now, middle.cards)

    def _saw_note(self, data: dict[str, Any], now: int) -> None:
        fact, seat = data.get("fact", ""), data.get("seat")
        if fact in (SHOWN.name, FROM_THE_PILE.name) and seat != self.seat:
            if fact == FROM_THE_PILE.name and data["value"]:
                self.watcher.forget(data["seat"])
            self.watcher.was_shown(data["seat"], data["value"])
            self._lean()
        elif not (self._rules.questions or self.prices):
            return
        elif fact == COUNTERS.name and self.prices:
            self.prices.counters_changed()
            if seat == self.seat:
                self._uses_weighed_at = None
        elif fact.startswith("answered"):
            self.watcher.heard_answer(Answered._make(data["value"]))
        elif fact.startswith("moved"):
            why, moves = facts_of_clue(0)[0].from_json(data["value"])
            # A seat's own copy of a clue follows the public one, and adds only the faces.
            news = [move for move in moves if seat is None or HIDDEN not in move.cards]
            self._saw_moves(Moved(why, news), now)
        elif "paused" in data:
            # Everyone starts afresh, or bots would be ahead of a person when play goes on.
            self._start_afresh(now)

    def _saw_moves(self, clue: Moved, now: int) -> None:
        self.watcher.saw_moves(clue)
        moved = {seat for move in clue.moves if move.giver != move.taker for seat in move[:2]}
        self._seen_signalling -= moved
        if clue.why == "hands":
            self.suspicion.forget(moved)
        if any(self.seat in move[:2] and HIDDEN in move.cards for move in clue.moves):
            return  # Its own copy is next.
        if self.seat in moved:
            self._move, self._signalling, self._uses_weighed_at = PASS, False, None
            self.collector.got_another_hand()
            self._start_afresh(now)
            return
        if moved:
            # The call that it had in mind may have been about a hand that has gone.
            self.call_at = NEVER
            self._consider_own_set(now)
        if self.watcher.is_informed:
            self._lean()
            self._consider_calls(now)

    def _start_afresh(self, now: int) -> None:
        self.call_at = self.move_at = NEVER
        self._lean()
        self._consider_calls(now)
        if self._real_time and self._middle.flips_at is None:
            self._plan_grab(now, self._middle.cards)
        elif self.prices and not self._real_time:
            # A house rule may come in the middle of a turn, which is not announced again.
            self._plan_turn(self.view.table.turn, now)

    def _saw_swap(self, data: dict[str, Any], now: int) -> None:
        seat, is_mate, watcher = data["seat"], data["seat"] in self._side, self.watcher
        if seat == self.seat:
            self.collector.swapped(data["take"])
            self._consider_own_set(now)
        elif self._reads_mates or watcher.is_informed or not is_mate:
            recall = self.rng.random() < (0.92 if is_mate else self._recall)
            if watcher.saw_swap(seat, data["take"], data["give"], recall) or is_mate:
                self._consider_call_on(seat, now)
        is_news = seat == self.seat or watcher.follows(seat)
        changed_mind = watcher.is_informed and is_news and self._lean()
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

    def _plan_grab(self, now: int, cards: Sequence[Card]) -> None:
        move = self.collector.best_swap(cards)
        if move is PASS:
            self.move_at = self._after(now, 2.6, 2)
        elif move != self._move or self.move_at == NEVER:
            self.move_at = self._after(now, 1.5, 1.8)
        self._move = move

    def _plan_turn(self, seat: int | None, now: int) -> None:
        if seat in (None, self.seat):
            self.move_at = now + 400 + int(self.rng.expovariate(1 / self.temperament.reaction_ms))

    def _make_move(self, decision: Decision, now: int) -> Action | None:
        self.move_at = NEVER
        wants_a_look = self._rules.rummage and not self.collector.has_set
        if wants_a_look and RUMMAGE in decision.options and pile_is_worth_searching(self):
            self.move_at = self._after(now, 1, 1)
            return RUMMAGE
        if self.prices and self.prices.usable and (use := self._best_use(self.prices, decision)):
            self.move_at = self._after(now, 1, 1)
            return use
        banned = decision.about.get("banned", ()) if self.prices else ()
        cards = [c for c in self._middle.cards if c not in banned] if banned else self._middle.cards
        if self._real_time and banned and any(card in banned for card in self._move.take):
            self._move = self.collector.best_swap(cards)
        if not self._real_time:
            tried, self._move = self._move, self.collector.best_swap(cards)
            # Another chose the same card. If both always insisted, neither would ever get it.
            if self._move == tried and self._rules.clock == "together" and self.rng.random() < 0.5:
                return PASS
        if self._move is not PASS and decision.count is None and self._real_time:
            self.move_at = now + _RETRY_MS
            return None
        if self.style.care < 1 and self.is_careless_about(decision):
            return self._careless_move(decision, cards)
        return self._move

    def _careless_move(self, decision: Decision, middle: Sequence[Card]) -> Action:
        """It misses the card that it wanted, or grabs one that it did not."""
        cards = [card for card in middle if card != HIDDEN]
        if self.collector.has_set or self._move is not PASS or not (decision.count and cards):
            return PASS
        return Action("swap", (self.rng.choice(cards),), (self.rng.choice(self.view.hand),))

    def _best_use(self, prices: Prices, decision: Decision) -> Action | None:
        """It thinks again when its hand is better or worse, and at every other middle."""
        uses: list[Action] = [option for option in decision.options if option.kind == "use"]
        if not uses or self.call_at != NEVER:
            return None
        state = uses, self.collector.progress, prices.holding(self.view.hand), self._dealt // 2
        if state == self._uses_weighed_at:
            return None
        worths = {use: self.weigher.using(prices.usable[use.rule]) for use in uses}
        best = max(uses, key=worths.__getitem__)
        if worths[best] >= _WORTH_A_USE:
            return best
        self._uses_weighed_at = state
        return None
