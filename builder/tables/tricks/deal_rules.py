"""The rules of one deal, as the numbers that the kernel plays by."""

from functools import lru_cache
from typing import NamedTuple

from builder.engine.cards import Card
from builder.engine.deck import Deck
from builder.engine.rules import cached_on_rules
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
    """In deal number `deal`."""
    return cards_each(rules, deal) + draws_in(rules, deal)


def draws_in(rules: TrickRules, deal: int) -> int:
    """How many cards each player draws, one after each trick."""
    return _stock_size(rules, deal) // rules.players if rules.drawing else 0


def cards_each(rules: TrickRules, deal: int) -> int:
    """As play begins."""
    most = (len(rules.deck.cards) - SPARE_CARDS * rules.spare_hand) // rules.players
    if rules.cards_kept:
        most = min(most - BURIED_CARDS, rules.cards_kept)
    sizes = rules.hand_sizes
    return max(1, min(most, sizes[(deal - 1) % len(sizes)]) if sizes else most)


def deals_of_each_size(rules: TrickRules) -> range:
    """The first deals, as many as it takes to meet every size of hand."""
    return range(1, (len(rules.hand_sizes) or 1) + 1)


def may_leave_cards_out(rules: TrickRules) -> bool:
    """Whether a card of the deck may be in no hand when play begins."""
    return bool(rules.spare_hand or rules.cards_kept or any(stock_sizes(rules)))


def stock_sizes(rules: TrickRules) -> list[int]:
    """How many cards are left undealt, at each size of hand."""
    return [_stock_size(rules, deal) for deal in deals_of_each_size(rules)]


def _stock_size(rules: TrickRules, deal: int) -> int:
    pack = len(rules.deck.cards) - SPARE_CARDS * rules.spare_hand
    buried = BURIED_CARDS if rules.cards_kept else 0
    return pack - rules.players * (cards_each(rules, deal) + buried)


def trump_rule(rules: TrickRules, contract: Contract) -> Trump:
    """A fixed suit that the deck lacks is no trump."""
    rule = rules.trump or contract.trump
    return "none" if rule in USUAL_DECK.suits and rule not in rules.places.meant else rule


def fixed_suit(rules: TrickRules, rule: Trump) -> str | None:
    """The deck's own, where the rule is a suit."""
    return rules.places.meant.get(rule)


def is_named(rule: Trump) -> bool:
    """Whether the dealer names the trump, unless it is auctioned."""
    return rule in ("optional", "named")


def may_decline(rule: Trump) -> bool:
    """Whether whoever names the trump may name none."""
    return rule in ("none", "optional")


def is_settled_at_the_deal(rules: TrickRules, rule: Trump) -> bool:
    """A trump that nobody names is known before cards change hands, unless it is auctioned."""
    return not (rule == "none" or is_named(rule) or rules.auction or rules.draft)


def may_stop_early(rules: TrickRules, contract: Contract) -> bool:
    return rules.stop_early and not (
        is_predicted(rules, contract)
        or contract.tricks_over
        or any(getattr(rules, each) for each in _COUNT_EVERY_TRICK)
        or need_every_trick(rules)
    )


def is_predicted(rules: TrickRules, contract: Contract) -> bool:
    return rules.predictions or (contract.predict and rules.contract_scores)


def prediction_pays(rules: TrickRules, tricks: int) -> int:
    return rules.exact_points + rules.exact_trick_points * tricks


def only_predictions_score(rules: TrickRules, contract: Contract) -> bool:
    return contract.per_trick > 0 and is_predicted(rules, contract)


def prices_count(rules: TrickRules, contract: Contract) -> bool:
    """Whether its tricks and cards are paid for, so that a moon or a pool means anything."""
    return rules.contract_scores and not only_predictions_score(rules, contract)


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


@cached_on_rules
def terms_of(rules: TrickRules, contract: Contract, trump: str | None, deal: int) -> DealTerms:
    tricks, places, deck = tricks_in(rules, deal), rules.places, rules.deck
    prices = _prices(rules, contract, tricks)
    last_priced = max((n + 1 for n in range(tricks) if prices[TRICK_PRICE + n]), default=1)
    pack, trumps = places.mask_of(deck.cards), places.suit_masks.get(trump or "", 0)
    penalties, draws = places.mask_of(penalty_cards(contract, deck)), draws_in(rules, deal)
    play_rules = PlayRules(
        players=rules.players,
        tricks=tricks,
        pack=pack,
        trumps=trumps,
        wild=places.mask_of(rules.wild_cards),
        banned=places.named_by(contract.no_lead),
        ban_lifts=int(contract.ban_lifts),
        forced=places.named_by(*contract.forced),
        shed={"anything": 0, "penalty": penalties, "trump": trumps}[contract.when_void],
        must_beat=int(rules.must_beat),
        together=int(rules.follow_together),
        priced=pack & sum(1 << place for place in places.card_at if prices[place]),
        quiet_from=last_priced if may_stop_early(rules, contract) else tricks,
        backwards=int(rules.anticlockwise),
        opening=openers(rules, contract),
        spared=penalties * contract.clean_first_trick,
        overtrump=int(contract.overtrump),
        moon=pack & penalties if contract.moon and prices_count(rules, contract) else 0,
        draws=draws,
        free=draws * (rules.drawing == "free"),
    )
    return DealTerms(play_rules, prices)


def openers(rules: TrickRules, contract: Contract) -> int:
    """The card that must lead, and those above it in its suit, in case that nobody holds it."""
    if (card := rules.places.meant.get(contract.opening)) is None:
        suit = rules.places.meant.get(contract.opening[1:], "")
        return rules.places.suit_masks.get(suit, 0)
    place = rules.places.of[card]
    return kernel.suit_of(place) & -(1 << place)


def _prices(rules: TrickRules, contract: Contract, tricks: int) -> tuple[int, ...]:
    prices, deck, replaced = [0] * PRICES_SIZE, rules.deck, only_predictions_score(rules, contract)
    courts = court_prices(deck, rules.court_points)
    for place, points in enumerate(() if replaced else _card_prices(contract, deck)):
        prices[place] = points
    for place, card in rules.places.card_at.items() if rules.court_points else ():
        prices[place] += courts.get(deck.rank_of[card], 0)
    for number in range(0 if replaced else tricks):
        prices[TRICK_PRICE + number] = contract.trick_points(number + 1, tricks)
    return tuple(prices)


@lru_cache(maxsize=256)
def _card_prices(contract: Contract, deck: Deck) -> tuple[int, ...]:
    """By place."""
    card_at = places_of(deck).card_at
    cards = (card_at.get(place) for place in range(TRICK_PRICE))
    return tuple(contract.card_points(card, deck) if card else 0 for card in cards)
