"""The expert's search: imagine the hidden cards, and play each imagined deal out. Compiled."""

from collections.abc import MutableSequence, Sequence

from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.odds import noise, one_of
from builder.tables.tricks.bots.playout import Aims, Hands, outcome, play_out, put_down
from builder.tables.tricks.bots.policy import choose_card
from builder.tables.tricks.bots.unseen import Lacks, promise_of
from builder.tables.tricks.kernel import (
    GONE,
    PAST_CARDS,
    PLAYED,
    PlayRules,
    Prices,
    State,
    legal,
    open_deal,
    suit_of,
)
from builder.tables.tricks.masks import count, lowest

SCRATCH_ROWS = 6
_ATTEMPTS = 12
_FIRST_WITHOUT_DOUBTS = 6


def search(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    plays: Sequence[int],
    table: Aims,
    question: tuple[int, int, int, int, int],
    scratch: Sequence[MutableSequence[int]],
    totals: MutableSequence[float],
) -> None:
    """Add up each option's outcome, by its place, over the same imagined deals.

    With no options the deal is played as it stands, and its outcome goes to the last place.
    `plays` holds the seat, then the card, of every play so far. `scratch` starts as zeros.
    """
    seat, hand, options, worlds, seed = question
    imagined, hands, lacking, ahead = scratch[0], scratch[1], scratch[2], scratch[3]
    doubts, ruled_out = scratch[4], scratch[5]
    find_doubts(play_rules, prices, state, plays, table, seat, hand, ahead, lacking, doubts)
    imagined[seat] = hand
    for world in range(worlds):
        chance = noise(seed, world)
        imagine_hands(
            play_rules, state, lacks, doubts, ruled_out, table[seat], seat, imagined, chance
        )
        left = options
        for _ in range(max(1, count(options))):
            for slot in range(PAST_CARDS):
                ahead[slot] = state[slot]
            for other in range(play_rules.players):
                hands[other], lacking[other] = imagined[other], lacks[other]
            card = lowest(left) if left else len(totals) - 1
            if left:
                put_down(play_rules, prices, ahead, lacking, seat, card)
                hands[seat] ^= 1 << card
                left &= left - 1
            play_out(play_rules, prices, ahead, lacking, hands, table, world)
            totals[card] += outcome(play_rules, ahead, table, seat)


def find_doubts(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    plays: Sequence[int],
    table: Aims,
    seat: int,
    hand: int,
    then: State,
    lacked: Lacks,
    doubts: Lacks,
) -> None:
    """Per seat, the cards that it probably lacks: a sensible player would have played them."""
    open_deal(then, 0)
    unseen = play_rules.pack & ~(state[GONE] | hand)
    for at in range(0, len(plays), 2):
        other, card = plays[at], plays[at + 1]
        held, aim = state[PLAYED + other] & ~then[GONE], table[other]
        rivals = unseen & (suit_of(card) | play_rules.priced) if other != seat else 0
        while rivals:
            rival = rivals & -rivals
            rivals ^= rival
            both = legal(play_rules, then, held | rival) & (rival | 1 << card)
            if count(both) == 2:
                chosen = choose_card(
                    play_rules, prices, then, lacked, aim, other, held | rival, both, 0
                )
                doubts[other] |= rival & 1 << chosen
        put_down(play_rules, prices, then, lacked, other, card)


def imagine_hands(
    play_rules: PlayRules,
    state: State,
    lacks: Lacks,
    doubts: Lacks,
    ruled_out: Lacks,
    aim: Sequence[int],
    seat: int,
    hands: Hands,
    seed: int,
) -> None:
    """Deal the other seats hands that fit all that `seat` has seen. Its own is left as it is."""
    for attempt in range(_ATTEMPTS + 1):
        for other in range(play_rules.players):
            # People are not always sensible, so each doubt holds in seven deals of eight.
            believed = 0
            for toss in range(3 if attempt < _FIRST_WITHOUT_DOUBTS else 0):
                salt = (attempt * 8 + other) * 8 + toss
                believed |= noise(seed + 1, salt) << 29 ^ noise(seed + 2, salt)
            known = lacks[other] | aim[aims.LACKS + other]
            ruled_out[other] = known * (attempt < _ATTEMPTS) | doubts[other] & believed
        if _deal_unseen(play_rules, state, ruled_out, aim, seat, hands, noise(seed, attempt)):
            return


def _deal_unseen(
    play_rules: PlayRules,
    state: State,
    ruled_out: Lacks,
    aim: Sequence[int],
    seat: int,
    hands: Hands,
    seed: int,
) -> bool:
    left = play_rules.pack & ~(state[GONE] | hands[seat] | aim[aims.OUT])
    for other in range(play_rules.players):
        if other != seat:
            # A card that was shown may have changed hands since.
            hands[other] = aim[aims.HOLDS + other] & left
            while _short_by(play_rules, state, hands, other) < 0:
                hands[other] &= hands[other] - 1
            left &= ~hands[other]
    for other in range(play_rules.players):
        for turn in range(len(aims.ONE_OF_EACH) if other != seat else 0):
            promised = promise_of(state, aim, other, hands[other], left & ~ruled_out[other])
            if promised and _short_by(play_rules, state, hands, other):
                card = one_of(promised, noise(seed + 3, other * 4 + turn))
                hands[other], left = hands[other] | card, left ^ card
    waiting = (1 << play_rules.players) - 1 ^ 1 << seat
    while waiting:
        other = _most_constrained(play_rules, state, ruled_out, hands, waiting, left)
        waiting ^= 1 << other
        possible, short = left & ~ruled_out[other], _short_by(play_rules, state, hands, other)
        if count(possible) < short:
            return False
        stranded = possible if count(left) == _all_short_by(play_rules, state, hands, seat) else 0
        for later in range(play_rules.players):
            stranded &= ruled_out[later] if waiting >> later & 1 else -1
        for draw in range(short):
            card = one_of(stranded & possible or possible, noise(seed, other * 32 + draw))
            hands[other] |= card
            possible, left = possible ^ card, left ^ card
    return True


def _all_short_by(play_rules: PlayRules, state: State, hands: Hands, seat: int) -> int:
    short = 0
    for other in range(play_rules.players):
        short += _short_by(play_rules, state, hands, other) * (other != seat)
    return short


def _short_by(play_rules: PlayRules, state: State, hands: Hands, seat: int) -> int:
    return play_rules.tricks - count(state[PLAYED + seat]) - count(hands[seat])


def _most_constrained(
    play_rules: PlayRules, state: State, lacks: Lacks, hands: Hands, seats: int, left: int
) -> int:
    found, least_room = 0, 99
    for seat in range(play_rules.players):
        room = count(left & ~lacks[seat]) - _short_by(play_rules, state, hands, seat)
        if seats >> seat & 1 and room < least_room:
            found, least_room = seat, room
    return found
