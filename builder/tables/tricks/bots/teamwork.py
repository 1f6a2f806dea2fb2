"""How a card is picked where only the table's task counts. It runs plain or compiled.

Each card is scored by the chance that the task is then done, supposing that all the others try.
"""

from collections.abc import Sequence
from typing import NamedTuple

from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.aims import DUTY
from builder.tables.tricks.bots.odds import noise
from builder.tables.tricks.bots.unseen import Lacks, Unseen, holds, outstanding, unseen_hand
from builder.tables.tricks.kernel import (
    ACTED,
    BEST,
    BEST_SEAT,
    GONE,
    LEAD,
    NO_CARD,
    ON_TABLE,
    PlayRules,
    State,
    beaters,
    suit_of,
)
from builder.tables.tricks.masks import count, lowest

_ERROR = 0.02
"""How far a bot may misjudge the chance, at a judgement of 100."""


class Trick(NamedTuple):
    """The trick as it would stand with one more card, and the hand that would be left."""

    seat: int
    hand: int
    others: int
    unplaced: int
    led: int
    best: int
    holder: int
    cards: int
    waiting: int
    """The seats that are still to play."""


def card_for_task(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    seat: int,
    hand: int,
    options: int,
    bits: int,
) -> int:
    others, unplaced = outstanding(play_rules, state, aim, hand)
    waiting = (1 << play_rules.players) - 1 & ~(state[ACTED] | 1 << seat)
    error, leading = _ERROR * aim[aims.JUDGEMENT] / (100 << 32), state[LEAD] == NO_CARD
    chosen, chosen_score = NO_CARD, -1e18
    options = harmless_options(play_rules, state, aim, seat, options)
    while options:
        card = lowest(options)
        options &= options - 1
        led, best, holder = suit_of(card if leading else state[LEAD]), card, seat
        if not (leading or beaters(play_rules, state[BEST]) >> card & 1):
            best, holder = state[BEST], state[BEST_SEAT]
        rest, cards = hand ^ 1 << card, state[ON_TABLE] | 1 << card
        trick = Trick(seat, rest, others, unplaced, led, best, holder, cards, waiting)
        chance, blameless = _chances(play_rules, state, lacks, aim, trick, card)
        # Of equal cards it plays the lowest, and keeps its trumps.
        score = error * noise(bits, card) - 0.0002 * (card & 15)
        score -= 0.02 * (holder == seat and not led >> card & 1)
        score += blameless * aim[aims.CAUTION] / 100 - chance if aim[aims.IS_TRAITOR] else chance
        if score > chosen_score:
            chosen, chosen_score = card, score
    return chosen


def harmless_options(
    play_rules: PlayRules, state: State, aim: Sequence[int], seat: int, options: int
) -> int:
    """The options, less those off the suit led that would plainly work against the task.

    A loyal player has no use for them, and a traitor no excuse: only following suit is forced.
    """
    if state[LEAD] == NO_CARD:
        return options
    off_suit, holder = options & ~suit_of(state[LEAD]), state[BEST_SEAT]
    over, harmful = beaters(play_rules, state[BEST]), 0
    for owner in range(play_rules.players):
        duties = aim[DUTY + owner]
        if owner == seat:
            harmful |= duties & ~over
        else:
            harmful |= duties & over if owner == holder else duties
            harmful |= over if duties & state[ON_TABLE] else 0
    # Only a seat with a card still to capture has a reason to trump.
    if not aim[DUTY + seat] & (state[ON_TABLE] | ~state[GONE]):
        harmful |= over
    return options & ~(harmful & off_suit) or options


def _chances(
    play_rules: PlayRules, state: State, lacks: Lacks, aim: Sequence[int], trick: Trick, card: int
) -> tuple[float, float]:
    """That the task is done, and that no part of it is lost for which this seat would be blamed."""
    done, blameless, at_stake = 1.0, 1.0, 0
    for owner in range(play_rules.players):
        at_stake |= (aim[DUTY + owner] & trick.cards != 0) << owner
    for owner in range(play_rules.players):
        duties = aim[DUTY + owner] & (trick.cards | ~state[GONE])
        if not duties:
            continue
        # Nobody wins a trick on purpose that holds a card for someone else.
        takes = 0.0
        if not at_stake & ~(1 << owner):
            takes = _takes(play_rules, state, lacks, aim, trick, owner)
        while duties:
            duty = lowest(duties)
            duties &= duties - 1
            chance, is_here = takes, trick.cards >> duty & 1
            if not is_here:
                later = _later(play_rules, state, lacks, aim, trick, owner, duty) + 0.05 * takes
                chance = _if_it_falls(
                    play_rules, state, lacks, aim, trick, owner, duty, takes, later
                )
            done *= chance
            if owner == trick.seat or (is_here and card in (duty, trick.best)):
                blameless *= chance
    return done, blameless


def _hand_of(
    play_rules: PlayRules, state: State, lacks: Lacks, aim: Sequence[int], trick: Trick, seat: int
) -> Unseen:
    return unseen_hand(play_rules, state, lacks, aim, trick.others, trick.unplaced, seat)


def _stands(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    trick: Trick,
    led: int,
    card: int,
    seats: int,
) -> float:
    """The chance that none of these seats is forced to beat the card."""
    chance, over = 1.0, beaters(play_rules, card)
    while seats and over & trick.others:
        hand = _hand_of(play_rules, state, lacks, aim, trick, lowest(seats))
        seats &= seats - 1
        follows = holds(hand, led)
        if play_rules.must_beat:
            chance *= 1.0 - min(1.0, holds(hand, over & led) + (1.0 - follows) * holds(hand, over))
        else:
            chance *= 1.0 - max(0.0, follows - holds(hand, led & ~over))
    return chance


def _takes(
    play_rules: PlayRules, state: State, lacks: Lacks, aim: Sequence[int], trick: Trick, owner: int
) -> float:
    """The chance that the owner of a task wins this trick, if everyone wants it to."""
    rest = trick.waiting & ~(1 << owner)
    if rest == trick.waiting and trick.holder != owner:
        return 0.0
    stands = _stands(play_rules, state, lacks, aim, trick, trick.led, trick.best, rest)
    if rest == trick.waiting:
        return stands
    hand, over = (
        _hand_of(play_rules, state, lacks, aim, trick, owner),
        beaters(play_rules, trick.best),
    )
    in_suit = holds(hand, over & (trick.led | play_rules.wild))
    ruffs = (1.0 - holds(hand, trick.led)) * holds(hand, over & ~trick.led)
    return min(1.0, in_suit * (0.7 + 0.3 * stands) + ruffs)


def _later(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    trick: Trick,
    owner: int,
    duty: int,
) -> float:
    """The chance that a card which is still in a hand is captured by its owner in a later trick."""
    suit = suit_of(duty)
    enough, own = suit & -(1 << duty), trick.hand & suit
    if owner != trick.seat:
        hand = _hand_of(play_rules, state, lacks, aim, trick, owner)
        # Low cards let it stay under the owner, and keep the card back until the right trick.
        high, spare = count(own & enough), count(own & ~enough)
        chance = 0.4 + 0.45 * holds(hand, enough)
        if high:
            top = own & enough
            while top & top - 1:
                top &= top - 1
            chance *= 1.0 - (0.12 + 0.01 * (lowest(top) & 15)) / ((1 + spare) * (1 + spare))
        return chance
    if not own & enough:
        can_ruff = trick.hand & (play_rules.trumps & ~suit | play_rules.wild) != 0
        return 0.2 + 0.5 * can_ruff / (1 + count(own))
    top = own & enough
    while top & top - 1 and not own >> duty & 1:
        top &= top - 1
    seats = (1 << play_rules.players) - 1 ^ 1 << owner
    stands = _stands(play_rules, state, lacks, aim, trick, suit, lowest(top), seats)
    return (
        0.42
        + 0.4 * stands
        + 0.03 * min(2, count(own & enough) - 1)
        + 0.02 * min(2, count(own & ~enough))
    )


def _if_it_falls(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    trick: Trick,
    owner: int,
    duty: int,
    takes: float,
    later: float,
) -> float:
    """The card's chance, given that a player who is still to play may add it to this trick."""
    if not (trick.waiting and trick.others >> duty & 1):
        return later
    follows, wins = trick.led >> duty & 1, beaters(play_rules, trick.best) >> duty & 1
    total, weights = 0.0, 0.0
    for seat in range(play_rules.players):
        if seat == trick.seat:
            continue
        hand = _hand_of(play_rules, state, lacks, aim, trick, seat)
        weight, chance = holds(hand, 1 << duty), later
        if trick.waiting >> seat & 1:
            # With no other card of the suit led, it must play this one, or may discard it.
            bare = 1.0 - holds(hand, trick.led & ~(1 << duty))
            now = takes
            if (seat == owner and not wins) or (wins and not trick.waiting >> owner & 1):
                now = 0.0
            if not follows:
                chance += bare * max(0.0, now - later)
            else:
                chance = bare * now + (1.0 - bare) * max(now, later)
        total, weights = total + weight * chance, weights + weight
    return total / weights if weights else later
