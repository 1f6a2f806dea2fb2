"""The rules of trick play, over bit masks.

This one source judges a person's card as plain Python, and is compiled for search and batches.
So it keeps to what numba can compile: numbers, named tuples of numbers, and flat sequences.
A card is its place in a mask.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from builder.tables.tricks.contract import MOST_TRICKS
from builder.tables.tricks.masks import EVERY_CARD, ONE_SUIT, count, lowest

MOST_SEATS = 6
NO_CARD = -1


class PlayRules(NamedTuple):
    """How one deal is played. Sets of cards are masks, and switches are 0 or 1."""

    players: int
    tricks: int
    pack: int
    trumps: int
    wild: int
    banned: int = 0
    ban_lifts: int = 0
    forced: int = 0
    shed: int = 0
    """What a player who cannot follow suit must play."""
    must_beat: int = 0
    together: int = 0
    priced: int = 0
    """The cards that carry points."""
    quiet_from: int = 0
    """Play stops after so many tricks, once every priced card has been captured."""
    backwards: int = 0
    """Whether play goes to the right."""
    opening: int = 0
    """The first trick is led with the lowest of these that its leader holds."""
    spared: int = 0
    """The cards that are kept off the first trick."""
    overtrump: int = 0
    moon: int = 0
    """The cards that one player must take, to turn their points on the others."""
    draws: int = 0
    """After each of the first so many tricks, everyone draws a card."""
    free: int = 0
    """In the first so many tricks, any card may be played."""


Prices = Sequence[int]
"""The points for each card, by its place, and from TRICK_PRICE for each trick. Bots also price
house rules, and for those there are points from COUNT_PRICE for a seat's first trick, its second
and so on, and from LEAD_PRICE for leading each card."""
TRICK_PRICE, COUNT_PRICE, LEAD_PRICE = range(64, 65 + 2 * MOST_TRICKS, MOST_TRICKS)
PRICES_SIZE = LEAD_PRICE + TRICK_PRICE

State = MutableSequence[int]
"""All that the cards played so far have made public. It holds no hand. Its slots are:"""
TURN, LEAD, BEST, BEST_SEAT, ON_TABLE, ACTED, GONE, DONE = range(8)
PLAYED, CAPTURED, TRICKS, POINTS = range(8, 8 + 4 * MOST_SEATS, MOST_SEATS)  # each per seat
PAST_CARDS, PAST_LEAD, PAST_BEST, STATE_SIZE = range(32, 33 + 3 * MOST_TRICKS, MOST_TRICKS)

SUIT, FORCED, SHED, BEAT = range(4)
"""The demands on a player, in order. Each binds if some card still allowed can meet it."""


def open_deal(state: State, leader: int) -> None:
    for slot in range(PAST_CARDS):
        state[slot] = 0
    state[TURN], state[LEAD], state[BEST] = leader, NO_CARD, NO_CARD


def suit_of(card: int) -> int:
    return ONE_SUIT << (card & 48)


def beaters(play_rules: PlayRules, card: int) -> int:
    """The cards that would take a trick which this card is winning."""
    if play_rules.wild >> card & 1:
        return 0
    suit = suit_of(card)
    return suit & -(2 << card) | play_rules.trumps & ~suit | play_rules.wild


def demand(play_rules: PlayRules, state: State, hand: int, step: int) -> int:
    """The cards that would meet one demand."""
    if state[DONE] < play_rules.free:
        return EVERY_CARD
    if step == SHED and play_rules.spared and not state[DONE]:
        return EVERY_CARD & ~play_rules.spared
    if state[LEAD] == NO_CARD:
        return _demand_on_leader(play_rules, state, hand, step)
    if step == SUIT:
        return suit_of(state[LEAD])
    if step == FORCED:
        return play_rules.forced
    if step == SHED:
        return play_rules.shed & ~suit_of(state[LEAD])
    must = play_rules.must_beat or (play_rules.overtrump and play_rules.trumps >> state[BEST] & 1)
    return beaters(play_rules, state[BEST]) if must else 0


def _demand_on_leader(play_rules: PlayRules, state: State, hand: int, step: int) -> int:
    allowed, openers = EVERY_CARD, 0 if state[DONE] else hand & play_rules.opening
    if openers:
        return openers & -openers
    if step == SUIT and not (play_rules.ban_lifts and state[GONE] & play_rules.banned):
        allowed &= ~play_rules.banned
    elif step == FORCED:
        held = hand & play_rules.forced
        while held:
            allowed &= ~suit_of(lowest(held)) | play_rules.forced
            held &= held - 1
    return allowed


def allowed_after(play_rules: PlayRules, state: State, hand: int, steps: int) -> int:
    """The cards of a hand that are left by the first so many demands."""
    allowed = hand
    for step in range(min(steps, BEAT)):
        allowed = allowed & demand(play_rules, state, hand, step) or allowed
    if state[ACTED] or state[DONE] or not hand & play_rules.opening:
        allowed |= hand & play_rules.wild
    if steps > BEAT:
        allowed = allowed & demand(play_rules, state, hand, BEAT) or allowed
    return allowed


def legal(play_rules: PlayRules, state: State, hand: int) -> int:
    return allowed_after(play_rules, state, hand, BEAT + 1)


def hand_size(play_rules: PlayRules, state: State) -> int:
    """As this trick began."""
    return play_rules.tricks - max(state[DONE], play_rules.draws)


def tricks_of(play_rules: PlayRules, state: State, seats: int) -> int:
    won = 0
    for seat in range(play_rules.players):
        won += state[TRICKS + seat] * (seats >> seat & 1)
    return won


def points(play_rules: PlayRules, prices: Prices, cards: int) -> int:
    total, left = 0, cards & play_rules.priced
    while left:
        total += prices[lowest(left)]
        left &= left - 1
    return total


def next_tricks_price(play_rules: PlayRules, prices: Prices, won: int, left: int) -> float:
    """On average, what its count brings a seat for each of the tricks that it may soon take."""
    total, soon = 0, min(left, 1 + left // play_rules.players)
    for number in range(won, won + soon):
        total += prices[COUNT_PRICE + number]
    return total / soon


def play(play_rules: PlayRules, prices: Prices, state: State, seat: int, card: int) -> None:
    """Put a card on the table. The last of a trick sends the trick to its winner."""
    if state[LEAD] == NO_CARD:
        state[LEAD], state[BEST], state[BEST_SEAT] = card, card, seat
        state[POINTS + seat] += prices[LEAD_PRICE + card]
    elif beaters(play_rules, state[BEST]) >> card & 1:
        state[BEST], state[BEST_SEAT] = card, seat
    state[ON_TABLE] |= 1 << card
    state[GONE] |= 1 << card
    state[PLAYED + seat] |= 1 << card
    state[ACTED] |= 1 << seat
    waiting = (1 << play_rules.players) - 1 & ~state[ACTED]
    if not waiting:
        _gather(play_rules, prices, state)
    elif play_rules.backwards:
        state[TURN] = (seat or play_rules.players) - 1
    else:
        state[TURN] = lowest(waiting & -(1 << seat) or waiting)


def _gather(play_rules: PlayRules, prices: Prices, state: State) -> None:
    winner, cards, number = state[BEST_SEAT], state[ON_TABLE], state[DONE]
    state[CAPTURED + winner] |= cards
    state[POINTS + winner] += prices[COUNT_PRICE + state[TRICKS + winner]]
    state[TRICKS + winner] += 1
    state[POINTS + winner] += points(play_rules, prices, cards) + prices[TRICK_PRICE + number]
    state[PAST_CARDS + number] = cards
    state[PAST_LEAD + number], state[PAST_BEST + number] = state[LEAD], state[BEST]
    state[TURN], state[DONE] = winner, number + 1
    state[LEAD], state[BEST], state[ON_TABLE], state[ACTED] = NO_CARD, NO_CARD, 0, 0


def is_over(play_rules: PlayRules, state: State) -> bool:
    if state[DONE] < play_rules.quiet_from or state[ACTED]:
        return False
    return state[DONE] == play_rules.tricks or not play_rules.priced & ~state[GONE]


MATCHING, RUNNING, DIVERSE = range(3)


def holds_set(cards: int, kind: int) -> bool:
    """Four of a rank, four in a row, or four in a row with one card of each suit."""
    clubs, diamonds = cards & ONE_SUIT, cards >> 16 & ONE_SUIT
    hearts, spades = cards >> 32 & ONE_SUIT, cards >> 48
    if kind == MATCHING:
        return clubs & diamonds & hearts & spades != 0
    if kind == RUNNING:
        ranks = clubs | diamonds | hearts | spades
        return ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 != 0
    starts = 0
    for first in range(4):
        for second in range(4):
            for third in range(4):
                if count(1 << first | 1 << second | 1 << third) == 3:
                    last = 6 - first - second - third
                    starts |= clubs >> first & diamonds >> second & hearts >> third & spades >> last
    return starts != 0


def set_points(cards: int, kind: int, worth: int) -> int:
    """For the best set among these cards. Four of a rank is rare, so three pay half."""
    if holds_set(cards, kind):
        return worth
    clubs, diamonds = cards & ONE_SUIT, cards >> 16 & ONE_SUIT
    hearts, spades = cards >> 32 & ONE_SUIT, cards >> 48
    threes = clubs & diamonds & (hearts | spades) | hearts & spades & (clubs | diamonds)
    return worth // 2 if kind == MATCHING and threes != 0 else 0


def in_runs(cards: int) -> int:
    """The cards that lie in a run of three or more in one suit."""
    starts = cards & cards >> 1 & cards >> 2
    return starts | starts << 1 | starts << 2
