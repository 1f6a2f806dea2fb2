"""How `expert` chooses: it imagines the hidden cards many times, and plays each deal out."""

from collections.abc import Sequence

from builder.bots.standing import rival_to_beat
from builder.engine.cards import Card
from builder.engine.decisions import Answer, Decision
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.bots.aims import (
    CASUAL_JUDGEMENT,
    CAUTION,
    DUTY,
    FOES,
    HOLDS,
    TRICK_BONUS,
    Aim,
    aim_at_tricks,
    aim_of,
    predictions_in,
)
from builder.tables.tricks.bots.memory import Memory
from builder.tables.tricks.bots.odds import noise
from builder.tables.tricks.bots.policy import choose_card, worth_weighing
from builder.tables.tricks.bots.prices import priced_terms
from builder.tables.tricks.bots.traitor import WARY
from builder.tables.tricks.deal_rules import DealTerms, new_state
from builder.tables.tricks.facts import LEADER, PREDICTED
from builder.tables.tricks.kernel import GONE, LEAD_PRICE, MOST_SEATS, ON_TABLE, State, suit_of
from builder.tables.tricks.masks import lowest
from builder.tables.tricks.trumps import NO_TRUMP

ROLLOUTS = 1200
"""For each decision, shared among its options. A count and not a time, so results reproduce."""


class Expert:
    """Made anew for each decision."""

    def __init__(self, view: TrickView, seat: int, seed: int, share: float = 1) -> None:
        self._rollouts = int(ROLLOUTS * share)
        self._view, self._seat, self._places = view, seat, view.rules.places
        self._seed = noise(seed, view.board.round_number * 128 + len(view.table.plays))
        # It expects the others to misjudge as casual bots do.
        self._table = [
            aim_of(view, each, seed=each + 1, judgement=0 if each == seat else CASUAL_JUDGEMENT)
            for each in range(view.rules.players)
        ]
        self._table[seat][FOES] |= sum(1 << rival for rival in rival_to_beat(view))
        self._memory = Memory(view, self._table[seat])
        self._hand = self._places.mask_of(view.hand)

    def choose(self, decision: Decision) -> Answer:
        if decision.kind == "play" and self._memory.aim[CAUTION] == WARY:
            return self._card_without_blame(decision.options)
        if decision.kind == "play":
            return self._card(self._distinct(self._sensible(decision.options)))
        worlds = max(1, self._rollouts // len(decision.options))
        judge = self._with_trump if decision.kind == "trump" else self._having_predicted
        answer: Answer = max(decision.options, key=lambda option: judge(option, worlds))
        return answer

    def _card(self, cards: list[Card]) -> Card:
        """In heats, each of which drops the worse half, so that most play-outs go to the best."""
        known = (self._memory.terms, self._memory.state, self._memory.lacks, self._table)
        heats, totals = (len(cards) - 1).bit_length(), dict.fromkeys(cards, 0.0)
        for heat in range(heats):
            options = self._places.mask_of(cards)
            worlds = max(1, self._rollouts // heats // len(cards))
            results = self._search(*known, options, worlds, heat)
            for card in cards:
                totals[card] += results[self._places.of[card]]
            cards = sorted(cards, key=totals.__getitem__, reverse=True)[: (len(cards) + 1) // 2]
        return cards[0]

    def _card_without_blame(self, cards: Sequence[Card]) -> Card:
        """The search knows nothing of blame, so a wary traitor plays by the policy."""
        memory, options = self._memory, self._places.mask_of(cards)
        known = (*memory.terms, memory.state, memory.lacks, memory.aim)
        return self._places.card_at[
            choose_card(*known, self._seat, self._hand, options, self._seed)
        ]

    def _sensible(self, cards: Sequence[Card]) -> list[Card]:
        """A search may rate a pointless card as high as any, by luck or because nothing matters."""
        memory, options = self._memory, self._places.mask_of(cards)
        known = (*memory.terms, memory.state, memory.lacks, memory.aim)
        kept = worth_weighing(*known, self._seat, self._hand, options)
        return [card for card in cards if self._places.bit[card] & kept]

    def _distinct(self, cards: Sequence[Card]) -> list[Card]:
        """Of cards that are alike in price, with no live card between them, one is enough."""
        (play_rules, prices), state, aim = self._memory.terms, self._memory.state, self._memory.aim
        if aim[TRICK_BONUS]:
            return list(cards)
        options, special = (
            self._places.mask_of(cards),
            play_rules.wild | play_rules.forced | sum(aim[DUTY:HOLDS]),
        )
        live = play_rules.pack & ~state[GONE] | state[ON_TABLE]

        def has_twin_above(place: int) -> bool:
            above = lowest(live & suit_of(place) & -(2 << place))
            if above < 0 or (1 << place | 1 << above) & special:
                return False
            alike = all(prices[row + above] == prices[row + place] for row in (0, LEAD_PRICE))
            return bool(options >> above & 1) and alike

        return [card for card in cards if not has_twin_above(self._places.of[card])]

    def _with_trump(self, suit: str, worlds: int) -> float:
        return self._whole_deal(None if suit == NO_TRUMP else suit, self._table, worlds)

    def _having_predicted(self, tricks: int, worlds: int) -> float:
        view, table = self._view, [aim[:] for aim in self._table]
        said = predictions_in(view, unsaid=round(len(view.hand) / len(table)))
        said[self._seat] = tricks
        for seat, aim in enumerate(table):
            if view.rules.sides_bid or view.fact(PREDICTED, seat) is None:
                aim_at_tricks(aim, view.rules, seat, said)
        return self._whole_deal(view.table.trump, table, worlds)

    def _whole_deal(self, trump: str | None, table: list[Aim], worlds: int) -> float:
        view, rules = self._view, self._view.rules
        contract = rules.contract_with(view.table.contract)
        terms = priced_terms(rules, contract, trump, view.board.round_number)
        state = new_state(view.fact(LEADER, None, rules.first_leader(view.board.dealer or 0)))
        return self._search(terms, state, [0] * MOST_SEATS, table, 0, worlds)[-1]

    def _search(
        self,
        terms: DealTerms,
        state: State,
        lacks: Sequence[int],
        table: list[Aim],
        options: int,
        worlds: int,
        heat: int = 0,
    ) -> list[float]:
        from builder.tables.tricks.bots import compiled

        return compiled.outcomes(
            terms,
            state,
            lacks,
            self._memory.plays_to_judge(),
            table,
            seat=self._seat,
            hand=self._hand,
            options=options,
            worlds=worlds,
            seed=noise(self._seed, heat),
        )
