"""The tricks table, as the match loop sees it."""

from typing import Any

from builder.engine.cards import DECK, HEIGHT, by_suit
from builder.engine.decisions import Flow, pick_card
from builder.engine.events import NOBODY
from builder.engine.round import Round
from builder.engine.stage import Stage
from builder.engine.table import Shortcut


class TrickTable:
    usual_rounds = 4

    def __init__(self, stage: Stage, shortcut: Shortcut | None = None) -> None:
        self._stage = stage

    def first_dealer(self) -> int:
        return self._stage.shuffled("first dealer", DECK).index("KH") % self._stage.rules.players

    def between_rounds(self, number: int) -> Flow[None]:
        yield from ()

    def propose_terms(self, round_: Round) -> None:
        round_.terms, round_.terms_on_offer = "positive", {"positive": "Positive"}

    def deal(self, round_: Round) -> Flow[None]:
        players = round_.rules.players
        deck = self._stage.shuffled("deck", DECK)
        size = len(deck) // players
        round_.hands = [by_suit(deck[seat * size :][:size]) for seat in range(players)]
        round_.stocks = [deck[players * size :]] * players
        hands = [hand[:] for hand in round_.hands]
        dealt = {"dealer": round_.dealer, "hands": hands, "stock": round_.stocks[0][:]}
        self._stage.emit("round", {**dealt, "contract": round_.terms}, to=NOBODY)
        if not round_.rules.draft:
            round_.show_hands()
        yield from ()

    def prepare(self, round_: Round) -> Flow[None]:
        yield from ()

    def play(self, round_: Round) -> Flow[None]:
        stage, players = self._stage, round_.rules.players
        round_.tricks, round_.captured = [0] * players, [[] for _ in range(players)]
        leader = stage.fact("leader", None, round_.seats[0])
        while round_.hands[leader]:
            trick: dict[str, int] = {}
            for seat in round_.rules.seats_from(leader):
                hand = round_.hands[seat]
                legal = [card for card in hand if trick and card[1] == next(iter(trick))[1]] or hand
                card = yield from stage.ask(pick_card(seat, "play", "Play.", legal), logged=False)
                hand.remove(card)
                trick[card] = seat
                stage.emit("play", {"seat": seat, "card": card})
            followed = [card for card in trick if card[1] == next(iter(trick))[1]]
            leader = trick[max(followed, key=lambda card: HEIGHT[card[0]])]
            round_.tricks[leader] += 1
            round_.captured[leader] += trick
            round_.points[leader] += round_.rules.stake
            stage.emit("trick", {"seat": leader})

    def reveal(self, round_: Round) -> dict[str, Any]:
        return {}

    def next_dealer(self, round_: Round) -> int:
        return round_.rules.left_of(round_.dealer)
