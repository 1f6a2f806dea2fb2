"""The swap table, as the match loop sees it."""

from collections.abc import Mapping
from typing import Any

from builder.engine.cards import Card
from builder.engine.context import MatchContext
from builder.engine.decisions import Answer, Flow
from builder.engine.deck import Deck
from builder.engine.events import NOBODY, SHARED_EVENTS
from builder.engine.ledger import Entry
from builder.engine.phases.perks import Perk
from builder.engine.phases.variants import Variant
from builder.engine.table import Table
from builder.tables.swap import decks, scoring, seating
from builder.tables.swap.actions import action_in
from builder.tables.swap.board import SwapView
from builder.tables.swap.by_lot import play_by_lot
from builder.tables.swap.facts import SHARED_CARD, TARGET
from builder.tables.swap.house_rules import SwapHouseRules
from builder.tables.swap.perks import perks_for
from builder.tables.swap.personal_goals import GOAL_CARDS
from builder.tables.swap.phases import PHASES
from builder.tables.swap.play import SwapPlay
from builder.tables.swap.round import CALL_MADE, CARD_TAKEN, MIDDLE_DEALT, SwapRound
from builder.tables.swap.rules import SwapRules
from builder.tables.swap.sets import SET_SIZE, TARGET_NAMES, Target, target_after, targets_in
from builder.tables.swap.signals import agree_signals, recall_signals
from builder.tables.swap.variants import EVENT_CARDS, VARIANTS

USUAL_ROUNDS = 5

_USUAL_DECK = Deck()
_DEAL_KEYS = ("seat", "number", "stock", "deck")
_EVENT_KEYS = {
    **SHARED_EVENTS,
    "call": ("seat", "call", "side"),
    "face-down": (*_DEAL_KEYS, "until"),
    "gesture": ("seat", "gesture"),
    "last-chance": ("seat", "until"),
    "middle": (*_DEAL_KEYS, "cards"),
    "pass": ("seat",),
    "reveal": ("hands", "held_since", "call"),
    "round": (*SHARED_EVENTS["round"], "stocks"),
    "swap": ("seat", "take", "give", "slots"),
    "turn": ("seat", "until"),
    "turn-up": ("seat", "slot", "card", "stock"),
}


class SwapTable(Table):
    id = "swap"
    seats = range(3, 13)
    variant_noun = "target"
    scores_points = False
    rules_type, round_type, view_type = SwapRules, SwapRound, SwapView
    event_keys = _EVENT_KEYS
    unchecked_events = Table.unchecked_events | {"signalled"}
    answer_events = frozenset({"swap", "pass", "gesture", "call"})
    giving_events = frozenset({"swap"})
    moments = (MIDDLE_DEALT, CARD_TAKEN, CALL_MADE)
    """Where play is in turns, there are also `TURN_STARTS` and `TURN_ENDS`."""
    phases = PHASES
    house_rules = SwapHouseRules()
    goal_cards = GOAL_CARDS
    event_cards = EVENT_CARDS

    rules: SwapRules

    def __init__(self, context: MatchContext) -> None:
        super().__init__(context)
        self._target = Target.of(self.rules, None, None)
        self._play: SwapPlay | None = None

    @classmethod
    def usual_rounds(cls, rules: SwapRules) -> int:
        return USUAL_ROUNDS

    @classmethod
    def usual_deck(cls, options: Mapping[str, Any]) -> Deck:
        return decks.dealt(_USUAL_DECK, options)

    @classmethod
    def dealt_deck(cls, own: Deck, options: Mapping[str, Any]) -> Deck:
        return decks.dealt(own, options)

    @classmethod
    def deck_fault(cls, rules: SwapRules) -> str:
        return decks.fault_of(rules)

    @classmethod
    def perks(cls, rules: SwapRules) -> list[Perk]:
        return perks_for(rules)

    @classmethod
    def variants(cls, rules: SwapRules) -> Mapping[str, Variant]:
        return {kind: VARIANTS[kind] for kind in targets_in(rules)}

    @classmethod
    def answer_in(cls, line: Mapping[str, Any]) -> Answer | None:
        return action_in(line) or super().answer_in(line)

    def first_dealer(self) -> int:
        context = self.context
        if self.rules.draw_for_teams and self.rules.sides == "teams":
            seating.draw_for_teams(context)
        if seating.cuts_for_dealer(self.rules):
            return seating.cut_for_dealer(context)
        return context.lot("first dealer", range(self.rules.players))

    def between_rounds(self, number: int) -> Flow[None]:
        if self.rules.signals and not self.rules.by_lot:
            with self.context.because("signals"):
                yield from agree_signals(self.context, first=number == 1)

    def propose_variant(self, round_: SwapRound) -> None:
        rules = round_.rules
        round_.variant = rules.target
        if rules.changing_terms:
            round_.variant = target_after(rules, rules.target, round_.number - 1)
        round_.variants_on_offer = {kind: TARGET_NAMES[kind] for kind in targets_in(rules)}

    def deal(self, round_: SwapRound) -> None:
        self._play = None
        self._deal_hands(round_)
        context, rules, target = self.context, round_.rules, self._target
        if target.kind != "matching":
            self._deal_complete_runs_again(round_)
        dealt: dict[str, Any] = {
            "dealer": round_.dealer,
            "hands": [hand[:] for hand in round_.hands],
            "stock": round_.stocks[0][:],
        }
        if rules.own_middles:
            dealt["stocks"] = [stock[:] for stock in round_.stocks]
        context.emit("round", dealt, NOBODY)
        with context.because("table", "target", "changing_terms"):
            varies = rules.changing_terms and not rules.terms_chooser
            text = f"The set to collect is now {TARGET_NAMES[target.kind]}." if varies else ""
            context.note(TARGET, None, target.kind, text=text)
        if target.shared:
            text = f"The {rules.deck.name(target.shared)} was turned up, to count in every hand."
            context.note(SHARED_CARD, None, target.shared, text=text, because="shared_card")
        if rules.spare_hand:
            round_.spare = [round_.stocks[round_.dealer].pop(0) for _ in range(SET_SIZE)]
        if not rules.draft:
            round_.show_hands()

    def play(self, round_: SwapRound) -> Flow[None]:
        play = self._play = SwapPlay(round_, self._target)
        if not round_.cut_short:
            yield from play_by_lot(play) if round_.rules.by_lot else play.run()
            round_.middles = {seat: pool.dealt for seat, pool in enumerate(play.pool_of)}
            recall_signals(round_, play.signalled)
        if round_.verdict:
            round_.why = ""
        if not round_.judged:
            round_.decide(*round_.verdict or ())

    def reveal(self, round_: SwapRound) -> dict[str, Any]:
        referee = self._play.referee if self._play else None
        return {
            "hands": [hand[:] for hand in round_.hands],
            "held_since": sorted([s, ms] for s, ms in referee.holding.items()) if referee else [],
            "call": referee.call if referee else None,
            "options": self._play.options if self._play else 0,
        }

    def result_entries(self, round_: SwapRound) -> list[Entry]:
        return scoring.result_entries(round_)

    def next_dealer(self, round_: SwapRound) -> int:
        if round_.rules.deck_travels and self._play and not round_.rules.own_middles:
            return self._play.pools[0].holder
        return round_.rules.left_of(round_.dealer)

    def _deal_hands(self, round_: SwapRound) -> None:
        rules, players, cards = round_.rules, round_.rules.players, round_.rules.deck.every_copy
        if rules.own_middles:
            round_.stocks = [self.context.shuffled("deck", cards) for _ in range(players)]
        else:
            round_.stocks = [self.context.shuffled("deck", cards)] * players
        order = round_.others(round_.dealer)
        order = [*(reversed(order) if rules.deal_anticlockwise else order), round_.dealer]
        round_.hands = [[] for _ in range(players)]
        for seat in order * SET_SIZE:
            round_.hands[seat].append(round_.stocks[seat].pop(0))
        shared: Card | None = round_.stocks[0].pop() if rules.shared_card else None
        self._target = Target.of(rules, round_.variant, shared)

    def _deal_complete_runs_again(self, round_: SwapRound) -> None:
        for hand, stock in zip(round_.hands, round_.stocks, strict=True):
            for _ in range(len(stock)):
                if not self._target.is_met(hand):
                    break
                stock += hand
                hand[:], stock[:] = stock[:SET_SIZE], stock[SET_SIZE:]
