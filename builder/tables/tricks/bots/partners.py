"""Who a seat's partners are, and the cards that no sensible player wastes. Plain or compiled."""

from collections.abc import Sequence

from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.aims import HOLDS, LACKS
from builder.tables.tricks.bots.unseen import Lacks
from builder.tables.tricks.kernel import (
    ACTED,
    BEST,
    BEST_SEAT,
    LEAD,
    PLAYED,
    PlayRules,
    Prices,
    State,
    beaters,
    suit_of,
)
from builder.tables.tricks.masks import count, lowest


def allies_of(play_rules: PlayRules, state: State, aim: Sequence[int], seat: int, hand: int) -> int:
    queens = aim[aims.SECRET_SIDES]
    if not queens:
        return aim[aims.ALLIES]
    holders, placed = 0, 0
    for other in range(play_rules.players):
        known = state[PLAYED + other] | (hand if other == seat else aim[HOLDS + other])
        if known & queens:
            holders, placed = holders | 1 << other, placed | known & queens
    if holders >> seat & 1:
        return holders
    return (1 << play_rules.players) - 1 & ~holders if placed == queens else 1 << seat


def without_waste(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    seat: int,
    allies: int,
    others: int,
    options: int,
) -> int:
    """For a seat that follows, and wants tricks: its options, less any that would beat a
    partner's card, or a lower trump of its own, without making the trick any safer."""
    led, over = suit_of(state[LEAD]), beaters(play_rules, state[BEST])
    is_partners = allies >> state[BEST_SEAT] & 1
    winners = options & over & (-1 if is_partners else play_rules.trumps & ~led)
    if not winners:
        return options
    threats = _threats(play_rules, state, lacks, aim, seat, allies, others)
    to_match, waste = threats & over if is_partners and options & ~over else -1, 0
    while winners:
        card = lowest(winners)
        winners &= winners - 1
        left = threats & beaters(play_rules, card)
        # A card that scores is worth bringing home, even in a trick that is won already.
        scores = led >> card & 1 and aim[aims.SIGN] * prices[card] > 0
        if left == to_match and not scores:
            waste |= 1 << card
        elif not play_rules.wild >> card & 1:
            to_match = left
    return options & ~waste


def _threats(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    seat: int,
    allies: int,
    others: int,
) -> int:
    """What the rivals who are still to play might add: a trump only if one may well be void."""
    led, threats = suit_of(state[LEAD]), 0
    waiting = (1 << play_rules.players) - 1 & ~(state[ACTED] | 1 << seat)
    is_scarce, rivals = count(others & led) <= count(waiting), waiting & ~allies
    while rivals:
        rival = lowest(rivals)
        rivals &= rivals - 1
        possible = others & ~(lacks[rival] | aim[LACKS + rival])
        follows = possible & led and not is_scarce
        threats |= possible & (led | play_rules.wild) if follows else possible
    return threats
