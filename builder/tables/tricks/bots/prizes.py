"""What a trick's cards add to a side's sets, runs and regions. It runs plain or compiled."""

from collections.abc import Sequence

from builder.tables.tricks.bots import aims
from builder.tables.tricks.kernel import CAPTURED, PlayRules, State, in_runs, set_points
from builder.tables.tricks.masks import ONE_SUIT, count

_CARDS_FOR_A_REGION = 7


def prize(
    play_rules: PlayRules, state: State, aim: Sequence[int], winner: int, cards: int
) -> float:
    """To the seat whose aim this is, if `winner` takes these cards. A rival's gain is its loss."""
    allies, held = aim[aims.ALLIES], state[CAPTURED + winner]
    is_ours = allies >> winner & 1
    for seat in range(play_rules.players if is_ours else 0):
        if allies >> seat & 1:
            held |= state[CAPTURED + seat]
    gain = float(aim[aims.RUN_VALUE] * (count(in_runs(held | cards)) - count(in_runs(held))))
    kind, worth = aim[aims.SET_KIND], aim[aims.SET_VALUE]
    if worth:
        gain += set_points(held | cards, kind, worth) - set_points(held, kind, worth)
    for suit in range(4 if aim[aims.REGION_VALUE] else 0):
        region = ONE_SUIT << 16 * suit
        gain += aim[aims.REGION_VALUE] * (
            _odds_of_region(play_rules, state, region, held, cards)
            - _odds_of_region(play_rules, state, region, held, 0)
        )
    return aim[aims.SIGN] * gain * (1.0 if is_ours else -0.5)


def _odds_of_region(
    play_rules: PlayRules, state: State, region: int, held: int, cards: int
) -> float:
    """From 0 to 1, how surely a side has a region, with these cards too."""
    own, rival, left = count((held | cards) & region), 0, count(play_rules.pack & region)
    for seat in range(play_rules.players):
        rival = max(rival, count(state[CAPTURED + seat] & region & ~held))
        left -= count(state[CAPTURED + seat] & region)
    left -= count(cards & region)
    if own > rival + left:
        return 1.0
    return 0.0 if own + left <= rival else min(0.9, own / _CARDS_FOR_A_REGION)
