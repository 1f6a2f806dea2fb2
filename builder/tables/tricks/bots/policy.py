"""How `casual` picks a card, from its own hand and what is public. It runs plain or compiled.

Each legal card is scored as what this trick should then bring, less what the card would have
brought if kept. Both come from the deal's prices, so any contract is played with sense.
"""

from collections.abc import Sequence
from typing import NamedTuple

from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.aims import DUTY, DUTY_VALUE, SIGN, TARGET, TARGET_VALUE
from builder.tables.tricks.bots.odds import noise, one_of, wins_later
from builder.tables.tricks.bots.partners import allies_of, without_waste
from builder.tables.tricks.bots.prizes import prize
from builder.tables.tricks.bots.teamwork import card_for_task, harmless_options
from builder.tables.tricks.bots.unseen import Lacks, Unseen, holds, outstanding, unseen_hand
from builder.tables.tricks.kernel import (
    ACTED,
    BEST,
    BEST_SEAT,
    DONE,
    GONE,
    LEAD,
    LEAD_PRICE,
    NO_CARD,
    ON_TABLE,
    TRICK_PRICE,
    TRICKS,
    PlayRules,
    Prices,
    State,
    beaters,
    hand_size,
    next_tricks_price,
    points,
    suit_of,
    tricks_of,
)
from builder.tables.tricks.masks import count, lowest

_FOLLOW_MS, _LEAD_MS, _PONDER_MS = 600, 1400, 2500
_NO_CARDS_PLACE = 64
_SPARE_TRICKS = 3
"""Rivals who can lose so many of the tricks that are left will make their bid anyway."""
LONGEST_THOUGHT_MS = _LEAD_MS + _PONDER_MS


class Outlook(NamedTuple):
    """What is the same for every card that the seat might play now."""

    seat: int
    hand: int
    allies: int
    others: int
    """The cards that other players may hold."""
    unplaced: int
    """Those of them that are not known to be in any one hand."""
    dealt: float
    pot: float
    """What the trick is worth so far."""
    later: float
    """What a later trick is worth, on average."""
    penalties: int
    penalty: float
    """The unwanted cards that others may hold, and their average price."""


def luck(state: State, aim: Sequence[int], deal: int) -> int:
    """A bot's chance for this move. It depends on no earlier draw, so copies of a bot agree."""
    return noise(aim[aims.SEED], deal * 128 + count(int(state[GONE])))


def thinking_ms(state: State, options: int, bits: int) -> int:
    """Quick with only one card to play; slower for a lead, which follows gathering the trick."""
    pondering = (bits & 63) * (bits >> 6 & 63) * _PONDER_MS >> 12 if options & options - 1 else 0
    return (_FOLLOW_MS if state[ACTED] else _LEAD_MS) + pondering


def choose_card(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    seat: int,
    hand: int,
    options: int,
    bits: int,
) -> int:
    if aim[aims.JUDGEMENT] == aims.AT_RANDOM or not options & options - 1:
        return lowest(one_of(options, bits))
    if aim[aims.LAPSES] and noise(bits, _NO_CARDS_PLACE) % 100 < aim[aims.LAPSES]:
        return lowest(one_of(options, bits))
    if aim[aims.TEAMWORK]:
        return card_for_task(play_rules, state, lacks, aim, seat, hand, options, bits)
    outlook = _outlook(play_rules, prices, state, aim, seat, hand)
    options = _sensible(play_rules, prices, state, lacks, aim, outlook, options)
    if not options & options - 1:
        return lowest(options)
    best, best_score = NO_CARD, -1e18
    error = abs(outlook.later) * aim[aims.JUDGEMENT] / (100 << 32)
    while options:
        card = lowest(options)
        options &= options - 1
        now, taken = _this_trick(play_rules, prices, state, lacks, aim, outlook, card)
        score = now - _if_kept(play_rules, prices, state, aim, outlook, card, taken)
        if state[LEAD] == NO_CARD:
            score += aim[SIGN] * prices[LEAD_PRICE + card]
        score += error * noise(bits, card)
        if score > best_score:
            best, best_score = card, score
    return best


def worth_weighing(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    seat: int,
    hand: int,
    options: int,
) -> int:
    """The options that `choose_card` would choose among. No misjudgement reaches the others."""
    if aim[aims.TEAMWORK]:
        return harmless_options(play_rules, state, aim, seat, options)
    outlook = _outlook(play_rules, prices, state, aim, seat, hand)
    return _sensible(play_rules, prices, state, lacks, aim, outlook, options)


def _sensible(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    outlook: Outlook,
    options: int,
) -> int:
    """Where tricks cost points, or the seat needs or fears this one itself, nothing is waste."""
    if outlook.later < 0 or aim[TARGET_VALUE] or state[LEAD] == NO_CARD:
        return options
    if aim[DUTY + outlook.seat] & (state[ON_TABLE] | suit_of(state[LEAD]) & ~state[GONE] | options):
        return options
    seat, allies, others = outlook.seat, outlook.allies, outlook.others
    return without_waste(play_rules, prices, state, lacks, aim, seat, allies, others, options)


def _outlook(
    play_rules: PlayRules, prices: Prices, state: State, aim: Sequence[int], seat: int, hand: int
) -> Outlook:
    others, unplaced = outstanding(play_rules, state, aim, hand)
    left = play_rules.tricks - state[DONE]
    held = hand_size(play_rules, state) * (play_rules.players - 1) - count(state[ACTED])
    dealt = min(1.0, held / max(1, count(others)))
    penalties, priced = 0, play_rules.priced & others
    while priced:
        if aim[SIGN] * prices[lowest(priced)] < 0:
            penalties |= priced & -priced
        priced &= priced - 1
    penalty = aim[SIGN] * points(play_rules, prices, penalties) / max(1, count(penalties))
    to_come = dealt * points(play_rules, prices, others) + 0.5 * points(play_rules, prices, hand)
    for number in range(state[DONE] + 1, play_rules.tricks):
        to_come += prices[TRICK_PRICE + number]
    by_count = next_tricks_price(play_rules, prices, state[TRICKS + seat], left)
    for_any = aim[aims.TRICK_BONUS] + aim[SIGN] * by_count
    for_any += _for_the_bid(play_rules, state, aim, seat)
    later = aim[SIGN] * to_come / max(1, left - 1) + for_any
    in_trick = points(play_rules, prices, state[ON_TABLE]) + prices[TRICK_PRICE + state[DONE]]
    pot = aim[SIGN] * in_trick + for_any
    # A partner who bid nil must be overtaken, as a rival would be.
    allies = allies_of(play_rules, state, aim, seat, hand) & ~aim[aims.NILS] | 1 << seat
    return Outlook(seat, hand, allies, others, unplaced, dealt, pot, later, penalties, penalty)


def _for_the_bid(play_rules: PlayRules, state: State, aim: Sequence[int], seat: int) -> int:
    """What a trick is worth while either side's bid is open, and else as an overtrick."""
    if not aim[aims.BID_VALUE] or (aim[aims.NILS] >> seat & 1 and not state[TRICKS + seat]):
        return 0
    own, left = tricks_of(play_rules, state, aim[aims.ALLIES]), play_rules.tricks - state[DONE]
    rivals_need = aim[aims.RIVALS_BID] - (state[DONE] - own)
    if 0 < aim[aims.BID] - own <= left or max(0, left - _SPARE_TRICKS) < rivals_need <= left:
        return aim[aims.BID_VALUE]
    covers_a_nil = aim[aims.NILS] & aim[aims.ALLIES] & ~(1 << seat)
    return aim[aims.BID_VALUE] if covers_a_nil else aim[aims.OVERTRICK_VALUE]


def _overtakes(
    play_rules: PlayRules, hand: Unseen, led: int, best: int, void: float, wanted: bool
) -> float:
    over = beaters(play_rules, best)
    ruffs = void * holds(hand, over & ~led) if over & ~led else 0.0
    if wanted or play_rules.must_beat:
        return min(1.0, holds(hand, over & (led | play_rules.wild)) + ruffs)
    has_only_higher = max(0.0, 1.0 - holds(hand, led & ~over) - void)
    return has_only_higher + (ruffs if play_rules.shed & play_rules.trumps else 0.0)


def _this_trick(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    outlook: Outlook,
    card: int,
) -> tuple[float, float]:
    """What the trick should bring if this card is played, and the chance of taking it."""
    leading = state[LEAD] == NO_CARD
    led = suit_of(card if leading else state[LEAD])
    best, holder = card, outlook.seat
    if not (leading or beaters(play_rules, state[BEST]) >> card & 1):
        best, holder = state[BEST], state[BEST_SEAT]
    cards, pot = state[ON_TABLE] | 1 << card, outlook.pot + aim[SIGN] * prices[card]
    contested = pot > 0 or (pot == 0 and outlook.later > 0) or aim[TARGET_VALUE] != 0
    stands, value, dropped, given, penalties = 1.0, 0.0, 0.0, 0.0, outlook.penalties
    for step in range(1, play_rules.players):
        other = outlook.seat + step
        other -= play_rules.players * (other >= play_rules.players)
        if state[ACTED] >> other & 1:
            continue
        hand = unseen_hand(play_rules, state, lacks, aim, outlook.others, outlook.unplaced, other)
        void = 1.0 - holds(hand, led)
        wanted = contested and not (outlook.allies >> other & outlook.allies >> holder & 1)
        wanted = wanted or (cards | led & outlook.others) & aim[DUTY + other] != 0
        overtakes = _overtakes(play_rules, hand, led, best, void, wanted)
        value += stands * overtakes * _trick_worth(aim, outlook, other, cards, pot)
        stands *= 1.0 - overtakes
        under = led & ~beaters(play_rules, best)
        if penalties:
            dropped += holds(hand, penalties & under) + void * holds(hand, penalties)
        if aim[DUTY_VALUE]:
            own = aim[DUTY + holder]
            given += 0.4 * (holds(hand, own & under) + void * holds(hand, own))
    if_it_stands = _trick_worth(aim, outlook, holder, cards, pot + dropped * outlook.penalty)
    value += stands * (if_it_stands + given * aim[DUTY_VALUE])
    if aim[aims.TRICK_BONUS]:
        value += stands * prize(play_rules, state, aim, holder, cards)
    taken = stands if holder == outlook.seat else 0.0
    return value + taken * _for_one_more(aim, state[TRICKS + outlook.seat]), taken


def _trick_worth(
    aim: Sequence[int], outlook: Outlook, winner: int, cards: int, pot: float
) -> float:
    share = 1.0 if outlook.allies >> winner & 1 else -0.5 * (aim[aims.FOES] >> winner & 1)
    return share * pot + aim[DUTY_VALUE] * count(cards & aim[DUTY + winner])


def _for_one_more(aim: Sequence[int], won: int) -> int:
    """What one more trick is worth to a seat that is after an exact number."""
    short = aim[TARGET] - won
    return aim[TARGET_VALUE] * (1 if short > 0 else -1 if short == 0 else 0)


def _if_kept(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    aim: Sequence[int],
    outlook: Outlook,
    card: int,
    taken: float,
) -> float:
    won = state[TRICKS + outlook.seat]
    next_trick = taken * _for_one_more(aim, won + 1) + (1.0 - taken) * _for_one_more(aim, won)
    value = outlook.later + 0.7 * next_trick + aim[SIGN] * prices[card]
    duty = 0.0
    for owner in range(play_rules.players if aim[DUTY_VALUE] else 0):
        own, open_duties = owner == outlook.seat, aim[DUTY + owner] & ~state[GONE]
        if open_duties >> card & 1:
            duty = (0.8 if own else 0.6) * aim[DUTY_VALUE]
        # A card that would take a duty card is valuable to its owner, and in the way of others.
        catches = (
            open_duties & outlook.others and beaters(play_rules, lowest(open_duties)) >> card & 1
        )
        if open_duties:
            value += aim[DUTY_VALUE] * (0.5 if catches else 0.08) * (1.0 if own else -0.4)
    wanted = value > 0
    chance = wins_later(play_rules, card, outlook.hand, outlook.others, outlook.dealt, wanted)
    length = count(outlook.hand & suit_of(card))
    if wanted:
        return duty + (0.8 * chance + 0.003 * (card & 15)) * value
    # A short suit is worth emptying, for the discards that a void allows.
    return duty + (0.8 * chance + 0.003 * (card & 15) + 0.1 / length) * value
