"""A deal's terms as bots play by them: with what house rules pay added to the contract's prices.

The prices follow from the rules alone and hold for the whole deal, so the compiled play-out can
use them. What depends on anything else, such as a score or a hand, is taken at even odds.
"""

from collections.abc import Iterator
from operator import add

from builder.bots.weighing import Case, Weigher
from builder.engine.cards import Card
from builder.engine.goals import scale_of
from builder.engine.rules import cached_on_rules
from builder.engine.turn_order import order_in
from builder.engine.view import Views
from builder.house_rules.phrase import THINGS, TRICK, Phrase
from builder.house_rules.played import PlayedRule, in_force
from builder.house_rules.vocabulary import words_in
from builder.tables.tricks.board import TrickView
from builder.tables.tricks.contract import Contract
from builder.tables.tricks.deal_rules import DealTerms, only_predictions_score, terms_of, tricks_in
from builder.tables.tricks.kernel import COUNT_PRICE, LEAD_PRICE, PRICES_SIZE, TRICK_PRICE
from builder.tables.tricks.rule_kinds import cards_counted_by
from builder.tables.tricks.rules import TrickRules

_STAKES_TO_WIN_A_DEAL = 4
"""In the contract's points, where the score counts deals and a stake is a whole one."""
_COUNTERS_HELD = 2
_EVEN_ODDS = 0.5
_MOST = 10_000_000


@cached_on_rules
def priced_terms(rules: TrickRules, contract: Contract, trump: str | None, deal: int) -> DealTerms:
    terms = terms_of(rules, contract, trump, deal)
    if not (rules.house_rules or contract.tricks_over):
        return terms
    prices = tuple(map(add, terms.prices, _house_prices(rules, contract, deal)))
    if contract.tricks_over and not only_predictions_score(rules, contract):
        # Any trick may be the one that takes its side over the number.
        ends = TRICK_PRICE + terms.play_rules.tricks
        each = (price + contract.per_trick for price in prices[TRICK_PRICE:ends])
        prices = (*prices[:TRICK_PRICE], *each, *prices[ends:])
    priced = sum(1 << place for place in range(TRICK_PRICE) if prices[place])
    return DealTerms(terms.play_rules._replace(priced=priced & terms.play_rules.pack), prices)


def priced_terms_in(view: TrickView) -> DealTerms:
    rules, table = view.rules, view.table
    contract = rules.contract_with(table.contract)
    terms = priced_terms(rules, contract, table.trump, view.board.round_number)
    if (step := order_in(view.fact, rules).step) != rules.step:
        return terms._replace(play_rules=terms.play_rules._replace(backwards=int(step < 0)))
    return terms


@cached_on_rules
def _house_prices(rules: TrickRules, contract: Contract, deal: int) -> list[int]:
    stakes, pricer = [0.0] * PRICES_SIZE, _Pricer(rules, contract, deal)
    for rule in in_force(rules):
        for place, worth in pricer.prices_of(rule):
            stakes[place] += worth
    unit = rules.point_sign * rules.stake
    unit *= _STAKES_TO_WIN_A_DEAL if scale_of(rules).counts_rounds else 1
    return [max(-_MOST, min(_MOST, round(unit * each))) for each in stakes]


class _Pricer(Weigher):
    """It weighs from a seat that has seen nothing. A `Case`'s hand holds the cards it took."""

    def __init__(self, rules: TrickRules, contract: Contract, deal: int) -> None:
        view = Views(rules).seats[0]
        view.board.round_number, view.board.dealer = deal, 0
        super().__init__(view, lambda hand: 0.0)
        self._places, self._contract, self._tricks = rules.places, contract, tricks_in(rules, deal)
        self._won: int | None = None
        self._trick: int | None = None
        """Its tricks, and the trick's number, where those are supposed."""

    def prices_of(self, rule: PlayedRule) -> Iterator[tuple[int, float]]:
        """Places in `Prices`, each with stakes."""
        moment, tricks = rule.sentence.moment, range(1, self._tricks + 1)
        match rule.sentence.moment_word:
            case "takes" | "leads" as word if moment:
                row, worth = LEAD_PRICE if word == "leads" else 0, self._firing(rule)
                yield from ((row + self._places.of[c], worth) for c in rule.cards(moment.cards))
            case "wins-last-trick":
                yield TRICK_PRICE + self._tricks - 1, self._firing(rule, trick=self._tricks)
            case "wins-trick" if "in-trick" in words_in(rule.sentence):
                yield from ((TRICK_PRICE + n - 1, self._firing(rule, trick=n)) for n in tricks)
            case "wins-trick":
                yield from ((COUNT_PRICE + n - 1, self._firing(rule, won=n)) for n in tricks)
            case _:
                yield from self._prices_at_the_end(rule)

    def _prices_at_the_end(self, rule: PlayedRule) -> Iterator[tuple[int, float]]:
        """What one more card, or one more trick, adds to what the rule then pays."""
        without = self._ending(rule)
        for card in cards_counted_by(rule):
            yield self._places.of[card], self._ending(rule, card) - without
        if any(part.thing == TRICK for part in rule.sentence.parts):
            ends = [self._ending(rule, won=won) for won in range(self._tricks + 1)]
            yield from ((COUNT_PRICE + n, ends[n + 1] - ends[n]) for n in range(self._tricks))

    def _firing(self, rule: PlayedRule, won: int | None = None, trick: int | None = None) -> float:
        self._won, self._trick = won, trick
        return self.net(self.fired(rule))

    def _ending(self, rule: PlayedRule, *taken: Card, won: int | None = None) -> float:
        self._won, self._trick = won, None
        return self.at_round_end(rule, taken)

    def amount(self, case: Case, seat: int, thing: str) -> float:
        if thing != TRICK:
            return 0 if thing in THINGS else _COUNTERS_HELD
        is_supposed = seat == self.seat and self._won is not None
        return self._won or 0 if is_supposed else self._tricks / self.view.rules.players

    def counted(self, case: Case, seat: int, cards: frozenset[Card]) -> float:
        return len(cards.intersection(case.hand)) if seat == self.seat else 0

    def odds_for(self, case: Case, condition: Phrase, seat: int) -> float:
        if condition.word == "under-contract":
            return condition.name == self._contract.name
        if condition.word == "in-trick":
            return 1 / self._tricks if self._trick is None else condition.number == self._trick
        is_supposed = condition.thing == TRICK and seat == self.seat and self._won is not None
        if is_supposed or condition.word in ("in-round", "in-last-round"):
            return super().odds_for(case, condition, seat)
        return _EVEN_ODDS
