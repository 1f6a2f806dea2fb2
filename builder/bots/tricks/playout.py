"""The one loop that plays a deal out, and the search that is built on it. Both are compiled."""

from collections.abc import MutableSequence, Sequence

from builder.bots.tricks import aims
from builder.bots.tricks.odds import noise, one_of
from builder.bots.tricks.policy import Lacks, allies_of, choose_card, luck, note_lacks, thinking_ms
from builder.engine.tricks import kernel
from builder.engine.tricks.kernel import (
    CAPTURED,
    GONE,
    PLAYED,
    POINTS,
    TRICKS,
    TURN,
    Law,
    Prices,
    State,
    holds_set,
    in_runs,
    is_over,
    legal,
    play,
)
from builder.engine.tricks.masks import ONE_SUIT, count, lowest

Hands = MutableSequence[int]
Aims = Sequence[Sequence[int]]
_ATTEMPTS = 12


def play_out(
    law: Law, prices: Prices, state: State, lacks: Lacks, hands: Hands, table: Aims, deal: int
) -> tuple[int, int]:
    """Play on to the deal's end. Returns the options that there were, and the thinking time."""
    offered, ms = 0, 0
    while not is_over(law, state):
        seat = state[TURN]
        aim, hand = table[seat], hands[seat]
        options, bits = legal(law, state, hand), luck(state, aim, deal)
        offered += count(options)
        ms += thinking_ms(state, options, bits)
        card = choose_card(law, prices, state, lacks, aim, seat, hand, options, bits)
        put_down(law, prices, state, lacks, seat, card)
        hands[seat] = hand ^ 1 << card
    return offered, ms


def put_down(law: Law, prices: Prices, state: State, lacks: Lacks, seat: int, card: int) -> None:
    note_lacks(law, state, lacks, seat, card)
    play(law, prices, state, seat, card)


def imagine_hands(
    law: Law, state: State, lacks: Lacks, aim: Sequence[int], seat: int, hands: Hands, seed: int
) -> None:
    """Deal the other seats hands that fit all that `seat` has seen. Its own is left as it is."""
    unseen = law.pack & ~(state[GONE] | hands[seat] | aim[aims.OUT])
    for attempt in range(_ATTEMPTS + 1):
        left, waiting = unseen, (1 << law.players) - 1 ^ 1 << seat
        for other in range(law.players):
            if other != seat:
                # A card that was shown may have changed hands since.
                hands[other] = aim[aims.HOLDS + other] & left & ~lacks[other]
                while _short_by(law, state, hands, other) < 0:
                    hands[other] &= hands[other] - 1
                left &= ~hands[other]
        while waiting:
            other = _most_cramped(law, state, lacks, hands, waiting, left)
            possible = left & ~lacks[other] if attempt < _ATTEMPTS else left
            short = _short_by(law, state, hands, other)
            if count(possible) < short:
                break
            for draw in range(short):
                card = one_of(possible, noise(seed, (attempt * 8 + other) * 32 + draw))
                hands[other] |= card
                possible, left = possible ^ card, left ^ card
            waiting ^= 1 << other
        if not waiting:
            return


def _short_by(law: Law, state: State, hands: Hands, seat: int) -> int:
    return law.tricks - count(state[PLAYED + seat]) - count(hands[seat])


def _most_cramped(law: Law, state: State, lacks: Lacks, hands: Hands, seats: int, left: int) -> int:
    cramped, least_room = 0, 99
    for seat in range(law.players):
        room = count(left & ~lacks[seat]) - _short_by(law, state, hands, seat)
        if seats >> seat & 1 and room < least_room:
            cramped, least_room = seat, room
    return cramped


def outcome(law: Law, state: State, table: Aims, seat: int) -> float:
    """How a finished deal went for a seat: its side's result against the others'."""
    aim = table[seat]
    allies = allies_of(law, state, aim, seat, 0)
    friends, total = count(allies), 0.0
    for other in range(law.players):
        share = 1 / friends if allies >> other & 1 else -1 / (law.players - friends)
        share -= aim[aims.FOES] >> other & 1
        total += share * _result(law, state, table[other], other)
        total += aim[aims.DUTY_VALUE] * count(state[CAPTURED + other] & aim[aims.DUTY + other])
    return total


def _result(law: Law, state: State, aim: Sequence[int], seat: int) -> int:
    earned, captured = state[POINTS + seat], _captured_by(law, state, aim[aims.ALLIES])
    bonus = aim[aims.RUN_VALUE] * count(in_runs(captured))
    if aim[aims.SET_VALUE] and holds_set(captured, aim[aims.SET_KIND]):
        bonus += aim[aims.SET_VALUE]
    for suit in range(4 if aim[aims.REGION_VALUE] else 0):
        region, most_of_a_rival = ONE_SUIT << 16 * suit, 0
        for rival in range(law.players):
            held = count(state[CAPTURED + rival] & region & ~captured)
            most_of_a_rival = max(most_of_a_rival, held)
        bonus += aim[aims.REGION_VALUE] * (count(captured & region) > most_of_a_rival)
    exact = aim[aims.TARGET_VALUE] * (state[TRICKS + seat] == aim[aims.TARGET])
    return aim[aims.SIGN] * (earned + bonus // count(aim[aims.ALLIES])) + exact


def _captured_by(law: Law, state: State, seats: int) -> int:
    cards = 0
    for seat in range(law.players):
        if seats >> seat & 1:
            cards |= state[CAPTURED + seat]
    return cards


def search(
    law: Law,
    prices: Prices,
    state: State,
    lacks: Lacks,
    table: Aims,
    seat: int,
    hand: int,
    options: int,
    worlds: int,
    seed: int,
    scratch: Sequence[MutableSequence[int]],
    totals: MutableSequence[float],
) -> None:
    """Add up each option's outcome, by its place, over the same imagined deals.

    With no options the deal is played as it stands, and its outcome goes to the last place.
    """
    imagined, hands, lacking, ahead = scratch[0], scratch[1], scratch[2], scratch[3]
    imagined[seat] = hand
    for world in range(worlds):
        imagine_hands(law, state, lacks, table[seat], seat, imagined, noise(seed, world))
        left = options
        for _ in range(max(1, count(options))):
            for slot in range(kernel.PAST_CARDS):
                ahead[slot] = state[slot]
            for other in range(law.players):
                hands[other], lacking[other] = imagined[other], lacks[other]
            card = lowest(left) if left else len(totals) - 1
            if left:
                put_down(law, prices, ahead, lacking, seat, card)
                hands[seat] ^= 1 << card
                left &= left - 1
            play_out(law, prices, ahead, lacking, hands, table, world)
            totals[card] += outcome(law, ahead, table, seat)
