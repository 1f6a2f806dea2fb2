"""What a seat can work out about the hands of others. It runs plain or compiled."""

from collections.abc import MutableSequence, Sequence
from math import sqrt
from typing import NamedTuple

from builder.tables.tricks.bots.aims import HOLDS, LACKS, ONE_OF, ONE_OF_EACH, OUT
from builder.tables.tricks.bots.odds import none_happen
from builder.tables.tricks.kernel import (
    BEAT,
    DONE,
    GONE,
    PLAYED,
    PlayRules,
    State,
    demand,
    hand_size,
)
from builder.tables.tricks.masks import EVERY_CARD, count

Lacks = MutableSequence[int]
"""Per seat, the cards that its own plays have shown it not to hold."""


class Unseen(NamedTuple):
    """Another player's hand."""

    certain: int
    possible: int
    promised: int
    """It has at least one of these, unless there are none."""
    rate: float


def note_lacks(play_rules: PlayRules, state: State, lacks: Lacks, seat: int, card: int) -> None:
    """A card that ignores a demand shows that its player could not meet it, unless it draws."""
    if play_rules.wild >> card & 1 or state[DONE] < play_rules.draws:
        return
    possible = EVERY_CARD
    for step in range(BEAT + (not play_rules.together)):
        demanded = demand(play_rules, state, 0, step) & possible
        if demanded >> card & 1:
            possible = demanded
        else:
            lacks[seat] |= demanded


def outstanding(
    play_rules: PlayRules, state: State, aim: Sequence[int], hand: int
) -> tuple[int, int]:
    """The cards that other players may hold, and those of them not known to be in any one hand."""
    others = unplaced = play_rules.pack & ~(state[GONE] | hand | aim[OUT])
    for other in range(play_rules.players):
        unplaced &= ~aim[HOLDS + other]
    return others, unplaced


def unseen_hand(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    aim: Sequence[int],
    others: int,
    unplaced: int,
    seat: int,
) -> Unseen:
    certain, possible = aim[HOLDS + seat] & others, unplaced & ~(lacks[seat] | aim[LACKS + seat])
    promised = promise_of(state, aim, seat, certain, possible) if aim[ONE_OF + seat] else 0
    unknown = max(0, hand_size(play_rules, state) - count(certain))
    share = min(0.99, unknown / max(1, count(possible)))
    return Unseen(certain, possible, promised, share / sqrt(1.0 - share))


def promise_of(state: State, aim: Sequence[int], seat: int, certain: int, possible: int) -> int:
    """The fewest possible cards of which the seat must still hold one, if there are any."""
    fewest = 0
    for slot in ONE_OF_EACH:
        cards = aim[slot + seat]
        left = 0 if cards & (certain | state[PLAYED + seat]) else cards & possible
        if left and not 0 < count(fewest) <= count(left):
            fewest = left
    return fewest


def holds(hand: Unseen, cards: int) -> float:
    """The chance that it has any of these cards."""
    if hand.certain & cards:
        return 1.0
    chance = 1.0 - none_happen(count(hand.possible & cards) * hand.rate)
    if hand.promised & cards:
        # Given that it has one of those promised: it lacks these only if it has another of them.
        some = 1.0 - none_happen(count(hand.promised) * hand.rate)
        another = 1.0 - none_happen(count(hand.promised & ~cards) * hand.rate)
        return 1.0 - (1.0 - chance) * another / max(some, 1e-9)
    return chance
