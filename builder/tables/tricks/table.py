"""The tricks table, as the match loop sees it."""

from collections.abc import Mapping
from typing import Any

from builder.engine.cards import Card
from builder.engine.context import MatchContext
from builder.engine.decisions import Answer, Flow, pick_option
from builder.engine.deck import Deck
from builder.engine.events import EVERYONE, SHARED_EVENTS
from builder.engine.phases.perks import Perk
from builder.engine.phases.variants import Variant
from builder.engine.table import Table
from builder.engine.turns import TURN_STARTS
from builder.engine.words import who
from builder.tables.tricks import dealing, decks, declarations, partners, rewards, trumps
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.contract import POSITIVE
from builder.tables.tricks.deal_rules import (
    is_named,
    is_predicted,
    is_settled_at_the_deal,
    may_decline,
    penalty_cards,
    prices_count,
    terms_of,
    trump_rule,
)
from builder.tables.tricks.facts import BURIED, NAMES_TRUMP
from builder.tables.tricks.house_rules import TrickHouseRules
from builder.tables.tricks.kernel import MOST_SEATS, TRICKS, State
from builder.tables.tricks.perks import perks_for
from builder.tables.tricks.personal_goals import GOAL_CARDS
from builder.tables.tricks.phases import PHASES
from builder.tables.tricks.places import USUAL_DECK
from builder.tables.tricks.play import Shortcut, play_tricks
from builder.tables.tricks.round import CARD_PLAYED, TRICK_WON, TrickRound
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import Schedule, usual_deals
from builder.tables.tricks.variants import EVENT_CARDS, variants_for

_GATHER_MS_PER_TRICK = 8_000
_FIRST_DEALER = "Cards went round face up until the {} fell to {}, who dealt first{}."
_CHOOSE = "Choose this deal's contract, to suit your hand. Each can be chosen only so often."
_EVENT_KEYS = {
    **SHARED_EVENTS,
    "contract": ("contract", "seat"),
    "play": ("seat", "card"),
    "refill": (),
    "reveal": ("tricks",),
    "round": (*SHARED_EVENTS["round"], "contract", "spare"),
    "trick": ("seat", "points"),
    "trump": ("seat", "suit", "card", "held_by"),
    "turn": ("seat",),
}


class TrickTable(Table):
    id = "tricks"
    seats = range(2, MOST_SEATS + 1)
    round_noun, variant_noun = "deal", "contract"
    move_kind = "play"
    rules_type, round_type, view_type = TrickRules, TrickRound, TrickView
    event_keys = _EVENT_KEYS
    answer_events = giving_events = frozenset({"play"})
    moments = (TURN_STARTS, CARD_PLAYED, TRICK_WON)
    phases = PHASES
    house_rules = TrickHouseRules()
    goal_cards = GOAL_CARDS
    event_cards = EVENT_CARDS

    rules: TrickRules

    def __init__(self, context: MatchContext) -> None:
        super().__init__(context)
        self.shortcut: Shortcut | None = None
        """A batch may set it, if `can_skip_play`."""
        self._schedule = Schedule(self.rules)
        self._contract = POSITIVE
        self._trump: str | None = None
        self._buried: dict[int, list[Card]] = {}
        self._options = 0

    @classmethod
    def usual_rounds(cls, rules: TrickRules) -> int:
        return usual_deals(rules.contracts, rules.hand_sizes, rules.players)

    @classmethod
    def usual_deck(cls, options: Mapping[str, Any]) -> Deck:
        return cls.dealt_deck(USUAL_DECK, options)

    @classmethod
    def dealt_deck(cls, own: Deck, options: Mapping[str, Any]) -> Deck:
        players, spare_hand = options["players"], options.get("spare_hand", False)
        fewest = decks.fewest_cards(players, spare_hand, options.get("cards_kept", 0))
        ordered = decks.in_order(own, options.get("rank_order", ()), fewest)
        return decks.evened(ordered, players, spare_hand)

    @classmethod
    def deck_fault(cls, rules: TrickRules) -> str:
        return decks.fault_in(rules)

    @classmethod
    def perks(cls, rules: TrickRules) -> list[Perk]:
        return perks_for(rules)

    @classmethod
    def variants(cls, rules: TrickRules) -> Mapping[str, Variant]:
        return variants_for(rules)

    @classmethod
    def answer_in(cls, line: Mapping[str, Any]) -> Answer | None:
        if line["type"] == "play" and isinstance(card := line.get("card"), str):
            return card
        return super().answer_in(line)

    def can_skip_play(self, longest_thought_ms: int) -> bool:
        """Whether a shortcut gives the same match: one seat decides at a time, nobody runs out of
        time, no phase runs during play, and no decision after play looks at a hand. Whether
        house rules allow it is asked deal by deal."""
        rules = self.rules
        hurried = rules.speed_up_percent or 0 < rules.decision_limit_s * 1000 <= longest_thought_ms
        interrupted = any(moment in self.phases for moment in self.moments)
        by_card = rules.follow_together or rules.by_lot or rules.drawing
        return not (by_card or hurried or interrupted)

    def first_dealer(self) -> int:
        rules = self.rules
        if not rules.contracts or len(set(rules.deck.cards)) < len(rules.deck.every_copy):
            raise ValueError("the tricks table needs a contract, and a deck with each card once")
        if rules.deck.faces and (fault := decks.fault_in(rules)):
            raise ValueError(fault)
        cards = self.context.shuffled("first dealer", rules.deck.cards)
        return cards.index(dealing.first_dealers_card(rules)) % rules.players

    def propose_variant(self, round_: TrickRound) -> None:
        planned = self._schedule.planned(round_.number)
        round_.variant = planned.id if planned else None
        round_.variants_on_offer = self._schedule.on_offer(round_.dealer)

    def deal(self, round_: TrickRound) -> Flow[None]:
        self._trump, rules = None, round_.rules
        if round_.variant is None:
            offered = map(rules.contract_with, round_.variants_on_offer)
            penalties = (penalty_cards(contract, rules.deck) for contract in offered)
            round_.must_stay_in_play = frozenset[Card]().union(*penalties)
        else:
            contract = rules.contract_with(round_.variant)
            round_.must_stay_in_play = penalty_cards(contract, rules.deck)
        if round_.number == 1:
            card = rules.deck.name(dealing.first_dealers_card(rules))
            keeper = "" if rules.secret_scores else " and kept the score"
            self.context.announce(_FIRST_DEALER.format(card, who(round_.dealer), keeper))
        dealing.deal_cards(round_, self._buried)
        if not round_.rules.draft:
            round_.show_hands()
        # A dealer who is to choose the contract waits until there is a hand to look at.
        if round_.variant or not round_.rules.draft:
            yield from self._settle_contract(round_)

    def prepare(self, round_: TrickRound) -> Flow[None]:
        context, rules = self.context, round_.rules
        if round_.variant is None:
            yield from self._settle_contract(round_)
        before = [hand[:] for hand in round_.hands] if rules.pie_rule or rules.cards_kept else None
        yield from self._settle_trump(round_)
        if rules.cards_kept:
            with context.because("cards_kept"):
                yield from dealing.bury(round_)
            if rules.takes_back_buried:
                self._buried = {seat: context.fact(BURIED, seat, []) for seat in round_.seats}
        if before and round_.hands != before:
            round_.log_hands()
        if rules.secret_partners:
            with context.because("secret_partners"):
                partners.pair_in_secret(round_)
        if rules.combination_points:
            with context.because("combination_points"):
                yield from declarations.declare(round_)
        if is_predicted(rules, self._contract):
            with context.because("predictions"):
                yield from declarations.predict(round_)

    def play(self, round_: TrickRound) -> Flow[None]:
        rules, players = round_.rules, round_.rules.players
        terms = terms_of(rules, self._contract, self._trump, round_.number)
        state, self._options = yield from play_tricks(round_, terms, self.shortcut)
        round_.tricks = state[TRICKS : TRICKS + players]
        round_.played = state
        if rules.contract_scores:
            self._pay(round_, state, terms.play_rules.tricks)

    def reveal(self, round_: TrickRound) -> dict[str, Any]:
        plays = sum(round_.tricks) * round_.rules.players
        return {"tricks": list(round_.tricks), "plays": plays, "options": self._options}

    def handling_ms(self, round_: TrickRound, cards_dealt: int) -> int:
        return super().handling_ms(round_, cards_dealt) + _GATHER_MS_PER_TRICK * sum(round_.tricks)

    def _pay(self, round_: TrickRound, state: State, tricks: int) -> None:
        rules, contract, because = round_.rules, self._contract, self.context.because
        rewards.pay_contract(round_, state, contract, tricks)
        if contract.moon and prices_count(rules, contract):
            rewards.pay_moon(round_, state, contract)
        if is_predicted(rules, contract) and not rules.sides_bid:
            with because("predictions"):
                rewards.pay_predictions(round_)
        if rules.court_points:
            with because("court_points"):
                rewards.pay_courts(round_, state)
        if not rules.has_team_prizes:
            rewards.pay_prizes(round_)

    def _settle_contract(self, round_: TrickRound) -> Flow[None]:
        context, rules, offer = self.context, round_.rules, round_.variants_on_offer
        chooser = None if round_.variant else round_.dealer
        if chooser is not None:
            question = pick_option(chooser, "contract", _CHOOSE, offer)
            with context.because("changing_terms"):
                round_.variant = yield from context.ask(question)
        contract = self._contract = rules.contract_with(round_.variant)
        self._schedule.strike_off(contract, round_.dealer)
        round_.must_stay_in_play = penalty_cards(contract, rules.deck)
        how = "The contract was" if chooser is None else f"{who(chooser)} chose"
        moot = ", but only goals scored" if rules.only_goals_score else ""
        data = {"contract": contract.id, "seat": chooser, "text": f"{how} “{contract.name}”{moot}."}
        context.emit("contract", data, EVERYONE, rules.cause("changing_terms"))
        rule = trump_rule(rules, contract)
        if is_settled_at_the_deal(rules, rule):
            with context.because("trump"):
                self._trump = trumps.fix_trump(round_, rule)

    def _settle_trump(self, round_: TrickRound) -> Flow[None]:
        context, rules = self.context, round_.rules
        rule = trump_rule(rules, self._contract)
        namer = context.fact(NAMES_TRUMP)
        options = ("trump",) if namer is None else ("auction", "trump")
        if namer is None and is_named(rule):
            namer = round_.dealer
        if namer is not None:
            with context.because(*options):
                self._trump = yield from trumps.name_trump(round_, namer, may_decline(rule))
            if rules.pie_rule:
                with context.because("pie_rule"):
                    yield from trumps.offer_exchange(round_, namer)
        elif rule != "none" and self._trump is None:
            with context.because("trump"):
                self._trump = trumps.fix_trump(round_, rule)
