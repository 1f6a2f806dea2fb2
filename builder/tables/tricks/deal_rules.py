"""The rules of one deal, as the numbers that the kernel plays by."""

from functools import cache, lru_cache
from typing import NamedTuple

from builder.engine.cards import DECK, HEIGHT, SUITS, Card
from builder.engine.deck import Deck
from builder.tables.tricks import kernel
from builder.tables.tricks.contract import MOST_TRICKS, Contract, Trump
from builder.tables.tricks.kernel import TRICK_PRICE, PlayRules, State
from builder.tables.tricks.masks import CARD_AT, SUIT_MASKS, TWOS, mask_of
from builder.tables.tricks.rules import TrickRules

SPARE_CARDS = 4
BURIED_CARDS = 2
SET_KINDS = {"matching": kernel.MATCHING, "running": kernel.RUNNING, "diverse": kernel.DIVERSE}
_COUNT_EVERY_TRICK = ("personal_goals", "common_task", "set_stakes", "run_points", "region_stakes")


class DealTerms(NamedTuple):
    play_rules: PlayRules
    prices: tuple[int, ...]


@cache
def even_deck(players: int, spare_hand: bool) -> Deck:
    """The lowest cards go, clubs first, until the deal is even."""
    surplus = (len(DECK) - SPARE_CARDS * spare_hand) % players
    left_out = {"2" + suit for suit in SUITS[:surplus]}
    return Deck(tuple(card for card in DECK if card not in left_out))


def tricks_in(rules: TrickRules, deal: int) -> int:
    """How many cards each player has to play in deal number `deal`."""
    most = (len(rules.deck.cards) - SPARE_CARDS * rules.spare_hand) // rules.players
    if rules.cards_kept:
        most = min(most - BURIED_CARDS, rules.cards_kept)
    sizes = rules.hand_sizes
    return max(1, min(most, sizes[(deal - 1) % len(sizes)]) if sizes else most)


def stock_sizes(rules: TrickRules) -> list[int]:
    """How many cards are left undealt, at each size of hand."""
    pack = len(rules.deck.cards) - SPARE_CARDS * rules.spare_hand
    buried = BURIED_CARDS if rules.cards_kept else 0
    deals = range(1, (len(rules.hand_sizes) or 1) + 1)
    return [pack - rules.players * (tricks_in(rules, deal) + buried) for deal in deals]


def trump_rule(rules: TrickRules, contract: Contract) -> Trump:
    return rules.trump or contract.trump


def may_decline(rule: Trump) -> bool:
    """Whether whoever names the trump may name none."""
    return rule in ("none", "optional")


def is_settled_at_the_deal(rules: TrickRules, rule: Trump) -> bool:
    """A trump that nobody names is known before cards change hands, unless it is auctioned."""
    return rule not in ("none", "optional", "named") and not (rules.auction or rules.draft)


def may_stop_early(rules: TrickRules, contract: Contract) -> bool:
    return rules.stop_early and not (
        is_predicted(rules, contract) or any(getattr(rules, each) for each in _COUNT_EVERY_TRICK)
    )


def is_predicted(rules: TrickRules, contract: Contract) -> bool:
    return rules.predictions or (contract.predict and rules.contract_scores)


def prediction_pays(rules: TrickRules, tricks: int) -> int:
    return rules.exact_points + rules.exact_trick_points * tricks


def only_predictions_score(rules: TrickRules, contract: Contract) -> bool:
    return contract.per_trick > 0 and is_predicted(rules, contract)


@lru_cache(maxsize=256)
def penalty_cards(contract: Contract) -> frozenset[Card]:
    return frozenset(card for card in DECK if contract.card_points(card) < 0)


def court_value(for_a_jack: int, card: Card) -> int:
    return for_a_jack * max(0, HEIGHT[card[0]] - HEIGHT["T"])


def new_state(leader: int) -> State:
    state = [0] * kernel.STATE_SIZE
    kernel.open_deal(state, leader)
    return state


def terms_of(rules: TrickRules, contract: Contract, trump: str | None, deal: int) -> DealTerms:
    key = ("terms", contract, trump, deal)
    terms: DealTerms | None = rules.worked_out.get(key)
    if terms is None:
        terms = rules.worked_out[key] = _terms_under(rules, contract, trump, deal)
    return terms


def _terms_under(rules: TrickRules, contract: Contract, trump: str | None, deal: int) -> DealTerms:
    return _terms(
        contract,
        trump,
        tricks_in(rules, deal),
        rules.players,
        rules.deck.cards,
        rules.wild_twos,
        rules.must_beat,
        rules.follow_together,
        rules.court_points,
        only_predictions_score(rules, contract),
        may_stop_early(rules, contract),
    )


@lru_cache(maxsize=1024)
def _terms(
    contract: Contract,
    trump: str | None,
    tricks: int,
    players: int,
    deck: tuple[Card, ...],
    wild_twos: bool,
    must_beat: bool,
    together: bool,
    court_points: int,
    replaced: bool,
    may_stop: bool,
) -> DealTerms:
    prices = [0] * (TRICK_PRICE + MOST_TRICKS)
    for place, card in CARD_AT.items():
        court = court_value(court_points, card)
        prices[place] = court + (0 if replaced else contract.card_points(card))
    for number in range(0 if replaced else tricks):
        prices[TRICK_PRICE + number] = contract.trick_points(number + 1, tricks)
    last_priced = max((n + 1 for n in range(tricks) if prices[TRICK_PRICE + n]), default=1)
    pack, trumps = mask_of(deck), SUIT_MASKS.get(trump or "", 0)
    shed = {"anything": 0, "penalty": mask_of(penalty_cards(contract)), "trump": trumps}
    play_rules = PlayRules(
        players=players,
        tricks=tricks,
        pack=pack,
        trumps=trumps,
        wild=TWOS * wild_twos,
        banned=SUIT_MASKS.get(contract.no_lead, 0),
        ban_lifts=int(contract.ban_lifts),
        forced=mask_of(set(contract.forced)),
        shed=shed[contract.when_void],
        must_beat=int(must_beat),
        together=int(together),
        priced=pack & sum(1 << place for place in CARD_AT if prices[place]),
        quiet_from=last_priced if may_stop else tricks,
    )
    return DealTerms(play_rules, tuple(prices))
