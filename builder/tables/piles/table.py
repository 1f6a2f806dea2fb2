"""The piles table, as the turn loop sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from builder.engine.deck import Deck
from builder.engine.events import NOBODY
from builder.engine.goals import goal_of
from builder.engine.phases.perks import DEMAND, EXCHANGE, PEEK, Perk, worth_having
from builder.engine.phases.variants import HIGH_STAKES, SPOTLIGHT, UPHEAVAL, EventCard
from builder.engine.round import Round
from builder.engine.turns import TURN_EVENTS, TurnRound, TurnTable
from builder.engine.words import counted, who
from builder.tables.piles import scoring
from builder.tables.piles.board import PilesView
from builder.tables.piles.house_rules import PilesHouseRules
from builder.tables.piles.rules import SPARE_CARDS, PilesRules
from builder.tables.piles.state import CARD_DRAWN, CARD_PLAYED, CARDS_TAKEN, MELDED, PilesState

_EVENT_KEYS = {
    **TURN_EVENTS,
    **dict.fromkeys(("again", "believe", "bluff", "pass"), ("seat",)),
    **dict.fromkeys(("book", "discard", "meld", "pick-up"), ("seat", "cards")),
    "add": ("seat", "cards", "place"),
    "ask": ("seat", "other", "rank", "count"),
    "challenge": ("seat", "other", "card", "fitted"),
    "drew": ("seat", "count"),
    "give": ("seat", "to", "cards"),
    "hands-moved": ("moves",),
    "owed": ("count",),
    "stop": ("out",),
    "play": ("seat", "card"),
    "reshuffle": ("stock",),
    "reveal": ("turns", "hands"),
    "suit": ("seat", "suit"),
    "upcard": ("card",),
}
_WILD_TWOS = EventCard(
    "wild-twos",
    "Wild twos",
    "twos are wild",
    {"wild_twos": True},
    fits=lambda rules: bool(rules.deck.of_kind("2") and (rules.matches or rules.meld_size)),
)


class PilesTable(TurnTable):
    id = "piles"
    seats = range(2, 9)
    round_noun, scores_points = "round", True
    scores_card_values = True
    rules_type, view_type = PilesRules, PilesView
    event_keys = _EVENT_KEYS
    giving_events = frozenset({"play", "meld", "add", "book", "give", "discard"})
    moments = (*TurnTable.moments, CARD_DRAWN, CARDS_TAKEN, CARD_PLAYED, MELDED)
    house_rules = PilesHouseRules()
    event_cards = (
        HIGH_STAKES._replace(fits=lambda rules: not goal_of(rules).is_one_win),
        SPOTLIGHT,
        UPHEAVAL,
        _WILD_TWOS,
    )

    rules: PilesRules

    @classmethod
    def usual_rounds(cls, rules: PilesRules) -> int:
        return 1 if rules.first_out_wins else rules.players

    @classmethod
    def usual_deck(cls, options: Mapping[str, Any]) -> Deck:
        return cls.dealt_deck(Deck(), options)

    @classmethod
    def dealt_deck(cls, own: Deck, options: Mapping[str, Any]) -> Deck:
        return replace(own, copies=options.get("decks", 1))

    @classmethod
    def deck_fault(cls, rules: PilesRules) -> str:
        if rules.dealt >= 1:
            return ""
        cards = counted(len(rules.deck.every_copy), "card")
        return f"It is too small to deal: {cards} for {rules.players} players."

    @classmethod
    def perks(cls, rules: PilesRules) -> list[Perk]:
        return worth_having(rules, (PEEK, EXCHANGE, DEMAND._replace(price=2)))

    def deal(self, round_: TurnRound) -> None:
        rules, seats = self.rules, round_.seats
        if rules.dealt < 1 or (rules.scoring == "books" and not rules.lays_down):
            raise ValueError("these rules cannot be dealt and scored")
        cards = self.context.shuffled("deck", rules.deck.every_copy)
        spare = SPARE_CARDS * rules.spare_hand
        # A draft needs packs of one size.
        is_even = rules.hand_size or rules.draft
        dealt = rules.dealt * len(seats) if is_even else len(cards) - spare
        hands = {seat: cards[place : dealt : len(seats)] for place, seat in enumerate(seats)}
        round_.hands = [hands[seat] for seat in range(len(seats))]
        round_.spare, stock = cards[dealt : dealt + spare], cards[dealt + spare :]
        round_.stocks = [stock] * len(seats)
        laid_out = {"hands": [hand[:] for hand in round_.hands], "stock": stock[:]}
        laid_out |= {"spare": round_.spare[:]} if spare else {}
        self.context.emit("round", {"dealer": round_.dealer, **laid_out}, NOBODY)
        round_.show_hands()

    def prepare(self, round_: TurnRound) -> None:
        """The state is made now, so that rules which run before play can have cards drawn."""
        state = round_.state = PilesState(round_)
        if state.rules.turns_up and state.cards.stock:
            state.cards.turn_up()

    def about_move(self, state: PilesState) -> Mapping[str, Any]:
        return {"step": state.steps[0], "taken": state.just_taken, "bans": state.bans()}

    def conclude(self, round_: TurnRound, state: PilesState) -> None:
        out = state.gone_out
        if state.result() is not None:
            state.cards.tell("stop", {"out": out}, _why_it_stopped(state), "goal")
        if self.rules.first_out_wins:
            super().conclude(round_, state)
            return
        with self.context.because("goal"):
            for line in scoring.lines_of(state.rules, round_.hands, state.board, out):
                round_.add_points(*line)
        round_.unfinished = state.result() is None and not round_.cut_short

    def add_points(self, round_: Round, state: PilesState) -> None:
        """The first out wins, and there are none."""

    def reveal(self, round_: Round) -> dict[str, Any]:
        return {**super().reveal(round_), "hands": [hand[:] for hand in round_.hands]}

    def turn_handling_ms(self) -> int:
        """To move cards, and sort the hand."""
        return 1500


def _why_it_stopped(state: PilesState) -> str:
    if state.gone_out:
        return f"{who(*state.gone_out)} went out!"
    if not state.is_blocked:
        return "No cards were left to play."
    return "Nobody could go on." if state.cards.can_draw else "The stock had run out."
