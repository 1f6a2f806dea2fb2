"""The kernel, the policy and the search as machine code. Importing this module loads numba."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic, overload

from builder.bots.machine_code import OPTIONS, allow_calls_to, compiled, fingerprint_of
from builder.tables.tricks import contract, duties, kernel, masks
from builder.tables.tricks.bots import (
    aims,
    odds,
    partners,
    playout,
    policy,
    prizes,
    search,
    teamwork,
    unseen,
)
from builder.tables.tricks.bots.memory import Memory
from builder.tables.tricks.deal_rules import DealTerms
from builder.tables.tricks.kernel import MOST_SEATS, STATE_SIZE, PlayRules, State

_JITTED = (kernel, duties, odds, unseen, partners, teamwork, prizes, policy, playout, search)
_PLACES = 64


def _instruction(emit: Callable[[Any, Any], Any]) -> Any:
    def typed(_context: Any, mask: Any) -> Any:
        return types.int64(types.int64), lambda _, builder, __, values: emit(builder, values[0])

    native = intrinsic(typed)
    return lambda mask: lambda mask: native(mask)


overload(masks.count, jit_options=OPTIONS)(_instruction(lambda ir, mask: ir.ctpop(mask)))
overload(masks.lowest, jit_options=OPTIONS)(
    _instruction(lambda ir, mask: ir.cttz(mask, ir.icmp_signed("!=", mask, mask).type(0)))
)


def _is_hot(function: Any) -> bool:
    cold = (search.__name__, teamwork.__name__, prizes.__name__)
    return function.__module__ not in cold and function is not playout.play_out


for _module in _JITTED:
    allow_calls_to(_module, _is_hot)


def _entry_points(fingerprint: int) -> tuple[Any, ...]:
    def finish(play_rules: Any, prices: Any, work: Any, table: Any, leader: int, deal: int) -> Any:
        _ = fingerprint
        state, lacks, hands = work[:STATE_SIZE], work[STATE_SIZE:], work[STATE_SIZE + MOST_SEATS :]
        kernel.open_deal(state, leader)
        for seat in range(MOST_SEATS):
            lacks[seat] = 0
        return playout.play_out(PlayRules(*play_rules), prices, state, lacks, hands, table, deal)

    def weigh(
        play_rules: Any, prices: Any, seen: Any, table: Any, ask: Any, room: Any, out: Any
    ) -> None:
        _ = fingerprint
        state, lacks, plays = seen[:STATE_SIZE], seen[STATE_SIZE:], seen[STATE_SIZE + MOST_SEATS :]
        search.search(PlayRules(*play_rules), prices, state, lacks, plays, table, ask, room, out)

    def put_down(
        play_rules: Any, prices: Any, state: Any, lacks: Any, seat: int, card: int
    ) -> None:
        _ = fingerprint
        playout.put_down(PlayRules(*play_rules), prices, state, lacks, seat, card)

    def choose(play_rules: Any, prices: Any, state: Any, lacks: Any, aim: Any, ask: Any) -> int:
        _ = fingerprint
        return policy.choose_card(
            PlayRules(*play_rules), prices, state, lacks, aim, ask[0], ask[1], ask[2], ask[3]
        )

    return compiled(finish), compiled(weigh), compiled(put_down), compiled(choose)


_finish, _weigh, _put_down, _choose = _entry_points(
    fingerprint_of((*_JITTED, aims, masks, contract))
)


def as_array(numbers: Sequence[Any]) -> Any:
    return np.array(numbers, dtype=np.int64)


_prices = lru_cache(maxsize=256)(as_array)


class CompiledMemory(Memory):
    def choose(self, seat: int, hand: int, options: int) -> int:
        card: int = _choose(*self._known, self._aim, (seat, hand, options, self.luck))
        return card

    def _start(self) -> None:
        super()._start()
        self.state, self.lacks, self._aim = map(as_array, (self.state, self.lacks, self.aim))
        play_rules, prices = self.terms
        self._known = (tuple(play_rules), _prices(prices), self.state, self.lacks)

    def _put_down(self, seat: int, card: int) -> None:
        _put_down(*self._known, seat, card)


def finish_deal(
    terms: DealTerms, hands: Sequence[int], table: Any, leader: int, deal: int
) -> tuple[State, int, int]:
    """Play a whole deal. `table` is every seat's aim, `as_array`."""
    work = np.zeros(STATE_SIZE + MOST_SEATS + len(hands), dtype=np.int64)
    work[-len(hands) :] = hands
    options, ms = _finish(tuple(terms.play_rules), _prices(terms.prices), work, table, leader, deal)
    return work.tolist(), options, ms


def outcomes(
    terms: DealTerms,
    state: State,
    lacks: Sequence[int],
    plays: Sequence[int],
    table: playout.Aims,
    *,
    seat: int,
    hand: int,
    options: int,
    worlds: int,
    seed: int,
) -> list[float]:
    """What `search.search` adds up."""
    totals, room = np.zeros(_PLACES), np.zeros((search.SCRATCH_ROWS, STATE_SIZE), dtype=np.int64)
    seen, ask = as_array([*state, *lacks, *plays]), (seat, hand, options, worlds, seed)
    _weigh(tuple(terms.play_rules), _prices(terms.prices), seen, as_array(table), ask, room, totals)
    return list(totals.tolist())
