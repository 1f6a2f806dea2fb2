"""A bot at the tricks table."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import combinations
from typing import ClassVar

from builder.bots.bot import Bot
from builder.bots.choices import CHOICES
from builder.bots.choices.chooser import Choices, if_confident
from builder.bots.standing import rounds_left
from builder.engine.cards import Card
from builder.engine.decisions import NO, YES, Answer, Decision
from builder.engine.phases.auction import BID
from builder.engine.phases.personal_goals import PersonalGoal
from builder.engine.rules import cached_on_rules
from builder.engine.turns import USES
from builder.house_rules.played import in_force
from builder.tables.tricks.bids import is_nil
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.bots import policy, wagers
from builder.tables.tricks.bots.aims import (
    AT_RANDOM,
    CASUAL_JUDGEMENT,
    LAPSES,
    Aim,
    aim_of,
    points_sign,
    trick_bonus,
)
from builder.tables.tricks.bots.evaluator import Evaluator, chance_of_winning, evaluator_for
from builder.tables.tricks.bots.expert import Expert
from builder.tables.tricks.bots.memory import Memory
from builder.tables.tricks.bots.odds import none_happen
from builder.tables.tricks.bots.prices import priced_terms
from builder.tables.tricks.bots.task_choices import task_choices
from builder.tables.tricks.bots.weigher import TrickWeigher
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import (
    draws_in,
    fixed_suit,
    is_named,
    is_predicted,
    may_decline,
    trump_rule,
)
from builder.tables.tricks.declarations import strength
from builder.tables.tricks.facts import PREDICTED
from builder.tables.tricks.kernel import suit_of
from builder.tables.tricks.masks import count
from builder.tables.tricks.reading import contract_in, terms_in
from builder.tables.tricks.rules import TrickRules
from builder.tables.tricks.schedule import Schedule
from builder.tables.tricks.signals import ruled_out, signals_in
from builder.tables.tricks.trumps import NO_TRUMP
from builder.tables.tricks.turn import use_of, without_uses

_NEXT_DEAL = 0.6
"""How much a card counts in the next deal, where the rest of its hand is not yet known."""
_WORTH_USING, _USES_AT_RANDOM = 0.05, 0.2
"""For a "Once a…" rule: the least that it must bring, in stakes; and how often `random` uses it."""
_NIL_BELOW = 1.0
"""In the tricks that it would take if it tried to."""
_JUDGEMENT = {"random": AT_RANDOM, "casual": CASUAL_JUDGEMENT, "expert": 0}
_CHOICES: Choices = {
    **CHOICES,
    "bury": lambda bot, decision: bot.cards_to_bury(decision),
    "contract": lambda bot, decision: bot.best_contract(decision),
    "declare": lambda bot, decision: bot.declaration(decision),
    "double-rival": wagers.rival_to_double,
    # Whoever plays last to a trick knows most.
    "leader": lambda bot, _: bot.view.rules.left_of(bot.seat),
    # The other hand is about average, or a little better if its owner was greedy.
    "pie": lambda bot, _: YES if bot.worth(bot.view.hand) < 0.2 * bot.spread else NO,
    "predict": lambda bot, decision: bot.prediction(decision),
    "redouble": wagers.redouble,
    "suit-signal": lambda bot, decision: bot.most_telling(decision),
    "trump": lambda bot, decision: bot.best_trump(decision),
    # It costs nothing, and only first place wins, so even an average hand gains from the risk.
    "use-double": if_confident(-0.3),
}


class TrickBot(Bot):
    view: TrickView
    choices = _CHOICES
    memory_type: ClassVar[type[Memory]] = Memory

    def __init__(self, level: str, view: TrickView, seed: int) -> None:
        super().__init__(level, view, seed)
        self.seed = seed & 0xFFFFFFFF
        self.plays_by_policy = level != "expert"
        """Whether a batch may play its cards for it, with the compiled policy."""
        self._memory: Memory | None = None
        self._places = view.rules.places

    @property
    def aim(self) -> Aim:
        judgement = _JUDGEMENT[self.level] if self.style.slips else min(0, _JUDGEMENT[self.level])
        aim = aim_of(self.view, self.seat, self.seed, judgement)
        aim[LAPSES] = round(100 * (1 - self.style.care))
        return aim

    def is_careless_about(self, decision: Decision) -> bool:
        """The policy has its own lapses, so that a batch plays the same cards."""
        return False

    @cached_property
    def weigher(self) -> TrickWeigher:
        return TrickWeigher(self.view, self.worth)

    def choose(self, decision: Decision) -> Answer:
        if (uses := decision.about.get(USES)) and (use := self._rule_to_use(uses)):
            return use
        decision = without_uses(decision)
        if self.is_slow(decision):
            return Expert(self.view, self.seat, self.seed, self.style.search).choose(decision)
        if decision.kind == "play":
            return self._card(decision.options)
        for_task = task_choices(self.view.rules) if self.view.rules.common_task else {}
        if decision.kind in for_task and self.level != "random":
            answer: Answer = for_task[decision.kind](self, decision)
            return answer
        return super().choose(decision)

    def is_slow(self, decision: Decision) -> bool:
        if self.level != "expert" or len(decision.options) == 1:
            return False
        # The search deals out whole hands, so it waits until the stock has been drawn.
        if len(self.view.table.winners) < draws_in(self.view.rules, self.view.board.round_number):
            return False
        if decision.kind != "trump":
            return decision.kind in ("play", "predict")
        # A search can weigh trumps only if it knows whose hand this is, and what will score.
        rules = self.view.rules
        predicted = is_predicted(rules, rules.contract_with(self.view.table.contract))
        return bool(points_sign(rules)) and not (rules.pie_rule or predicted)

    def thinking_ms(self, decision: Decision) -> int:
        if decision.kind != "play":
            return super().thinking_ms(decision)
        memory, options = self._recall(), self._places.mask_of(without_uses(decision).options)
        return policy.thinking_ms(memory.state, options, memory.luck)

    def worth(self, hand: Sequence[Card]) -> float:
        return self._worths([self._places.mask_of(set(hand))])[0]

    def worth_with(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]:
        held, bit = self._places.mask_of(set(hand)), self._places.bit
        return self._worths([held | bit[card] for card in cards])

    def worth_without(self, hand: Sequence[Card], cards: Iterable[Card]) -> list[float]:
        once, bit = set(hand), self._places.bit
        if len(once) < len(hand):  # It is imagining a card that it holds already.
            return super().worth_without(hand, cards)
        held = self._places.mask_of(once)
        return self._worths([held ^ bit[card] for card in cards])

    def _worths(self, hands: Sequence[int]) -> list[float]:
        edges, stake = [each.edges(hands) for each in self._evaluators()], self.view.rules.stake
        return [edge / stake for edge in (map(max, *edges) if edges[1:] else edges[0])]

    @property
    def spread(self) -> float:
        return self._evaluators()[0].spread / self.view.rules.stake

    def goal_odds(self, goal: PersonalGoal) -> float:
        hand = self._places.mask_of(self.view.hand)
        if goal.kind == "tricks":
            expected = self._trick_counter().tricks(hand)
            # A trick is easier to avoid than to win.
            miss = (goal.number - expected) * (1.0 if goal.number > expected else 0.6)
            return 0.55 * none_happen(miss * miss / 2)
        play_rules, place_of = terms_in(self.view).play_rules, self._places.of
        card = place_of[goal.what]
        above = [place_of[own] for own in self.view.hand if suit_of(card) >> place_of[own] & 1]
        catchers = (chance_of_winning(play_rules, own, hand, True) for own in above if own > card)
        return min(0.7, 0.05 + 0.25 * sum(catchers))

    def prize_value(self, prize: str) -> float:
        """What its best trump adds to its hand, over one that somebody else would name."""
        view, rules = self.view, self.view.rules
        contract, hand = contract_in(view) or rules.contracts[-1], self._places.mask_of(view.hand)
        rule = trump_rule(rules, contract)
        is_unopposed = not any(view.fact(BID, seat) for seat in range(rules.players))
        if is_unopposed and view.board.dealer == self.seat and is_named(rule):
            return 0.0  # The dealer speaks last, and by passing names it for nothing.
        trumps = [*rules.deck.suits, *[None] * may_decline(rule)]
        edges = [self._evaluator(contract, trump).edge(hand) for trump in trumps]
        return (max(edges) - sum(edges) / len(edges)) / rules.stake

    def _rule_to_use(self, uses: Sequence[str]) -> str | None:
        rules = {use_of(rule): rule for rule in in_force(self.view.rules, "once")}
        if self.level == "random":
            return self.rng.choice(uses) if self.rng.random() < _USES_AT_RANDOM else None
        gains = {use: self.weigher.using(rules[use]) for use in uses}
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > _WORTH_USING else None

    def _recall(self) -> Memory:
        if self._memory is None or self._memory.is_stale:
            self._memory = self.memory_type(self.view, self.aim)
        self._memory.catch_up()
        return self._memory

    def _card(self, options: Sequence[Card]) -> Card:
        places = self._places
        hand, among = places.mask_of(self.view.hand), places.mask_of(options)
        return places.card_at[self._recall().choose(self.seat, hand, among)]

    def _evaluator(self, contract: Contract, trump: str | None) -> Evaluator:
        return _evaluator_of(self.view.rules, contract, trump, self.view.board.round_number)

    def _evaluators(self, contract_id: str | None = None) -> list[Evaluator]:
        """One for each trump that this seat could name; otherwise just one."""
        rules, board, table = self.view.rules, self.view.board, self.view.table
        may_name = bool(board.dealer == self.seat or rules.auction) and not table.trump_settled
        id_ = contract_id or table.contract
        return _evaluators_of(rules, id_, table.trump, may_name, board.round_number)

    def _trick_counter(self) -> Evaluator:
        """An evaluator that plays for tricks, whatever they score."""
        return evaluator_for(terms_in(self.view), 0, 1)

    def best_trump(self, decision: Decision) -> str:
        contract = self.view.rules.contract_with(self.view.table.contract)
        hand = self._places.mask_of(self.view.hand)
        edges = {
            suit: self._evaluator(contract, None if suit == NO_TRUMP else suit).edge(hand)
            for suit in decision.options
        }
        if self.view.rules.pie_rule:
            # Either hand may end up as its own, so it makes the two as even as it can.
            return str(min(edges, key=lambda suit: abs(edges[suit])))
        return str(max(edges, key=edges.__getitem__))

    def best_contract(self, decision: Decision) -> str:
        hand = self._places.mask_of(self.view.hand)

        def appeal(id_: str) -> float:
            edges = sorted(each.edge(hand) for each in self._evaluators(id_))
            # Naming the trump is an edge that will still be there for a later deal.
            return edges[-1] / 2 if edges[1:] else edges[0]

        return str(max(decision.options, key=appeal))

    def prediction(self, decision: Decision) -> int:
        view, hand = self.view, self._places.mask_of(self.view.hand)
        if points_sign(view.rules) < 0:
            return int(decision.options[-1])
        own = self._evaluators()[0]
        expected = (own if own.value(hand) < 0 else self._trick_counter()).tricks(hand)
        if not view.rules.sides_bid:
            return int(min(round(expected - 0.1), decision.options[-1]))
        dares_nil = expected < _NIL_BELOW and not any(
            is_nil(view.rules, view.fact(PREDICTED, seat)) for seat in view.side_of(self.seat)
        )
        return int(min(0 if dares_nil else max(1, round(expected - 0.3)), decision.options[-1]))

    def cards_to_bury(self, decision: Decision) -> tuple[Card, ...]:
        """For what is left, and for what the buried cards will bring in the next deal."""
        assert decision.count is not None
        view, rules, deal = self.view, self.view.rules, self.view.board.round_number
        returns = rules.takes_back_buried and rounds_left(view) != 0 and not rules.terms_chooser
        coming = Schedule(rules).planned(deal + 1) if returns else None
        later = self._evaluator(coming, None) if coming and rules.contract_scores else None
        ways = list(combinations(decision.options, decision.count[0]))
        hand, buried = self._places.mask_of(view.hand), list(map(self._places.mask_of, ways))
        values = self._worths([hand ^ cards for cards in buried])
        for way, cards in enumerate(buried):
            values[way] += _NEXT_DEAL * later.value(cards) / rules.stake if later else 0
        return ways[values.index(max(values))]

    def most_telling(self, decision: Decision) -> Card:
        """The one that rules out most. Partners plan round winners, so height counts too."""
        deck = self.view.rules.deck
        told = {
            card: count(ruled_out(signal, self._places)) + 1.2 * deck.height_of[card]
            for card, signal in signals_in(self.view.hand, deck).items()
        }
        return str(max(decision.options, key=told.__getitem__))

    def declaration(self, decision: Decision) -> str:
        rules = self.view.rules
        share, highest = len(self.view.hand) / len(self._places.of), len(rules.deck.ranks) - 1

        def gain(answer: str) -> float:
            if answer == NO:
                return 0.0
            size, top = strength(decision.about["cards"][answer], rules.deck)
            # Better runs are longer, from any card but the top three, or as long and higher.
            better = 3 * share**size * (max(0, highest - 2) * share + (highest - top) * (1 - share))
            return points_sign(rules) * size * (2 * none_happen(better * (rules.players - 1)) - 1)

        return str(max(decision.options, key=gain))


@cached_on_rules
def _evaluator_of(rules: TrickRules, contract: Contract, trump: str | None, deal: int) -> Evaluator:
    terms = priced_terms(rules, contract, trump, deal)
    return evaluator_for(terms, points_sign(rules), trick_bonus(rules))


@cached_on_rules
def _evaluators_of(
    rules: TrickRules, contract_id: str | None, trump: str | None, may_name: bool, deal: int
) -> list[Evaluator]:
    contract = rules.contract_with(contract_id) if contract_id else rules.contracts[-1]
    rule = trump_rule(rules, contract)
    trumps: list[str | None] = [fixed_suit(rules, rule) or trump]
    if is_named(rule) and may_name:
        trumps = [*rules.deck.suits, *[None] * may_decline(rule)]
    return [_evaluator_of(rules, contract, each, deal) for each in trumps]
