"""The one loop that plays a deal out, for search and for batches, and how the deal then went."""

from collections.abc import MutableSequence, Sequence

from builder.tables.tricks.bots import aims
from builder.tables.tricks.bots.partners import allies_of
from builder.tables.tricks.bots.policy import (
    choose_card,
    luck,
    thinking_ms,
)
from builder.tables.tricks.bots.unseen import Lacks, note_lacks
from builder.tables.tricks.duties import is_settled
from builder.tables.tricks.kernel import (
    CAPTURED,
    POINTS,
    TRICKS,
    TURN,
    PlayRules,
    Prices,
    State,
    in_runs,
    is_over,
    legal,
    play,
    set_points,
    tricks_of,
)
from builder.tables.tricks.masks import ONE_SUIT, count

Hands = MutableSequence[int]
Aims = Sequence[Sequence[int]]


def play_out(
    play_rules: PlayRules,
    prices: Prices,
    state: State,
    lacks: Lacks,
    hands: Hands,
    table: Aims,
    deal: int,
) -> tuple[int, int]:
    """Play on to the deal's end. Returns the options that there were, and the thinking time."""
    offered, ms = 0, 0
    stops, duties = table[0][aims.TEAMWORK], table[0][aims.DUTY :]
    while not (is_over(play_rules, state) or (stops and is_settled(state, duties))):
        seat = state[TURN]
        aim, hand = table[seat], hands[seat]
        options, bits = legal(play_rules, state, hand), luck(state, aim, deal)
        offered += count(options)
        ms += thinking_ms(state, options, bits)
        card = choose_card(play_rules, prices, state, lacks, aim, seat, hand, options, bits)
        put_down(play_rules, prices, state, lacks, seat, card)
        hands[seat] = hand ^ 1 << card
    return offered, ms


def put_down(
    play_rules: PlayRules, prices: Prices, state: State, lacks: Lacks, seat: int, card: int
) -> None:
    note_lacks(play_rules, state, lacks, seat, card)
    play(play_rules, prices, state, seat, card)


def outcome(play_rules: PlayRules, state: State, table: Aims, seat: int) -> float:
    """How a finished deal went for a seat: its side's result against the others'."""
    aim = table[seat]
    if aim[aims.TEAMWORK]:
        missed = 0
        for owner in range(play_rules.players):
            missed |= aim[aims.DUTY + owner] & ~state[CAPTURED + owner]
        return 1.0 if (missed != 0) == (aim[aims.IS_TRAITOR] != 0) else 0.0
    allies = allies_of(play_rules, state, aim, seat, 0)
    friends, total = count(allies), 0.0
    for other in range(play_rules.players):
        share = 1 / friends if allies >> other & 1 else -1 / (play_rules.players - friends)
        share -= aim[aims.FOES] >> other & 1
        total += share * _result(play_rules, state, table[other], other)
        total += aim[aims.DUTY_VALUE] * count(state[CAPTURED + other] & aim[aims.DUTY + other])
    return total


def _result(play_rules: PlayRules, state: State, aim: Sequence[int], seat: int) -> int:
    earned, captured = state[POINTS + seat], _captured_by(play_rules, state, aim[aims.ALLIES])
    bonus = aim[aims.RUN_VALUE] * count(in_runs(captured))
    if aim[aims.SET_VALUE]:
        bonus += set_points(captured, aim[aims.SET_KIND], aim[aims.SET_VALUE])
    for suit in range(4 if aim[aims.REGION_VALUE] else 0):
        region, most_of_a_rival = ONE_SUIT << 16 * suit, 0
        for rival in range(play_rules.players):
            held = count(state[CAPTURED + rival] & region & ~captured)
            most_of_a_rival = max(most_of_a_rival, held)
        bonus += aim[aims.REGION_VALUE] * (count(captured & region) > most_of_a_rival)
    exact = aim[aims.TARGET_VALUE] * (state[TRICKS + seat] == aim[aims.TARGET])
    earned += _for_the_moon(play_rules, state, aim, seat) if play_rules.moon else 0
    if aim[aims.BID_VALUE]:
        over = tricks_of(play_rules, state, aim[aims.ALLIES]) - aim[aims.BID]
        bid = aim[aims.BID] * aim[aims.BID_VALUE]
        # Each partner has the side's whole result, but only one has the nil.
        exact = exact * count(aim[aims.ALLIES])
        exact += bid + over * aim[aims.OVERTRICK_VALUE] if over >= 0 else -bid
    return aim[aims.SIGN] * (earned + bonus // count(aim[aims.ALLIES])) + exact


def _for_the_moon(play_rules: PlayRules, state: State, aim: Sequence[int], seat: int) -> int:
    for shooter in range(play_rules.players):
        if not play_rules.moon & ~state[CAPTURED + shooter]:
            is_rival = not aim[aims.ALLIES] >> shooter & 1
            return state[POINTS + shooter] * (1 if is_rival else -1 if shooter == seat else 0)
    return 0


def _captured_by(play_rules: PlayRules, state: State, seats: int) -> int:
    cards = 0
    for seat in range(play_rules.players):
        if seats >> seat & 1:
            cards |= state[CAPTURED + seat]
    return cards
