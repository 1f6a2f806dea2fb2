"""The tricks table, as the match loop sees it."""

from typing import Any

from builder.engine.cards import Card
from builder.engine.decisions import Flow, pick_option
from builder.engine.events import NOBODY, who
from builder.engine.round import Round
from builder.engine.rules import Rules
from builder.engine.stage import Stage
from builder.engine.table import Shortcut
from builder.engine.tricks import dealing, declarations, rewards, trumps
from builder.engine.tricks.contract import POSITIVE
from builder.engine.tricks.kernel import CAPTURED, MOST_SEATS, POINTS, TRICKS
from builder.engine.tricks.law import is_predicted, pack_of, penalty_cards, terms_of, trump_rule
from builder.engine.tricks.masks import cards_in
from builder.engine.tricks.play import play_tricks
from builder.engine.tricks.schedule import Schedule, usual_deals


def can_skip_play(rules: Rules, longest_thought_ms: int) -> bool:
    """Whether a shortcut gives the same match: one seat decides at a time, nobody runs out of
    time, and no decision after play looks at a hand."""
    hurried = rules.speed_up_percent or 0 < rules.decision_limit_s * 1000 <= longest_thought_ms
    return rules.table == "tricks" and not (
        rules.follow_together or rules.by_lot or hurried or rules.perk_for_winning
    )


class TrickTable:
    def __init__(self, stage: Stage, shortcut: Shortcut | None = None) -> None:
        self._stage = stage
        self._shortcut = shortcut
        self._schedule = Schedule(stage.rules)
        self._contract = POSITIVE
        self._trump: str | None = None
        self._queens: list[int] = []
        self._options = 0

    @property
    def usual_rounds(self) -> int:
        rules = self._stage.rules
        return usual_deals(rules.contracts, rules.hand_sizes, rules.players)

    def first_dealer(self) -> int:
        rules = self._stage.rules
        if rules.players > MOST_SEATS or not rules.contracts:
            raise ValueError(f"the tricks table needs a contract, and seats {MOST_SEATS} at most")
        return self._stage.shuffled("first dealer", pack_of(rules)).index("KH") % rules.players

    def between_rounds(self, number: int) -> Flow[None]:
        yield from ()

    def propose_terms(self, round_: Round) -> None:
        planned = self._schedule.planned(round_.number)
        round_.terms = planned.id if planned else None
        round_.terms_on_offer = self._schedule.on_offer(round_.dealer)

    def deal(self, round_: Round) -> Flow[None]:
        self._trump = None
        if round_.terms is None:
            offered = map(round_.rules.contract_with, round_.terms_on_offer)
            round_.must_stay_in_play = frozenset[Card]().union(*map(penalty_cards, offered))
        else:
            round_.must_stay_in_play = penalty_cards(round_.rules.contract_with(round_.terms))
        dealing.deal_cards(round_)
        if not round_.rules.draft:
            round_.show_hands()
        # A dealer who is to choose the contract waits until there is a hand to look at.
        if round_.terms or not round_.rules.draft:
            yield from self._settle_contract(round_)

    def prepare(self, round_: Round) -> Flow[None]:
        stage, rules = self._stage, round_.rules
        if round_.terms is None:
            yield from self._settle_contract(round_)
        before = list(round_.hands)
        yield from self._settle_trump(round_)
        if rules.cards_kept:
            stage.cause = rules.cause("cards_kept")
            yield from dealing.bury(round_)
        if round_.hands != before:
            stage.emit("hands", {"hands": [hand[:] for hand in round_.hands]}, to=NOBODY)
        if rules.secret_partners:
            stage.cause = rules.cause("secret_partners")
            self._queens = declarations.pair_in_secret(round_)
        if rules.combination_points:
            stage.cause = rules.cause("combination_points")
            yield from declarations.declare(round_)
        if is_predicted(rules, self._contract):
            stage.cause = rules.cause("predictions")
            yield from declarations.predict(round_)
        stage.cause = ()

    def play(self, round_: Round) -> Flow[None]:
        rules, contract, players = round_.rules, self._contract, round_.rules.players
        terms = terms_of(rules, contract, self._trump, round_.number)
        state, self._options = yield from play_tricks(round_, terms, self._shortcut)
        taken = state[POINTS : POINTS + players]
        round_.tricks = list(state[TRICKS : TRICKS + players])
        round_.points = [had + more for had, more in zip(round_.points, taken, strict=True)]
        if rules.personal_goals or rules.common_task:
            round_.captured = [cards_in(state[CAPTURED + seat]) for seat in range(players)]
        if contract.pool:
            rewards.share_pool(round_, taken)
        if is_predicted(rules, contract):
            rewards.pay_predictions(round_)
        if rules.set_stakes:
            rewards.pay_sets(round_, state)
        if rules.run_points:
            rewards.pay_runs(round_, state)
        if rules.region_stakes:
            rewards.pay_regions(round_, state)
        if rules.secret_partners:
            rewards.share_with_secret_partners(round_, self._queens)

    def reveal(self, round_: Round) -> dict[str, Any]:
        plays = sum(round_.tricks) * round_.rules.players
        return {"tricks": round_.tricks, "plays": plays, "options": self._options}

    def next_dealer(self, round_: Round) -> int:
        return round_.rules.left_of(round_.dealer)

    def _settle_contract(self, round_: Round) -> Flow[None]:
        stage, rules, offer = self._stage, round_.rules, round_.terms_on_offer
        stage.cause = rules.cause("changing_terms")
        chooser = None if round_.terms else round_.dealer
        if chooser is not None:
            question = pick_option(chooser, "contract", "Choose this deal's contract.", offer)
            round_.terms = yield from stage.ask(question)
        contract = self._contract = rules.contract_with(round_.terms)
        self._schedule.strike_off(contract, round_.dealer)
        round_.must_stay_in_play = penalty_cards(contract)
        how = "The contract was" if chooser is None else f"{who(chooser)} chose"
        data = {"contract": contract.id, "seat": chooser, "text": f"{how} “{contract.name}”."}
        stage.emit("contract", data, stage.cause)
        # A trump that nobody names is known before cards change hands, unless it is auctioned.
        rule = trump_rule(rules, contract)
        if rule not in ("none", "optional", "named") and not (rules.auction or rules.draft):
            stage.cause = rules.cause("trump")
            self._trump = trumps.fix_trump(round_, rule)
        stage.cause = ()

    def _settle_trump(self, round_: Round) -> Flow[None]:
        stage, rules = self._stage, round_.rules
        rule = trump_rule(rules, self._contract)
        namer = stage.fact("names-trump") if rules.auction else None
        stage.cause = rules.cause("trump") if namer is None else rules.cause("auction", "trump")
        if namer is None and rule in ("optional", "named"):
            namer = round_.dealer
        if namer is not None:
            may_decline = rule in ("none", "optional")
            self._trump = yield from trumps.name_trump(round_, namer, may_decline)
            if rules.pie_rule:
                stage.cause = rules.cause("pie_rule")
                yield from trumps.offer_exchange(round_, namer)
        elif rule != "none" and self._trump is None:
            self._trump = trumps.fix_trump(round_, rule)
