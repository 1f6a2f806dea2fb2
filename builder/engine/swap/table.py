"""The swap table, as the match loop sees it."""

from typing import Any

from builder.engine.cards import DECK, Card, card_name
from builder.engine.decisions import Flow
from builder.engine.events import NOBODY
from builder.engine.round import Round
from builder.engine.stage import Stage
from builder.engine.swap import seating
from builder.engine.swap.huddle import agree_signals
from builder.engine.swap.lottery import play_by_lot
from builder.engine.swap.play import SwapPlay
from builder.engine.swap.sets import SET_SIZE, TARGET_NAMES, Target
from builder.engine.table import Shortcut

MOST_PLAYERS_ON_ONE_DECK = 8
USUAL_ROUNDS = 5


class SwapTable:
    usual_rounds = USUAL_ROUNDS

    def __init__(self, stage: Stage, shortcut: Shortcut | None = None) -> None:
        self._stage = stage
        self._target = Target(stage.rules.target)
        self._play: SwapPlay | None = None

    def first_dealer(self) -> int:
        stage = self._stage
        if stage.rules.draw_for_teams and stage.rules.sides == "teams":
            seating.draw_for_teams(stage)
        if stage.rules.cut_for_dealer:
            return seating.cut_for_dealer(stage)
        return stage.lot("first dealer", range(stage.rules.players))

    def between_rounds(self, number: int) -> Flow[None]:
        if self._stage.rules.signals:
            yield from agree_signals(self._stage, first=number == 1)

    def propose_terms(self, round_: Round) -> None:
        rules, kinds = round_.rules, list(TARGET_NAMES)
        steps = round_.number - 1 if rules.changing_terms else 0
        round_.terms = kinds[(kinds.index(rules.target) + steps) % len(kinds)]
        round_.terms_on_offer = TARGET_NAMES

    def deal(self, round_: Round) -> Flow[None]:
        self._play = None
        self._deal_hands(round_)
        stage, rules, target = self._stage, round_.rules, self._target
        if target.kind != "matching":
            self._deal_complete_runs_again(round_)
        dealt: dict[str, Any] = {
            "dealer": round_.dealer,
            "hands": [hand[:] for hand in round_.hands],
            "stock": round_.stocks[0][:],
        }
        if rules.own_middles:
            dealt["stocks"] = [stock[:] for stock in round_.stocks]
        stage.emit("round", dealt, to=NOBODY)
        stage.cause = rules.cause("table", "target", "changing_terms")
        stage.note("target", None, target.kind, f"Collect {TARGET_NAMES[target.kind]}")
        if target.shared:
            label = f"In every hand: {card_name(target.shared)}"
            stage.note("shared-card", None, target.shared, label, because="shared_card")
        stage.cause = ()
        if rules.spare_hand:
            round_.spare = [round_.stocks[round_.dealer].pop(0) for _ in range(SET_SIZE)]
        if not rules.draft:
            round_.show_hands()
        yield from ()

    def prepare(self, round_: Round) -> Flow[None]:
        yield from ()

    def play(self, round_: Round) -> Flow[None]:
        self._play = SwapPlay(round_, self._target)
        yield from play_by_lot(self._play) if round_.rules.by_lot else self._play.run()

    def reveal(self, round_: Round) -> dict[str, Any]:
        referee = self._play.referee if self._play else None
        return {
            "hands": [hand[:] for hand in round_.hands],
            "held_since": sorted([s, ms] for s, ms in referee.holding.items()) if referee else [],
            "signalled": self._play.signalled if self._play else [],
            "call": referee.call if referee else None,
        }

    def next_dealer(self, round_: Round) -> int:
        if round_.rules.deck_travels and self._play and not round_.rules.own_middles:
            return self._play.pools[0].holder
        return round_.rules.left_of(round_.dealer)

    def _deal_hands(self, round_: Round) -> None:
        rules, players = round_.rules, round_.rules.players
        if rules.own_middles:
            round_.stocks = [self._stage.shuffled("deck", DECK) for _ in range(players)]
        else:
            decks = 1 if players <= MOST_PLAYERS_ON_ONE_DECK else 2
            round_.stocks = [self._stage.shuffled("deck", DECK * decks)] * players
        order = round_.others(round_.dealer)
        order = [*(reversed(order) if rules.deal_anticlockwise else order), round_.dealer]
        round_.hands = [[] for _ in range(players)]
        for seat in order * SET_SIZE:
            round_.hands[seat].append(round_.stocks[seat].pop(0))
        shared: Card | None = round_.stocks[0].pop() if rules.shared_card else None
        self._target = Target.of(rules, round_.terms, shared)

    def _deal_complete_runs_again(self, round_: Round) -> None:
        for hand, stock in zip(round_.hands, round_.stocks, strict=True):
            for _ in range(len(stock)):
                if not self._target.is_met(hand):
                    break
                stock += hand
                hand[:], stock[:] = stock[:SET_SIZE], stock[SET_SIZE:]
