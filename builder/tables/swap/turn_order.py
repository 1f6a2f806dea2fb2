"""What house rules do to the order of turns: missed turns, extra ones, and a reversal."""

from collections.abc import Sequence

from builder.engine.context import MatchContext
from builder.engine.facts import Fact
from builder.engine.words import counted, who
from builder.house_rules.firing import Firing
from builder.house_rules.phrase import Phrase
from builder.tables.swap.facts import REVERSED, TURNS_OWED, TURNS_TO_MISS
from builder.tables.swap.round import SwapRound

_BADGES = {TURNS_TO_MISS: "Misses", TURNS_OWED: "Is owed"}
_MOST_TURNS = 99


def order_from(round_: SwapRound, seat: int) -> list[int]:
    first, *rest = round_.rules.seats_from(seat)
    return [first, *(reversed(rest) if round_.context.fact(REVERSED) else rest)]


def spend(round_: SwapRound, turns: Fact[int], seat: int, text: str) -> bool:
    """One of a seat's missed or extra turns, if it has any. `text` follows its name."""
    if not round_.context.fact(turns, seat):
        return False
    _add(round_.context, turns, seat, -1, f"{who(seat)} {text}.")
    return True


def miss_turns(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    count = effect.number or 1
    firing.tell(f"{who(*seats)} had {counted(count, 'turn')} to miss.")
    for seat in seats:
        _add(firing.round.context, TURNS_TO_MISS, seat, count)


def another_turn(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    firing.tell(f"{who(*seats)} earned another turn.")
    for seat in seats:
        _add(firing.round.context, TURNS_OWED, seat, 1)


def reverse(firing: Firing, effect: Phrase, seats: Sequence[int]) -> None:
    context = firing.round.context
    backwards = not context.fact(REVERSED)
    firing.tell(f"play reversed, to go {'anticlockwise' if backwards else 'clockwise'}.")
    context.note(REVERSED, None, backwards, "Turns go anticlockwise." * backwards)


def _add(context: MatchContext, turns: Fact[int], seat: int, count: int, text: str = "") -> None:
    left = min(_MOST_TURNS, context.fact(turns, seat, 0) + count)
    context.note(turns, seat, left, f"{_BADGES[turns]} {counted(left, 'turn')}" * bool(left), text)
