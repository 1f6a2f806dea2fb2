"""Chips: what bets, pots and bonuses are paid in.

Where points are counted, a chip is a stake. A letter, a life or a win is too much to ante, so
there each side keeps a stack, and changes several chips for a stake after the round.
"""

from collections.abc import Sequence
from typing import NamedTuple

from builder.engine.facts import Fact, Known
from builder.engine.goals import scale_of
from builder.engine.round import Round
from builder.engine.rules import Rules, Side
from builder.engine.scoring import totals_so_far
from builder.engine.words import counted, who


class ChipLine(NamedTuple):
    chips: int
    why: str


CHIP_LINE = Fact("chip-line", Known.TO_ALL, from_json=ChipLine._make)
"""The latest change to a stack. It is no change to the score, and so not in the ledger."""
STACK = Fact[int]("stack", Known.TO_ALL, lasting=True)
"""Below none, it is a debt to the bank."""
TAKEN = Fact[int]("took", Known.TO_ALL)
"""The chips that a side has won in this round."""


def has_stacks(rules: Rules) -> bool:
    return scale_of(rules).counts_rounds


def chips_to_a_stake(rules: Rules) -> int:
    """Also what a stack starts with. Where all sides pay in, it grows with their number, or one
    win at a full table would decide the match."""
    return 2 * len(rules.standing_sides()) if rules.raises or rules.pot_ante else 4


def chips_in_words(rules: Rules, chips: int) -> str:
    """With what they are worth, where that is more than a point each."""
    plain = counted(chips, "chip")
    if has_stacks(rules) or rules.stake == 1:
        return plain
    return f"{plain} ({counted(chips * rules.stake, 'point')})"


def move_chips(round_: Round, side: Side, chips: int, why: str) -> None:
    """To a side, or from it if they are fewer than none."""
    context = round_.context
    if has_stacks(round_.rules):
        held = context.fact(STACK, side[0], chips_to_a_stake(round_.rules))
        context.note(CHIP_LINE, side[0], ChipLine(chips, why))
        context.note(STACK, side[0], held + chips)
    else:
        round_.pay(side[0], chips, why)


def give_chips(round_: Round, takers: Sequence[Side], chips: int, why: str) -> None:
    """Shared equally. Odd chips go one each to the first takers."""
    share, odd = divmod(chips, len(takers))
    for place, side in enumerate(takers):
        if own := share + (place < odd):
            count = "" if has_stacks(round_.rules) else f": {counted(own, 'chip')}"
            move_chips(round_, side, own, why + count)
            round_.context.note(TAKEN, side[0], round_.context.fact(TAKEN, side[0], 0) + own)


def exchange_chips(round_: Round) -> None:
    """The last of a round's stakes, since an exchange waits if the total has nothing to give."""
    context, standings, rate = round_.context, round_.standings, chips_to_a_stake(round_.rules)
    if not has_stacks(round_.rules):
        return
    for side in (side for side in standings.sides if side[0] not in standings.out):
        held = context.fact(STACK, side[0], rate)
        stakes = held // rate if held < 0 else max(0, held // rate - 1)
        if standings.in_favour(stakes) < 0:
            most = max(0, totals_so_far(round_)[side[0]])
            stakes = max(-most, min(most, stakes))
        if not stakes:
            continue
        chips, price = abs(stakes) * rate, standings.scale.amount(abs(stakes))
        deed = f"owed {counted(-held, 'chip')}, and bought" if stakes < 0 else "handed in"
        result = "took" if standings.in_favour(stakes) > 0 else "gave up"
        if stakes > 0:
            result = "gained" if standings.scale.favour > 0 else "rubbed out"
        with context.because("raises", "pot_ante", "luck_bonus"):
            round_.pay(side[0], stakes, f"{deed.capitalize()} {chips} chips")
            text = f"{who(*side)} {deed} {chips} chips, and so {result} {price}."
            context.note(CHIP_LINE, side[0], ChipLine(-stakes * rate, "Settled with the bank"))
            context.note(STACK, side[0], held - stakes * rate, text=text)
