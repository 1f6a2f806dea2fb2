"""The rules of one deal, as the numbers that the kernel plays by."""

from functools import lru_cache
from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.tables.tricks import kernel
from builder.tables.tricks.contract import Contract, Trump
from builder.tables.tricks.kernel import PRICES_SIZE, TRICK_PRICE, PlayRules, State
from builder.tables.tricks.places import COURTS_AND_ACE, USUAL_DECK, places_of
from builder.tables.tricks.rule_kinds import need_every_trick
from builder.tables.tricks.rules import TrickRules

SPARE_CARDS = 4
BURIED_CARDS = 2
SET_KINDS = {"matching": kernel.MATCHING, "running": kernel.RUNNING, "diverse": kernel.DIVERSE}
_COUNT_EVERY_TRICK = ("personal_goals", "common_task", "set_stakes", "run_points", "region_stakes")


class DealTerms(NamedTuple):
    play_rules: PlayRules
    prices: tuple[int, ...]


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
    """A fixed suit that the deck lacks is no trump."""
    rule = rules.trump or contract.trump
    return "none" if rule in USUAL_DECK.suits and rule not in rules.places.meant else rule


def fixed_suit(rules: TrickRules, rule: Trump) -> str | None:
    """The deck's own, where the rule is a suit."""
    return rules.places.meant.get(rule)


def may_decline(rule: Trump) -> bool:
    """Whether whoever names the trump may name none."""
    return rule in ("none", "optional")


def is_settled_at_the_deal(rules: TrickRules, rule: Trump) -> bool:
    """A trump that nobody names is known before cards change hands, unless it is auctioned."""
    return rule not in ("none", "optional", "named") and not (rules.auction or rules.draft)


def may_stop_early(rules: TrickRules, contract: Contract) -> bool:
    return rules.stop_early and not (
        is_predicted(rules, contract)
        or any(getattr(rules, each) for each in _COUNT_EVERY_TRICK)
        or need_every_trick(rules)
    )


def is_predicted(rules: TrickRules, contract: Contract) -> bool:
    return rules.predictions or (contract.predict and rules.contract_scores)


def prediction_pays(rules: TrickRules, tricks: int) -> int:
    return rules.exact_points + rules.exact_trick_points * tricks


def only_predictions_score(rules: TrickRules, contract: Contract) -> bool:
    return contract.per_trick > 0 and is_predicted(rules, contract)


@lru_cache(maxsize=256)
def penalty_cards(contract: Contract, deck: Deck) -> frozenset[Card]:
    return frozenset(card for card in places_of(deck).of if contract.card_points(card, deck) < 0)


def court_prices(deck: Deck, for_a_jack: int) -> dict[str, int]:
    """By the deck's own rank."""
    meant, courts = places_of(deck).meant, enumerate(COURTS_AND_ACE, 1)
    return {meant[rank]: for_a_jack * times for times, rank in courts if rank in meant}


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
        rules.deck,
        rules.wild_cards,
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
    deck: Deck,
    wild: frozenset[Card],
    must_beat: bool,
    together: bool,
    court_points: int,
    replaced: bool,
    may_stop: bool,
) -> DealTerms:
    prices, places, courts = [0] * PRICES_SIZE, places_of(deck), court_prices(deck, court_points)
    for place, card in places.card_at.items():
        court = courts.get(deck.rank_of[card], 0)
        prices[place] = court + (0 if replaced else contract.card_points(card, deck))
    for number in range(0 if replaced else tricks):
        prices[TRICK_PRICE + number] = contract.trick_points(number + 1, tricks)
    last_priced = max((n + 1 for n in range(tricks) if prices[TRICK_PRICE + n]), default=1)
    pack, trumps = places.mask_of(deck.cards), places.suit_masks.get(trump or "", 0)
    shed = {
        "anything": 0,
        "penalty": places.mask_of(penalty_cards(contract, deck)),
        "trump": trumps,
    }
    play_rules = PlayRules(
        players=players,
        tricks=tricks,
        pack=pack,
        trumps=trumps,
        wild=places.mask_of(wild),
        banned=places.named_by(contract.no_lead),
        ban_lifts=int(contract.ban_lifts),
        forced=places.named_by(*contract.forced),
        shed=shed[contract.when_void],
        must_beat=int(must_beat),
        together=int(together),
        priced=pack & sum(1 << place for place in places.card_at if prices[place]),
        quiet_from=last_priced if may_stop else tricks,
    )
    return DealTerms(play_rules, tuple(prices))
