"""From the rules and a contract to the numbers that the kernel plays by."""

from functools import cache, lru_cache
from typing import NamedTuple

from builder.engine.cards import DECK, HEIGHT, SUITS, Card
from builder.engine.rules import Rules
from builder.engine.tricks import kernel
from builder.engine.tricks.contract import MOST_TRICKS, Contract, Trump
from builder.engine.tricks.kernel import TRICK_PRICE, Law, State
from builder.engine.tricks.masks import CARD_AT, SUIT_MASKS, TWOS, mask_of

SPARE_CARDS = 4
BURIED_CARDS = 2
SET_KINDS = {"matching": kernel.MATCHING, "running": kernel.RUNNING, "diverse": kernel.DIVERSE}


class Terms(NamedTuple):
    law: Law
    prices: tuple[int, ...]


def pack_of(rules: Rules) -> tuple[Card, ...]:
    return _pack(rules.players, rules.spare_hand)


@cache
def _pack(players: int, spare_hand: bool) -> tuple[Card, ...]:
    """The lowest cards go, clubs first, until the deal is even."""
    surplus = (len(DECK) - SPARE_CARDS * spare_hand) % players
    left_out = {"2" + suit for suit in SUITS[:surplus]}
    return tuple(card for card in DECK if card not in left_out)


def tricks_in(rules: Rules, deal: int) -> int:
    """How many cards each player has to play in deal number `deal`."""
    most = (len(DECK) - SPARE_CARDS * rules.spare_hand) // rules.players
    if rules.cards_kept:
        most = min(most - BURIED_CARDS, rules.cards_kept)
    sizes = rules.hand_sizes
    return max(1, min(most, sizes[(deal - 1) % len(sizes)]) if sizes else most)


def trump_rule(rules: Rules, contract: Contract) -> Trump:
    return rules.trump or contract.trump


def is_predicted(rules: Rules, contract: Contract) -> bool:
    return rules.predictions or contract.predict


def only_predictions_score(rules: Rules, contract: Contract) -> bool:
    return contract.per_trick > 0 and is_predicted(rules, contract)


@lru_cache(maxsize=256)
def penalty_cards(contract: Contract) -> frozenset[Card]:
    return frozenset(card for card in DECK if contract.card_points(card) < 0)


def new_state(leader: int) -> State:
    state = [0] * kernel.STATE_SIZE
    kernel.open_deal(state, leader)
    return state


def terms_of(rules: Rules, contract: Contract, trump: str | None, deal: int) -> Terms:
    may_stop = rules.stop_early and not (
        is_predicted(rules, contract)
        or rules.personal_goals
        or rules.common_task
        or rules.set_stakes
        or rules.run_points
        or rules.region_stakes
    )
    return _terms(
        contract,
        trump,
        tricks_in(rules, deal),
        rules.players,
        rules.spare_hand,
        rules.wild_twos,
        rules.must_beat,
        rules.follow_together,
        rules.court_points,
        only_predictions_score(rules, contract),
        may_stop,
    )


@lru_cache(maxsize=1024)
def _terms(
    contract: Contract,
    trump: str | None,
    tricks: int,
    players: int,
    spare_hand: bool,
    wild_twos: bool,
    must_beat: bool,
    together: bool,
    court_points: int,
    replaced: bool,
    may_stop: bool,
) -> Terms:
    prices = [0] * (TRICK_PRICE + MOST_TRICKS)
    for place, card in CARD_AT.items():
        court = court_points * max(0, HEIGHT[card[0]] - HEIGHT["T"])
        prices[place] = court + (0 if replaced else contract.card_points(card))
    for number in range(0 if replaced else tricks):
        prices[TRICK_PRICE + number] = contract.trick_points(number + 1, tricks)
    last_priced = max((n + 1 for n in range(tricks) if prices[TRICK_PRICE + n]), default=1)
    pack, trumps = mask_of(_pack(players, spare_hand)), SUIT_MASKS.get(trump or "", 0)
    shed = {"anything": 0, "penalty": mask_of(penalty_cards(contract)), "trump": trumps}
    law = Law(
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
    return Terms(law, tuple(prices))
